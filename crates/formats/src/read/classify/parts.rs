//! A line that holds a whole puzzle, perhaps with an id, a name, ratings or an answer around it.

use std::ops::Range;

use ninebit_core::Puzzle;

use super::prose::remark_start;
use crate::read::notation::FieldKind::{self, Damaged, Full, Other};
use crate::read::notation::field::{self, FEWEST_CELLS, FEWEST_GIVENS, MOST_OF_A_PUZZLE};
use crate::read::notation::signs::{CELL, DIGIT, LETTER, PADDING, SEPARATOR, SPACE, Signs, WORD};
use crate::read::notation::{Ascii, CellText, link, rank, resembles_puzzle};
use crate::read::{Line, limits};

/// What a puzzle that is one word is made of.
const IN_WORD: Signs = WORD.and(".-_*+");

/// A line cut so that each thing like a grid is a part of its own.
pub struct Parts {
    pub all: Vec<Part>,
    /// Where the comment after them starts.
    pub end: usize,
}

pub struct Part {
    pub at: usize,
    pub text: String,
    pub kind: FieldKind,
}

impl Part {
    fn new(at: usize, text: String) -> Self {
        Self { at, kind: FieldKind::of_text(&text), text }
    }

    fn is_readable(&self) -> bool {
        self.kind == FieldKind::Puzzle || self.kind == Full && field::parse(&self.text).is_ok()
    }

    /// Whether as a field it may hide the puzzle among other words, or be a piece of a list.
    fn is_misleading(&self) -> bool {
        let (text, opened, closed) = (&self.text, self.text.count("[{"), self.text.count("]}"));
        match self.kind {
            Other => opened > closed || text.count(CELL) >= MOST_OF_A_PUZZLE,
            Damaged if text.trim().has(" ") && !field::has_space_blanks(text.as_bytes()) => true,
            _ => opened != closed,
        }
    }
}

impl Parts {
    /// The parts of `line`, if one of them is a readable grid.
    pub fn with_grid(line: &Line) -> Option<Self> {
        let end = Some(remark_start(line)).filter(|&end| end >= 80)?;
        // In a row of fields, the other fields keep their spaces and their numbers.
        (Self::of_fields(line))
            .or_else(|| Self::around(line, end, long_words(&line[..end], !IN_WORD)).readable())
            .or_else(|| Self::around(line, end, spread(line, end)).readable())
            .or_else(|| Self::around(line, end, link_before_full_stop(line, end)).readable())
    }

    /// The fields of `line`, if one of them is a readable grid.
    pub fn of_fields(line: &Line) -> Option<Self> {
        Self::delimited(line, remark_start(line))?.readable()
    }

    /// The parts of `line`, if one of them seems meant as a puzzle.
    pub fn with_damage(line: &Line) -> Option<Self> {
        let end = remark_start(line);
        let ascii = &line[..end];
        // A stray sign in the middle of a puzzle is the error, not the end of a short one.
        let by_words = |gaps, fewest: usize| {
            let words = long_words(ascii, gaps);
            let cells: usize = words.iter().map(|word| word.len()).sum();
            (cells >= fewest.max(1)).then(|| Self::around(line, end, words))
        };
        let most = MOST_OF_A_PUZZLE.min(ascii.count(CELL).saturating_sub(1));
        let is_header = || line.text.split([',', ';', '\t']).any(|f| rank(f.trim_matches('"')) > 0);
        (Self::delimited(line, end))
            .or_else(|| by_words(SPACE.and(",;|\""), most).filter(|_| !line.text.contains("://")))
            .or_else(|| by_words(!IN_WORD, most))
            .or_else(|| (may_be_mangled(ascii) && !is_header()).then(|| Self::whole(line)))
            .or_else(|| by_words(!IN_WORD, 1))
    }

    /// The line as one part, which has to be the puzzle.
    pub fn whole(line: &Line) -> Self {
        let end = remark_start(line);
        Self { all: vec![Part { at: 0, text: line.slice(0..end).into(), kind: Damaged }], end }
    }

    /// Whether there is a full grid besides the puzzle.
    pub fn has_answer(&self) -> bool {
        let grids = || self.all.iter().filter(|part| part.kind != Other);
        grids().count() > 1 && grids().any(|part| part.kind == Full)
    }

    /// What stands before the first grid.
    pub fn lead(&self) -> &str {
        self.all.first().filter(|part| part.kind == Other).map_or("", |part| &part.text)
    }

    fn readable(self) -> Option<Self> {
        self.all.iter().any(Part::is_readable).then_some(self)
    }

