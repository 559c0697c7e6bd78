//! HoDoKu's library lines: `:code:digits:grid:deleted:eliminations:placements:extra`.

use ninebit_core::Cell;

use super::line::Line;
use crate::input::problem::{Fault, brief};
use crate::input::shadow::{self, Shadowed};
use crate::input::signs::digit;
use crate::input::{Column, Problem, Record, field};

/// The record, if this is a library line.
pub fn record(line: &Line<'_>) -> Option<Record> {
    if !line.shadow().trim_ascii_start().starts_with(b":") {
        return None;
    }
    let fields: Vec<_> = shadow::split(line.shadow(), |byte| byte == b':').take(5).collect();
    let [_, code, _, grid, deleted @ ..] = fields.as_slice() else { return None };
    if !line.shadow()[code.clone()].first()?.is_ascii_digit() {
        return None;
    }
    let record = field::parse(&Shadowed::new(line.slice(grid.clone())))
        .map_err(|fault| fault.after(grid.start))
        .and_then(|record| match deleted.first() {
            Some(field) => {
                without(record, line.slice(field.clone())).map_err(|f| f.after(field.start))
            }
            None => Ok(record),
        })
        .unwrap_or_else(|fault| Record::invalid(line.place(fault)));
    Some(record.on_line(line.number).with_columns([Column::new("code", line.slice(code.clone()))]))
}

/// Takes the candidates in `deleted`, each written as digit, row and column, off the marks.
fn without(record: Record, deleted: &str) -> Result<Record, Fault> {
    let Some(mut position) = record.position().filter(|_| !deleted.trim().is_empty()) else {
        return Ok(record);
    };
    let deleted = Shadowed::new(deleted);
    for word in shadow::words(deleted.shadow(), |byte| byte.is_ascii_whitespace()) {
        let triple = <[u8; 3]>::try_from(&deleted.shadow()[word.clone()]).map(|t| t.map(digit));
        let Ok([Some(candidate), Some(row), Some(column)]) = triple else {
            let found = brief(deleted.slice(word.clone()));
            let cause = format!("'{found}' is not a deleted candidate: a digit, a row, a column");
            return Err(Problem::new(cause).offset(word.start));
        };
        let cell = Cell::ALL[9 * row.index() + column.index()];
        if position.filled.get(cell).is_none() {
            position.marks[cell].remove(candidate);
        }
    }
    Ok(record.with_progress(position))
}
