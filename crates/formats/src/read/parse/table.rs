//! A row of a data set.

use crate::read::group::Header;
use crate::read::notation::{Ascii, Field, FieldKind, Parsed, csv, field, variant};
use crate::read::{Finding, Line, ReadOptions};
use crate::{Column, ReadError, brief};

pub fn row(header: &Header, line: &Line, fields: &[Field], options: &ReadOptions) -> Finding {
    let rules = header.telling.iter().find_map(|&index| {
        let Field { at, text, .. } = fields.get(index)?;
        Some(variant::in_field(&header.headings[index], text)?.at(*at))
    });
    let (number, heading) = (header.puzzle + 1, &header.headings[header.puzzle]);
    let label = |error: ReadError| error.within(format!("field {number} ({})", brief(heading)));
    let puzzle = || puzzle(header, line, fields).map_err(label);
    let columns = header.columns.iter().filter(|_| options.keep_columns).map(|(index, column)| {
        let text = fields.get(*index).map_or("", Field::value);
        let text = if line.sheet.is_some() { text } else { csv::unguarded(text) }.to_owned();
        Column { heading: column.heading.clone(), text, ..*column }
    });
    let parsed = line.check_formulas().and_then(|()| rules.map_or_else(puzzle, Err));
    Finding::puzzle(line.record(parsed).with_columns(columns))
}

fn puzzle(header: &Header, line: &Line, fields: &[Field]) -> Parsed {
    let (found, expected) = (fields.len(), header.headings.len());
    let miscounted = |at| error!("expected {expected} fields, found {found}").at(at);
    let Field { at, text, .. } = fields.get(header.puzzle).ok_or_else(|| miscounted(line.len()))?;
    let parsed = field::parse(text).map_err(|error| error.after(*at));
    // With a field too few or too many, the solution may have slid into the puzzle's place.
    let is_ragged = found < expected || fields[expected..].iter().any(|it| !it.value().is_empty());
    match FieldKind::of(Some(&parsed)) {
        FieldKind::Damaged if text.is_all(" \t") => Err(error!("the puzzle is missing").at(*at)),
        FieldKind::Full if line.sheet.is_none() && is_ragged => Err(miscounted(*at)),
        _ => parsed,
    }
}
