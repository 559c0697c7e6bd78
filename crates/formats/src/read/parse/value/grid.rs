//! One value as a puzzle: a string, a list of 81 cells, or a list of rows.

use ninebit_core::Grid;

use super::cell::Cell;
use super::node::{Member, Node};
use crate::read::notation::field::{self, FEWEST_CELLS, FEWEST_GIVENS, Parsed};
use crate::read::notation::signs::{Ascii, CELL, SEPARATOR};
use crate::read::notation::{CellText, Folded, Written, cell};
use crate::{Record, prose};

/// No way to write one puzzle takes more bytes.
const LONGEST: usize = 100_000;

/// Of the grids in one text, only so many are compared with each other.
const MOST_GRIDS: usize = 100;

/// Reads `node` if it is shaped like a puzzle.
pub fn read<'a>(node: Node<'a>) -> Option<Parsed> {
    if let Some(text) = node.scalar() {
        let is_grid = field::resembles_puzzle(&Folded::new(text)) && !node.text.contains(':');
        return is_grid.then(|| read_scalar(node));
    }
    let members: Vec<_> = (node.text.len() < LONGEST).then(|| node.members().collect())?;
    if members.len() < 4 || members.iter().any(|member| !member.key.is_empty()) {
        return None;
    }
    let lines = || members.chunk_by(|left, right| left.row == right.row);
    let is_one_line = lines().count() == 1 || members[0].row != members[1].row;
    let own_row = |item: &Member<'a>| (item.node, row(item.node));
    let error = match cells(&members) {
        few if few.len() < 16 => return read_rows(node, members.iter().map(own_row)),
        _ if !is_one_line => return read_rows(node, lines().map(|l| (l[0].node, cells(l)))),
        cells => match cells.len() {
            81 => return Some(puzzle(&cells, 81)),
            _ if cells[0].row.is_some() => cell::listed_by_place(),
            found @ (16 | 36 | 256) => cell::other_size(found.isqrt()),
            ..FEWEST_CELLS => return None,
            found => error!("expected 81 cells, found {found}"),
        },
    };
    Some(Err(error.at(node.at)))
}

/// Reads a value that has to be the puzzle, whatever it looks like.
pub fn read_scalar(node: Node<'_>) -> Parsed {
    if !node.is_scalar() {
        return Err(
            error!("this list or object holds no puzzle in a form that is read").at(node.at)
        );
    }
    let text = node.scalar().filter(|text| !text.is_empty() && node.text != "null");
    let text = text.ok_or_else(|| error!("the puzzle is missing").at(node.at))?;
    field::parse(&text).map_err(|error| {
        let bytes: usize = text.chars().take(error.offset).map(char::len_utf8).sum();
        error.at(node.content().at + bytes)
    })
}

/// The puzzle in a string of prose, such as a prompt, or in a list of the lines of one.
pub fn read_in_prose(node: Node<'_>) -> Option<Parsed> {
    let is_lines = || node.members().all(|line| line.key.is_empty() && line.node.is_string());
    let text = node.scalar().or_else(|| is_lines().then(|| node.text.into()))?;
    let found = (text.len() >= 81).then(|| prose::grids(&text))?;
    let grids: Vec<_> = found.into_iter().flatten().map(|found| found.grid).collect();
    let (full, mut puzzles): (Vec<Grid>, Vec<Grid>) =
        grids.into_iter().take(MOST_GRIDS).partition(|grid| grid.filled().len() == 81);
    puzzles.dedup();
    // A puzzle that comes with its solution is only an example, if there is another.
    let is_example = |puzzle: &Grid| full.iter().any(|full| field::keeps_givens(full, puzzle));
    if !puzzles.iter().all(is_example) {
        puzzles.retain(|puzzle| !is_example(puzzle));
    }
    match puzzles[..] {
        [] => None,
        [puzzle] => Some(Ok(Record::new(puzzle))),
        _ => Some(Err(error!("the text holds {} puzzles, not one", puzzles.len()).at(node.at))),
    }
}

