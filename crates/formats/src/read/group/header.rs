//! The header of a data set, and how to tell one from a title.

use std::cmp::Reverse;

use crate::read::classify::prose::is_comment;
use crate::read::notation::{Choice, Field, FieldKind, choice, csv, names_answer, rank, variant};
use crate::read::{Layout, Line, ReadOptions, limits};
use crate::{Column, Result};

#[derive(Debug)]
pub struct Header {
    pub delimiter: u8,
    pub headings: Vec<String>,
    /// The index of the puzzle's field.
    pub puzzle: usize,
    /// Each other field's index, with a column that lacks only its value.
    pub columns: Vec<(usize, Column)>,
    /// The fields that may make a puzzle a variant.
    pub telling: Vec<usize>,
}

impl Header {
    /// The header that `line` is, if `row` is the first row under it.
    pub fn detect(line: &Line, row: &Line, options: &ReadOptions) -> Option<Result<Self>> {
        let mut delimiters: Vec<_> = line.delimiters().collect();
        delimiters.sort_by_key(|&sign| Reverse(memchr::memchr_iter(sign, line).count()));
        delimiters.into_iter().find_map(|delimiter| {
            let (headings, whole) = (line.fields(delimiter)?, row.fields(delimiter));
            // The first row may go on in the next line, inside quotation marks.
            let closed = || csv::split(&format!("{}\"", row.text), delimiter);
            let fields = whole.clone().or_else(closed)?;
            let value = |index| fields.get(index).map_or("", |field: &Field| &field.text);
            let choice = |index: usize| Choice {
                heading: csv::unguarded(headings[index].text.trim()),
                kind: FieldKind::of_text(value(index)),
            };
            let choices: Vec<_> = (0..headings.len()).map(choice).collect();
            let is_row = !is_comment_row(row, delimiter, headings.len());
            let is_sure = is_row && is_header(&choices, &fields, whole.is_some(), options);
            is_sure.then(|| Self::new(delimiter, &choices, &fields, options.column.as_deref()))
        })
    }

    /// Whether the field with this `index` is neither the puzzle nor one of the columns.
    pub fn lacks(&self, index: usize) -> bool {
        index != self.puzzle && self.columns.binary_search_by_key(&index, |it| it.0).is_err()
    }

    fn new(delimiter: u8, all: &[Choice<'_>], row: &[Field], wanted: Option<&str>) -> Result<Self> {
        if all.len() > limits::COLUMNS {
            return Err(error!("more than {} columns", limits::COLUMNS));
        }
        let unknown = || error!("no column holds a puzzle").hint("name it with --column");
        let puzzle = choice::choose(all, wanted)?.ok_or_else(unknown)?;
        let headings: Vec<_> = all.iter().map(|choice| choice.heading.to_owned()).collect();
        let (mut kept, mut columns, mut telling) = (Vec::new(), Vec::new(), Vec::new());
        for (index, heading) in headings.iter().enumerate().filter(|(index, _)| *index != puzzle) {
            let value = row.get(index).map_or("", |field| field.text.trim());
            columns.push(match (heading.as_str(), value) {
                ("", "") => continue,
                ("", _) => Column::new(&format!("field{}", index + 1), value),
                _ => Column::new(heading, value),
            });
            kept.push(index);
            telling.extend(variant::is_telling(heading, value).then_some(index));
        }
        let columns = kept.into_iter().zip(Column::settle(columns)).collect();
        Ok(Self { delimiter, headings, puzzle, columns, telling })
    }
}

/// Whether `line` is a comment, and no row of this `width` whose first field is empty.
pub fn is_comment_row(line: &Line, delimiter: u8, width: usize) -> bool {
    let may_be_row = delimiter == b';' && line.starts_with(b";") && !line.starts_with(b"; ");
    let is_as_wide = || line.fields(b';').is_some_and(|fields| fields.len() == width);
    is_comment(line) && !(may_be_row && is_as_wide())
}

fn is_header(header: &[Choice<'_>], row: &[Field], is_whole: bool, options: &ReadOptions) -> bool {
    let named = || header.iter().map(|field| field.heading).filter(|heading| !heading.is_empty());
    let wanted = options.column.as_deref().unwrap_or_default();
    let has_puzzle = named().any(|name| rank(name) == 2 || wanted.eq_ignore_ascii_case(name));
    let (has_answer, is_as_wide) = (named().any(names_answer), row.len() == header.len());
    // A title that a spreadsheet has padded with empty fields is no header.
    let (is_title, is_csv) = (named().count() < 2, options.layout == Layout::Csv);
    if header.iter().any(|field| field.kind != FieldKind::Other) {
        let is_named = row.len() > 1 && (has_puzzle || has_answer) || is_csv;
        return if is_title { is_as_wide && has_puzzle } else { is_as_wide || is_named };
    }
    // The first row is damaged, or this is a title above a grid or above the real header.
    let is_grid_row = row.iter().all(|field| field.text.trim().len() <= 1) && row.len() >= 7;
    let is_next_header = row.iter().any(|field| rank(&field.text) > 0);
    let is_sure = has_puzzle && (has_answer || is_as_wide || !is_whole) || is_csv && is_as_wide;
    is_sure && !is_title && !is_grid_row && !is_next_header
}
