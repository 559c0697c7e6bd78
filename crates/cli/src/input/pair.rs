//! An input of two grids: a puzzle, and then a player's progress in it.

use std::borrow::Cow;
use std::io::{self, Write};

use ninebit_formats::Record;
use ninebit_jobs::{Portion, Reading};

use super::inputs::{Inputs, PATIENCE};

const PROMPT: &str = "Now paste your progress, or finish with Ctrl-D.";

/// What is known of the input before any of it is answered.
#[derive(Default)]
pub enum Pair {
    /// Each record stands for itself.
    #[default]
    None,
    /// The input is a puzzle and the progress in it, which come to this saved game.
    Whole(Box<Record>),
    /// This puzzle is all that has come so far. It is answered, and so is any progress after it.
    Awaited(Box<Record>, Reading),
}

impl Pair {
    pub fn find(inputs: &mut Inputs, reading: &Reading) -> Self {
        let (is_typed, is_live) = (inputs.is_interactive(), inputs.names() == ["-"]);
        let (mut chunks, mut records, mut is_open) = (Vec::new(), Vec::<Record>::new(), false);
        while records.len() <= 2 {
            let next = match is_live && !records.is_empty() {
                true => inputs.next_within(PATIENCE),
                false => Ok(inputs.next()),
            };
            let next = match next {
                Err(_) if is_typed && matches!(&records[..], [only] if is_bare(only)) => {
                    // There is nowhere left to report a failure of standard error.
                    let _ = writeln!(io::stderr(), "{PROMPT}");
                    inputs.next()
                }
                next => next.inspect_err(|_| is_open = true).unwrap_or_default(),
            };
            let Some(chunk) = next else { break };
            records.extend(chunk.iter().flat_map(|chunk| chunk.records()).take(3).cloned());
            chunks.push(chunk);
        }
        inputs.put_back(chunks);
        match &records[..] {
            [only] if is_open => Self::Awaited(Box::new(only.clone()), reading.clone()),
            [first, second] => {
                reading.joined(first, second).map_or(Self::None, |game| Self::Whole(game.into()))
            }
            _ => Self::None,
        }
    }

    /// The records to answer when `portion` has its turn.
    pub fn resolve<'a>(&self, portion: Portion<'a>) -> Cow<'a, [Record]> {
        match self {
            Self::None => portion.records.into(),
            Self::Whole(game) if portion.before == 0 => vec![(**game).clone()].into(),
            Self::Whole(_) => Vec::new().into(),
            Self::Awaited(puzzle, reading) => {
                let resolve = |(number, record): (u64, &Record)| {
                    let game = if number == 2 { reading.joined(puzzle, record) } else { None };
                    game.unwrap_or_else(|| record.clone())
                };
                portion.numbered().map(resolve).collect()
            }
        }
    }
}

fn is_bare(record: &Record) -> bool {
    record.start().is_some() && record.progress().is_none()
}
