//! Runs of plain lines: 81 digits or dots, and a line end. Their stride is fixed, so they need no
//! search and no detection.

use ninebit_core::Grid;

use crate::Record;

/// The plain lines at the start of some bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlainRun {
    pub lines: usize,
    /// 82 with LF, 83 with CRLF.
    pub stride: usize,
}

impl PlainRun {
    /// Looks at no more than `most` lines.
    pub fn at_start_of(bytes: &[u8], most: usize) -> Self {
        match bytes.get(81) {
            Some(b'\r') => Self { lines: count::<83>(bytes, b"\r\n", most), stride: 83 },
            _ => Self { lines: count::<82>(bytes, b"\n", most), stride: 82 },
        }
    }

    pub fn byte_len(self) -> usize {
        self.lines * self.stride
    }

    /// The puzzle on its last line, given the same bytes.
    pub fn last_grid(self, bytes: &[u8]) -> Option<Grid> {
        Grid::from_ascii(bytes[self.byte_len().checked_sub(self.stride)?..].first_chunk()?)
    }

    /// The records of the run, given the same bytes.
    pub fn records(self, bytes: &[u8], first_line: u64) -> impl Iterator<Item = Record> {
        bytes[..self.byte_len()].chunks_exact(self.stride).zip(first_line..).map(|(text, line)| {
            let grid = text.first_chunk().and_then(Grid::from_ascii);
            Record::plain(line, grid.expect("the run was checked"))
        })
    }
}

fn count<const STRIDE: usize>(bytes: &[u8], line_end: &[u8], most: usize) -> usize {
    let is_plain = |line: &&[u8; STRIDE]| {
        // No early exit, so that 80 of the cells compile to a few vector operations.
        // Taking the highest value instead compiled to branches.
        let is_other = |byte: u8| u8::from(byte.wrapping_sub(b'.') > b'9' - b'.' || byte == b'/');
        let others = line[..80].iter().fold(0, |others, &byte| others | is_other(byte));
        others | is_other(line[80]) == 0 && line[81..] == *line_end
    };
    bytes.as_chunks().0.iter().take(most).take_while(is_plain).count()
}
