//! A line that holds a whole puzzle, perhaps with an id, a name, ratings or an answer around it.

use std::ops::Range;

use ninebit_core::Puzzle;

use super::prose::remark_start;
use crate::read::notation::{
    CellText, FEWEST_CELLS, FEWEST_GIVENS, FieldKind, Folded, count, digits, field, folded,
    has_space_blanks, is_blank, is_cell, is_letter, is_padding, is_separator, rank,
    resembles_puzzle,
};
use crate::read::{Line, limits};

/// Text with this many cells may hide most of a puzzle.
const MOST_OF_A_PUZZLE: usize = 70;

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
    fn new(at: usize, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { at, kind: FieldKind::of_text(&text), text }
    }

    fn is_readable(&self) -> bool {
        self.kind == FieldKind::Puzzle
            || self.kind == FieldKind::Full && field::parse(&Folded::new(&*self.text)).is_ok()
    }
}

impl Parts {
    /// The parts of `line`, if one of them is a readable grid.
    pub fn with_grid(line: &Line) -> Option<Self> {
        let end = Some(remark_start(line.ascii())).filter(|&end| end >= 80)?;
        // In a row of fields, the other fields keep their spaces and their numbers.
        (Self::of_fields(line))
            .or_else(|| Self::around(line, end, long_words(line, end, is_outside_word)).readable())
            .or_else(|| Self::around(line, end, spread(line, end)).readable())
    }

    /// The fields of `line`, if one of them is a readable grid.
    pub fn of_fields(line: &Line) -> Option<Self> {
        Self::delimited(line, remark_start(line.ascii()))?.readable()
    }

    /// The parts of `line`, if one of them seems meant as a puzzle.
    pub fn with_damage(line: &Line) -> Option<Self> {
        let end = remark_start(line.ascii());
        let (ascii, trimmed) = (&line.ascii()[..end], line.ascii()[..end].trim_ascii());
        let is_gap = |byte: u8| byte.is_ascii_whitespace() || b",;|\"".contains(&byte);
        let by_words = |is_outside: fn(u8) -> bool| {
            let words = long_words(line, end, is_outside);
            let cells: usize = words.iter().map(|word| word.len()).sum();
            // A stray sign in the middle of a puzzle is the error, not the end of a short one.
            let is_most = cells + 1 >= count(ascii, is_cell) || cells >= MOST_OF_A_PUZZLE;
            (is_most && cells > 0).then(|| Self::around(line, end, words))
        };
        let whole = || {
            let (digits, letters) = (digits(ascii), count(ascii, is_letter));
            let is_one_word = trimmed.len() >= MOST_OF_A_PUZZLE
                && !trimmed.iter().any(|byte| b" /,;\t".contains(byte))
                && letters + digits >= FEWEST_GIVENS;
            let is_numeric = end >= 60
                && digits >= FEWEST_GIVENS
                && (letters <= 4 || digits >= MOST_OF_A_PUZZLE.max(2 * letters));
            let is_header =
                || line.text.split([',', ';', '\t']).any(|f| rank(f.trim_matches('"')) > 0);
            let is_like =
                resembles_puzzle(ascii) || is_one_word || is_numeric || field::is_code(trimmed);
            (is_like && !is_header()).then(|| Self::whole(line))
        };
        (Self::delimited(line, end))
            .or_else(|| by_words(is_gap).filter(|_| !line.text.contains("://")))
            .or_else(|| by_words(is_outside_word))
            .or_else(whole)
            .or_else(|| Some(Self::around(line, end, long_words(line, end, is_outside_word))))
            .filter(|parts| parts.grids().count() > 0)
    }

    /// The line as one part, which has to be the puzzle.
    pub fn whole(line: &Line) -> Self {
        let end = remark_start(line.ascii());
        let text = line.slice(0..end).to_owned();
        Self { all: vec![Part { at: 0, text, kind: FieldKind::Damaged }], end }
    }

    /// Whether there is a full grid besides the puzzle.
    pub fn has_answer(&self) -> bool {
        self.grids().count() > 1 && self.grids().any(|part| part.kind == FieldKind::Full)
    }

    /// What stands before the first grid.
    pub fn lead(&self) -> &str {
        self.all.first().filter(|part| part.kind == FieldKind::Other).map_or("", |part| &part.text)
    }

    fn grids(&self) -> impl Iterator<Item = &Part> {
        self.all.iter().filter(|part| part.kind != FieldKind::Other)
    }

    fn readable(self) -> Option<Self> {
        self.all.iter().any(Part::is_readable).then_some(self)
    }

