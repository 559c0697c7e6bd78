//! The ordinary rows of a data set, read without splitting them. Any other row is left to the
//! general rules.

use ninebit_core::Grid;

use super::batch::BATCH_LEN;
use super::{Content, Record};

/// Where each row has its puzzle.
#[derive(Clone, Copy, Debug)]
pub struct QuickRows {
    pub delimiter: u8,
    /// The index of the puzzle's field.
    pub puzzle: usize,
}

impl QuickRows {
    /// Adds the rows that start in the first `limit` of `bytes` to a batch, until one is not
    /// ordinary. The first is the line after `line`. Returns their length.
    pub fn read(self, bytes: &[u8], limit: usize, mut line: u64, batch: &mut Vec<Record>) -> usize {
        let mut done = 0;
        while done < limit
            && batch.len() < BATCH_LEN
            && let Some((row, len)) = first_row(&bytes[done..])
            && let Some(grid) = self.cells(row).and_then(Grid::from_ascii)
        {
            line += 1;
            batch.push(Record::new(line, Content::Givens(grid)));
            done += len;
        }
        done
    }

    /// The puzzle's field, if it has the right length and is no solution that slid into its place.
    #[inline]
    fn cells(self, row: &[u8]) -> Option<&[u8; 81]> {
        let mut rest = row;
        for _ in 0..self.puzzle {
            let end = match rest.strip_prefix(b"\"") {
                Some(quoted) => memchr::memchr(b'"', quoted)? + 2,
                None => memchr::memchr2(self.delimiter, b'"', rest)?,
            };
            rest = rest[end..].strip_prefix(&[self.delimiter])?;
        }
        let quote = usize::from(rest.starts_with(b"\""));
        let (cells, after) = rest[quote..].split_first_chunk()?;
        let after = after.strip_prefix(&b"\""[..quote])?;
        let ends_here = after.first().is_none_or(|&byte| byte == self.delimiter);
        (ends_here && has_blanks(cells)).then_some(cells)
    }
}

/// The first line and its length with its line end, unless it is a comment or leaves a quote open.
#[inline]
fn first_row(bytes: &[u8]) -> Option<(&[u8], usize)> {
    if !matches!(bytes.first()?, b'0'..=b'9' | b'.' | b'"' | b',' | b'a'..=b'z' | b'A'..=b'Z') {
        return None;
    }
    let mut at = 0;
    loop {
        at += memchr::memchr3(b'\n', b'\r', b'"', &bytes[at..])?;
        match bytes[at..] {
            [b'\n', ..] => return Some((&bytes[..at], at + 1)),
            [b'\r', b'\n', ..] => return Some((&bytes[..at], at + 2)),
            // Only a quotation mark that starts a field, or doubles another, opens anything.
            [b'"', ..] if at == 0 || b",;\t|\"".contains(&bytes[at - 1]) => {
                at += 1 + memchr::memchr3(b'\n', b'\r', b'"', &bytes[at + 1..])?;
                (bytes[at] == b'"').then(|| at += 1)?;
            }
            _ => return None,
        }
    }
}

/// Whether cells that are digits or dots have enough blanks to be no solution.
#[inline]
pub fn has_blanks(cells: &[u8; 81]) -> bool {
    cells[..80].iter().fold(0_u8, |blanks, &byte| blanks + u8::from(byte <= b'0')) >= 4
}
