//! An input as plain text, for what is read beside puzzles.

use std::io::Read;
use std::iter;

use super::ReadOptions;
use super::source::{self, Source};
use crate::ReadError;

/// The text of `input`, unpacked and decoded just as a [`Reader`](crate::Reader) would have it.
///
/// Each piece is a line with its `\n`, or a part of a very long line. An error ends the text.
pub fn read_text(input: impl Read) -> impl Iterator<Item = Result<String, ReadError>> {
    let (mut lines, mut failure) = match source::open(input, &ReadOptions::default()) {
        Ok(Source::Text(lines)) => (Some(lines), None),
        Ok(_) => (None, Some(error!("a workbook, where text is expected"))),
        Err(error) => (None, Some(error)),
    };
    iter::from_fn(move || {
        while let Some(open) = &mut lines {
            match open.next() {
                Ok(Some(line)) if line.is_cut => return Some(Ok(line.text.to_string())),
                Ok(Some(line)) => return Some(Ok(format!("{}\n", line.text))),
                Ok(None) if !open.has_ended() => open.fill(),
                ended => (lines, failure) = (None, ended.err()),
            }
        }
        failure.take().map(Err)
    })
}
