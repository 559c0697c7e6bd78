//! HoDoKu's library lines: `:code:digits:grid:deleted:eliminations:placements:extra`.

use ninebit_core::Cell;

use super::line::Line;
use crate::error::{OffsetError, brief};
use crate::read::cell::digit;
use crate::read::field;
use crate::read::folded::{self, Folded};
use crate::{Column, ReadError, Record};

/// The record, if this is a library line.
pub fn record(line: &Line<'_>) -> Option<Record> {
    if !line.ascii().trim_ascii_start().starts_with(b":") {
        return None;
    }
    let fields: Vec<_> = folded::split(line.ascii(), |byte| byte == b':').take(5).collect();
    let [_, code, _, grid, deleted @ ..] = fields.as_slice() else { return None };
    if !line.ascii()[code.clone()].first()?.is_ascii_digit() {
        return None;
    }
    let record = field::parse(&Folded::new(line.slice(grid.clone())))
        .map_err(|error| error.after(grid.start))
        .and_then(|record| match deleted.first() {
            Some(field) => {
                without(record, line.slice(field.clone())).map_err(|f| f.after(field.start))
            }
            None => Ok(record),
        })
        .unwrap_or_else(|error| Record::invalid(line.place(error)));
    Some(record.on_line(line.number).with_columns([Column::new("code", line.slice(code.clone()))]))
}

/// Takes the candidates in `deleted`, each written as digit, row and column, off the marks.
fn without(record: Record, deleted: &str) -> Result<Record, OffsetError> {
    let Some(mut position) = record.progress_or_start().filter(|_| !deleted.trim().is_empty())
    else {
        return Ok(record);
    };
    let deleted = Folded::new(deleted);
    for word in folded::words(deleted.ascii(), |byte| byte.is_ascii_whitespace()) {
        let triple = <[u8; 3]>::try_from(&deleted.ascii()[word.clone()]).map(|t| t.map(digit));
        let Ok([Some(candidate), Some(row), Some(column)]) = triple else {
            let found = brief(deleted.slice(word.clone()));
            let cause = format!("'{found}' is not a deleted candidate: a digit, a row, a column");
            return Err(ReadError::new(cause).offset(word.start));
        };
        let cell = Cell::ALL[9 * row.index() + column.index()];
        if position.filled.get(cell).is_none() {
            position.marks[cell].remove(candidate);
        }
    }
    Ok(record.with_progress(position))
}
