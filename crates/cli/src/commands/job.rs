//! Runs any job: its inputs go through the threads to the printer.

use std::ffi::OsStr;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use clap::builder::Resettable;
use clap::{ArgMatches, Args, FromArgMatches};
use ninebit_core::CancelToken;
use ninebit_formats::{ReadError, read_text};
use ninebit_jobs::{Input, Job, Needs, Outcome, Pace, Plan, Portion, Request, Shape, Threads};

use crate::chunk::Chunk;
use crate::context::Context;
use crate::input::{InputArgs, Inputs, Pair, open_text, remark_on_picture};
use crate::messages;
use crate::output::{Output, OutputBuffer};
use crate::pipeline::{self, ThreadArgs, Workers, for_each_chunk, for_each_chunk_of};
use crate::printer::{Format, Printer, PrinterFlags};

/// Adds the flags `Own` of the request `R` to `command`, and then those that every job has.
pub fn flags<R: Request, Own: Args>(command: clap::Command) -> clap::Command {
    let mut command = Own::augment_args(command);
    // Each group of flags brings its own doc comment, which is not the command's help.
    let (about, long_about) = (command.get_about().cloned(), command.get_long_about().cloned());
    if R::HAS_INPUT {
        command = InputArgs::augment_args(command);
    }
    command = ThreadArgs::augment_args(PrinterFlags::add_to(command, R::SHAPE));
    command.about(about.unwrap_or_default()).long_about(Resettable::from(long_about))
}

/// One group of the `flags` of a command.
pub fn read<Group: FromArgMatches>(flags: &ArgMatches) -> io::Result<Group> {
    Group::from_arg_matches(flags).map_err(io::Error::other)
}

/// Does the job that `request` asks for, as the other `flags` say.
pub fn run(
    request: &impl Request,
    flags: &ArgMatches,
    context: &Context<'_>,
) -> io::Result<Outcome> {
    Runner::new(request, flags, context, None)?.run()
}

/// A job, with all that its flags say about running it.
pub struct Runner<J> {
    pub job: J,
    pub workers: Arc<Workers>,
    plan: Plan,
    input: Option<InputArgs>,
    printing: PrinterFlags,
}

impl<J: Job> Runner<J> {
    /// Checks `request` and the other `flags`. It opens no file yet.
    pub fn new<R: Request<Job = J>>(
        request: &R,
        flags: &ArgMatches,
        context: &Context<'_>,
        cancel: Option<CancelToken>,
    ) -> io::Result<Self> {
        let input: Option<InputArgs> = R::HAS_INPUT.then(|| read(flags)).transpose()?;
        let workers = read::<ThreadArgs>(flags)?.workers();
        let mut setting = context.setting();
        setting.reading = input.as_ref().map(|input| input.reading.clone()).unwrap_or_default();
        setting.threads = Some(workers.clone());
        setting.cancel = cancel;

        let job = request.check(&setting).map_err(io::Error::other)?;
        let plan = job.plan();
        let printing = PrinterFlags::read(flags, context.command, R::SHAPE, &plan)?;
        Ok(Self { job, workers, plan, input, printing })
    }

    /// Does the whole job.
    pub fn run(&mut self) -> io::Result<Outcome> {
        let Some(mut output) = self.open_output()? else { return Ok(Outcome::Failure) };
        let (printer, flow);
        match (self.plan.input, self.input.take()) {
            (Input::Records(needs), Some(input)) => {
                (printer, output, flow) = self.run_on_records(&input, needs, output)?
            }
            (_, input) => {
                let names = input.map(|input| input.names()).unwrap_or_default();
                names.iter().try_for_each(|name| output.refuse_as_input(name.as_ref()))?;
                printer = self.start_printing(None, &mut output)?;
                for name in names {
                    self.run_on_text(&name, &printer, &mut output)?;
                }
                flow = ControlFlow::Continue(());
            }
        }
        if flow.is_continue() {
            let mut buffer = OutputBuffer::default();
            let mut sink = printer.sink("", &mut buffer).streaming_to(&mut output);
            let _ = self.job.finish(&mut sink);
            sink.finish()?;
            output.write(&mut buffer)?;
        }
        output.finish()
    }

