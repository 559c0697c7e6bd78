//! A data set: a header row, and one puzzle in each row below it.

use super::fields::{DELIMITERS, Field, Splitter};
use super::line::Line;
use crate::error::{OffsetError, brief};
use crate::read::choice::{self, Choice, rank};
use crate::read::field::{self, FieldKind};
use crate::read::folded::Folded;
use crate::read::limits;
use crate::read::options::{Layout, ReadOptions};
use crate::read::quick_rows::QuickRows;
use crate::record::ColumnRole;
use crate::{Column, ReadError, Record};

pub struct Table {
    delimiter: u8,
    /// The headings, as a row is split.
    header: Vec<String>,
    puzzle: usize,
    /// Each other field's index, with a column that lacks only its value.
    columns: Vec<(usize, Column)>,
}

impl Table {
    /// The table that starts here, if `header` is the header of `row`.
    pub fn detect(
        header: &Line<'_>,
        row: &Line<'_>,
        splitter: &mut Splitter,
        options: &ReadOptions,
    ) -> Result<Option<Self>, ReadError> {
        let mut delimiters = DELIMITERS;
        let uses = |delimiter: &u8| header.text.bytes().filter(|byte| byte == delimiter).count();
        delimiters.sort_by_key(|delimiter| std::cmp::Reverse(uses(delimiter)));
        for delimiter in delimiters.into_iter().filter(|delimiter| uses(delimiter) > 0) {
            let Some(headings) = splitter.split(&header.text, delimiter) else { continue };
            // The first row may go on in the next line, inside quotation marks.
            let closed = format!("{}\"", row.text);
            let whole = splitter.split(&row.text, delimiter);
            let is_whole = whole.is_some();
            let Some(fields) = whole.or_else(|| splitter.split(&closed, delimiter)) else {
                continue;
            };
            let kind =
                |index| fields.get(index).map(|field: &Field<'_>| FieldKind::of_text(&field.text));
            let candidates: Vec<_> = (headings.iter().enumerate())
                .map(|(index, heading)| Choice {
                    heading: heading.text.trim(),
                    kind: kind(index).unwrap_or(FieldKind::Other),
                })
                .collect();
            if !is_header(&candidates, &fields, is_whole, options) {
                continue;
            }
            let refuse = |error: ReadError| header.place(error.offset(0));
            if headings.len() > limits::COLUMNS {
                let cause = format!("more than {} columns", limits::COLUMNS);
                return Err(refuse(ReadError::new(cause)));
            }
            let chosen = choice::choose(&candidates, options.column.as_deref()).map_err(refuse)?;
            let unknown = ReadError::new("no column holds a puzzle").hint("name it with --column");
            let puzzle = chosen.ok_or_else(|| refuse(unknown))?;
            return Ok(Some(Self::new(delimiter, &candidates, &fields, puzzle)));
        }
        Ok(None)
    }

    fn new(delimiter: u8, header: &[Choice<'_>], first: &[Field<'_>], puzzle: usize) -> Self {
        let value = |index: usize| first.get(index).map_or("", |field| field.text.trim());
        let is_kept = |&index: &usize| {
            index != puzzle && !(header[index].heading.is_empty() && value(index).is_empty())
        };
        let indices: Vec<_> = (0..header.len()).filter(is_kept).collect();
        let column = |&index: &usize| match header[index].heading {
            "" => Column::new(&format!("field{}", index + 1), value(index)),
            heading => Column::new(heading, value(index)),
        };
        let mut columns: Vec<_> = indices.iter().map(column).collect();
        Column::settle(&mut columns);
        let header = header.iter().map(|field| field.heading.to_owned()).collect();
        Self { delimiter, header, puzzle, columns: indices.into_iter().zip(columns).collect() }
    }

    pub fn delimiter(&self) -> u8 {
        self.delimiter
    }

    pub fn is_as_wide_as(&self, fields: &[Field<'_>]) -> bool {
        fields.len() == self.header.len()
    }

    /// Whether these fields are a whole row with a puzzle in its place.
    pub fn fits(&self, fields: &[Field<'_>]) -> bool {
        self.is_as_wide_as(fields)
            && FieldKind::of_text(&fields[self.puzzle].text) != FieldKind::Other
    }

    /// Whether these fields are no row of the table: a remark, or the header of another.
    pub fn is_interrupted_by(&self, fields: &[Field<'_>]) -> bool {
        let mut filled = fields.iter().map(|field| field.text.trim()).filter(|t| !t.is_empty());
        let puzzle = fields.get(self.puzzle).map_or("", |field| field.text.trim());
        if field::resembles_puzzle(puzzle.as_bytes()) {
            return false;
        }
        let is_remark = fields.len() == 1 && fields[0].text.contains(' ');
        let is_header = puzzle.eq_ignore_ascii_case(&self.header[self.puzzle])
            || filled.clone().any(|text| rank(text) == 2);
        (is_remark || is_header) && filled.all(|text| FieldKind::of_text(text) == FieldKind::Other)
    }

    pub fn record(&self, line: &Line<'_>, fields: &[Field<'_>], keep_columns: bool) -> Record {
        let record = self.puzzle(line, fields).unwrap_or_else(|error| {
            let heading = brief(&self.header[self.puzzle]);
            let field = format!("field {} ({heading})", self.puzzle + 1);
            Record::invalid(line.place(error.within(field)))
        });
        let columns = self.columns.iter().filter(|_| keep_columns).map(|(index, column)| {
            let value = fields.get(*index).map_or("", |field| unguarded(field.text.trim()));
            Column { heading: column.heading.clone(), role: column.role, value: value.into() }
        });
        record.on_line(line.number).with_columns(columns)
    }

    fn puzzle(&self, line: &Line<'_>, fields: &[Field<'_>]) -> Result<Record, OffsetError> {
        let (found, expected) = (fields.len(), self.header.len());
        let miscounted =
            || ReadError::new(format_args!("expected {expected} fields, found {found}"));
        let field =
            fields.get(self.puzzle).ok_or_else(|| miscounted().offset(line.ascii().len()))?;
        if field.text.trim().is_empty() && field.text.len() != 81 {
            return Err(ReadError::new("the puzzle is missing").offset(field.at));
        }
        let record = field::parse(&Folded::new(&*field.text)).map_err(|f| f.after(field.at))?;
        // With a field too few or too many, the solution may have slid into the puzzle's place.
        let is_ragged = found < expected || fields[expected..].iter().any(|f| !f.text.is_empty());
        if is_ragged && FieldKind::of_record(&record) == FieldKind::Full {
            return Err(miscounted().offset(field.at));
        }
        Ok(record)
    }

    pub fn quick_rows(&self) -> QuickRows {
        QuickRows { delimiter: self.delimiter, puzzle: self.puzzle }
    }
}

fn is_header(
    header: &[Choice<'_>],
    row: &[Field<'_>],
    is_whole: bool,
    options: &ReadOptions,
) -> bool {
    let named = || header.iter().map(|field| field.heading).filter(|heading| !heading.is_empty());
    let is_wanted = |heading: &str| {
        options.column.as_ref().is_some_and(|wanted| wanted.eq_ignore_ascii_case(heading))
    };
    let names_puzzle = named().any(|heading| rank(heading) == 2 || is_wanted(heading));
    let names_answer = named().any(|heading| ColumnRole::of(heading) == ColumnRole::Answer);
    let same_width = row.len() == header.len();
    if header.iter().any(|field| field.kind != FieldKind::Other) {
        // A title that a spreadsheet has padded with empty fields is no header.
        let is_title = named().count() < 2;
        let is_named = row.len() > 1 && (names_puzzle || names_answer);
        return if is_title {
            same_width && names_puzzle
        } else {
            same_width || is_named || options.layout == Layout::Csv
        };
    }
    // The first row is damaged, or this is a title above a grid or above the real header.
    let is_grid_row = row.iter().all(|field| field.text.trim().len() <= 1) && row.len() >= 7;
    let is_next_header = row.iter().any(|field| rank(&field.text) > 0);
    let is_sure = names_puzzle && (names_answer || same_width || !is_whole)
        || options.layout == Layout::Csv && same_width;
    is_sure && named().count() >= 2 && !is_grid_row && !is_next_header
}

/// Undoes the apostrophe that keeps a spreadsheet from running text as a formula.
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(text)
}
