//! Rows as a grid.

use std::collections::HashSet;
use std::{array, iter};

use ninebit_core::Marks;

use crate::read::classify::{Row, Spacing};
use crate::read::notation::FEWEST_GIVENS;
use crate::read::notation::cell::{self, NOTHING, listed_by_place, other_size};
use crate::read::notation::variant::Map;
use crate::read::{Finding, Standing};
use crate::{ReadError, Record, Result};

/// Each of 81 cells, as its row and its index in that row.
type Cells<'a> = [(&'a Row, usize); 81];

/// Reads the rows of a grid, of which there may be too few.
pub fn nine_rows(rows: &[Row], found: &mut impl FnMut(Finding)) {
    let first = &rows[0].line;
    let cells = match cells(rows) {
        Ok(cells) => cells,
        Err(error) => return found(Finding::puzzle(Record::invalid(error).on_line(first.number))),
    };
    let rules = |map: Map| Some(Finding::Variant(first.place(map.error()?)));
    if let Some(map) = Map::of(&cells.map(|(row, at)| &row.line[row.places[at].clone()])) {
        return rules(map).into_iter().for_each(found);
    }
    let texts = cells.map(|(row, at)| row.cells[at]);
    if texts.iter().all(|cell| cell.is_sound()) {
        found(Finding::Digits(Box::new(Marks::from_fn(|cell| texts[cell.index()].digits()))));
    }
    // qqwing prints each solution under its puzzle. Framed grids, like ours, are all puzzles.
    let is_framed = first.trim_ascii_start().starts_with(b"|");
    let standing = if is_framed { Standing::Puzzle } else { Standing::MaybeAnswer };
    found(Finding::Grid(record(&cells, 9), standing));
    let ends = cells.iter().skip(8).step_by(9);
    let beside = ends.map(|(row, at)| row.line.slice(row.places[*at].end..usize::MAX));
    Map::in_text(&Vec::from_iter(beside).join(" ")).and_then(rules).into_iter().for_each(found);
}

pub fn doubtful(rows: &[Row]) -> Finding {
    let (first, last) = (rows[0].line.number, rows[rows.len() - 1].line.number);
    let error = error!("cannot tell which nine rows near lines {first} to {last} are the grid")
        .hint("write 0 in each cell of an empty row; or --from grid takes the first nine that fit");
    rows[0].line.place(error).into()
}

/// Reads cells in rows of any other width.
pub fn any_rows(rows: &[Row]) -> Record {
    let (first, number) = (&rows[0], rows[0].line.number);
    let cells = Vec::from_iter(rows.iter().flat_map(|row| iter::repeat(row).zip(0..row.width())));
    let is_even = rows.iter().all(|row| row.width() == first.width());
    // The blanks of a grid would make some lines start alike.
    let start = |row| [0, 1].map(|at| Row::written(row, at).text);
    let starts = || rows.iter().map(start).collect::<HashSet<_>>().len();
    let are_triples = is_even && first.width() == 3 && starts() == rows.len();
    let error = match (cells.as_slice().try_into(), rows.len()) {
        (_, FEWEST_GIVENS..) if are_triples => first.line.place(listed_by_place()),
        (_, size @ 4..) if is_even && first.width() == size => first.line.place(other_size(size)),
        (Ok(cells), _) if is_even || rows.iter().all(Row::is_integers) => return record(cells, 81),
        (_, 1) => at_end(rows, error!("expected 81 cells or a row of 9, found {}", cells.len())),
        _ => at_end(rows, error!("expected 81 cells from line {number}, found {}", cells.len())),
    };
    Record::invalid(error).on_line(number)
}

fn record(cells: &Cells<'_>, width: usize) -> Record {
    cell::puzzle(&cells.map(|(row, at)| row.written(at)), width)
        .unwrap_or_else(|(index, error)| Record::invalid(cells[index].0.line.place(error)))
        .on_line(cells[0].0.line.number)
}

fn cells(rows: &[Row]) -> Result<Cells<'_>> {
    rows.iter().try_for_each(|row| row.line.check_formulas().map_err(|e| row.line.place(e)))?;
    if rows.len() < 9 {
        return Err(too_few(rows));
    }
    rows.iter().try_for_each(|row| check_spaces(row, rows))?;
    let is_even = rows.iter().all(|row| row.width() == rows[0].width());
    let columns = match rows[0].width() {
        9 if is_even => vec![from(0); 9],
        10.. if is_even => vec![shared_columns(rows)?; 9],
        _ => rows.iter().map(own_columns).collect::<Option<_>>().ok_or_else(|| uneven(rows))?,
    };
    Ok(array::from_fn(|index| (&rows[index / 9], columns[index / 9][index % 9])))
}

fn from(first: usize) -> [usize; 9] {
    array::from_fn(|cell| first + cell)
}

