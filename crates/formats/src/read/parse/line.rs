//! A puzzle on one line, and what stands around it.

use ninebit_core::Cell;

use crate::read::classify::{Part, Parts};
use crate::read::notation::variant::{self, Variant};
use crate::read::notation::{
    Choice, FEWEST_BLANKS, FieldKind, Folded, choice, count, digit, field, folded, is_blank,
    is_cell, link, resembles_puzzle,
};
use crate::read::{Line, ReadOptions};
use crate::record::ColumnRole;
use crate::{Column, OffsetError, ReadError, Record, brief};

/// `expects_answer` says that the line before had both a puzzle and an answer.
pub fn record(line: &Line, parts: &Parts, expects_answer: bool, options: &ReadOptions) -> Record {
    let chosen = line.check_formulas().and_then(|()| check_rules(line, parts));
    let index = match chosen.and_then(|()| choose(parts, expects_answer, options)) {
        Ok(index) => index,
        Err(error) => return line.record(Err(error)),
    };
    let Part { at, text, .. } = &parts.all[index];
    let text = Folded::new(text);
    // HoDoKu's library has `:code:digits:grid:deleted:...`, and the rest is of no use to a puzzle.
    let code =
        line.slice(0..*at).trim_start().strip_prefix(':').and_then(|lead| lead.split_once(':'));
    let code = code.map(|(code, _)| code).filter(|code| code.starts_with(char::is_numeric));
    let puzzle = field::parse(&text).map_err(|error| match parts.all.len() {
        2.. if code.is_none() => error.after(*at).within(format_args!("field {}", index + 1)),
        _ => error.after(*at),
    });
    let deleted = deleted_candidates(line, at + text.ascii().len(), code.is_some());
    let columns = match code {
        Some(code) => vec![Column::new("code", code)],
        None if options.keep_columns && deleted.is_empty() => columns(line, parts, index),
        None => Vec::new(),
    };
    line.record(puzzle.and_then(|record| without(record, &deleted, line))).with_columns(columns)
}

/// Fails if the line is a link that hides its puzzle, or says that the puzzle is a variant.
fn check_rules(line: &Line, parts: &Parts) -> Result<(), OffsetError> {
    if let Some(link) = link::find(&line.text) {
        let has_grid = parts
            .all
            .iter()
            .any(|part| resembles_puzzle(part.text.as_bytes()) && !part.text.contains("://"));
        let variant = Variant::named_in(link.split(['?', '#']).next().unwrap_or_default());
        match variant {
            Some(variant) => return Err(variant.error("by its link").offset(0)),
            None if !has_grid && link.len() + 80 > line.text.len() => {
                return Err(link::unread(link).offset(0));
            }
            None => {}
        }
    }
    let mut rules = parts.all.iter().filter(|_| parts.all.len() > 1).filter_map(|part| {
        let error = variant::map_in(&part.text)
            .map_or_else(|| variant::in_words(&part.text), |map| map.error());
        Some(error?.offset(part.at))
    });
    rules.next().map_or(Ok(()), Err)
}

fn choose(
    parts: &Parts,
    expects_answer: bool,
    options: &ReadOptions,
) -> Result<usize, OffsetError> {
    let all = &parts.all;
    let choices: Vec<_> = all.iter().map(|part| Choice { heading: "", kind: part.kind }).collect();
    let wanted = options.column.as_deref().filter(|_| all.len() > 1);
    let index = choice::choose(&choices, wanted).map_err(|error| error.offset(0))?.unwrap_or(0);
    if wanted.is_some()
        || all.len() == 1
        || all[index].kind != FieldKind::Full
        || parts.has_answer()
    {
        return Ok(index);
    }
    // What is left of the puzzle beside its solution may be too little to look like one.
    let is_remnant = |part: &&Part| match part.text.trim().as_bytes() {
        [] => part.at < all[index].at,
        text => {
            text.len() > 12
                && count(text, is_cell) * 4 >= text.len() * 3
                && count(text, is_blank) >= FEWEST_BLANKS
        }
    };
    match all.iter().find(is_remnant).map(|part| part.at).or(expects_answer.then_some(0)) {
        Some(at) => Err(choice::only_a_solution().offset(at)),
        None => Ok(index),
    }
}