    /// Opens the output, and shows the job the other inputs that it refers to. `None` if one of those
    /// cannot be read, since a comparison with it would pass every puzzle as new.
    pub fn open_output(&mut self) -> io::Result<Option<Output>> {
        let mut output = self.printing.open_output()?;
        if let Some(seed) = self.plan.drawn_seed {
            messages::say(format_args!("drew --seed {seed}"));
        }
        let paths = self.job.references().to_vec();
        let reads_stdin = self.input.iter().flat_map(InputArgs::names).any(|name| name == "-");
        if reads_stdin && paths.iter().any(|path| path == Path::new("-")) {
            return Err(io::Error::other(
                "INPUT and the puzzles to compare it with cannot both be standard input",
            ));
        }
        paths.iter().try_for_each(|path| output.refuse_as_input(path))?;
        for path in paths {
            let reading =
                self.input.as_ref().map(|input| input.reading.clone()).unwrap_or_default();
            let others = Inputs::of_reference(&path, reading.options(Needs::NOTHING));
            let printer = Printer::new(&self.printing, &self.plan, None);
            let _ = for_each_chunk(others, &mut output, |chunk, buffer, _| {
                remark_on_picture(chunk, buffer);
                self.job.refer(chunk.portion(), &mut printer.sink(chunk.source(), buffer));
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok((!output.missed_input()).then_some(output))
    }

    /// Makes the printer, and writes its header.
    pub fn start_printing(
        &self,
        inputs: Option<&mut Inputs>,
        output: &mut Output,
    ) -> io::Result<Printer> {
        let printer = Printer::new(&self.printing, &self.plan, inputs);
        output.write_header(&printer.header())?;
        Ok(printer)
    }

    fn run_on_records(
        &mut self,
        input: &InputArgs,
        needs: Needs,
        mut output: Output,
    ) -> io::Result<(Printer, Output, ControlFlow<()>)> {
        let format = self.printing.format;
        let prints_columns = format.has_columns() && self.plan.shape != Shape::Summary;
        let inputs = input.inputs(needs).keeping_columns(needs.columns || prints_columns);
        let mut inputs = inputs.keeping_text(format == Format::Input);
        output.refuse_as_inputs(&inputs)?;
        if needs.answers {
            let samples = inputs.samples();
            let portions: Vec<_> = samples
                .iter()
                .map(|(source, records)| Portion { source, records, before: 0 })
                .collect();
            self.job.preview(&portions).map_err(io::Error::other)?;
        }
        let pair =
            if needs.second_grid { Pair::find(&mut inputs, &input.reading) } else { Pair::None };
        let (job, printer) = (&self.job, self.start_printing(Some(&mut inputs), &mut output)?);

        let answer = |chunk: &Chunk, buffer: &mut OutputBuffer, stream: Option<&mut Output>| {
            remark_on_picture(chunk, buffer);
            let portion = Portion { records: &pair.resolve(chunk.portion()), ..chunk.portion() };
            let mut sink = printer.sink(chunk.source(), buffer);
            if let Some(output) = stream {
                sink = sink.streaming_to(output);
            }
            let flow = job.run(portion, &mut sink);
            sink.finish()?;
            printer.copy(chunk.loose_text(), buffer);
            Ok(flow)
        };
        let mut flow = ControlFlow::Continue(());
        if matches!(self.plan.pace, Pace::InOrder | Pace::Long) || printer.needs_order() {
            // A few puzzles for each thread keep them busy, and the progress bar moving.
            let most =
                if self.plan.pace == Pace::Long { 4 * self.workers.count() } else { usize::MAX };
            flow = for_each_chunk_of(most, inputs, &mut output, |chunk, buffer, output| {
                answer(chunk, buffer, Some(output))
            })?;
        } else {
            // With no output of its own to write to, an answer can neither fail nor break.
            output =
                pipeline::run(inputs, output, &self.workers, self.plan.pace, |chunk, buffer| {
                    let _ = answer(chunk, buffer, None);
                })?;
        }
        Ok((printer, output, flow))
    }

    fn run_on_text(&self, name: &OsStr, printer: &Printer, output: &mut Output) -> io::Result<()> {
        let ((source, bytes), mut buffer) = (open_text(name), OutputBuffer::default());
        match bytes {
            Ok(bytes) => {
                let mut sink = printer.sink(&source, &mut buffer).streaming_to(output);
                let _ = self.job.run_on_text(&source, &mut read_text(bytes), &mut sink);
                sink.finish()?;
            }
            Err(error) => buffer.report_input(&source, &ReadError::new(error)),
        }
        output.write(&mut buffer)
    }
}
