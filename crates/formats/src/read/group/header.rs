//! The header of a data set, and how to tell one from a title.

use crate::read::classify::is_comment;
use crate::read::notation::{
    Choice, Field, FieldKind, choice, count, names_answer, rank, unguarded, variant,
};
use crate::read::{Layout, Line, ReadOptions, limits};
use crate::{Column, ReadError};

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
    pub fn detect(
        line: &Line,
        row: &Line,
        options: &ReadOptions,
    ) -> Result<Option<Self>, ReadError> {
        let mut delimiters: Vec<_> = line.delimiters().collect();
        delimiters.sort_by_key(|&sign| usize::MAX - count(line.ascii(), |byte| byte == sign));
        for delimiter in delimiters {
            // The first row may go on in the next line, inside quotation marks.
            let whole = row.fields(delimiter, row.len());
            let is_whole = whole.is_some();
            let closed = || Line::new(0, format!("{}\"", row.text)).fields(delimiter, usize::MAX);
            let Some((headings, fields)) =
                line.fields(delimiter, line.len()).zip(whole.or_else(closed))
            else {
                continue;
            };
            let kind =
                |index| fields.get(index).map(|field: &Field| FieldKind::of_text(&field.text));
            let choices: Vec<_> = (headings.iter().enumerate())
                .map(|(index, heading)| Choice {
                    heading: unguarded(heading.text.trim()),
                    kind: kind(index).unwrap_or(FieldKind::Other),
                })
                .collect();
            if !is_comment_row(row, delimiter, headings.len())
                && is_header(&choices, &fields, is_whole, options)
            {
                let header = Self::new(delimiter, &choices, &fields, options);
                return header.map(Some).map_err(|error| line.blame(error));
            }
        }
        Ok(None)
    }

    fn new(
        delimiter: u8,
        choices: &[Choice<'_>],
        first: &[Field],
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        if choices.len() > limits::COLUMNS {
            return Err(ReadError::new(format_args!("more than {} columns", limits::COLUMNS)));
        }
        let unknown = || ReadError::new("no column holds a puzzle").hint("name it with --column");
        let puzzle = choice::choose(choices, options.column.as_deref())?.ok_or_else(unknown)?;
        let value = |index: usize| first.get(index).map_or("", |field| field.text.trim());
        let is_kept = |&index: &usize| {
            index != puzzle && !(choices[index].heading.is_empty() && value(index).is_empty())
        };
        let kept: Vec<_> = (0..choices.len()).filter(is_kept).collect();
        let column = |&index: &usize| match choices[index].heading {
            "" => Column::new(&format!("field{}", index + 1), value(index)),
            heading => Column::new(heading, value(index)),
        };
        let is_telling = |&index: &usize| {
            variant::is_telling(choices[index].heading) || variant::map_in(value(index)).is_some()
        };
        Ok(Self {
            delimiter,
            headings: choices.iter().map(|choice| choice.heading.to_owned()).collect(),
            puzzle,
            telling: kept.iter().copied().filter(is_telling).collect(),
            columns: kept
                .iter()
                .copied()
                .zip(Column::settle(kept.iter().map(column).collect()))
                .collect(),
        })
    }
}

/// Whether `line` is an empty row, or the rule under a Markdown header.
pub fn is_empty_row(line: &Line) -> bool {
    line.ascii().iter().all(|byte| b",;\t|\" -:".contains(byte))
}

/// Whether `line` is a comment, and no row of this `width` whose first field is empty.
pub fn is_comment_row(line: &Line, delimiter: u8, width: usize) -> bool {
    let is_as_wide = || line.fields(b';', line.len()).is_some_and(|fields| fields.len() == width);
    is_comment(line.ascii())
        && !(delimiter == b';'
            && line.text.starts_with(';')
            && !line.text.starts_with("; ")
            && is_as_wide())
}

fn is_header(header: &[Choice<'_>], row: &[Field], is_whole: bool, options: &ReadOptions) -> bool {
    let named = || header.iter().map(|field| field.heading).filter(|heading| !heading.is_empty());
    let is_wanted = |heading: &str| {
        options.column.as_ref().is_some_and(|wanted| wanted.eq_ignore_ascii_case(heading))
    };
    let has_puzzle = named().any(|heading| rank(heading) == 2 || is_wanted(heading));
    let (has_answer, is_as_wide) = (named().any(names_answer), row.len() == header.len());
    // A title that a spreadsheet has padded with empty fields is no header.
    let is_title = named().count() < 2;
    if header.iter().any(|field| field.kind != FieldKind::Other) {
        let is_named = row.len() > 1 && (has_puzzle || has_answer) || options.layout == Layout::Csv;
        return if is_title { is_as_wide && has_puzzle } else { is_as_wide || is_named };
    }
    // The first row is damaged, or this is a title above a grid or above the real header.
    let is_grid_row = row.iter().all(|field| field.text.trim().len() <= 1) && row.len() >= 7;
    let is_next_header = row.iter().any(|field| rank(&field.text) > 0);
    let is_sure = has_puzzle && (has_answer || is_as_wide || !is_whole)
        || options.layout == Layout::Csv && is_as_wide;
    is_sure && !is_title && !is_grid_row && !is_next_header
}
