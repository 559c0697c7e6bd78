//! `solve --all`. One puzzle can have more solutions than fit in memory, so they are written as
//! they are found, one puzzle at a time.

use std::io;
use std::ops::ControlFlow;

use ninebit_core::{Solution, Solver};

use super::format::Format;
use super::stats::{Stats, Tally};
use crate::chunk::Chunk;
use crate::commands::shared::outcome::{Outcome, with_results};
use crate::input::{Reader, Record};
use crate::output::{Answers, Output};
use crate::pipeline::whole_chunks;
use crate::status::Status;

const FLUSH_AT: usize = 64 * 1024;

pub fn list(
    mut reader: Reader,
    mut out: Output,
    solver: &Solver,
    limit: u64,
    format: Format,
    stats: &Stats,
) -> io::Result<Status> {
    let answers = out.begin(Some(&mut reader))?;
    let mut lister = Lister { solver, limit, format, out, answers };
    let mut separator = "";
    for chunk in whole_chunks(reader) {
        let chunk = match chunk {
            Ok(chunk) => chunk,
            Err(error) => {
                lister.answers.report_source(&error);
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
        lister.out.write(&mut lister.answers)?;
    }
    lister.out.write(&mut lister.answers)?;
    lister.out.finish()
}

struct Lister<'a> {
    solver: &'a Solver,
    limit: u64,
    format: Format,
    out: Output,
    answers: Answers,
}

impl Lister<'_> {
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
        // A list speaks for itself, but each object or row stands alone.
        let outcome = match self.format {
            Format::Line | Format::Grid => Outcome::Solved(solution),
            Format::Json | Format::Csv => Outcome::Multiple(solution),
        };
        self.format.print(record, outcome, &mut self.answers);
        if self.answers.text.len() >= FLUSH_AT {
            self.out.write(&mut self.answers)?;
        }
        Ok(())
    }
}
