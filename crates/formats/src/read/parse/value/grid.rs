//! One value as a puzzle: a string, a list of 81 cells, or a list of rows.

use super::cell::Cell;
use super::node::{Member, Node};
use crate::read::notation::{
    CellText, FEWEST_CELLS, FEWEST_GIVENS, Folded, Written, cell, count, field, folded, is_cell,
    is_separator, other_size,
};
use crate::{OffsetError, ReadError, Record};

/// No way to write one puzzle takes more bytes.
const LONGEST: usize = 100_000;

pub type Read = Result<Record, OffsetError>;

/// Reads `node` if it is shaped like a puzzle.
pub fn read(node: Node<'_>) -> Option<Read> {
    if let Some(text) = node.scalar() {
        let is_grid =
            field::resembles_puzzle(Folded::new(text).ascii()) && !node.text.contains(':');
        return is_grid.then(|| read_scalar(node));
    }
    let members: Vec<_> = (node.text.len() < LONGEST).then(|| node.members().collect())?;
    if members.len() < 4 || members.iter().any(|member| !member.key.is_empty()) {
        return None;
    }
    let error = |error: ReadError| Some(Err(error.offset(node.at)));
    let flat = cells(&members).filter(|cells| cells.len() >= 16);
    let lines: Vec<_> = members.chunk_by(|left, right| left.row == right.row).collect();
    let rows: Vec<_> = match flat {
        Some(_) if lines.len() > 1 && lines[0].len() > 1 => {
            lines.iter().map(|line| (line[0].node.at, cells(line))).collect()
        }
        Some(cells) => {
            return match cells.len() {
                81 => Some(puzzle(&cells, 81)),
                _ if cells[0].row.is_some() => error(cell::listed_by_place()),
                found @ (16 | 36 | 256) => error(other_size(found.isqrt())),
                ..FEWEST_CELLS => None,
                found => error(ReadError::new(format_args!("expected 81 cells, found {found}"))),
            };
        }
        None => members.iter().map(|member| (member.node.at, row(member.node))).collect(),
    };
    let widths: Vec<_> = rows.iter().map(|(_, row)| row.as_ref().map_or(0, Vec::len)).collect();
    if widths.len() >= FEWEST_GIVENS && widths.iter().all(|&width| width == 3) {
        error(cell::listed_by_place())
    } else if widths.iter().filter(|width| (4..=25).contains(*width)).count() * 2 <= rows.len() {
        None
    } else if rows.len() != 9 && widths.iter().all(|&width| width == rows.len()) {
        error(other_size(rows.len()))
    } else if let Some(index) = widths.iter().position(|&width| width != 9) {
        let cause = format!("row {}: expected 9 cells, found {}", index + 1, widths[index]);
        let hint = "a number loses its leading zeros; write each row as a string or a list";
        let error = ReadError::new(cause);
        Some(Err(if members[index].node.text.parse::<u32>().is_ok() {
            error.hint(hint)
        } else {
            error
        }
        .offset(rows[index].0)))
    } else if rows.len() != 9 {
        error(ReadError::new(format_args!("expected 9 rows, found {}", rows.len())))
    } else {
        Some(puzzle(&rows.into_iter().flat_map(|(_, row)| row).flatten().collect::<Vec<_>>(), 9))
    }
}

/// Reads a value that has to be the puzzle, whatever it looks like.
pub fn read_scalar(node: Node<'_>) -> Read {
    let text = node.scalar().filter(|text| !text.is_empty() && node.text != "null");
    let text = Folded::new(text.ok_or_else(|| missing(node.at))?);
    field::parse(&text)
        .map_err(|error| error.inner.offset(node.content().at + text.slice(0..error.at).len()))
}

pub fn missing(at: usize) -> OffsetError {
    ReadError::new("the puzzle is missing").offset(at)
}

/// The cells of a list, or of a string or a long number that is one row.
fn row(node: Node<'_>) -> Option<Vec<Cell<'_>>> {
    if !node.is_scalar() {
        return cells(&Vec::from_iter(node.members())).filter(|_| node.is_series());
    }
    let (text, at) = (Folded::new(node.content().text), node.content().at);
    let ascii = text.ascii();
    let strays = count(ascii, |byte| !is_cell(byte) && !is_separator(byte));
    let is_row = ascii.len() <= FEWEST_CELLS
        && if node.is_string() { strays <= 1 } else { node.text.parse::<u32>().is_ok() };
    let places = folded::words(ascii, |byte| is_separator(byte) && ascii.len() != 9).flatten();
    let cell = |place: usize| Cell::new(at + place, text.slice(place..place + 1).to_owned().into());
    is_row.then(|| places.map(cell).collect())
}

/// The members as cells, if most of them are digits or blanks, or all are candidates.
fn cells<'a>(members: &[Member<'a>]) -> Option<Vec<Cell<'a>>> {
    let cells: Vec<_> =
        members.iter().map(|member| Cell::of(member.node)).collect::<Option<_>>()?;
    let is_marks = |cell: &&Cell<'_>| {
        matches!(cell.cell, CellText::Marks(_)) && cell.text.as_bytes().is_sorted()
    };
    let is_plain =
        |cell: &&Cell<'_>| cell.cell.is_sound() && !matches!(cell.cell, CellText::Marks(_));
    let (plain, marks) =
        (cells.iter().filter(is_plain).count(), cells.iter().filter(is_marks).count());
    (plain * 2 > cells.len() || plain + marks == cells.len() && cells.len() % 9 == 0)
        .then_some(cells)
}

/// `width` is how many of the 81 cells were written in one list.
fn puzzle(cells: &[Cell<'_>], width: usize) -> Read {
    let is_in_order = |(index, cell): (usize, &Cell<'_>)| {
        cell.row == cells[0].row.map(|first| first.wrapping_add(index / 9))
    };
    let filled = || cells.iter().filter(|cell| matches!(cell.cell, CellText::Given(_)));
    if !cells.iter().enumerate().all(is_in_order) {
        return Err(cell::listed_by_place().offset(cells[0].at));
    } else if filled().any(|cell| cell.is_flagged) && !filled().all(|cell| cell.is_flagged) {
        let error = ReadError::new(
            "cannot tell which cells are givens: some have a flag that is not known",
        );
        return Err(error.hint("call the flag `given` or `fixed`").offset(cells[0].at));
    }
    let written =
        std::array::from_fn(|index| Written { cell: cells[index].cell, text: &cells[index].text });
    cell::puzzle(&written, width).map_err(|OffsetError { at: index, inner }| match width {
        9 => inner.within(format_args!("row {}", index / 9 + 1)).offset(cells[index].at),
        _ => inner.offset(cells[index].at),
    })
}
