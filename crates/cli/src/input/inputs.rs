//! The records of every input, in order.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ninebit_formats::{ReadAhead, ReadOptions, Record};

use super::reference;
use super::source::{InputError, Source};
use crate::chunk::Chunk;
use crate::progress::Progress;

const SAMPLE_LEN: usize = 2048;

/// How long a pipe is given for a further grid. A program that has written one and waits for its
/// answer will not write a second.
pub const PATIENCE: Duration = Duration::from_millis(500);

/// A source that another thread has read from, with what it read.
type Returned = (Source, Option<Result<Chunk, InputError>>);

/// Yields each batch of records as one chunk. It never waits for more input while it holds a whole record.
pub struct Inputs {
    names: Vec<OsString>,
    options: ReadOptions,
    ahead: ReadAhead,
    /// How many inputs have been opened.
    opened: usize,
    current: Option<Source>,
    /// While another thread reads the current input: what gives it back, with its next chunk.
    lent: Option<Receiver<Returned>>,
    /// What has been read already, and is to be yielded first.
    peeked: VecDeque<Result<Chunk, InputError>>,
}

impl Inputs {
    pub(super) fn new(names: Vec<OsString>, options: ReadOptions) -> Self {
        Self {
            names,
            options,
            ahead: ReadAhead::default(),
            opened: 0,
            current: None,
            lent: None,
            peeked: VecDeque::new(),
        }
    }

    /// The puzzles of a file to compare the input with. It is read with the input's `options` as far
    /// as they fit it.
    pub fn of_reference(path: &Path, options: ReadOptions) -> Self {
        let mut inputs = Self::new(vec![path.into()], options).keeping_columns(false);
        inputs.opened = 1;
        match reference::open(path, &inputs.options) {
            Ok(source) => inputs.current = Some(source),
            Err(error) => inputs.peeked.push_back(Err(error)),
        }
        inputs
    }

    /// With `false`, records may come without their columns, which is quicker.
    #[must_use]
    pub fn keeping_columns(mut self, keep: bool) -> Self {
        self.options.keep_columns = keep;
        self
    }

    /// With `true`, records come with their lines, and with the titles that belong to those.
    #[must_use]
    pub fn keeping_text(mut self, keep: bool) -> Self {
        self.options.keep_text = keep;
        self.options.keep_columns |= keep;
        self
    }

    /// Whether there is one puzzle and no more, or someone is typing them. It may wait a moment for
    /// a second.
    pub fn is_one_at_a_time(&mut self) -> bool {
        if self.is_interactive() {
            return true;
        }
        let first = self.next();
        let is_one = matches!(&first, Some(Ok(chunk)) if chunk.len() == 1);
        let second = is_one.then(|| self.next_within(PATIENCE).ok().flatten()).flatten();
        let is_alone = is_one && second.is_none();
        self.put_back(first.into_iter().chain(second).collect());
        is_alone
    }

    /// Has these yielded again, before anything else.
    pub fn put_back(&mut self, chunks: Vec<Result<Chunk, InputError>>) {
        chunks.into_iter().rev().for_each(|chunk| self.peeked.push_front(chunk));
    }

    /// The next chunk, unless an input that is open has none to give within `patience`.
    pub fn next_within(
        &mut self,
        patience: Duration,
    ) -> Result<Option<<Self as Iterator>::Item>, RecvTimeoutError> {
        if self.peeked.is_empty()
            && let Some(mut source) = self.current.take()
        {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || {
                let chunk = source.next();
                sender.send((source, chunk)).is_ok()
            });
            let arrived = receiver.recv_timeout(patience);
            let arrived = arrived.inspect_err(|_| self.lent = Some(receiver))?;
            self.take_back(arrived);
        }
        Ok(self.next())
    }

    fn take_back(&mut self, (source, chunk): (Source, Option<Result<Chunk, InputError>>)) {
        self.current = chunk.is_some().then_some(source);
        self.peeked.extend(chunk);
    }

    pub fn names(&self) -> &[OsString] {
        &self.names
    }

    /// Whether records come with their own bytes, for a filter to copy.
    pub fn keeps_text(&self) -> bool {
        self.options.keep_text
    }

    /// Returns what starts the progress bar. There is none while someone is typing. If the inputs
    /// are all files, the bar gets its total by reading them again.
    pub fn progress(&self) -> impl FnOnce() -> Progress + use<> {
        let again = Self::new(self.names.clone(), self.options.clone());
        let again = again.keeping_text(false).keeping_columns(false);
        let total = || {
            let are_files = again.names.iter().all(is_file);
            are_files.then(|| again.flatten().map(|chunk| chunk.batch_len() as u64).sum())
        };
        let total = (!self.is_interactive()).then_some(total);
        || total.map(Progress::start).unwrap_or_default()
    }

    /// Whether someone is typing the puzzles.
    pub fn is_interactive(&self) -> bool {
        self.names.iter().any(|input| input == "-") && io::stdin().is_terminal()
    }

    /// A handle through which other threads can do some of the reading.
    pub fn read_ahead(&self) -> ReadAhead {
        self.ahead.clone()
    }

    /// The first chunk of each input, as far as it can be had without using up a pipe. Call it
    /// before reading, which it does not affect.
    pub fn first_chunks(&mut self) -> impl Iterator<Item = Chunk> {
        let first = self.next();
        self.put_back(first.into_iter().collect());
        let later = self.names.iter().skip(self.opened).filter(|name| is_file(name));
        let open = |name: &OsString| Source::open(name, &self.options, &ReadAhead::default()).ok();
        let later = later.filter_map(move |name| open(name)?.next()?.ok());
        self.peeked.iter().flatten().cloned().chain(later)
    }

    /// The first records of each input, after its name in messages. Unlike
    /// [`first_chunks`](Self::first_chunks), it waits for a pipe to give as many as a file would.
    pub fn samples(&mut self) -> Vec<(String, Vec<Record>)> {
        let (mut chunks, mut count) = (Vec::new(), 0);
        while count < SAMPLE_LEN
            && !self.is_interactive()
            && let Some(chunk) = self.next()
        {
            count += chunk.as_ref().map_or(0, Chunk::batch_len);
            chunks.push(chunk);
        }
        self.put_back(chunks);
        let mut samples: Vec<(String, Vec<Record>)> = Vec::new();
        for chunk in self.first_chunks() {
            match samples.last_mut() {
                Some((source, sample)) if source == chunk.source() => {
                    sample.extend_from_slice(chunk.records())
                }
                _ => samples.push((
                    chunk.source().into(),
                    chunk.records().iter().take(SAMPLE_LEN).cloned().collect(),
                )),
            }
        }
        samples
    }
}

fn is_file(input: &OsString) -> bool {
    input != "-" && fs::metadata(input).is_ok_and(|found| found.is_file())
}

impl Iterator for Inputs {
    type Item = Result<Chunk, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.peeked.is_empty()
            && let Some(Ok(arrived)) = self.lent.take().map(|lent| lent.recv())
        {
            self.take_back(arrived);
        }
        loop {
            let source = &mut self.current;
            let next = || source.as_mut()?.next();
            if let Some(chunk) = self.peeked.pop_front().or_else(next) {
                return Some(chunk);
            }
            self.current = None;
            let input = self.names.get(self.opened)?;
            self.opened += 1;
            match Source::open(input, &self.options, &self.ahead) {
                Ok(source) => self.current = Some(source),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