/// The node at which a row starts, and its cells.
type Row<'a> = (Node<'a>, Vec<Cell<'a>>);

fn read_rows<'a>(list: Node<'_>, rows: impl Iterator<Item = Row<'a>>) -> Option<Parsed> {
    let (starts, rows): (Vec<_>, Vec<_>) = rows.unzip();
    let (height, all) = (rows.len(), |width| rows.iter().all(|row| row.len() == width));
    let like_rows = rows.iter().filter(|row| (4..=25).contains(&row.len())).count();
    Some(Err(match rows.iter().position(|row| row.len() != 9) {
        _ if height >= FEWEST_GIVENS && all(3) => cell::listed_by_place().at(list.at),
        _ if like_rows * 2 <= height => return None,
        None if height == 9 => return Some(puzzle(&Vec::from_iter(rows.into_iter().flatten()), 9)),
        None => error!("expected 9 rows, found {height}").at(list.at),
        Some(_) if all(height) => cell::other_size(height).at(list.at),
        Some(index) => {
            let (start, found) = (starts[index], rows[index].len());
            let error = error!("row {}: expected 9 cells, found {found}", index + 1).at(start.at);
            let hint = "a number loses its leading zeros; write each row as a string or a list";
            if start.text.parse::<u32>().is_ok_and(|number| found == 1 || number > 9) {
                error.hint(hint)
            } else {
                error
            }
        }
    }))
}

/// The cells of a list, or of a string or a long number that is one row.
fn row(node: Node<'_>) -> Vec<Cell<'_>> {
    let members: Vec<_> = node.members().collect();
    if !members.is_empty() && members.iter().all(Member::is_item) {
        return cells(&members);
    }
    let (text, at) = (Folded::new(node.content().text), node.content().at);
    let strays = text.count(!CELL) - text.count(SEPARATOR);
    let is_row = if node.is_string() { strays <= 1 } else { node.text.parse::<u32>().is_ok() };
    let places = text.words(if text.len() == 9 { "".into() } else { SEPARATOR }).flatten();
    let cell = |place: usize| Cell::new(at + place, text.slice(place..place + 1).to_owned().into());
    if is_row && text.len() <= FEWEST_CELLS { places.map(cell).collect() } else { Vec::new() }
}

/// The members as cells if most of them are digits or blanks, or all are candidates. Else none.
fn cells<'a>(members: &[Member<'a>]) -> Vec<Cell<'a>> {
    let cells: Vec<_> = members.iter().map_while(|member| Cell::of(member.node)).collect();
    let is_run = |cell: &Cell<'_>| matches!(cell.cell, CellText::Digits(_));
    let plain = cells.iter().filter(|cell| cell.cell.is_sound() && !is_run(cell)).count();
    let marks = cells.iter().filter(|cell| is_run(cell) && cell.text.bytes().is_sorted()).count();
    let are_cells = plain * 2 > cells.len() || plain + marks == cells.len() && cells.len() % 9 == 0;
    if are_cells && cells.len() == members.len() { cells } else { Vec::new() }
}

/// `width` is how many of the 81 cells were written in one list.
fn puzzle(cells: &[Cell<'_>], width: usize) -> Parsed {
    let filled = || cells.iter().filter(|cell| matches!(cell.cell, CellText::Given(_)));
    if (0..81).any(|at| cells[at].row != cells[0].row.map(|first| first.wrapping_add(at / 9))) {
        return Err(cell::listed_by_place().at(cells[0].at));
    } else if filled().any(|cell| cell.is_flagged) && !filled().all(|cell| cell.is_flagged) {
        let cause = "cannot tell which cells are givens: some have a flag that is not known";
        return Err(error!("{cause}").hint("call the flag `given` or `fixed`").at(cells[0].at));
    }
    let written = |index: usize| {
        let Cell { at, ref text, cell, .. } = cells[index];
        Written { cell, at, text }
    };
    cell::puzzle(&std::array::from_fn(written), width).map_err(|(index, error)| match width {
        9 => error.within(format_args!("row {}", index / 9 + 1)),
        _ => error,
    })
}
