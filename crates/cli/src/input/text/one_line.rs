//! A line that holds a whole puzzle, perhaps with an id, a name, ratings or an answer around it.

use std::ops::Range;

use ninebit_core::Puzzle;

use super::fields::{DELIMITERS, Splitter};
use super::line::Line;
use crate::input::choice::{self, Candidate};
use crate::input::field::{self, FEWEST_CELLS, Look, has_space_blanks, resembles_puzzle};
use crate::input::options::ReadOptions;
use crate::input::problem::Fault;
use crate::input::shadow::{self, FOREIGN, Shadowed, count, is_padding, is_separator};
use crate::input::signs::{Sign, is_blank, is_cell};
use crate::input::{Column, Problem, Record, Role, limits};

/// A part of a line.
struct Part {
    at: usize,
    text: String,
    look: Look,
}

impl Part {
    fn new(line: &Line<'_>, range: Range<usize>) -> Self {
        let text = line.slice(range.clone());
        Self { at: range.start, look: Look::of_text(text), text: text.to_owned() }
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
            part.look == Look::Puzzle
                || part.look == Look::Full && field::parse(&Shadowed::new(&*part.text)).is_ok()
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
        let shadow = &line.shadow()[..end];
        let has_grid = |parts: &Self| parts.0.iter().any(|part| part.look != Look::Other);
        let is_gap = |byte: u8| byte.is_ascii_whitespace() || b",;|\"".contains(&byte);
        let whole = || {
            let digits = count(shadow, |byte| byte.is_ascii_digit());
            let letters = count(shadow, |byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
            let is_one_word = shadow.trim_ascii().len() >= 70
                && !shadow.trim_ascii().iter().any(|byte| b" /,;\t".contains(byte))
                && letters + digits >= 17;
            let is_numeric = end >= 60
                && digits >= 17
                && (letters <= 4 || digits >= 65 && letters * 2 <= digits);
            (resembles_puzzle(shadow) || is_one_word || is_numeric).then(|| Self::whole(line))
        };
        let by_words = |is_outside: fn(u8) -> bool| {
            let words = long_words(line, end, is_outside);
            let cells: usize = words.iter().map(|word| word.len()).sum();
            // A stray sign in the middle of a puzzle is the fault, not the end of a short one.
            let is_most = cells + 1 >= count(shadow, is_cell) || cells >= 70;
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
        Self(vec![Part { look: Look::Damaged, ..Part::new(line, 0..line.comment_start()) }])
    }

    fn delimited(line: &Line<'_>, end: usize, splitter: &mut Splitter) -> Option<Self> {
        let text = line.slice(0..end);
        let mut used =
            DELIMITERS.into_iter().filter(|&delimiter| text.contains(char::from(delimiter)));
        used.find_map(|delimiter| {
            let fields = splitter.split(text, delimiter)?;
            let parts = fields.into_iter().map(|field| Part {
                at: field.at,
                look: Look::of_text(&field.text),
                text: field.text.into_owned(),
            });
            let parts: Vec<_> = parts.collect();
            // Another field may hide the puzzle among other words, or part of it.
            let hides_cells = |part: &Part| match part.look {
                Look::Other => count(part.text.as_bytes(), is_cell) >= 70,
                Look::Damaged => {
                    part.text.trim().contains(' ') && !has_space_blanks(part.text.as_bytes())
                }
                Look::Puzzle | Look::Full => false,
            };
            let has_grid = parts.iter().any(|part| part.look != Look::Other);
            (has_grid && !parts.iter().any(hides_cells)).then_some(Self(parts))
        })
    }

    /// The `grids` as parts, and the text between them as others.
    fn around(line: &Line<'_>, end: usize, grids: Vec<Range<usize>>) -> Option<Self> {
        let is_filler = |byte| is_padding(byte) || b",;|:".contains(&byte);
        let between = |range| {
            let range = shadow::trim(line.shadow(), range, is_filler);
            (!range.is_empty()).then(|| Part { look: Look::Other, ..Part::new(line, range) })
        };
        let (mut parts, mut done) = (Vec::new(), 0);
        for grid in grids {
            parts.extend(between(done..grid.start));
            done = grid.end;
            let part = Part::new(line, grid);
            // A link often shows its own address.
            if !parts.iter().any(|seen| seen.text == part.text && line.text.contains("://")) {
                parts.push(part);
            }
        }
        (done > 0).then(|| Self(parts.into_iter().chain(between(done..end)).collect()))
    }

    /// Whether there is a full grid besides the puzzle.
    pub fn has_answer(&self) -> bool {
        let grids = || self.0.iter().filter(|part| part.look != Look::Other);
        grids().count() > 1 && grids().any(|part| part.look == Look::Full)
    }

    /// What stands before the first grid.
    pub fn lead(&self) -> &str {
        self.0.first().filter(|part| part.look == Look::Other).map_or("", |part| &part.text)
    }

    /// `expects_answer` says that the line before had both a puzzle and an answer.
    pub fn record(&self, line: &Line<'_>, options: &ReadOptions, expects_answer: bool) -> Record {
        let chosen = self.choose(options, expects_answer);
        let record = chosen.clone().and_then(|index| {
            let part = &self.0[index];
            field::parse(&Shadowed::new(&*part.text)).map_err(|fault| match self.0.len() {
                1 => fault.after(part.at),
                _ => fault.after(part.at).within(format_args!("field {}", index + 1)),
            })
        });
        let record = record.unwrap_or_else(|fault| Record::invalid(line.place(fault)));
        match chosen {
            Ok(puzzle) if options.keep_columns => record.with_columns(self.columns(line, puzzle)),
            _ => record,
        }
        .on_line(line.number)
    }

    fn choose(&self, options: &ReadOptions, expects_answer: bool) -> Result<usize, Fault> {
        let parts = &self.0;
        let candidates: Vec<_> =
            parts.iter().map(|part| Candidate { heading: "", look: part.look }).collect();
        let wanted = options.column.as_deref().filter(|_| parts.len() > 1);
        let chosen = choice::choose(&candidates, wanted).map_err(|problem| problem.offset(0))?;
        let index = chosen.unwrap_or(0);
        if wanted.is_none()
            && parts.len() > 1
            && parts[index].look == Look::Full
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
                return Err(Problem::new(cause).hint("--column N reads field N").offset(at));
            }
        }
        Ok(index)
    }

