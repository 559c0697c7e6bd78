//! A line that holds a whole puzzle, perhaps with an id, a name, ratings or an answer around it.

mod columns;
mod stretches;

use std::ops::Range;

use super::fields::{DELIMITERS, Splitter};
use super::line::Line;
use crate::error::OffsetError;
use crate::read::cell::{is_blank, is_cell};
use crate::read::choice::{self, Choice};
use crate::read::field::{self, FieldKind, has_space_blanks, resembles_puzzle};
use crate::read::folded::{self, FOREIGN, Folded, count, is_padding};
use crate::read::options::ReadOptions;
use crate::{ReadError, Record};
use stretches::{is_outside_word, long_words, spread};

/// A part of a line.
struct Part {
    at: usize,
    text: String,
    kind: FieldKind,
}

impl Part {
    fn new(line: &Line<'_>, range: Range<usize>) -> Self {
        let text = line.slice(range.clone());
        Self { at: range.start, kind: FieldKind::of_text(text), text: text.to_owned() }
    }
}

/// A line cut so that each thing like a grid is a part of its own.
pub struct Parts(Vec<Part>);

impl Parts {
    /// The parts of `line`, if one of them is a readable grid.
    pub fn with_grid(line: &Line<'_>, splitter: &mut Splitter) -> Option<Self> {
        let end = line.comment_start();
        if end < 80 {
            return None;
        }
        let is_readable = |part: &Part| {
            part.kind == FieldKind::Puzzle
                || part.kind == FieldKind::Full && field::parse(&Folded::new(&*part.text)).is_ok()
        };
        let has_grid = |parts: &Self| parts.0.iter().any(is_readable);
        // In a row of fields, the other fields keep their spaces and their numbers.
        (Self::delimited(line, end, splitter).filter(has_grid))
            .or_else(|| {
                Self::around(line, end, long_words(line, end, is_outside_word)).filter(has_grid)
            })
            .or_else(|| Self::around(line, end, spread(line, end)).filter(has_grid))
    }

