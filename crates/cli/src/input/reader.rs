//! The records of every input, in order.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;

use super::options::ReadOptions;
use super::read_ahead::ReadAhead;
use super::source::Source;
use super::{Batch, SourceError, limits};

/// Yields batches of records. It never waits for more input while it holds a whole record.
pub struct Reader {
    inputs: Vec<OsString>,
    options: ReadOptions,
    ahead: ReadAhead,
    /// How many inputs have been opened.
    opened: usize,
    current: Option<Source>,
    /// What has been read already, and is to be yielded first.
    peeked: VecDeque<Result<Batch, SourceError>>,
}

impl Reader {
    pub(super) fn new(inputs: Vec<OsString>, options: ReadOptions) -> Self {
        Self {
            inputs,
            options,
            ahead: ReadAhead::default(),
            opened: 0,
            current: None,
            peeked: VecDeque::new(),
        }
    }

    /// A reader of one more file, to which the flags about the input do not apply.
    pub fn of_file(path: &Path) -> Self {
        Self::new(vec![path.into()], ReadOptions::default())
    }

    /// With `false`, records may come without their columns, which is quicker.
    #[must_use]
    pub fn keeping_columns(mut self, keep: bool) -> Self {
        self.options.keep_columns = keep;
        self
    }

    /// Takes a solution that follows its puzzle for that puzzle's answer. Each record then waits
    /// for the next.
    #[must_use]
    pub fn awaiting_answers(mut self) -> Self {
        self.options.await_answers = true;
        self
    }

    /// Whether `--position` was given.
    pub fn starts_from_progress(&self) -> bool {
        self.options.position
    }

    /// Ignores `--position`, so that a saved game keeps both its givens and its progress.
    #[must_use]
    pub fn keeping_games(mut self) -> Self {
        self.options.position = false;
        self
    }

    /// Has these yielded again, before anything else.
    pub fn put_back(&mut self, batches: Vec<Result<Batch, SourceError>>) {
        batches.into_iter().rev().for_each(|batch| self.peeked.push_front(batch));
    }

    pub fn inputs(&self) -> &[OsString] {
        &self.inputs
    }

    /// A function that counts the records by reading them again, if the inputs are all files.
    pub fn counter(&self) -> impl FnOnce() -> Option<u64> + use<> {
        let again = Self::new(self.inputs.clone(), self.options.clone()).keeping_columns(false);
        || {
            again
                .inputs
                .iter()
                .all(is_file)
                .then(|| again.flatten().map(|batch| batch.len() as u64).sum())
        }
    }

    /// Whether someone is typing the puzzles.
    pub fn is_interactive(&self) -> bool {
        self.inputs.iter().any(|input| input == "-") && io::stdin().is_terminal()
    }

    /// A handle through which other threads can do some of the reading.
    pub fn read_ahead(&self) -> ReadAhead {
        self.ahead.clone()
    }

    /// The headings of the columns in the first batch of each input, as far as can be told without
    /// using up a pipe. Call it before reading.
    pub fn headings(&mut self) -> Vec<Arc<str>> {
        let first = self.next();
        self.put_back(first.into_iter().collect());
        let later = self.inputs.iter().skip(self.opened).filter(|input| is_file(input)).filter_map(
            |input| {
                Source::open(input, &self.options, &ReadAhead::default()).ok()?.next_batch().ok()?
            },
        );
        let (mut headings, mut seen) = (Vec::new(), HashSet::new());
        let mut add = |batch: &Batch| {
            headings
                .extend(batch.headings().filter(|&heading| seen.insert(heading.clone())).cloned());
        };
        self.peeked.iter().flatten().for_each(&mut add);
        later.for_each(|batch| add(&batch));
        headings.truncate(limits::COLUMNS);
        headings
    }
}

fn is_file(input: &OsString) -> bool {
    input != "-" && fs::metadata(input).is_ok_and(|found| found.is_file())
}

impl Iterator for Reader {
    type Item = Result<Batch, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let source = &mut self.current;
            let next = || source.as_mut()?.next_batch().transpose();
            if let Some(batch) = self.peeked.pop_front().or_else(next) {
                return Some(batch);
            }
            self.current = None;
            let input = self.inputs.get(self.opened)?;
            self.opened += 1;
            match Source::open(input, &self.options, &self.ahead) {
                Ok(source) => self.current = Some(source),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
