//! The ordinary rows of a data set, read without splitting them. Any other row is left to the
//! general rules.

use std::iter;

use ninebit_core::Grid;

use super::batch::BATCH_LEN;
use crate::Record;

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
            && let Some((cells, len)) = self.first_row(&bytes[done..])
            && let Some(grid) = Grid::from_ascii(cells)
        {
            line += 1;
            // Unlike `push`, this builds the record in place. Copying it from the stack stalled.
            batch.extend(iter::once_with(|| Record::plain(line, grid)));
            done += len;
        }
        done
    }

    /// The puzzle's field, if it has the right length and is no solution that slid into its place,
    /// and the length of its row. The field is not searched for a line end, which no puzzle holds.
    #[inline]
    fn first_row(self, bytes: &[u8]) -> Option<(&[u8; 81], usize)> {
        let (cells, after) = match self.skip_to_puzzle(bytes)? {
            [b'"', quoted @ ..] => {
                let (cells, after) = quoted.split_first_chunk()?;
                (cells, after.strip_prefix(b"\"")?)
            }
            bare => bare.split_first_chunk()?,
        };
        let ends_here = [self.delimiter, b'\n', b'\r'].contains(after.first()?);
        let len = bytes.len() - after.len() + rest_of_row(after)?;
        (ends_here && has_blanks(cells)).then_some((cells, len))
    }

    /// What follows the fields before the puzzle, unless the line is a comment or has too few.
    #[inline]
    fn skip_to_puzzle(self, bytes: &[u8]) -> Option<&[u8]> {
        if !matches!(bytes.first()?, b'0'..=b'9' | b'.' | b'"' | b',' | b'a'..=b'z' | b'A'..=b'Z') {
            return None;
        }
        let mut rest = bytes;
        for _ in 0..self.puzzle {
            let end = match rest.strip_prefix(b"\"") {
                Some(quoted) => memchr::memchr(b'"', quoted)? + 2,
                None => memchr::memchr2(self.delimiter, b'"', rest)?,
            };
            rest = rest[end..].strip_prefix(&[self.delimiter])?;
        }
        let skipped = &bytes[..bytes.len() - rest.len()];
        (skipped.is_empty() || memchr::memchr2(b'\n', b'\r', skipped).is_none()).then_some(rest)
    }
}

/// The length of the line with its line end, unless it leaves a quote open.
#[inline]
fn rest_of_row(bytes: &[u8]) -> Option<usize> {
    // The usual end, a delimiter and a solution, can be checked quicker than searched.
    if let Some([first, second, rest @ .., b'\n']) = bytes.first_chunk::<83>()
        && rest.iter().fold(*first.min(second), |lowest, &byte| lowest.min(byte)) > b'"'
    {
        return Some(83);
    }
    let mut at = 0;
    loop {
        at += memchr::memchr3(b'\n', b'\r', b'"', &bytes[at..])?;
        match bytes[at..] {
            [b'\n', ..] => return Some(at + 1),
            [b'\r', b'\n', ..] => return Some(at + 2),
            // Only a quotation mark that starts a field, or doubles another, opens anything.
            [b'"', ..] if at > 0 && b",;\t|\"".contains(&bytes[at - 1]) => {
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
    let has_four = |cells: &[u8]| cells.iter().fold(0, |n, &byte| n + u8::from(byte <= b'0')) >= 4;
    has_four(&cells[..16]) || has_four(&cells[..80])
}
