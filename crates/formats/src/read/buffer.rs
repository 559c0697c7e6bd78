//! The bytes of a text that have been read but not yet used.

use std::io::{self, ErrorKind, Read};
use std::mem;

use super::batch::{BLOCK, byte_buffer};
use super::container::{Bytes, Decoded};
use super::pool::Pooled;

pub struct Buffer<R> {
    reader: Decoded<R>,
    may_wait: bool,
    bytes: Pooled<u8>,
    start: usize,
    end: usize,
    /// How reading ended, once it has.
    ending: Option<io::Result<()>>,
}

impl<R: Read> Buffer<R> {
    pub fn new(source: Bytes<R>) -> Self {
        let mut bytes = byte_buffer(2 * source.head.len().max(64));
        bytes[..source.head.len()].copy_from_slice(&source.head);
        let Bytes { rest: reader, may_wait, head, .. } = source;
        Self { reader, may_wait, bytes, start: 0, end: head.len(), ending: None }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn consume(&mut self, len: usize) {
        self.start += len;
    }

    pub fn may_wait(&self) -> bool {
        self.may_wait
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// The error that ended the reading, if any.
    pub fn take_error(&mut self) -> Option<io::Error> {
        self.ending.replace(Ok(()))?.err()
    }

    /// Reads more: all that fits, or from a pipe all that has arrived.
    pub fn fill(&mut self) {
        // One short puzzle is not worth a whole block.
        let is_short = self.end < 1000 && self.bytes.len() < BLOCK && !self.may_wait;
        let wanted = if is_short { 1000 } else { BLOCK };
        self.move_to_front(wanted.max(2 * self.unread().len()));
        let full = self.bytes.len().min(wanted.max(2 * self.end));
        while self.ending.is_none() && self.end < full {
            match self.reader.read(&mut self.bytes[self.end..full]) {
                Ok(0) => self.ending = Some(Ok(())),
                Ok(count) if self.may_wait => return self.end += count,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.ending = Some(Err(error)),
            }
        }
    }

    /// Gives away the memory that holds the next `len` bytes, with their offset in it.
    pub fn hand_over(&mut self, len: usize) -> (Pooled<u8>, usize) {
        let start = self.start;
        self.consume(len);
        (self.move_to(byte_buffer(BLOCK.max(self.unread().len()))), start)
    }

    fn move_to_front(&mut self, room: usize) {
        if self.bytes.len() < room {
            self.move_to(byte_buffer(room));
        } else {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
    }

    /// Returns the old memory.
    fn move_to(&mut self, mut bytes: Pooled<u8>) -> Pooled<u8> {
        let len = self.unread().len();
        bytes[..len].copy_from_slice(self.unread());
        (self.start, self.end) = (0, len);
        mem::replace(&mut self.bytes, bytes)
    }
}
