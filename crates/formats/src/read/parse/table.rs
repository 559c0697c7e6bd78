//! A row of a data set.

use crate::read::group::Header;
use crate::read::notation::{Ascii, Field, FieldKind, Parsed, choice, csv, field, variant};
use crate::read::{Finding, Line, ReadOptions};
use crate::{Column, ReadError, brief};

pub fn row(header: &Header, line: &Line, fields: &[Field], options: &ReadOptions) -> Finding {
    let rules = header.telling.iter().find_map(|&index| {
        let Field { at, text, .. } = fields.get(index)?;
        Some(variant::in_field(&header.headings[index], text)?.at(*at))
    });
    let (number, heading) = (header.puzzle + 1, &header.headings[header.puzzle]);
    let label = |error: ReadError| error.within(format!("field {number} ({})", brief(heading)));
    let puzzle = || puzzle(header, line, fields, options).map_err(label);
    let text_at = |index: usize| {
        let text = fields.get(index).map_or("", Field::value);
        if line.sheet.is_some() { text } else { csv::unguarded(text) }.to_owned()
    };
    let columns = header.columns.iter().map(|(index, column)| Column {
        heading: column.heading.clone(),
        text: text_at(*index),
        ..*column
    });
    let unheaded =
        (0..fields.len()).filter(|&index| header.lacks(index) && !text_at(index).is_empty());
    let unheaded =
        unheaded.map(|index| Column::new(&format!("field{}", index + 1), text_at(index)));
    let parsed = line.check_formulas().and_then(|()| rules.map_or_else(puzzle, Err));
    let record = line.record(parsed);
    Finding::puzzle(if options.keep_columns {
        record.with_columns(columns.chain(unheaded))
    } else {
        record
    })
}

fn puzzle(header: &Header, line: &Line, fields: &[Field], options: &ReadOptions) -> Parsed {
    let (found, expected) = (fields.len(), header.headings.len());
    let miscounted = |at| error!("expected {expected} fields, found {found}").at(at);
    let Field { at, text, .. } = fields.get(header.puzzle).ok_or_else(|| miscounted(line.len()))?;
    let extra = fields.get(expected..).unwrap_or_default();
    let is_puzzle = |it: &&Field| {
        matches!(FieldKind::of_text(&it.text), FieldKind::Puzzle | FieldKind::Damaged)
    };
    if let Some(second) = extra.iter().find(is_puzzle) {
        let cause = "the row has more fields than the header, and one of them is a puzzle";
        return Err(error!("{cause}").at(second.at));
    }
    let parsed = field::parse(text).map_err(|error| error.after(*at));
    // With a field too few or too many, the solution may have slid into the puzzle's place.
    let is_ragged = found < expected || extra.iter().any(|it| !it.value().is_empty());
    let others = fields.iter().filter(|it| it.at != *at && options.column.is_none());
    match FieldKind::of(Some(&parsed)) {
        FieldKind::Damaged if text.is_all(" \t") => Err(error!("the puzzle is missing").at(*at)),
        FieldKind::Full if line.sheet.is_none() && is_ragged => Err(miscounted(*at)),
        _ => choice::check_full_grid(parsed?, others.map(|it| &*it.text)),
    }
}
