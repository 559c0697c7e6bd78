//! `solve --all`. One puzzle can have more solutions than fit in memory, so they are written as
//! they are found, one puzzle at a time.

use std::io;
use std::ops::ControlFlow;

use ninebit_candidates::results::{SolveResult, Status, Tally};
use ninebit_core::{Solver, Verdict};
use ninebit_formats::Record;

use super::format::Format;
use crate::chunk::Chunk;
use crate::exit::Exit;
use crate::input::Inputs;
use crate::output::{Output, OutputBuffer};
use crate::pipeline::whole_chunks;
use crate::results::{result_from, with_found};

const FLUSH_AT: usize = 64 * 1024;

pub fn list(
    mut inputs: Inputs,
    mut output: Output,
    solver: &Solver,
    limit: u64,
    format: Format,
    tally: &mut Tally,
) -> io::Result<Exit> {
    let out = output.begin(Some(&mut inputs))?;
    let mut lister = Lister { solver, limit, format, output, out };
    let mut separator = "";
    for chunk in whole_chunks(inputs) {
        let chunk = match chunk {
            Ok(chunk) => chunk,
            Err(error) => {
                lister.out.report_input(&error);
                continue;
            }
        };
        let starts = chunk.records().iter().filter_map(Record::start);
        let verdicts = solver.check_batch(starts).unwrap_or_default();
        for (record, verdict) in with_found(chunk.records(), &verdicts) {
            let result =
                result_from(record, verdict, |clues, verdict| SolveResult::new(clues, verdict));
            write!(lister.out, "{separator}");
            separator = if format == Format::Line { "\n" } else { "" };
            match result.status {
                Status::Multiple => lister.list_many(&chunk, record)?,
                _ => format.print(record, &result, &mut lister.out),
            }
            lister.out.report(&chunk, record, &result);
            tally.add(result.status);
        }
        lister.output.write(&mut lister.out)?;
    }
    lister.output.write(&mut lister.out)?;
    lister.output.finish()
}

struct Lister<'a> {
    solver: &'a Solver,
    limit: u64,
    format: Format,
    output: Output,
    out: OutputBuffer,
}

impl Lister<'_> {
    fn list_many(&mut self, chunk: &Chunk, record: &Record) -> io::Result<()> {
        let Some(start) = record.start() else { return Ok(()) };
        let mut listed = 0;
        let flow = self.solver.for_each_solution(start, |solution| {
            if listed == self.limit {
                let note = format_args!("stopped at {listed} solutions; --limit lists more");
                self.out.message(chunk, record, note);
                return ControlFlow::Break(Ok(()));
            }
            listed += 1;
            // A list speaks for itself, but each object or row stands alone.
            match self.format {
                Format::Json | Format::Csv => {
                    let result = SolveResult::new(start, &Verdict::Multiple(*solution));
                    self.format.print(record, &result, &mut self.out);
                }
                _ => self.format.print_solution(solution, &mut self.out),
            }
            match (self.out.text.len() >= FLUSH_AT).then(|| self.output.write(&mut self.out)) {
                Some(Err(error)) => ControlFlow::Break(Err(error)),
                _ => ControlFlow::Continue(()),
            }
        });
        flow.map_err(io::Error::other)?.break_value().unwrap_or(Ok(()))
    }
}