    /// Names the other parts by what they look like, as there is no header.
    fn columns(&self, line: &Line<'_>, puzzle: usize) -> Vec<Column> {
        if line.text.contains("://") && self.0.iter().any(|part| part.text.ends_with(['=', '/'])) {
            return vec![Column::new("url", line.text.trim())];
        }
        let mut columns = Vec::new();
        for (index, part) in self.0.iter().enumerate().filter(|(index, _)| *index != puzzle) {
            let mut text = part.text.trim().trim_end_matches('=').trim_end();
            let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
            if index == puzzle + 1 && part.look == Look::Other && is_rating(word) {
                columns.push(Column::new("rating", word));
                text = rest.trim_start();
            }
            let is_code = !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
            let is_free = |role| columns.iter().all(|column: &Column| column.role != role);
            let heading = match part.look {
                _ if text.is_empty() => continue,
                Look::Full => "solution",
                Look::Other if index == 0 && is_code => "id",
                Look::Other if text.contains(char::is_alphabetic) && is_free(Role::Name) => "name",
                _ => &format!("field{}", index + 1),
            };
            columns.push(Column::new(heading, text));
        }
        let comment = line.slice(line.comment_start()..line.shadow().len());
        let comment = comment.trim_start_matches(['#', '/', '*']).trim();
        columns.extend((!comment.is_empty()).then(|| Column::new("comment", comment)));
        Column::settle(&mut columns);
        columns
    }
}

/// Whether `word` is like `8.3` or `ED=7.2/1.5/1.5`.
fn is_rating(word: &str) -> bool {
    let figures = word.split_once('=').map_or(word, |(_, figures)| figures);
    figures.contains('.')
        && figures.starts_with(|c: char| c.is_ascii_digit())
        && figures.bytes().all(|byte| byte.is_ascii_digit() || b"./".contains(&byte))
}

fn is_outside_word(byte: u8) -> bool {
    !(byte.is_ascii_alphanumeric() || is_blank(byte) || byte == b'+')
}

/// The words before `end` that look like grids.
fn long_words(line: &Line<'_>, end: usize, is_outside: fn(u8) -> bool) -> Vec<Range<usize>> {
    let shadow = &line.shadow()[..end];
    let words = shadow::words(shadow, is_outside);
    words.filter(|word| resembles_puzzle(&shadow[word.clone()])).take(limits::COLUMNS / 2).collect()
}

/// The stretch before `end` that may be a puzzle with spaces or separators among its cells.
fn spread(line: &Line<'_>, end: usize) -> Vec<Range<usize>> {
    let shadow = &line.shadow()[..end];
    let words: Vec<_> = shadow::words(shadow, is_separator).take(1000).collect();
    let sign = |word: &Range<usize>| Sign::of_word(&shadow[word.clone()]);
    let is_marks = |word: &Range<usize>| match sign(word) {
        Sign::Marks(_) => shadow[word.clone()].is_sorted(),
        sign => sign != Sign::Bad,
    };
    let is_row_of_marks = words.len() == 9 && words.iter().all(is_marks);
    if let Some((cells, rest)) = shadow.split_at_checked(81)
        && has_space_blanks(cells)
        && (rest.trim_ascii().is_empty()
            || rest[0] == b' ' && rest.iter().any(|b| b.is_ascii_alphabetic() || *b == b'.'))
    {
        // Nine runs of rising digits may be either; only a puzzle is likely to obey the rules.
        let givens = String::from_utf8_lossy(cells).replace(' ', ".");
        let is_puzzle = || givens.parse::<Puzzle>().is_ok_and(|p| p.grid().filled().len() >= 17);
        return Vec::from_iter((!is_row_of_marks || is_puzzle()).then_some(0..81));
    }
    if is_row_of_marks {
        return Vec::new();
    }
    if resembles_puzzle(shadow) && field::parse(&Shadowed::new(line.slice(0..end))).is_ok()
        || count(shadow, |byte| b",;\t".contains(&byte)) == 80 && words.len() < FEWEST_CELLS
    {
        return Vec::from_iter(Some(0..end));
    }
    // Leave out the words before and after the cells.
    let is_cells = |word: &Range<usize>| {
        let text = &shadow[word.clone()];
        let is_decimal =
            text.len() > 2 && text.len() < 6 && text.len() != words[words.len() / 2].len();
        sign(word) != Sign::Bad || text.iter().all(|&byte| is_cell(byte)) && !is_decimal
    };
    let runs = words.chunk_by(|left, right| is_cells(left) == is_cells(right));
    let longest = runs.filter(|run| is_cells(&run[0])).max_by_key(|run| run.len());
    Vec::from_iter(longest.map(|run| run[0].start..run[run.len() - 1].end))
}
