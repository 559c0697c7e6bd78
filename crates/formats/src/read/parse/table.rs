//! A row of a data set.

use crate::read::group::Header;
use crate::read::notation::{Field, FieldKind, Folded, field, unguarded, variant};
use crate::read::{Line, ReadOptions};
use crate::{Column, OffsetError, ReadError, Record, brief};

pub fn record(header: &Header, line: &Line, fields: &[Field], options: &ReadOptions) -> Record {
    let variant = header.telling.iter().find_map(|&index| {
        let field = fields.get(index)?;
        Some(variant::in_field(&header.headings[index], &field.text)?.offset(field.at))
    });
    let puzzle = line.check_formulas().and(variant.map_or(Ok(()), Err)).and_then(|()| {
        let (number, heading) = (header.puzzle + 1, &header.headings[header.puzzle]);
        puzzle(header, line, fields)
            .map_err(|error| error.within(format_args!("field {number} ({})", brief(heading))))
    });
    let columns = header.columns.iter().filter(|_| options.keep_columns).map(|(index, column)| {
        let text = fields.get(*index).map_or("", Field::value);
        let text = if line.sheet.is_some() { text } else { unguarded(text) }.to_owned();
        Column { heading: column.heading.clone(), text, ..*column }
    });
    line.record(puzzle).with_columns(columns)
}

fn puzzle(header: &Header, line: &Line, fields: &[Field]) -> Result<Record, OffsetError> {
    let (found, expected) = (fields.len(), header.headings.len());
    let miscounted = || ReadError::new(format_args!("expected {expected} fields, found {found}"));
    let field = fields.get(header.puzzle).ok_or_else(|| miscounted().offset(line.len()))?;
    if field.text.trim().is_empty() && field.text.len() != 81 {
        return Err(ReadError::new("the puzzle is missing").offset(field.at));
    }
    let record = field::parse(&Folded::new(&*field.text)).map_err(|error| error.after(field.at))?;
    // With a field too few or too many, the solution may have slid into the puzzle's place.
    let is_ragged =
        fields.get(expected..).is_none_or(|more| more.iter().any(|f| !f.value().is_empty()));
    if is_ragged && line.sheet.is_none() && FieldKind::of_record(&record) == FieldKind::Full {
        return Err(miscounted().offset(field.at));
    }
    Ok(record)
}
