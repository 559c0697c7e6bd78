//! Where in a line the cells of a row are.

use std::ops::Range;

use crate::read::notation::{CellText, count, folded, is_cell, is_padding, is_separator};

/// A line with more cells is a puzzle that lacks some, and no row with empty columns beside it.
const WIDEST: usize = 59;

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

/// Finds the cells of a row.
pub fn cut(ascii: &[u8]) -> Option<(Spacing, Vec<Range<usize>>)> {
    let (spacing, places) = (fields(ascii).map(|places| (Spacing::Fields, places)))
        .or_else(|| between_bars(ascii))
        .or_else(|| fixed_places(ascii).map(|places| (Spacing::Places, places)))
        .or_else(|| words(ascii))?;
    (places.len() <= WIDEST).then_some((spacing, places))
}

fn fields(ascii: &[u8]) -> Option<Vec<Range<usize>>> {
    let is_used = |delimiter: &u8| count(ascii, |byte| byte == *delimiter) >= 3;
    let delimiter = [b'\t', b';', b','].into_iter().find(is_used)?;
    let is_bracket = |byte: &u8| b"[{(".contains(byte);
    let is_list = ascii.trim_ascii().first().is_some_and(is_bracket) || ascii.contains(&b'=');
    if is_list && delimiter == b',' || ascii.iter().any(|byte| b"|]}".contains(byte)) {
        return None;
    }
    let fields = folded::split(ascii, |byte| byte == delimiter);
    let fields: Vec<_> = fields.map(|field| folded::trim(ascii, field, is_padding)).collect();
    // Tabs may also indent a row, or part its boxes.
    let holds_cells = |field: &Range<usize>| {
        let text = &ascii[field.clone()];
        text.iter().all(|&byte| is_cell(byte) || byte == b' ')
            && (text.contains(&b' ') || text.len() > 2 && fields.len() < 9)
    };
    (!fields.iter().any(holds_cells)).then_some(fields)
}

/// A row with a bar after every cell or every box, where a blank may be nothing but space.
fn between_bars(ascii: &[u8]) -> Option<(Spacing, Vec<Range<usize>>)> {
    let mut parts: Vec<_> = folded::split(ascii, |byte| byte == b'|' || byte == b'!').collect();
    let is_void = |part: &Range<usize>| ascii[part.clone()].trim_ascii().is_empty();
    if parts.len() != 9 && parts.len() != 3 {
        // Drop what is outside the frame, which may be a label, and the inside of a double bar.
        let is_label = |part: &Range<usize>| ascii[part.clone()].trim_ascii().len() <= 2;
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
        let cells: Vec<_> = parts.into_iter().map(|p| folded::trim(ascii, p, is_padding)).collect();
        let is_one = |cell: &Range<usize>| !ascii[cell.clone()].contains(&b' ');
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
    only_digits_at(ascii, inside, places.collect()).map(|places| (Spacing::Places, places))
}

/// A row of nine characters, or of nine with a space between each, where a space is a blank.
fn fixed_places(ascii: &[u8]) -> Option<Vec<Range<usize>>> {
    let places = match ascii.len() {
        9 => (0..9).collect(),
        17 | 18 => (0..9).map(|cell| 2 * cell).collect(),
        _ => return None,
    };
    only_digits_at(ascii, 0..ascii.len(), places)
}

/// The `places` as ranges, if `inside` has only spaces and bars besides digits in some of them.
fn only_digits_at(
    ascii: &[u8],
    inside: Range<usize>,
    places: Vec<usize>,
) -> Option<Vec<Range<usize>>> {
    let fits = |at: usize| match ascii[at] {
        b'1'..=b'9' => places.contains(&at),
        b'|' | b'!' => !places.contains(&at),
        byte => byte == b' ',
    };
    let range = |at: &usize| *at.min(&inside.end)..inside.end.min(at + 1);
    let starts_inside = places[0] >= inside.start;
    (starts_inside && inside.clone().all(fits)).then(|| places.iter().map(range).collect())
}

/// A row whose blanks are visible, without the label before it or the remark after it.
fn words(ascii: &[u8]) -> Option<(Spacing, Vec<Range<usize>>)> {
    let is_gap = |byte| is_separator(byte) || b"!:\\".contains(&byte);
    let mut words: Vec<_> = folded::words(ascii, is_gap).collect();
    let text = |word: &Range<usize>| &ascii[word.clone()];
    if ascii.iter().any(u8::is_ascii_digit) || text(words.first()?).starts_with(b".") {
        words.retain(|word| text(word) != b"+");
    }
    let is_cells = |word: &Range<usize>| {
        text(word).iter().all(|&byte| is_cell(byte))
            || CellText::of_word(text(word)) != CellText::Bad
    };
    let cells = |words: &[Range<usize>]| match words.len() {
        0..5 => {
            let characters = words.iter().flat_map(Clone::clone);
            (Spacing::Packed, characters.map(|at| at..at + 1).collect())
        }
        _ => (Spacing::Words, words.to_vec()),
    };
    // `Row 3:` ends in a word that would pass for a cell.
    let label_end = ascii.iter().position(|byte| b":=".contains(byte)).unwrap_or(0);
    let is_label = |word: &&Range<usize>| word.end <= label_end || !is_cells(word);
    let lead = words.iter().take_while(is_label).count();
    let core = words[lead..].iter().take_while(|word| is_cells(word)).count();
    // `r1` would pass for a candidate with a sign.
    let is_signed = |at: usize| matches!(CellText::of_word(text(&words[at])), CellText::Signed(_));
    let (lead, core) = match core {
        2 | 4 | 10.. if is_signed(lead) => (lead + 1, core - 1),
        2 | 4 | 10.. if is_signed(lead + core - 1) => (lead, core - 1),
        _ => (lead, core),
    };
    let (label, rest) = words.split_at(lead);
    let (spacing, places) = cells(&rest[..core]);
    // A title such as `Puzzle 201904120` has nine digits too.
    let may_be_title = core == 1
        && text(&rest[0]).iter().all(u8::is_ascii_digit)
        && label.first().is_some_and(|word| word.len() > 3)
        && !ascii.contains(&b'"');
    let is_remark = rest.get(core).is_none_or(|word| word.len() > 1 || rest.len() > core + 1);
    if places.len() == 9 && is_remark && !may_be_title {
        return Some((spacing, places));
    }
    let (spacing, places) = cells(&words);
    let is_short = places.len() <= 27 || spacing == Spacing::Words;
    let may_be_cell =
        |place: &_| text(place).len() <= 10 || CellText::of_word(text(place)) != CellText::Bad;
    (is_short && places.iter().all(may_be_cell)).then_some((spacing, places))
}
