//! Runs of lines in which 81 digits or dots stand at a known place, so that nothing has to be detected.

use std::sync::Arc;

use ninebit_core::Grid;

use super::whole_row;
use crate::Record;
use crate::read::group::Header;
use crate::read::limits::BATCH_LEN;
use crate::read::notation::field::{FEWEST_BLANKS, FEWEST_CELLS};
use crate::read::notation::variant::Variant;

/// What the lines are expected to be.
#[derive(Clone, Debug)]
pub enum Pattern {
    /// A puzzle alone.
    List,
    /// A puzzle, perhaps with a short remark or its solution after it, which nobody needs.
    Remarks,
    /// A row of a table, of which only the puzzle is needed.
    Row(Arc<Header>),
    /// A row with all its columns. Another row must follow, or the next line might be its answer.
    WholeRow(Arc<Header>),
}

#[derive(Debug, Default)]
pub struct Run {
    /// The offset of each line's puzzle.
    pub starts: Vec<u32>,
    /// The offset after its last line.
    pub end: usize,
    /// If the lines have columns, their header and the offset of the first.
    table: Option<(Arc<Header>, usize)>,
}

impl Run {
    /// The lines of `bytes` from `start` on that fit `pattern`, and start before `limit`.
    pub fn new(pattern: &Pattern, bytes: &[u8], start: usize, limit: usize) -> Self {
        match *pattern {
            Pattern::List => Self::of(start, limit, |at| list_line(&bytes[at..], false)),
            Pattern::Remarks => Self::of(start, limit, |at| list_line(&bytes[at..], true)),
            Pattern::Row(ref header) => Self::of(start, limit, |at| row(&bytes[at..], header)),
            Pattern::WholeRow(ref header) => {
                let is_plain = |at, len| whole_row::is_plain(&bytes[at..at + len], header);
                let line =
                    |at: usize| row(&bytes[at..], header).filter(|&(_, len)| is_plain(at, len));
                let mut run = Self::of(start, limit, line);
                if line(run.end).is_none()
                    && let Some(last) = run.starts.pop()
                {
                    let line_end = memchr::memrchr(b'\n', &bytes[start..last as usize]);
                    run.end = line_end.map_or(start, |at| start + at + 1);
                }
                Self { table: Some((header.clone(), start)), ..run }
            }
        }
    }

    /// `line` gives the offset of the puzzle in a line that fits, and the length of that line.
    #[inline(never)]
    fn of(mut end: usize, limit: usize, line: impl Fn(usize) -> Option<(usize, usize)>) -> Self {
        let mut starts = Vec::new();
        while end < limit
            && starts.len() < BATCH_LEN
            && let Some((cells, len)) = line(end)
        {
            starts.push((end + cells) as u32);
            end += len;
        }
        Self { starts, end, table: None }
    }

    /// The puzzle that starts at an offset of the run, given the same bytes.
    #[inline]
    pub fn grid(bytes: &[u8], start: u32) -> Grid {
        let grid = bytes[start as usize..].first_chunk().and_then(Grid::from_ascii);
        grid.expect("the run was checked")
    }

    /// Puts its records in `records`, which is empty or holds those of another run with columns.
    // Inlined into the cold path of a `OnceLock`, this took twice as long.
    #[inline(never)]
    pub fn records(&self, bytes: &[u8], first_line: u64, records: &mut Vec<Record>) {
        let lines = self.starts.iter().zip(first_line..);
        let plain = lines.map(|(&start, line)| Record::plain(line, Self::grid(bytes, start)));
        let Some((header, start)) = self.table.as_ref().filter(|_| self.has_columns()) else {
            return records.extend(plain);
        };
        records.resize_with(self.starts.len(), || Record::new(Grid::EMPTY));
        for (record, plain) in records.iter_mut().zip(plain) {
            (record.line, record.puzzle) = (plain.line, plain.puzzle);
        }
        whole_row::set_columns(records, header, &bytes[*start..self.end]);
    }

    pub fn has_columns(&self) -> bool {
        self.table.as_ref().is_some_and(|(header, _)| !header.columns.is_empty())
    }

    /// Whether the last line has room for a second grid.
    pub fn has_answer(&self) -> bool {
        self.starts.last().is_some_and(|&last| self.end - last as usize > 2 * 81)
    }
}

#[inline(always)]
fn list_line(bytes: &[u8], has_remarks: bool) -> Option<(usize, usize)> {
    let (cells, after) = bytes.split_first_chunk().filter(|(cells, _)| are_cells(cells))?;
    let rest = match after {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        [b' ' | b'\t' | b';' | b',', ..] if has_remarks && has_blanks(cells) => remark_len(after)?,
        _ => return None,
    };
    Some((0, 81 + rest))
}

