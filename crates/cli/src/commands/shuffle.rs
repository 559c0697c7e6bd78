//! `ninebit shuffle`

use std::io;

use clap::Args;
use ninebit_core::Transform;

use crate::commands::shared::outcome::Outcome;
use crate::input::{Column, Content, InputArgs, Record, Role};
use crate::options::SeedArgs;
use crate::output::{Answers, PuzzleFormat, PuzzleOutputArgs};
use crate::pipeline::for_each_chunk;
use crate::status::Status;

/// Print a random equivalent of each puzzle
///
/// Relabels the digits, reorders the bands, stacks, rows and columns, and may transpose. The
/// puzzles stay in their order. An answer that came with a puzzle moves with it, and follows it
/// after a comma.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit generate | ninebit shuffle --seed 1")]
pub struct Shuffle {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    output: PuzzleOutputArgs,
}

impl Shuffle {
    pub fn run(&self) -> io::Result<Status> {
        let mut reader = self.input.reader();
        let mut output = self.output.open(&[])?;
        let (seed, mut index) = (self.seed.given_or_drawn(), 0);
        let mut answers = output.begin(Some(&mut reader))?;
        for_each_chunk(reader, &mut output, &mut answers, |chunk, answers| {
            for record in chunk.records() {
                let transform = Transform::random(seed, index);
                index += 1;
                self.write(&record.moved(|g| transform.grid(g), |m| transform.marks(m)), answers);
                if let Some(problem) = record.problem() {
                    Outcome::Invalid(problem).report(chunk, record, answers);
                }
            }
        })?;
        output.finish()
    }

    fn write(&self, record: &Record, answers: &mut Answers) {
        let format = match (self.output.format, &record.content) {
            (format, Content::Invalid(_)) => return format.write(record, answers),
            (format, _) if format.has_columns() => return format.write(record, answers),
            // Its givens alone would not be equivalent to a pencil-mark puzzle.
            (PuzzleFormat::Line, Content::Marks(_)) => PuzzleFormat::Sukaku,
            (format, _) => format,
        };
        let answer = record.column(Role::Answer).and_then(Column::grid);
        format.write_with_answer(record, answer.as_ref(), answers);
    }
}
