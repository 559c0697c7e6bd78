//! Where in a line the cells of a row are.

use std::{array, ops::Range};

use crate::read::notation::{Ascii, CELL, CellText, DIGIT, GIVEN, PADDING, SEPARATOR};

/// How many words a row has if it is written without spaces, box by box, or cell by cell.
const WHOLE_ROW: usize = 1;
const BOXES: usize = 3;
const CELLS: usize = 9;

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

type Cut = (Spacing, Vec<Range<usize>>);

pub fn cut(ascii: &[u8]) -> Option<Cut> {
    let cut = fields(ascii).or_else(|| between_bars(ascii)).or_else(|| fixed_places(ascii));
    cut.or_else(|| words(ascii)).filter(|(_, places)| places.len() <= WIDEST)
}

fn fields(ascii: &[u8]) -> Option<Cut> {
    let delimiter = ["\t", ";", ","].into_iter().find(|&sign| ascii.count(sign) >= 3)?;
    let is_list = matches!(ascii.trim_ascii(), [b'[' | b'{' | b'(', ..]) || ascii.has("=");
    let fields: Vec<_> = ascii.parts(delimiter).map(|part| ascii.trimmed(part, PADDING)).collect();
    // Tabs may also indent a row, or part its boxes.
    let holds_cells = |text: &[u8]| {
        text.is_all(CELL.and(" ")) && (text.has(" ") || text.len() > 2 && fields.len() < 9)
    };
    let has_groups = fields.iter().any(|field| holds_cells(&ascii[field.clone()]));
    let is_other = is_list && delimiter == "," || ascii.has("|]}") || has_groups;
    (!is_other).then_some((Spacing::Fields, fields))
}

/// A row with a bar after every cell or every box, where a blank may be nothing but space.
fn between_bars(ascii: &[u8]) -> Option<Cut> {
    let mut parts: Vec<_> = ascii.parts("|!").collect();
    if !matches!(parts.len(), 3 | 9) {
        // Drop what is outside the frame, which may be a label, and the inside of a double bar.
        let outside = [parts.pop()?, parts.first()?.clone()];
        let label = outside.map(|part| ascii[part].trim_ascii().len()).into_iter().max()?;
        parts.remove(0);
        if parts.len() != 9 {
            parts.retain(|part| !part.is_empty());
        }
        (label == 0 || label <= 2 && matches!(parts.len(), 3 | 9)).then_some(())?;
    }
    let [left, middle, right] = parts.as_slice() else {
        let cells: Vec<_> = parts.into_iter().map(|part| ascii.trimmed(part, PADDING)).collect();
        let are_words = cells.iter().all(|cell| !ascii[cell.clone()].has(" "));
        return (cells.len() >= 7 && are_words).then_some((Spacing::Fields, cells));
    };
    let (margin, step) = match middle.len() {
        len @ (3 | 5) => (0, len / 2),
        len @ (7 | 9 | 11) => (1, len / 2 - 1),
        _ => return None,
    };
    // An outer box without a frame may lack its margin, so measure from the inner bars.
    let first = (left.end + margin).checked_sub(middle.len()).filter(|&at| at >= left.start)?;
    let starts = [first, middle.start + margin, right.start + margin];
    let places = array::from_fn(|cell| starts[cell / 3] + cell % 3 * step);
    only_digits_at(ascii, left.start..right.end, places)
}

/// A row of nine characters, or of nine with a space between each, where a space is a blank.
fn fixed_places(ascii: &[u8]) -> Option<Cut> {
    let step = matches!(ascii.len(), 9 | 17 | 18).then(|| ascii.len().div_ceil(9))?;
    only_digits_at(ascii, 0..ascii.len(), array::from_fn(|cell| step * cell))
}

/// The `places` as ranges, if `inside` has only spaces and bars besides digits in some of them.
fn only_digits_at(ascii: &[u8], inside: Range<usize>, places: [usize; 9]) -> Option<Cut> {
    let allowed = |at| if places.contains(&at) { GIVEN.and(" ") } else { " |!".into() };
    let ranges = places.map(|at| at.min(inside.end)..inside.end.min(at + 1));
    let fits = inside.into_iter().all(|at| allowed(at).contains(ascii[at]));
    fits.then(|| (Spacing::Places, ranges.into()))
}

/// A row whose blanks are visible, without the label before it or the remark after it.
fn words(ascii: &[u8]) -> Option<Cut> {
    let mut words: Vec<_> = ascii.words(SEPARATOR.and("!:\\")).collect();
    let text = |word: &Range<usize>| &ascii[word.clone()];
    if ascii.has(DIGIT) || text(words.first()?).starts_with(b".") {
        words.retain(|word| text(word) != b"+");
    }
    let cell = |word: &Range<usize>| CellText::of(text(word));
    let is_cells = |word: &&Range<usize>| text(word).is_all(CELL) || cell(word) != CellText::Bad;
    let cut = |words: &[Range<usize>]| match words.len() {
        0..5 => (Spacing::Packed, words.iter().cloned().flatten().map(|at| at..at + 1).collect()),
        _ => (Spacing::Words, words.to_vec()),
    };
    // `Row 3:` and the dash of a list's item would pass for a cell.
    let is_item = ascii.trim_ascii_start().starts_with(b"- ") && ascii.count("-") == 1;
    let bullet = ascii.offset_of("-").filter(|_| is_item && ascii.count(CELL) == 1 + 9);
    let lead = ascii.offset_of(":=[").or(bullet.map(|at| at + 1)).unwrap_or(0);
    let mut start = words.iter().take_while(|word| word.end <= lead || !is_cells(word)).count();
    let mut end = start + words[start..].iter().take_while(is_cells).count();
    // The label in `r1 123 456 789` would pass for a candidate with a sign. It is none if the row
    // is whole without it: as one word, as a word for each box, or as a word for each cell.
    let is_signed = |at: usize| matches!(cell(&words[at]), CellText::Signed(_));
    let has_word_to_spare = matches!((end - start).saturating_sub(1), WHOLE_ROW | BOXES | CELLS..);
    if has_word_to_spare && is_signed(start) {
        start += 1;
    } else if has_word_to_spare && is_signed(end - 1) {
        end -= 1;
    }
    // `Puzzle 201904120` and `WHITE = (255, 255, 255)` have nine digits too.
    let is_few = end == start + WHOLE_ROW || end == start + BOXES && ascii.has(",");
    let are_numbers = is_few && words[start..end].iter().all(|word| text(word).is_all(DIGIT));
    let may_be_title = are_numbers && start > 0 && words[0].len() > 3 && !ascii.has("\"");
    let ends_in_slip = matches!(&words[end..], [last] if last.len() == 1);
    let core = Some(cut(&words[start..end])).filter(|(_, places)| places.len() == 9);
    core.filter(|_| !ends_in_slip && !may_be_title).or_else(|| {
        let (spacing, places) = cut(&words);
        let may_be_cell = |place: &Range<usize>| place.len() <= 10 || cell(place) != CellText::Bad;
        let is_short = places.len() <= 27 || spacing == Spacing::Words;
        (is_short && places.iter().all(may_be_cell)).then_some((spacing, places))
    })
}
