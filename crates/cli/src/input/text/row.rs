//! One line as a row of a grid.

use std::ops::Range;

use super::line::Line;
use crate::input::shadow::{self, FOREIGN, count, is_padding, is_separator};
use crate::input::signs::{NOTHING, Sign, is_cell};

/// What a line is to a grid.
pub enum Shape {
    Row(Row),
    /// Part of a frame.
    Rule,
    Text,
}

/// How a row's cells are told apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    /// Each is one character.
    Packed,
    /// Each is a word.
    Words,
    /// Each has a fixed place, so that a space can be a blank.
    Places,
    /// Each is a field, which may be empty. There may be more fields beside the grid.
    Fields,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: Line<'static>,
    pub spacing: Spacing,
    pub signs: Vec<Sign>,
    /// Where in the line each sign is written.
    pub places: Vec<Range<usize>>,
}

/// No row of any grid that we know has more cells, even with empty columns beside it.
const WIDEST: usize = 70;

impl Shape {
    pub fn of(line: &Line<'_>) -> Self {
        let shadow = &line.shadow()[..line.comment_start()];
        let has_content =
            shadow.iter().any(|&byte| byte.is_ascii_alphanumeric() || byte == FOREIGN);
        let row = (shadow.len() <= 1000).then(|| cut(shadow)).flatten();
        match row.map(|(spacing, places)| Row::new(line, spacing, places)) {
            Some(row) if has_content && row.is_plausible() => Self::Row(row),
            Some(row) if !has_content && row.is_all_one_blank() => Self::Row(row),
            _ if has_content => Self::Text,
            _ => Self::Rule,
        }
    }
}

impl Row {
    fn new(line: &Line<'_>, spacing: Spacing, places: Vec<Range<usize>>) -> Self {
        let sign = |place: &Range<usize>| Sign::of_word(line.shadow()[place.clone()].trim_ascii());
        let signs = places.iter().map(sign).collect();
        Self { line: line.to_owned(), spacing, signs, places }
    }

    pub fn width(&self) -> usize {
        self.signs.len()
    }

    pub fn text_of(&self, index: usize) -> &str {
        self.line.slice(self.places[index].clone())
    }

    /// The sign of its blanks, if it has any. A visible one counts before an empty field.
    pub fn blank(&self) -> Option<u8> {
        let blank = |sign: &Sign| if let Sign::Blank(blank) = sign { Some(*blank) } else { None };
        self.signs.iter().filter_map(blank).max_by_key(|&blank| blank != NOTHING)
    }

    /// Whether it may just as well be a rule or a gap: all dashes, say, or all empty fields.
    pub fn may_be_nothing(&self) -> bool {
        self.is_all_one_blank() && matches!(self.blank(), Some(NOTHING | b'-' | b'_' | b'*'))
    }

    /// Whether it counts up from 0 or 1, as column labels do.
    pub fn may_be_labels(&self) -> bool {
        let number = |sign: &Sign| match sign {
            Sign::Given(digit) => Some(digit.get()),
            Sign::Blank(b'0') => Some(0),
            _ => None,
        };
        let numbers = || self.signs.iter().filter(|sign| !sign.is_empty()).map(number);
        numbers().eq((1..=9).map(Some)) || numbers().eq((0..=8).map(Some))
    }

    /// Whether it has about nine cells.
    pub fn is_about_nine(&self) -> bool {
        let filled = self.signs.iter().filter(|sign| !sign.is_empty()).count();
        match self.spacing {
            Spacing::Fields => self.width() >= 7 && filled <= 11,
            _ => (7..=11).contains(&self.width()),
        }
    }

    /// Whether it can be taken for the start of a grid, or for a gap, right after a one-line puzzle.
    pub fn may_start_grid(&self) -> bool {
        self.width() == 9
            || self.may_be_nothing()
            || self.spacing == Spacing::Fields && self.is_about_nine()
    }

    fn is_all_one_blank(&self) -> bool {
        let Some(blank) = self.blank() else { return false };
        let is_blank = |sign: &Sign| *sign == Sign::Blank(blank) || sign.is_empty();
        let blanks = self.signs.iter().filter(|sign| **sign == Sign::Blank(blank)).count();
        let fits = match blank {
            b'.' => (4..=11).contains(&blanks),
            NOTHING => blanks >= 9,
            _ => blanks == 9,
        };
        fits && self.signs.iter().all(is_blank)
    }

