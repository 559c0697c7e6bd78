//! An input of two grids: a puzzle, and then a player's progress in it.

use std::io::{self, Write};

use ninebit_candidates::Game;
use ninebit_core::{MarkKind, Progress};
use ninebit_formats::Record;

use super::inputs::{Inputs, PATIENCE};
use crate::chunk::Chunk;

const PROMPT: &str = "Now paste your progress, or finish with Ctrl-D.";

/// What is known of the input before any of it is answered.
#[derive(Default)]
pub enum Pair {
    /// Each record stands for itself.
    #[default]
    None,
    /// The input is a puzzle and this progress.
    Whole(Box<Progress>),
    /// This puzzle is all that has come so far. It is answered, and so is any progress after it.
    Awaited(Box<Record>, Option<MarkKind>),
}

impl Pair {
    pub fn find(inputs: &mut Inputs) -> Self {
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
            [only] if is_open => Self::Awaited(Box::new(only.clone()), inputs.marks()),
            [first, second] => progress(first, second, inputs.marks())
                .map_or(Self::None, |it| Self::Whole(it.into())),
            _ => Self::None,
        }
    }

    /// The record to answer when `record` has its turn, with the progress that a second grid gives
    /// it. `None` if it has been answered with the first.
    pub fn resolve<'a>(
        &'a self,
        chunk: &Chunk,
        record: &'a Record,
    ) -> Option<(&'a Record, Option<Progress>)> {
        match (self, chunk.number()) {
            (Self::Whole(progress), 1) => Some((record, Some(**progress))),
            (Self::Whole(_), 2) => None,
            (Self::Awaited(puzzle, kind), 2) => Some(
                progress(puzzle, record, *kind).map_or((record, None), |it| (puzzle, Some(it))),
            ),
            _ => Some((record, None)),
        }
    }
}

fn is_bare(record: &Record) -> bool {
    record.start().is_some() && record.progress().is_none()
}

fn progress(first: &Record, second: &Record, kind: Option<MarkKind>) -> Option<Progress> {
    let puzzle = first.puzzle.as_ref().ok().filter(|_| is_bare(first))?;
    let progress = second.as_progress_in(puzzle, kind)?;
    Game::new(puzzle).is_continued_by(&progress.filled).then_some(progress)
}