/// The words after a colon at `end`, each with its offset, if they are deleted candidates.
fn deleted_candidates(line: &Line, end: usize, is_sure: bool) -> Vec<(usize, &[u8])> {
    let Some(after) = line.ascii().get(end..).and_then(|rest| rest.strip_prefix(b":")) else {
        return Vec::new();
    };
    let field = after.split(|byte| b":#".contains(byte)).next().unwrap_or_default();
    let words = folded::words(field, |byte| byte.is_ascii_whitespace());
    let words: Vec<_> = words.map(|word| (end + 1 + word.start, &field[word])).collect();
    let is_triple = |word: &[u8]| word.len() == 3 && word.iter().all(|&byte| digit(byte).is_some());
    if is_sure || words.first().is_some_and(|(_, word)| is_triple(word)) {
        words
    } else {
        Vec::new()
    }
}

/// Takes the `deleted` candidates, each written as digit, row and column, off the marks.
fn without(record: Record, deleted: &[(usize, &[u8])], line: &Line) -> Result<Record, OffsetError> {
    let Some(mut progress) = record.progress_or_start().filter(|_| !deleted.is_empty()) else {
        return Ok(record);
    };
    for &(at, word) in deleted {
        let Ok([Some(candidate), Some(row), Some(column)]) =
            <[u8; 3]>::try_from(word).map(|w| w.map(digit))
        else {
            let found = brief(line.slice(at..at + word.len()));
            let cause = format!("'{found}' is not a deleted candidate: a digit, a row, a column");
            return Err(ReadError::new(cause).offset(at));
        };
        let cell = Cell::ALL[9 * row.index() + column.index()];
        if progress.filled.get(cell).is_none() {
            progress.marks[cell].remove(candidate);
        }
    }
    Ok(record.with_progress(progress))
}

/// Names the other parts by what they look like, as there is no header.
fn columns(line: &Line, parts: &Parts, puzzle: usize) -> Vec<Column> {
    if line.text.contains("://") && parts.all.iter().any(|part| part.text.ends_with(['=', '/'])) {
        return vec![Column::new("url", line.text.trim())];
    }
    let mut columns = Vec::<Column>::new();
    for (index, part) in parts.all.iter().enumerate().filter(|(index, _)| *index != puzzle) {
        let mut text = part.text.trim().trim_end_matches('=').trim_end();
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        if index == puzzle + 1 && part.kind == FieldKind::Other && is_rating(word) {
            columns.push(Column::new("rating", word));
            text = rest.trim_start();
        }
        let is_code = !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
        let has_name = columns.iter().any(|column| column.role == ColumnRole::Name);
        let heading = match part.kind {
            _ if text.is_empty() => continue,
            FieldKind::Full => "solution",
            FieldKind::Other if index == 0 && is_code => "id",
            FieldKind::Other if text.contains(char::is_alphabetic) && !has_name => "name",
            _ => &format!("field{}", index + 1),
        };
        columns.push(Column::new(heading, text));
    }
    let comment = line.slice(parts.end..line.len()).trim_start_matches(['#', '/', '*']).trim();
    columns.extend((!comment.is_empty()).then(|| Column::new("comment", comment)));
    Column::settle(columns)
}

/// Whether `word` is like `8.3` or `ED=7.2/1.5/1.5`.
fn is_rating(word: &str) -> bool {
    let figures = word.split_once('=').map_or(word, |(_, figures)| figures);
    figures.contains('.')
        && figures.starts_with(|c: char| c.is_ascii_digit())
        && figures.bytes().all(|byte| byte.is_ascii_digit() || b"./".contains(&byte))
}
