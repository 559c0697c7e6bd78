//! `ninebit shuffle`

use std::{io, iter};

use clap::Args;
use ninebit_core::Transform;
use ninebit_formats::Record;

use crate::exit::Exit;
use crate::input::InputArgs;
use crate::options::SeedArgs;
use crate::output::{OutputBuffer, PuzzleOutputArgs};
use crate::pipeline::whole_chunks;

/// In bytes. One chunk may have any number of copies.
const MOST_HELD: usize = 1 << 20;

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

    /// Print K equivalents of each, one after another
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    copies: u32,

    #[command(flatten)]
    output: PuzzleOutputArgs,
}

impl Shuffle {
    pub fn run(&self) -> io::Result<Exit> {
        let mut inputs = self.input.inputs();
        let mut output = self.output.open(&[])?;
        let (seed, mut index) = (self.seed.given_or_drawn(), 0);
        let mut out = output.begin(Some(&mut inputs))?;
        for chunk in whole_chunks(inputs) {
            let chunk = chunk.map_err(|error| out.report_input(&error));
            for (chunk, record) in chunk.iter().flat_map(|it| iter::repeat(it).zip(it.records())) {
                out.report_if_invalid(chunk, record);
                for _ in 0..self.copies {
                    self.write(&record.transformed(&Transform::random(seed, index)), &mut out);
                    index += 1;
                    if out.text.len() > MOST_HELD {
                        output.write(&mut out)?;
                    }
                }
            }
            output.write(&mut out)?;
        }
        output.finish()
    }

    fn write(&self, record: &Record, out: &mut OutputBuffer) {
        let is_wanted = record.puzzle.is_ok()
            && !self.output.format.has_columns()
            && !self.output.format.is_drawn();
        let answer = is_wanted.then(|| record.answer()?.ok()).flatten();
        out.whole_puzzle(record, answer.as_ref());
    }
}
