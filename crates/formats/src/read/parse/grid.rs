//! Rows as a grid.

use std::array;
use std::collections::HashSet;

use ninebit_core::Marks;

use super::finding::{Finding, Standing};
use crate::read::classify::{Row, Spacing};
use crate::read::notation::variant::{self, Map};
use crate::read::notation::{CellText, FEWEST_GIVENS, NOTHING, cell, other_size};
use crate::read::{Layout, Note, ReadOptions};
use crate::{ReadError, Record};

/// Each of 81 cells, as its row and its index in that row.
type Cells<'a> = [(&'a Row, usize); 81];

/// Reads the rows of a grid, of which there may be too few.
pub fn nine_rows(
    rows: &[Row],
    is_certain: bool,
    options: &ReadOptions,
    found: &mut impl FnMut(Finding),
) {
    let first = &rows[0].line;
    let cells = match cells(rows, is_certain || options.layout == Layout::Grid) {
        Ok(cells) => cells,
        Err(error) => {
            return found(Finding::Grid(
                Record::invalid(error).on_line(first.number),
                Standing::Puzzle,
            ));
        }
    };
    let rules = |map: Map| Some(Finding::Note(Note::Variant(first.blame(map.error()?))));
    if let Some(map) = Map::of(&cells.map(|(row, at)| row.written(at).text.as_bytes())) {
        return rules(map).into_iter().for_each(found);
    }
    let digits = cells.map(|(row, at)| row.cells[at].digits());
    if cells.iter().all(|(row, at)| row.cells[*at].is_sound()) {
        found(Finding::Digits(Box::new(Marks::from_fn(|cell| digits[cell.index()]))));
    }
    // qqwing prints each solution under its puzzle. Framed grids, like ours, are all puzzles.
    let standing = if first.ascii().trim_ascii_start().starts_with(b"|") {
        Standing::Puzzle
    } else {
        Standing::MaybeAnswer
    };
    found(Finding::Grid(record(&cells, 9), standing));
    let beside = cells.chunks(9).map(|row| row[8].0.after(row[8].1));
    variant::map_in(&beside.collect::<Vec<_>>().join(" "))
        .and_then(rules)
        .into_iter()
        .for_each(found);
}

/// Reads cells in rows of any other width.
pub fn any_rows(rows: &[Row]) -> Record {
    let (first, last) = (&rows[0], &rows[rows.len() - 1].line);
    let cells: Vec<_> =
        rows.iter().flat_map(|row| (0..row.width()).map(move |at| (row, at))).collect();
    // The blanks of a grid would make some lines start alike.
    let starts: HashSet<_> = rows
        .iter()
        .filter(|row| row.width() == 3)
        .map(|row| [0, 1].map(|at| row.written(at).text))
        .collect();
    let miscounted = |cause: String| last.place(ReadError::new(cause).offset(last.len()));
    let error = match (<&Cells<'_>>::try_from(cells.as_slice()), rows.len()) {
        (_, FEWEST_GIVENS..) if starts.len() == rows.len() => {
            first.line.blame(cell::listed_by_place())
        }
        (_, size @ 4..) if rows.iter().all(|row| row.width() == size) => {
            first.line.blame(other_size(size))
        }
        (Ok(cells), _)
            if rows.iter().all(Row::is_integers)
                || rows.iter().all(|row| row.width() == first.width()) =>
        {
            return record(cells, 81);
        }
        (_, 1) => miscounted(format!("expected 81 cells or a row of 9, found {}", cells.len())),
        _ => miscounted(format!(
            "expected 81 cells from line {}, found {}",
            first.line.number,
            cells.len()
        )),
    };
    Record::invalid(error).on_line(first.line.number)
}

fn record(cells: &Cells<'_>, width: usize) -> Record {
    let read = cell::puzzle(&cells.map(|(row, at)| row.written(at)), width).map_err(|error| {
        let (row, at) = cells[error.at];
        row.line.place(error.inner.offset(row.places[at].start))
    });
    read.unwrap_or_else(Record::invalid).on_line(cells[0].0.line.number)
}

fn cells(rows: &[Row], is_certain: bool) -> Result<Cells<'_>, ReadError> {
    rows.iter().try_for_each(|row| row.line.check_formulas().map_err(|e| row.line.place(e)))?;
    let (first, last) = (&rows[0].line, &rows[rows.len() - 1].line);
    if rows.len() < 9 {
        return Err(too_few(rows));
    } else if !is_certain {
        let cause = format!(
            "cannot tell which nine rows near lines {} to {} are the grid",
            first.number, last.number
        );
        let hint =
            "write 0 in each cell of an empty row; or --from grid takes the first nine that fit";
        return Err(first.blame(ReadError::new(cause).hint(hint)));
    } else if let Some(row) = rows.iter().find(|row| has_lost_a_cell(row, rows)) {
        return Err(wrong_width(row, row.filled()));
    } else if let Some(row) = rows.iter().find(|row| is_out_of_line(row, rows)) {
        let cause = "the row does not line up with the others, so its blanks cannot be counted";
        return Err(row.line.blame(ReadError::new(cause)));
    }
    let is_regular = rows.iter().all(|row| row.width() == rows[0].width());
    let columns = match rows[0].width() {
        9 if is_regular => vec![from(0); 9],
        10.. if is_regular => vec![shared_columns(rows)?; 9],
        _ => rows.iter().map(own_columns).collect::<Option<_>>().ok_or_else(|| uneven(rows))?,
    };
    Ok(array::from_fn(|index| (&rows[index / 9], columns[index / 9][index % 9])))
}