    fn delimited(line: &Line, end: usize) -> Option<Self> {
        let body = line.part(0..line.slice(0..end).len());
        body.delimiters().find_map(|delimiter| {
            let fields = body.fields(delimiter).filter(|fields| fields.len() > 1)?;
            let all: Vec<_> = fields.into_iter().map(|f| Part::new(f.at, f.text)).collect();
            let has_grid = all.iter().any(|part| part.kind != Other);
            (has_grid && !all.iter().any(Part::is_misleading)).then_some(Self { all, end })
        })
    }

    /// The `grids` as parts, and the text between them as others.
    fn around(line: &Line, end: usize, grids: impl IntoIterator<Item = Range<usize>>) -> Self {
        let between = |range| {
            let range = Some(line.trimmed(range, PADDING.and(",;|:"))).filter(|r| !r.is_empty())?;
            Some(Part { at: range.start, text: line.slice(range).into(), kind: Other })
        };
        let (mut all, mut done, has_link) = (Vec::<Part>::new(), 0, line.text.contains("://"));
        for grid in grids {
            all.extend(between(std::mem::replace(&mut done, grid.end)..grid.start));
            // A link often shows its own address.
            if !(has_link && all.iter().any(|seen| seen.text == line.slice(grid.clone()))) {
                all.push(Part::new(grid.start, line.slice(grid).into()));
            }
        }
        all.extend(between(done..end));
        Self { all, end }
    }
}

fn may_be_mangled(ascii: &[u8]) -> bool {
    let (word, digits, letters) = (ascii.trim_ascii(), ascii.count(DIGIT), ascii.count(LETTER));
    let is_long_word = word.len() >= MOST_OF_A_PUZZLE && !word.has(" /,;\t");
    let is_numeric = letters <= 4 || digits >= FEWEST_CELLS.max(2 * letters);
    is_long_word && letters + digits >= FEWEST_GIVENS
        || is_numeric && ascii.len() >= 60 && digits >= FEWEST_GIVENS
        || resembles_puzzle(ascii)
        || field::is_code(word)
}

/// The words that look like grids.
fn long_words(ascii: &[u8], gaps: Signs) -> Vec<Range<usize>> {
    let grids = ascii.words(gaps).filter(|word| resembles_puzzle(&ascii[word.clone()]));
    grids.take(limits::COLUMNS / 2).collect()
}

/// The puzzle in a link that ends a sentence.
fn link_before_full_stop(line: &Line, end: usize) -> Option<Range<usize>> {
    let mut word = line[..end].words(!IN_WORD).filter(|word| word.len() > 81).last()?;
    word.end -= usize::from(line[word.end - 1] == b'.');
    let is_link = line.text.contains("://") || link::is_packed(&line[word.clone()]);
    is_link.then_some(word)
}

/// The stretch before `end` that may be a puzzle with spaces or separators among its cells.
fn spread(line: &Line, end: usize) -> Option<Range<usize>> {
    let words: Vec<_> = line[..end].words(SEPARATOR).take(limits::COLUMNS).collect();
    let cell = |word: &Range<usize>| CellText::of(&line[word.clone()]);
    let is_marks = |word: &Range<usize>| match cell(word) {
        CellText::Digits(_) => line[word.clone()].is_sorted(),
        cell => cell != CellText::Bad,
    };
    let is_row_of_marks = words.len() == 9 && words.iter().all(is_marks);
    let has_80_commas = line[..end].count(",;\t") == 80 && words.len() < FEWEST_CELLS;
    if let Some((cells, rest)) = line[..end].split_at_checked(81)
        && field::has_space_blanks(cells)
        && (rest.is_all(SPACE) || rest[0] == b' ' && rest.has(LETTER.and(".")))
    {
        // Nine runs of rising digits may be either; only a puzzle is likely to obey the rules.
        let is_sound = String::from_utf8_lossy(cells).replace(' ', ".").parse::<Puzzle>().is_ok();
        let is_puzzle = is_sound && cells.count(DIGIT) >= FEWEST_GIVENS;
        return (is_puzzle || !is_row_of_marks).then_some(0..81);
    } else if is_row_of_marks {
        return None;
    } else if has_80_commas || Part::new(0, line.slice(0..end).into()).is_readable() {
        return Some(0..end);
    }
    // Leave out the words before and after the cells.
    let is_cells = |word: &Range<usize>| {
        let is_rating = (3..6).contains(&word.len()) && word.len() != words[words.len() / 2].len();
        cell(word).is_sound() || line[word.clone()].is_all(CELL) && !is_rating
    };
    let longest = words.split(|word| !is_cells(word)).max_by_key(|run| run.len())?;
    Some(longest.first()?.start..longest.last()?.end)
}