    /// Whether it is cells with a slip or two at most, rather than words.
    fn is_plausible(&self) -> bool {
        let is_word = |&index: &usize| {
            self.signs[index] == Sign::Bad && !self.text_of(index).bytes().all(is_cell)
        };
        let words = (0..self.width()).filter(is_word).count();
        let cells = self.signs.iter().filter(|sign| !sign.is_empty()).count() - words;
        let starts_with_word =
            matches!(self.line.shadow().trim_ascii_start(), [b'A'..=b'Z', b'a'..=b'z', ..]);
        let is_hexadecimal = self.width() >= 12 && self.places.iter().all(|place| place.len() <= 1);
        match self.spacing {
            Spacing::Fields if self.width() >= 7 => words == 0 || cells > words,
            _ if is_hexadecimal && self.spacing != Spacing::Packed => cells > words,
            Spacing::Packed if self.width() == 16 && words > 0 => {
                cells >= 11 && !self.line.text.trim().contains(' ')
            }
            // `No. 1234567` is a title.
            Spacing::Packed if words > 0 && starts_with_word => false,
            _ => words == 0 && cells > 0 || words <= 2 && cells >= 7,
        }
    }
}

/// Finds the cells of a row.
fn cut(shadow: &[u8]) -> Option<(Spacing, Vec<Range<usize>>)> {
    let (spacing, places) = (fields(shadow).map(|places| (Spacing::Fields, places)))
        .or_else(|| between_bars(shadow))
        .or_else(|| fixed_places(shadow).map(|places| (Spacing::Places, places)))
        .or_else(|| words(shadow))?;
    (places.len() <= WIDEST).then_some((spacing, places))
}

fn fields(shadow: &[u8]) -> Option<Vec<Range<usize>>> {
    let is_used = |delimiter: &u8| count(shadow, |byte| byte == *delimiter) >= 3;
    let delimiter = [b'\t', b';', b','].into_iter().find(is_used)?;
    let is_bracket = |byte: &u8| b"[{(".contains(byte);
    let is_list = shadow.trim_ascii().first().is_some_and(is_bracket) || shadow.contains(&b'=');
    if is_list && delimiter == b',' || shadow.iter().any(|byte| b"|]}".contains(byte)) {
        return None;
    }
    let fields = shadow::split(shadow, |byte| byte == delimiter);
    let fields: Vec<_> = fields.map(|field| shadow::trim(shadow, field, is_padding)).collect();
    // Tabs may also indent a row, or part its boxes.
    let holds_cells = |field: &Range<usize>| {
        let text = &shadow[field.clone()];
        text.iter().all(|&byte| is_cell(byte) || byte == b' ')
            && (text.contains(&b' ') || text.len() > 2 && fields.len() < 9)
    };
    (!fields.iter().any(holds_cells)).then_some(fields)
}

/// A row with a bar after every cell or every box, where a blank may be nothing but space.
fn between_bars(shadow: &[u8]) -> Option<(Spacing, Vec<Range<usize>>)> {
    let mut parts: Vec<_> = shadow::split(shadow, |byte| byte == b'|' || byte == b'!').collect();
    let is_void = |part: &Range<usize>| shadow[part.clone()].trim_ascii().is_empty();
    if parts.len() != 9 && parts.len() != 3 {
        // Drop what is outside the frame, which may be a label, and the inside of a double bar.
        let is_label = |part: &Range<usize>| shadow[part.clone()].trim_ascii().len() <= 2;
        let (first, last) = (parts.first()?, parts.last()?);
        if parts.len() < 5 || !is_label(first) || !is_void(last) && !is_label(last) {
            return None;
        }
        let is_framed = is_void(first) && is_void(last);
        parts = parts[1..parts.len() - 1].to_vec();
        if parts.len() != 9 {
            parts.retain(|part| !part.is_empty());
        }
        if !is_framed && parts.len() != 9 && parts.len() != 3 {
            return None;
        }
    }
    if parts.len() != 3 {
        let cells: Vec<_> =
            parts.into_iter().map(|p| shadow::trim(shadow, p, is_padding)).collect();
        let is_one = |cell: &Range<usize>| !shadow[cell.clone()].contains(&b' ');
        return (cells.len() >= 7 && cells.iter().all(is_one)).then_some((Spacing::Fields, cells));
    }
    let (first, step) = match parts[1].len() {
        3 => (0, 1),
        5 => (0, 2),
        7 => (1, 2),
        9 => (1, 3),
        11 => (1, 4),
        _ => return None,
    };
    // An outer box without a frame may lack its margin, so measure from the inner bars.
    let starts = [
        (parts[0].end + first).checked_sub(parts[1].len())?,
        parts[1].start + first,
        parts[2].start + first,
    ];
    let places = starts.into_iter().flat_map(|start| [0, 1, 2].map(|cell| start + cell * step));
    let inside = parts[0].start..parts[2].end;
    only_digits_at(shadow, inside, places.collect()).map(|places| (Spacing::Places, places))
}