    fn delimited(line: &Line, end: usize) -> Option<Self> {
        // A field may also hide the puzzle among other words, or be a piece of a list.
        let is_misleading = |Part { text, kind, .. }: &Part| {
            let brackets = |signs: &[u8]| count(text.as_bytes(), |byte| signs.contains(&byte));
            match kind {
                FieldKind::Other => {
                    count(text.as_bytes(), is_cell) >= MOST_OF_A_PUZZLE
                        || brackets(b"[{") > brackets(b"]}")
                }
                _ if brackets(b"[{") != brackets(b"]}") => true,
                FieldKind::Damaged => {
                    text.trim().contains(' ') && !has_space_blanks(text.as_bytes())
                }
                FieldKind::Puzzle | FieldKind::Full => false,
            }
        };
        line.delimiters().find_map(|delimiter| {
            let fields = line.fields(delimiter, end).filter(|fields| fields.len() > 1)?.into_iter();
            let parts = Self { all: fields.map(|f| Part::new(f.at, f.text)).collect(), end };
            (parts.grids().count() > 0 && !parts.all.iter().any(is_misleading)).then_some(parts)
        })
    }

    /// The `grids` as parts, and the text between them as others.
    fn around(line: &Line, end: usize, grids: impl IntoIterator<Item = Range<usize>>) -> Self {
        let is_filler = |byte| is_padding(byte) || b",;|:".contains(&byte);
        let between = |range| {
            let range = folded::trim(line.ascii(), range, is_filler);
            let part =
                Part { at: range.start, text: line.slice(range).into(), kind: FieldKind::Other };
            (!part.text.is_empty()).then_some(part)
        };
        let (mut all, mut done, has_link) = (Vec::<Part>::new(), 0, line.text.contains("://"));
        for grid in grids {
            all.extend(between(done..grid.start));
            done = grid.end;
            let part = Part::new(grid.start, line.slice(grid));
            // A link often shows its own address.
            if !(has_link && all.iter().any(|seen| seen.text == part.text)) {
                all.push(part);
            }
        }
        all.extend(between(done..end));
        Self { all, end }
    }
}

fn is_outside_word(byte: u8) -> bool {
    !(byte.is_ascii_alphanumeric() || is_blank(byte) || byte == b'+')
}

/// The words before `end` that look like grids.
fn long_words(line: &Line, end: usize, is_outside: fn(u8) -> bool) -> Vec<Range<usize>> {
    let ascii = &line.ascii()[..end];
    let words = folded::words(ascii, is_outside);
    words.filter(|word| resembles_puzzle(&ascii[word.clone()])).take(limits::COLUMNS / 2).collect()
}

/// The stretch before `end` that may be a puzzle with spaces or separators among its cells.
fn spread(line: &Line, end: usize) -> Option<Range<usize>> {
    let ascii = &line.ascii()[..end];
    let words: Vec<_> = folded::words(ascii, is_separator).take(limits::COLUMNS).collect();
    let cell = |word: &Range<usize>| CellText::of_word(&ascii[word.clone()]);
    let is_marks = |word: &Range<usize>| match cell(word) {
        CellText::Marks(_) => ascii[word.clone()].is_sorted(),
        cell => cell != CellText::Bad,
    };
    let is_row_of_marks = words.len() == 9 && words.iter().all(is_marks);
    if let Some((cells, rest)) = ascii.split_at_checked(81)
        && has_space_blanks(cells)
        && (rest.trim_ascii().is_empty()
            || rest[0] == b' ' && rest.iter().any(|b| b.is_ascii_alphabetic() || *b == b'.'))
    {
        // Nine runs of rising digits may be either; only a puzzle is likely to obey the rules.
        let givens = String::from_utf8_lossy(cells).replace(' ', ".").parse::<Puzzle>();
        let is_puzzle = givens.is_ok_and(|puzzle| puzzle.grid().filled().len() >= FEWEST_GIVENS);
        return (!is_row_of_marks || is_puzzle).then_some(0..81);
    } else if is_row_of_marks {
        return None;
    } else if Part::new(0, line.slice(0..end)).is_readable()
        || count(ascii, |byte| b",;\t".contains(&byte)) == 80 && words.len() < FEWEST_CELLS
    {
        return Some(0..end);
    }
    // Leave out the words before and after the cells.
    let is_cells = |word: &Range<usize>| {
        let is_rating = (3..6).contains(&word.len()) && word.len() != words[words.len() / 2].len();
        cell(word).is_sound() || ascii[word.clone()].iter().all(|&b| is_cell(b)) && !is_rating
    };
    let runs = words.chunk_by(|left, right| is_cells(left) == is_cells(right));
    let longest = runs.filter(|run| is_cells(&run[0])).max_by_key(|run| run.len())?;
    Some(longest[0].start..longest[longest.len() - 1].end)
}
