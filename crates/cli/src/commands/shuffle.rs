//! `ninebit shuffle`

use std::io;

use clap::Args;
use ninebit_core::Transform;
use ninebit_formats::{Clues, Format, Record, Writer};

use crate::exit::Exit;
use crate::input::InputArgs;
use crate::options::SeedArgs;
use crate::output::{OutputBuffer, PuzzleFormat, PuzzleOutputArgs};
use crate::pipeline::for_each_chunk;

/// Print a random equivalent of each puzzle
///
/// Relabels the digits, reorders the bands, stacks, rows and columns, and may transpose. The
/// puzzles stay in their order. Every grid that came with a puzzle moves with it. JSON and CSV have
/// them all, and a line has the answer after a comma.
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
    pub fn run(&self) -> io::Result<Exit> {
        let mut inputs = self.input.inputs();
        let mut output = self.output.open(&[])?;
        let (seed, mut index) = (self.seed.given_or_drawn(), 0);
        let mut out = output.begin(Some(&mut inputs))?;
        for_each_chunk(inputs, &mut output, &mut out, |chunk, out| {
            for record in chunk.records() {
                let transform = Transform::random(seed, index);
                index += 1;
                self.write(&record.transformed(&transform), out);
                out.report_if_invalid(chunk, record);
            }
        })?;
        output.finish()
    }

    fn write(&self, record: &Record, out: &mut OutputBuffer) {
        let is_wanted = record.puzzle.is_ok() && !self.output.format.has_columns();
        let answer = is_wanted.then(|| record.answer()?.ok()).flatten();
        match (self.output.format, &record.puzzle) {
            // Its givens alone would not be equivalent to a pencil-mark puzzle.
            (PuzzleFormat::Line, Ok(Clues::Marks(_))) => {
                Writer::new(Format::Sukaku).puzzle(record, answer.as_ref(), &mut out.text);
                out.account_for(record);
            }
            _ => out.puzzle(record, answer.as_ref()),
        }
    }
}
