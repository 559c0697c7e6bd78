//! Moves a record under a change of symmetry, and every grid among its columns with it.

use std::ops::Range;

use ninebit_core::{Cell, Digit, Progress, Transform};

use crate::answer::is_mask;
use crate::read::notation::{Ascii, CELL, DIGIT, WORD, digit};
use crate::{Clues, Column, Record, prose};

impl Record {
    /// This record under a change of symmetry: its puzzle, its progress and every grid among
    /// its columns all move. A column keeps its spelling as far as it can.
    #[must_use]
    pub fn transformed(&self, transform: &Transform) -> Self {
        let moved = match &self.puzzle {
            Ok(Clues::Givens(givens)) => Self::new(transform.grid(givens)),
            Ok(Clues::Marks(marks)) => Self::new(transform.marks(marks)),
            Err(_) => return self.clone(),
        };
        let column = |column: &Column| column.moved(transform).unwrap_or_else(|| column.clone());
        let moved = moved.on_line(self.line).with_columns(self.columns().iter().map(column));
        let Some(progress) = self.progress() else { return moved };
        let mut moved_progress = Progress::new(transform.grid(&progress.filled));
        moved_progress.notes = transform.marks(&progress.notes);
        moved_progress.candidates = transform.marks(&progress.candidates);
        moved.with_progress(moved_progress)
    }
}

impl Column {
    /// This column after `transform`, if it holds a grid.
    fn moved(&self, transform: &Transform) -> Option<Self> {
        let text = Some(&self.text).filter(|text| text.len() >= 80 && self.may_hold_a_grid())?;
        let same_spelling = move_characters(text, transform)
            .or_else(|| move_items(text, transform))
            .or_else(|| move_in_prose(text, transform));
        let is_json = self.is_json && same_spelling.is_some();
        let text =
            same_spelling.or_else(|| Some(transform.grid(&self.grid().ok()?).to_string()))?;
        Some(Self { text, is_json, ..self.clone() })
    }
}

/// Moves grids of one character to a cell, or 729 pencil marks. All between the cells stays.
fn move_characters(text: &str, transform: &Transform) -> Option<String> {
    let bytes = text.as_bytes();
    if bytes.iter().any(|&byte| byte.is_ascii_alphabetic() && !CELL.contains(byte)) {
        return None;
    }
    // Beside a `|`, dashes draw a frame.
    let is_framed = text.contains('|') && text.contains("--");
    let runs: Vec<_> = bytes.words(if is_framed { !DIGIT.and("._*xX") } else { !CELL }).collect();
    let width = runs.first()?.len();
    let places: Vec<_> = runs.iter().cloned().flatten().collect();
    if 729 % width != 0 || runs.iter().any(|run| run.len() != width) || places.len() % 81 != 0 {
        return None;
    }
    let is_mask = is_mask(text);
    let is_in_its_place = |(index, &at): (usize, &usize)| {
        is_mask || digit(bytes[at]).is_none_or(|digit| digit.index() == index % 9)
    };
    let has_marks = places.len() == 729 && places.iter().enumerate().all(is_in_its_place);
    // Several grids are told from a list of numbers by their standing apart.
    if !has_marks && places.len() != 81 && width != 81 && !text.contains("]],") {
        return None;
    }
    // Nine bits have digit 9 leftmost, and nine flags have it last.
    let has_bits = is_mask && width == 9;
    let slot = |digit: Digit| if has_bits { 8 - digit.index() } else { digit.index() };
    let mut moved = bytes.to_vec();
    let mut copy = |from: usize, to: usize| {
        moved[to] = if is_mask { bytes[from] } else { relabelled(bytes[from], transform) };
    };
    for cell in Cell::ALL {
        let (from, to) = (transform.source_of(cell).index(), cell.index());
        if has_marks {
            for digit in Digit::ALL {
                copy(places[9 * from + slot(digit)], places[9 * to + slot(transform.digit(digit))]);
            }
        } else {
            places.chunks(81).for_each(|grid| copy(grid[from], grid[to]));
        }
    }
    String::from_utf8(moved).ok()
}

