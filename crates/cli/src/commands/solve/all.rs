//! `solve --all`. One puzzle can have more solutions than fit in memory, so they are written as
//! they are found, one puzzle at a time.

use std::io::{self, Write};
use std::ops::ControlFlow;

use ninebit_core::{Solution, Solver};

use super::format::Format;
use super::stats::{Stats, Tally};
use crate::commands::outcome::{Outcome, with_results};
use crate::input::{Reader, Record};
use crate::messages;
use crate::pipeline::{Answers, Chunk};
use crate::status::Status;

const FLUSH_AT: usize = 64 * 1024;

pub fn list(
    reader: Reader,
    solver: &Solver,
    limit: u64,
    format: Format,
    stats: &Stats,
) -> io::Result<Status> {
    let mut lister =
        Lister { solver, limit, format, out: io::stdout().lock(), answers: Answers::default() };
    let mut separator = "";
    for batch in reader {
        let chunk = match batch {
            Ok(batch) => Chunk::whole(batch),
            Err(error) => {
                messages::print(error);
                lister.answers.raise(Status::Failure);
                continue;
            }
        };
        let starts = chunk.records().iter().filter_map(Record::start);
        let verdicts = solver.check_batch(starts).unwrap_or_default();
        let mut tally = Tally::default();
        for (record, verdict) in with_results(chunk.records(), &verdicts) {
            write!(lister.answers, "{separator}");
            separator = if format == Format::Line { "\n" } else { "" };
            let outcome = Outcome::checked(record, verdict);
            match outcome {
                Outcome::Multiple(_) => lister.list_many(&chunk, record)?,
                _ => format.print(record, outcome, &mut lister.answers),
            }
            outcome.report(&chunk, record, &mut lister.answers);
            tally.add(outcome);
        }
        stats.add(tally);
        lister.answers.flush(&mut lister.out)?;
    }
    lister.answers.flush(&mut lister.out)
}

struct Lister<'a, W> {
    solver: &'a Solver,
    limit: u64,
    format: Format,
    out: W,
    answers: Answers,
}

impl<W: Write> Lister<'_, W> {
    fn list_many(&mut self, chunk: &Chunk, record: &Record) -> io::Result<()> {
        let Some(start) = record.start() else { return Ok(()) };
        let mut listed = 0;
        let flow = self.solver.for_each_solution(start, |solution| {
            if listed == self.limit {
                let note = format_args!("stopped at {listed} solutions; --limit lists more");
                self.answers.report(chunk, record, note);
                return ControlFlow::Break(Ok(()));
            }
            listed += 1;
            match self.print(record, solution) {
                Ok(()) => ControlFlow::Continue(()),
                Err(error) => ControlFlow::Break(Err(error)),
            }
        });
        flow.map_err(io::Error::other)?.break_value().unwrap_or(Ok(()))
    }

    fn print(&mut self, record: &Record, solution: &Solution) -> io::Result<()> {
        // A list speaks for itself, but each JSON object stands alone.
        let outcome = match self.format {
            Format::Line | Format::Grid => Outcome::Solved(solution),
            Format::Json => Outcome::Multiple(solution),
        };
        self.format.print(record, outcome, &mut self.answers);
        if self.answers.text.len() >= FLUSH_AT {
            self.answers.flush(&mut self.out)?;
        }
        Ok(())
    }
}