/// Spaces are blanks only if the grid has no other kind, and if the row lines up with the others.
fn check_spaces(row: &Row, rows: &[Row]) -> Result<()> {
    let place = |row: &Row| (row.spacing == Spacing::Places).then(|| row.places[3].start);
    let Some(here) = place(row) else { return Ok(()) };
    let elsewhere = rows.iter().filter_map(place).filter(|&there| there != here).count();
    if row.blank.is_some() && rows.iter().any(|other| other.blank.is_some_and(|b| b != NOTHING)) {
        return Err(wrong_width(row, row.filled));
    } else if elsewhere > 3 && !row.line.trim_ascii_start().starts_with(b"|") {
        let cause = "the row does not line up with the others, so its blanks cannot be counted";
        return Err(row.line.place(ReadError::new(cause)));
    }
    Ok(())
}

/// Finds the grid in rows that are all equally wide, and too wide.
fn shared_columns(rows: &[Row]) -> Result<[usize; 9]> {
    let (width, mut leftmost) = (rows[0].width(), 0);
    let has_words = |row: &Row, at| row.written(at).text.contains(char::is_alphabetic);
    let is_cell = |row: &Row, at: usize| match row.cells[at] {
        cell if cell.is_sound() => !cell.is_empty(),
        _ => row.spacing != Spacing::Fields || !has_words(row, at),
    };
    let mut used = Vec::from_iter((0..width).filter(|&at| rows.iter().any(|row| is_cell(row, at))));
    let counts_from = |at: usize, first: usize| {
        rows.iter().zip(first..).all(|(row, number)| row.written(at).text.parse() == Ok(number))
    };
    if let [first, .., last] = used[..]
        && (counts_from(first, 0) || counts_from(first, 1))
        && (used.len() > 9 || last == first + 9)
    {
        leftmost = used.remove(0) + 1;
    }
    let (first, last) = (*used.first().unwrap_or(&0), *used.last().unwrap_or(&0));
    if last - first == 10 && !used.contains(&(first + 3)) && !used.contains(&(first + 7)) {
        return Ok(array::from_fn(|cell| first + cell + cell / 3));
    }
    // Where an outer column is empty, a sheet's borders may show on which side. Each is a space.
    let is_drawn = |row: &Row, at: usize| row.line[..row.places[at].start].ends_with(b" ");
    let is_in = |at: &usize| {
        used.contains(at) || rows.iter().all(|r| r.line.sheet.is_some() && is_drawn(r, *at))
    };
    let score = |start: usize| (start..start + 9).filter(is_in).count();
    let starts = leftmost.max(last.saturating_sub(8))..=first.min(width - 9);
    let best = starts.clone().map(score).max();
    let sticks_out = rows.iter().find(|row| !row.cells[last].is_empty()).unwrap_or(&rows[0]);
    let doubt = || error!("cannot tell whether the grid's first or last column is the empty one");
    match Vec::from_iter(starts.filter(|&start| Some(score(start)) == best))[..] {
        [start] => Ok(from(start)),
        [] => Err(wrong_width(sticks_out, last + 1 - first)),
        _ => Err(rows[0].line.place(doubt().hint("write . in the empty column's cells"))),
    }
}

/// The cells of a row that differs from others in width, which only padding at its ends may explain.
fn own_columns(row: &Row) -> Option<[usize; 9]> {
    let first = row.cells.iter().position(|cell| !cell.is_empty())?;
    (row.cells.iter().rposition(|cell| !cell.is_empty())? == first + 8).then(|| from(first))
}

fn uneven(rows: &[Row]) -> ReadError {
    let share = |row: &&Row| rows.iter().filter(|other| other.width() == row.width()).count();
    let usual = rows.iter().find(|row| share(row) > 4).map_or(9, Row::width);
    let odd = rows.iter().min_by_key(|row| (row.width() == usual, row.width() == 9));
    let odd = odd.unwrap_or(&rows[0]);
    wrong_width(odd, odd.width().saturating_sub(usual.saturating_sub(9)))
}

fn too_few(rows: &[Row]) -> ReadError {
    let (first, found) = (rows[0].line.number, rows.len());
    let so_many = format!("{found} row{}", if found == 1 { "" } else { "s" });
    let short = error!("the grid that starts at line {first} ends after {so_many}, 9 needed");
    match rows.iter().find(|row| row.width() != 9 && row.spacing != Spacing::Fields) {
        _ if rows.iter().all(|row| row.width() == found) => rows[0].line.place(other_size(found)),
        odd => odd.map_or_else(|| at_end(rows, short), |row| wrong_width(row, row.width())),
    }
}

fn at_end(rows: &[Row], error: ReadError) -> ReadError {
    let last = &rows[rows.len() - 1].line;
    last.place(error.at(last.len()))
}

fn wrong_width(row: &Row, found: usize) -> ReadError {
    let end = row.places.last().map_or(0, |place| place.end);
    let at = row.places.get(9).filter(|_| found > 9).map_or(end, |place| place.start);
    let (error, text) = (error!("expected a row of 9 cells, found {found}").at(at), &row.line.text);
    row.line.place(match (found, row.spacing) {
        _ if text.contains("}{") => {
            error!("marks in braces are not read").hint("put a space after each cell")
        }
        (..9, Spacing::Fields) => error.hint("an empty cell needs its separator too"),
        (..9, _) if text.trim().parse::<u32>().is_ok() => error.hint("were leading zeros lost?"),
        _ => error,
    })
}