/// Moves each grid in a prompt or a reply. The words around them stay as they are.
fn move_in_prose(text: &str, transform: &Transform) -> Option<String> {
    let characters: Vec<char> = text.chars().collect();
    let mut moved = characters.clone();
    let found: Vec<_> = prose::grids(text).into_iter().flatten().collect();
    for prose::Found { grid, places } in &found {
        for cell in Cell::ALL {
            let source = transform.source_of(cell);
            moved[places[cell.index()]] = match grid.get(source) {
                Some(digit) => char::from(b'0' + transform.digit(digit).get()),
                None => characters[places[source.index()]],
            };
        }
    }
    (!found.is_empty()).then(|| moved.into_iter().collect())
}

fn relabelled(byte: u8, transform: &Transform) -> u8 {
    digit(byte).map_or(byte, |digit| b'0' + transform.digit(digit).get())
}

/// Moves a grid whose cells are words or items of a list, such as `null`, `5.0`, `137` or `[1,3]`.
fn move_items(text: &str, transform: &Transform) -> Option<String> {
    let is_rule = |word: &Range<usize>| text[word.clone()].contains("--");
    let words = text.words(!WORD.and(".-_*+")).filter(|word| !is_rule(word)).collect();
    let cells = (0..=2).map(|depth| items(text, depth)).chain([words, packed(text)]).find(
        |cells: &Vec<_>| {
            cells.len() == 81 && cells.iter().all(|cell| is_one_cell(&text[cell.clone()]))
        },
    )?;
    let (mut moved, mut end, is_mask) = (Vec::new(), 0, is_mask(&text.replace("-1", "")));
    for (cell, place) in Cell::ALL.into_iter().zip(&cells) {
        moved.extend_from_slice(&text.as_bytes()[end..place.start]);
        end = place.end;
        let source = &text[cells[transform.source_of(cell).index()].clone()];
        let mut digits: Vec<_> = source.bytes().filter(|&byte| digit(byte).is_some()).collect();
        if !is_mask && !source.contains("-1") {
            digits.iter_mut().for_each(|byte| *byte = relabelled(*byte, transform));
            digits.sort_unstable();
        }
        let mut digits = digits.into_iter();
        moved.extend(
            source.bytes().map(|byte| digit(byte).and_then(|_| digits.next()).unwrap_or(byte)),
        );
    }
    moved.extend_from_slice(&text.as_bytes()[end..]);
    String::from_utf8(moved).ok()
}

/// The cells of a grid with nothing between them, where a player's digit has `+` or `u` in front.
fn packed(text: &str) -> Vec<Range<usize>> {
    let mut end = 0;
    let cell = |cell: &str| {
        end += cell.len();
        end - cell.len()..end
    };
    text.split_inclusive(|c| c != '+' && c != 'u').map(cell).collect()
}

/// What stands between the commas that are `depth` brackets deep.
fn items(text: &str, depth: usize) -> Vec<Range<usize>> {
    let (mut items, mut start, mut level) = (Vec::new(), 0, 0_usize);
    for (at, byte) in text.bytes().chain([b']']).enumerate() {
        let (opens, closes) = (b"[({".contains(&byte), b"])}".contains(&byte));
        if level == depth && (closes || byte == b',') {
            let item = text[start..at].trim_start();
            items.push(at - item.len()..at - item.len() + item.trim_end().len());
            start = at + 1;
        }
        level = (level + usize::from(opens)).saturating_sub(usize::from(closes));
        if opens && level == depth {
            start = at + 1;
        }
    }
    items
}

/// Whether this is a blank, a digit, pencil marks or a flag, and not some other number.
fn is_one_cell(text: &str) -> bool {
    let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = unquoted('"').or(unquoted('\'')).unwrap_or(text);
    let text = text.strip_suffix(".0").unwrap_or(text).trim_start_matches(['u', '+']);
    let is_list = text.starts_with(['[', '(', '{']);
    let is_mark = |(at, byte): (usize, u8)| match digit(byte) {
        Some(_) => !text.as_bytes()[..at].contains(&byte),
        None => b"[](){}, ".contains(&byte) || is_list && b"\"'".contains(&byte),
    };
    matches!(text.as_bytes(), &[byte] if CELL.contains(byte))
        || text.bytes().enumerate().all(is_mark)
        || ["null", "none", "nil", "-1", "true", "false"]
            .iter()
            .any(|w| w.eq_ignore_ascii_case(text))
}
