//! Cuts bytes into lines as they arrive, and decodes each.

use std::io::{self, ErrorKind, Read};
use std::mem;
use std::ops::Range;

use super::decoder::Decoder;
use super::layer::{BYTE_ORDER_MARK, Layer};
use crate::read::limits::{self, BLOCK};
use crate::read::pool::{Pooled, byte_buffer};
use crate::read::{Line, ReadOptions};
use crate::{ReadError, Result};

/// One short puzzle is not worth a whole block, so a file's first read is no longer than this.
const FIRST_READ: usize = 1000;

/// Characters that show nothing, and come along unseen when text is copied.
const INVISIBLE: [char; 6] = ['\x1a', '\u{ad}', '\u{200b}', '\u{200e}', '\u{2060}', '\u{feff}'];

pub struct Lines<R> {
    /// How many lines have ended so far.
    pub count: u64,
    input: Layer<R>,
    is_live: bool,
    /// Whether a line that ends in CR waits for the next byte, which may belong to it.
    keeps_line_ends: bool,
    /// How reading ended, once it has.
    ending: Option<io::Result<()>>,
    /// What has been read, of which `start..end` is not yet used.
    bytes: Pooled<u8>,
    start: usize,
    end: usize,
    /// Whether the latest line ended in CR, so that LF may follow.
    after_cr: bool,
    /// Where the latest line is in `bytes`, with its line end.
    latest: Range<usize>,
    /// How many characters of the current line have been given out already.
    indent: usize,
    decoder: Decoder,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(head: &[u8], input: Layer<R>, options: &ReadOptions) -> Self {
        let (mut bytes, end) = (byte_buffer(head.len()), head.len());
        bytes[..end].copy_from_slice(head);
        let (count, ending, start, after_cr, latest, indent, decoder) = Default::default();
        let (is_live, keeps_line_ends) = (options.is_live, options.keep_text);
        Self {
            count,
            input,
            is_live,
            keeps_line_ends,
            ending,
            bytes,
            start,
            end,
            after_cr,
            latest,
            indent,
            decoder,
        }
    }

    /// The next line, or the next part of one that is too long, if it has arrived.
    pub fn next(&mut self) -> Result<Option<Line>> {
        let unread = self.unread();
        let window = &unread[..unread.len().min(limits::LINE + 1)];
        let (len, is_cut) = match memchr::memchr2(b'\n', b'\r', window) {
            Some(len) if self.keeps_line_ends && &unread[len..] == b"\r" && !self.has_ended() => {
                return Ok(None);
            }
            Some(len) => (len, false),
            // No character of several bytes has a comma or a space in it.
            None if window.len() > limits::LINE => {
                let half = limits::LINE / 2;
                (half + memchr::memrchr2(b',', b' ', &window[half..]).unwrap_or(half), true)
            }
            // What is left of a line before an error is not to be trusted.
            None => match self.ending.take_if(|ending| ending.is_err()) {
                Some(Err(error)) => return Err(ReadError::new(error)),
                _ if self.has_ended() && self.start < self.end => (self.end - self.start, false),
                _ => return Ok(None),
            },
        };
        let (line_start, unread) = (self.start, &self.bytes[self.start..self.end]);
        let mut text = self.decoder.decode(&unread[..len], unread);
        if !text.is_ascii() || text.contains(INVISIBLE[0]) {
            text = text.replace(INVISIBLE, "");
        }
        let mut line = Line::new(self.count + 1, text);
        (line.indent, line.is_cut) = (self.indent, is_cut);
        self.indent = if is_cut { self.indent + line.len() } else { 0 };
        self.after_cr = unread.get(len) == Some(&b'\r');
        self.start = self.end.min(self.start + len + usize::from(!is_cut));
        self.count += u64::from(!is_cut);
        self.skip_line_feed();
        self.latest = line_start..self.start;
        Ok(Some(line))
    }

    /// Any byte order mark before the latest line, and the bytes of that line, as they came. The
    /// last line gets a line end if it lacks one.
    pub fn latest_bytes(&self) -> (Vec<u8>, Vec<u8>) {
        let bytes = &self.bytes[self.latest.clone()];
        let line = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let is_whole = self.indent > 0 || matches!(line, [.., b'\n' | b'\r']);
        let ending: &[u8] = if is_whole { b"" } else { b"\n" };
        let mark = &bytes[..bytes.len() - line.len()];
        (self.input.original(mark), self.input.original(&[line, ending].concat()))
    }

    /// Reads more: all that fits, or from a pipe all that has arrived.
    pub fn fill(&mut self) {
        let is_first = self.end < FIRST_READ && self.bytes.len() < BLOCK && !self.is_live;
        let wanted = (2 * self.unread().len()).max(if is_first { FIRST_READ } else { BLOCK });
        if self.bytes.len() < wanted {
            self.move_to(byte_buffer(wanted));
        } else if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let had = self.end;
        while self.ending.is_none() && self.end < wanted && !(self.is_live && self.end > had) {
            match self.input.read(&mut self.bytes[self.end..wanted]) {
                Ok(0) => self.ending = Some(Ok(())),
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.ending = Some(Err(error)),
            }
        }
        self.skip_line_feed();
    }

    /// Takes what has arrived for the whole of the input, so that nothing waits for more.
    pub fn stop(&mut self) {
        self.ending.get_or_insert(Ok(()));
    }

    /// Whether no more bytes will arrive.
    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// Whether more bytes are to come, straight from the input.
    pub fn is_raw(&self) -> bool {
        matches!(self.input, Layer::Raw(_)) && !self.has_ended()
    }

    /// What has been read, and the offset of what is not yet used.
    pub fn buffer(&self) -> (&[u8], usize) {
        (&self.bytes[..self.end], self.start)
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Passes over the next `len` bytes, which hold `count` line ends.
    pub fn skip(&mut self, len: usize, count: usize) {
        (self.start, self.count) = (self.start + len, self.count + count as u64);
    }

    /// Passes over the next `len` bytes, and gives away the buffer that holds them.
    pub fn hand_over(&mut self, len: usize) -> Pooled<u8> {
        self.start += len;
        self.move_to(byte_buffer(BLOCK.max(self.unread().len())))
    }

    /// Returns the old memory.
    fn move_to(&mut self, mut bytes: Pooled<u8>) -> Pooled<u8> {
        let len = self.unread().len();
        bytes[..len].copy_from_slice(self.unread());
        (self.start, self.end) = (0, len);
        mem::replace(&mut self.bytes, bytes)
    }

    fn skip_line_feed(&mut self) {
        if self.after_cr && !self.unread().is_empty() {
            self.start += usize::from(self.unread().starts_with(b"\n"));
            self.after_cr = false;
        }
    }
}