fn from(first: usize) -> [usize; 9] {
    array::from_fn(|cell| first + cell)
}

/// Whether `row` has a space for a blank although the grid writes its blanks out.
fn has_lost_a_cell(row: &Row, rows: &[Row]) -> bool {
    row.spacing == Spacing::Places
        && row.blank() == Some(NOTHING)
        && rows.iter().any(|other| other.blank().is_some_and(|blank| blank != NOTHING))
}

/// Whether `row` starts with spaces that may be blanks, and its cells are not above the others'.
fn is_out_of_line(row: &Row, rows: &[Row]) -> bool {
    let place = |row: &Row| (row.spacing == Spacing::Places).then(|| row.places[3].start);
    let elsewhere =
        rows.iter().filter(|other| place(other).is_some_and(|at| Some(at) != place(row)));
    place(row).is_some()
        && !row.line.ascii().trim_ascii_start().starts_with(b"|")
        && elsewhere.count() > 3
}

/// Finds the grid in rows that are all equally wide, and too wide.
fn shared_columns(rows: &[Row]) -> Result<[usize; 9], ReadError> {
    let width = rows[0].width();
    let is_cell = |row: &Row, column: usize| {
        let is_remark = row.spacing == Spacing::Fields
            && row.written(column).text.contains(char::is_alphabetic);
        !row.cells[column].is_empty() && (row.cells[column].is_sound() || !is_remark)
    };
    let mut used: Vec<_> =
        (0..width).filter(|&at| rows.iter().any(|row| is_cell(row, at))).collect();
    let counts_from = |column: usize, first: usize| {
        rows.iter().zip(first..).all(|(row, number)| row.written(column).text.parse() == Ok(number))
    };
    let mut leftmost = 0;
    if let Some(&first) = used.first()
        && width - first > 9
        && (counts_from(first, 0) || counts_from(first, 1))
        && (used.len() > 9 || used.last() == Some(&(first + 9)))
    {
        leftmost = used.remove(0) + 1;
    }
    let (first, last) = (*used.first().unwrap_or(&0), *used.last().unwrap_or(&0));
    if last - first == 10 && !used.contains(&(first + 3)) && !used.contains(&(first + 7)) {
        return Ok(array::from_fn(|cell| first + cell + cell / 3));
    }
    // Where an outer column is empty, a sheet's borders may show on which side it is.
    let is_drawn = |at: usize| rows.iter().all(|row| row.line.sheet.is_some() && row.is_drawn(at));
    let drawn = |&start: &usize| {
        (start..start + 9).filter(|&at| is_drawn(at) || used.contains(&at)).count()
    };
    let starts = leftmost.max(last.saturating_sub(8))..=first.min(width - 9);
    let most = starts.clone().map(|start| drawn(&start)).max();
    match starts.filter(|start| Some(drawn(start)) == most).collect::<Vec<_>>()[..] {
        [start] => Ok(from(start)),
        [] => {
            let sticks_out = rows.iter().find(|row| !row.cells[last].is_empty());
            Err(wrong_width(sticks_out.unwrap_or(&rows[0]), last + 1 - first))
        }
        _ => {
            let error = ReadError::new(
                "cannot tell whether the grid's first or last column is the empty one",
            );
            Err(rows[0].line.blame(error.hint("write . in the empty column's cells")))
        }
    }
}

/// The cells of a row that differs from others in width, which only padding at its ends may explain.
fn own_columns(row: &Row) -> Option<[usize; 9]> {
    let is_filled = |cell: &CellText| !cell.is_empty();
    let (first, last) =
        (row.cells.iter().position(is_filled)?, row.cells.iter().rposition(is_filled)?);
    (last - first == 8).then(|| from(first))
}

fn uneven(rows: &[Row]) -> ReadError {
    let usual = |row: &Row| rows.iter().filter(|other| other.width() == row.width()).count() > 4;
    let odd = rows.iter().find(|row| !usual(row) && row.width() != 9);
    let odd = odd.or_else(|| rows.iter().find(|row| !usual(row))).unwrap_or(&rows[0]);
    let padding = rows.iter().find(|row| usual(row)).map_or(0, |row| row.width().saturating_sub(9));
    wrong_width(odd, odd.width().saturating_sub(padding))
}

fn too_few(rows: &[Row]) -> ReadError {
    let (first, last, found) = (&rows[0].line, &rows[rows.len() - 1].line, rows.len());
    if rows.iter().all(|row| row.width() == found) {
        return first.blame(other_size(found));
    } else if let Some(row) =
        rows.iter().find(|row| row.width() != 9 && row.spacing != Spacing::Fields)
    {
        return wrong_width(row, row.width());
    }
    let rows = if found == 1 { "row" } else { "rows" };
    let cause = format!(
        "the grid that starts at line {} ends after {found} {rows}, 9 needed",
        first.number
    );
    last.place(ReadError::new(cause).offset(last.len()))
}

fn wrong_width(row: &Row, found: usize) -> ReadError {
    let end = row.places.last().map_or(0, |place| place.end);
    let at = row.places.get(9).filter(|_| found > 9).map_or(end, |place| place.start);
    let error = ReadError::new(format_args!("expected a row of 9 cells, found {found}"));
    let error = match (found, row.spacing) {
        (..9, Spacing::Fields) => error.hint("an empty cell needs its separator too"),
        (..9, _) if row.line.text.trim().parse::<u32>().is_ok() => {
            error.hint("were leading zeros lost?")
        }
        _ => error,
    };
    row.line.place(error.offset(at))
}