    /// The parts of `line`, if one of them seems meant as a puzzle.
    pub fn with_damage(line: &Line<'_>, splitter: &mut Splitter) -> Option<Self> {
        let end = line.comment_start();
        let ascii = &line.ascii()[..end];
        let has_grid = |parts: &Self| parts.0.iter().any(|part| part.kind != FieldKind::Other);
        let is_gap = |byte: u8| byte.is_ascii_whitespace() || b",;|\"".contains(&byte);
        let whole = || {
            let digits = count(ascii, |byte| byte.is_ascii_digit());
            let letters = count(ascii, |byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
            let is_one_word = ascii.trim_ascii().len() >= 70
                && !ascii.trim_ascii().iter().any(|byte| b" /,;\t".contains(byte))
                && letters + digits >= 17;
            let is_numeric = end >= 60
                && digits >= 17
                && (letters <= 4 || digits >= 65 && letters * 2 <= digits);
            (resembles_puzzle(ascii) || is_one_word || is_numeric).then(|| Self::whole(line))
        };
        let by_words = |is_outside: fn(u8) -> bool| {
            let words = long_words(line, end, is_outside);
            let cells: usize = words.iter().map(|word| word.len()).sum();
            // A stray sign in the middle of a puzzle is the error, not the end of a short one.
            let is_most = cells + 1 >= count(ascii, is_cell) || cells >= 70;
            Self::around(line, end, words).filter(|parts| is_most && has_grid(parts))
        };
        (Self::delimited(line, end, splitter).filter(has_grid))
            .or_else(|| by_words(is_gap).filter(|_| !line.text.contains("://")))
            .or_else(|| by_words(is_outside_word))
            .or_else(whole)
            .or_else(|| Self::around(line, end, long_words(line, end, is_outside_word)))
    }

    /// The line as one part, which has to be the puzzle.
    pub fn whole(line: &Line<'_>) -> Self {
        Self(vec![Part { kind: FieldKind::Damaged, ..Part::new(line, 0..line.comment_start()) }])
    }

    fn delimited(line: &Line<'_>, end: usize, splitter: &mut Splitter) -> Option<Self> {
        let text = line.slice(0..end);
        let mut used =
            DELIMITERS.into_iter().filter(|&delimiter| text.contains(char::from(delimiter)));
        used.find_map(|delimiter| {
            let fields = splitter.split(text, delimiter)?;
            let parts = fields.into_iter().map(|field| Part {
                at: field.at,
                kind: FieldKind::of_text(&field.text),
                text: field.text.into_owned(),
            });
            let parts: Vec<_> = parts.collect();
            // Another field may hide the puzzle among other words, or part of it.
            let hides_cells = |part: &Part| match part.kind {
                FieldKind::Other => count(part.text.as_bytes(), is_cell) >= 70,
                FieldKind::Damaged => {
                    part.text.trim().contains(' ') && !has_space_blanks(part.text.as_bytes())
                }
                FieldKind::Puzzle | FieldKind::Full => false,
            };
            let has_grid = parts.iter().any(|part| part.kind != FieldKind::Other);
            (has_grid && !parts.iter().any(hides_cells)).then_some(Self(parts))
        })
    }

    /// The `grids` as parts, and the text between them as others.
    fn around(line: &Line<'_>, end: usize, grids: Vec<Range<usize>>) -> Option<Self> {
        let is_filler = |byte| is_padding(byte) || b",;|:".contains(&byte);
        let between = |range| {
            let range = folded::trim(line.ascii(), range, is_filler);
            (!range.is_empty()).then(|| Part { kind: FieldKind::Other, ..Part::new(line, range) })
        };
        let has_link = line.text.contains("://");
        let (mut parts, mut done) = (Vec::new(), 0);
        for grid in grids {
            parts.extend(between(done..grid.start));
            done = grid.end;
            let part = Part::new(line, grid);
            // A link often shows its own address.
            if !(has_link && parts.iter().any(|seen| seen.text == part.text)) {
                parts.push(part);
            }
        }
        (done > 0).then(|| Self(parts.into_iter().chain(between(done..end)).collect()))
    }

    /// Whether there is a full grid besides the puzzle.
    pub fn has_answer(&self) -> bool {
        let grids = || self.0.iter().filter(|part| part.kind != FieldKind::Other);
        grids().count() > 1 && grids().any(|part| part.kind == FieldKind::Full)
    }

    /// What stands before the first grid.
    pub fn lead(&self) -> &str {
        self.0.first().filter(|part| part.kind == FieldKind::Other).map_or("", |part| &part.text)
    }

    /// `expects_answer` says that the line before had both a puzzle and an answer.
    pub fn record(&self, line: &Line<'_>, options: &ReadOptions, expects_answer: bool) -> Record {
        let chosen = self.choose(options, expects_answer);
        let record = chosen.clone().and_then(|index| {
            let part = &self.0[index];
            field::parse(&Folded::new(&*part.text)).map_err(|error| match self.0.len() {
                1 => error.after(part.at),
                _ => error.after(part.at).within(format_args!("field {}", index + 1)),
            })
        });
        let record = record.unwrap_or_else(|error| Record::invalid(line.place(error)));
        match chosen {
            Ok(puzzle) if options.keep_columns => record.with_columns(self.columns(line, puzzle)),
            _ => record,
        }
        .on_line(line.number)
    }

    fn choose(&self, options: &ReadOptions, expects_answer: bool) -> Result<usize, OffsetError> {
        let parts = &self.0;
        let candidates: Vec<_> =
            parts.iter().map(|part| Choice { heading: "", kind: part.kind }).collect();
        let wanted = options.column.as_deref().filter(|_| parts.len() > 1);
        let chosen = choice::choose(&candidates, wanted).map_err(|error| error.offset(0))?;
        let index = chosen.unwrap_or(0);
        if wanted.is_none()
            && parts.len() > 1
            && parts[index].kind == FieldKind::Full
            && !self.has_answer()
        {
            // What is left of the puzzle may be too little to look like one.
            let is_remnant = |&(at, part): &(usize, &Part)| {
                let text = part.text.trim().as_bytes();
                let is_cells = text.len() > 12 && count(text, is_cell) * 4 >= text.len() * 3;
                at != index
                    && (is_cells && count(text, is_blank) > 3 || text.is_empty() && at < index)
            };
            let remnant = parts.iter().enumerate().find(is_remnant).map(|(_, part)| part.at);
            if let Some(at) = remnant.or(expects_answer.then_some(0)) {
                let cause = "there is a solution, but no readable puzzle beside it";
                return Err(ReadError::new(cause).hint("--column N reads field N").offset(at));
            }
        }
        Ok(index)
    }
}
