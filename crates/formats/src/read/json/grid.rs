//! One JSON value as a puzzle: a string, a list of 81 cells, or a list of rows.

use super::node::Node;
use crate::error::OffsetError;
use crate::read::cell::{self, CellText, is_cell, other_size};
use crate::read::field;
use crate::read::folded::{self, Folded, count, is_separator};
use crate::{ReadError, Record};

/// A cell as it is written, and its offset.
type Written = (usize, String);

/// Reads `node`, a part of `whole`, if it is shaped like a puzzle.
pub fn read(node: Node<'_>, whole: &str) -> Option<Result<Record, OffsetError>> {
    if let Some(text) = node.scalar() {
        return field::resembles_puzzle(Folded::new(text).ascii())
            .then(|| read_scalar(node, whole));
    }
    let at = node.offset_in(whole);
    // No way to write one puzzle is this long.
    let items = (node.is_list() && node.json().len() < 100_000).then(|| node.children())??;
    if let Some(cells) = cells(node, whole).filter(|cells| cells.len() >= 16)
        && cells.iter().filter(|(_, text)| text.len() <= 4).count() * 2 > cells.len()
    {
        return Some(match cells.len() {
            81 => puzzle(&cells, 81),
            found @ (16 | 36 | 256) => Err(other_size(found.isqrt()).offset(at)),
            ..field::FEWEST_CELLS => return None,
            found => {
                Err(ReadError::new(format_args!("expected 81 cells, found {found}")).offset(at))
            }
        });
    }
    let rows: Vec<_> = items.iter().map(|(_, item)| cells(*item, whole)).collect();
    let is_row =
        |row: &&Option<Vec<Written>>| row.as_ref().is_some_and(|row| (4..=25).contains(&row.len()));
    if rows.len() < 4 || rows.iter().filter(is_row).count() * 2 <= rows.len() {
        return None;
    }
    let width = |row: &Option<Vec<_>>| row.as_ref().map_or(0, Vec::len);
    Some(if rows.len() != 9 && rows.iter().all(|row| width(row) == rows.len()) {
        Err(other_size(rows.len()).offset(at))
    } else if let Some(index) = rows.iter().position(|row| width(row) != 9) {
        let cause = format!("row {}: expected 9 cells, found {}", index + 1, width(&rows[index]));
        Err(ReadError::new(cause).offset(items[index].1.offset_in(whole)))
    } else if rows.len() != 9 {
        Err(ReadError::new(format_args!("expected 9 rows, found {}", rows.len())).offset(at))
    } else {
        puzzle(&rows.into_iter().flatten().flatten().collect::<Vec<_>>(), 9)
    })
}

/// Reads a value that has to be the puzzle, whatever it looks like.
pub fn read_scalar(node: Node<'_>, whole: &str) -> Result<Record, OffsetError> {
    let at = node.offset_in(whole);
    let text = node.scalar().filter(|text| !text.is_empty() && node.json() != "null");
    let text = Folded::new(text.ok_or_else(|| ReadError::new("the puzzle is missing").offset(at))?);
    field::parse(&text).map_err(|error| {
        let quote = usize::from(node.json().starts_with('"'));
        OffsetError { at: at + quote + text.slice(0..error.at).len(), ..error }
    })
}

/// The cells of a list of scalars, or of a string that is one row.
fn cells(node: Node<'_>, whole: &str) -> Option<Vec<Written>> {
    let Some(text) = node.scalar() else {
        let items = node.is_list().then(|| node.children())??;
        let written =
            |(_, item): (_, Node<'_>)| Some((item.offset_in(whole), item.scalar()?.into()));
        let cells: Vec<Written> = items.into_iter().map(written).collect::<Option<_>>()?;
        let words = cells.iter().filter(|(_, text)| sign(text) == CellText::Bad && text.len() > 2);
        return (words.count() * 2 <= cells.len()).then_some(cells);
    };
    let (text, at) = (Folded::new(text), node.offset_in(whole) + 1);
    let ascii = text.ascii();
    let is_row = node.json().starts_with('"')
        && ascii.len() <= 40
        && count(ascii, |byte| !is_cell(byte) && !is_separator(byte)) <= 1;
    let has_space_blanks = ascii.len() == 9;
    let places = folded::words(ascii, |byte| is_separator(byte) && !has_space_blanks).flatten();
    is_row.then(|| {
        places.map(|place| (at + place, text.slice(place..place + 1).to_owned())).collect()
    })
}

fn sign(text: &str) -> CellText {
    CellText::of_word(Folded::new(text).ascii().trim_ascii())
}

/// `per_row` is how many of the 81 cells were written in one list.
fn puzzle(cells: &[Written], per_row: usize) -> Result<Record, OffsetError> {
    cell::puzzle(&std::array::from_fn(|index| sign(&cells[index].1))).map_err(|bad| {
        let (at, text) = &cells[bad.index()];
        let error = bad.error(bad.index() % per_row + 1, text).offset(*at);
        match per_row {
            9 => error.within(format_args!("row {}", bad.index() / 9 + 1)),
            _ => error,
        }
    })
}