#[inline]
fn row(bytes: &[u8], header: &Header) -> Option<(usize, usize)> {
    let Header { delimiter, puzzle, .. } = *header;
    let start = start_of_field(bytes, delimiter, puzzle)?;
    // One with no blanks may be a solution that has slid into the puzzle's place.
    let (_, after) =
        bytes[start..].split_first_chunk().filter(|(it, _)| are_cells(it) && has_blanks(it))?;
    let after = if bytes[..start].ends_with(b"\"") { after.strip_prefix(b"\"")? } else { after };
    let ends_field = [delimiter, b'\n', b'\r'].contains(after.first()?);
    let rest_len = rest_of_row(after, delimiter, header.headings.len() - puzzle - 1)?;
    ends_field.then_some((start, bytes.len() - after.len() + rest_len))
}

/// Whether these are digits and dots, and no map of regions, in which many digits are like the next.
#[inline(always)]
fn are_cells(cells: &[u8; 81]) -> bool {
    // No early exit, so that 80 of the cells compile to a few vector operations.
    // Taking the highest value instead compiled to branches.
    let is_other = |byte: u8| u8::from(byte.wrapping_sub(b'.') > b'9' - b'.' || byte == b'/');
    // Most puzzles soon have more blanks than a region has cells.
    let early_blanks = cells[..32].iter().fold(0, |n, &byte| n + u8::from(byte <= b'0'));
    let is_like = |at: usize| u8::from((cells[at] == cells[at + 1]) & (cells[at] > b'0'));
    cells[..80].iter().fold(is_other(cells[80]), |others, &byte| others | is_other(byte)) == 0
        && (early_blanks > 9 || (0..80).fold(0, |like, at| like + is_like(at)) < 9)
}

#[inline]
fn has_blanks(cells: &[u8; 81]) -> bool {
    usize::from(cells[..80].iter().fold(0, |n, &byte| n + u8::from(byte <= b'0'))) >= FEWEST_BLANKS
}

/// The length of the rest of a line, if it is too short to hold a puzzle, or is just a solution.
#[inline]
fn remark_len(bytes: &[u8]) -> Option<usize> {
    let len = memchr::memchr(b'\n', &bytes[..bytes.len().min(84)])?;
    let remark = bytes[1..len].strip_suffix(b"\r").unwrap_or(&bytes[1..len]);
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\t') && !b"[{(:".contains(byte);
    let is_harmless = match <&[u8; 81]>::try_from(remark) {
        Ok(grid) => are_cells(grid) && !has_blanks(grid),
        Err(_) if remark.len() >= FEWEST_CELLS || !remark.iter().all(is_plain) => false,
        Err(_) => Variant::named_in(str::from_utf8(remark).ok()?).is_none(),
    };
    is_harmless.then_some(len + 1)
}

/// Where the text of a field starts, unless the line is a comment or has too few.
#[inline]
fn start_of_field(bytes: &[u8], delimiter: u8, index: usize) -> Option<usize> {
    let mut rest = Some(bytes).filter(|_| {
        matches!(bytes, [b'0'..=b'9' | b'.' | b'"' | b',' | b'A'..=b'Z' | b'a'..=b'z', ..])
    })?;
    for _ in 0..index {
        let end = match rest.strip_prefix(b"\"") {
            Some(quoted) => memchr::memchr(b'"', quoted)? + 2,
            None => memchr::memchr2(delimiter, b'"', rest)?,
        };
        rest = rest[end..].strip_prefix(&[delimiter])?;
    }
    let skipped = &bytes[..bytes.len() - rest.len()];
    let is_one_line = skipped.is_empty() || memchr::memchr2(b'\n', b'\r', skipped).is_none();
    is_one_line.then_some(skipped.len() + usize::from(rest.starts_with(b"\"")))
}

/// The length of the line with its line end, unless it leaves a quote open or has too many fields.
#[inline]
fn rest_of_row(bytes: &[u8], delimiter: u8, mut fields_left: usize) -> Option<usize> {
    // The usual end, a delimiter and a solution, can be checked quicker than searched.
    if let Some([first, second, rest @ .., b'\n']) = bytes.first_chunk::<83>()
        && rest.iter().fold(*first.min(second), |lowest, &byte| lowest.min(byte)) > b'"'
        && fields_left > 0
    {
        return Some(83);
    }
    let mut at = 0;
    loop {
        let unquoted = &bytes[at..at + memchr::memchr3(b'\n', b'\r', b'"', &bytes[at..])?];
        fields_left = fields_left.checked_sub(memchr::memchr_iter(delimiter, unquoted).count())?;
        at += unquoted.len();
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