/// A row of nine characters, or of nine with a space between each, where a space is a blank.
fn fixed_places(shadow: &[u8]) -> Option<Vec<Range<usize>>> {
    let places = match shadow.len() {
        9 => (0..9).collect(),
        17 | 18 => (0..9).map(|cell| 2 * cell).collect(),
        _ => return None,
    };
    only_digits_at(shadow, 0..shadow.len(), places)
}

/// The `places` as ranges, if `inside` has only spaces and bars besides digits in some of them.
fn only_digits_at(
    shadow: &[u8],
    inside: Range<usize>,
    places: Vec<usize>,
) -> Option<Vec<Range<usize>>> {
    let fits = |at: usize| match shadow[at] {
        b'1'..=b'9' => places.contains(&at),
        b'|' | b'!' => !places.contains(&at),
        byte => byte == b' ',
    };
    let range = |at: &usize| *at.min(&inside.end)..inside.end.min(at + 1);
    let starts_inside = places[0] >= inside.start;
    (starts_inside && inside.clone().all(fits)).then(|| places.iter().map(range).collect())
}

/// A row whose blanks are visible, without the label before it or the remark after it.
fn words(shadow: &[u8]) -> Option<(Spacing, Vec<Range<usize>>)> {
    let is_gap = |byte| is_separator(byte) || b"!:\\".contains(&byte);
    let mut words: Vec<_> = shadow::words(shadow, is_gap).collect();
    let text = |word: &Range<usize>| &shadow[word.clone()];
    if shadow.iter().any(u8::is_ascii_digit) || text(words.first()?).starts_with(b".") {
        words.retain(|word| text(word) != b"+");
    }
    let is_cells = |word: &Range<usize>| {
        text(word).iter().all(|&byte| is_cell(byte)) || Sign::of_word(text(word)) != Sign::Bad
    };
    let cells = |words: &[Range<usize>]| match words.len() {
        0..5 => {
            let characters = words.iter().flat_map(Clone::clone);
            (Spacing::Packed, characters.map(|at| at..at + 1).collect())
        }
        _ => (Spacing::Words, words.to_vec()),
    };
    // `Row 3:` ends in a word that would pass for a cell.
    let label_end = shadow.iter().position(|byte| b":=".contains(byte)).unwrap_or(0);
    let is_label = |word: &&Range<usize>| word.end <= label_end || !is_cells(word);
    let lead = words.iter().take_while(is_label).count();
    let core = words[lead..].iter().take_while(|word| is_cells(word)).count();
    let (label, rest) = words.split_at(lead);
    let (spacing, places) = cells(&rest[..core]);
    // A title such as `Puzzle 201904120` has nine digits too.
    let may_be_title = core == 1
        && text(&rest[0]).iter().all(u8::is_ascii_digit)
        && label.first().is_some_and(|word| word.len() > 3)
        && !shadow.contains(&b'"');
    let is_remark = rest.get(core).is_none_or(|word| word.len() > 1 || rest.len() > core + 1);
    if places.len() == 9 && is_remark && !may_be_title {
        return Some((spacing, places));
    }
    let (spacing, places) = cells(&words);
    let is_short = places.len() <= 27 || spacing == Spacing::Words;
    (is_short
        && places.iter().all(|place| place.len() <= 10 || Sign::of_word(text(place)) != Sign::Bad))
    .then_some((spacing, places))
}
