//! A puzzle on one line, and what stands around it.

use std::ops::Range;

use ninebit_core::Cell;

use crate::read::classify::{Part, Parts};
use crate::read::notation::field::{self, FEWEST_BLANKS, FieldKind, Parsed, resembles_puzzle};
use crate::read::notation::variant::{self, Map, Variant};
use crate::read::notation::{Ascii, BLANK, CELL, Choice, DIGIT, GIVEN, SPACE, choice, digit, link};
use crate::read::{Finding, Layout, Line, ReadOptions, Standing};
use crate::record::ColumnRole;
use crate::saved_game::after_move;
use crate::{Column, ReadError, Record, Result, brief};

/// What our own commands print beside a grid. These words are results, and no names.
const GRADES: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const STATUSES: [&str; 5] = ["multiple", "none", "conflict", "unfinished", "invalid"];

/// `expects_answer` says that the line before had both a puzzle and an answer.
pub fn read(line: &Line, parts: &Parts, expects_answer: bool, options: &ReadOptions) -> Finding {
    if let [only] = parts.all.as_slice()
        && options.layout != Layout::Line
        && let Some(rules) = Map::in_text(&only.text).and_then(Map::error)
    {
        return Finding::Variant(line.place(rules));
    }
    let checked = line.check_formulas().and_then(|()| refusal(line, parts).map_or(Ok(()), Err));
    let record = match checked.and_then(|()| choose(parts, expects_answer, options)) {
        Ok(index) => record(line, parts, index, options),
        Err(error) => line.record(Err(error)),
    };
    Finding::Grid(record, Standing::Puzzle.labelled(parts.lead()))
}

fn record(line: &Line, parts: &Parts, index: usize, options: &ReadOptions) -> Record {
    let Part { at, text, .. } = &parts.all[index];
    // HoDoKu's library has `:code:digits:grid:deleted:...`, and the rest is of no use to a puzzle.
    let code = line.slice(0..*at).trim_start().strip_prefix(':').and_then(|s| s.split_once(':'));
    let code = code.map(|(code, _)| code).filter(|code| code.starts_with(char::is_numeric));
    let puzzle = field::parse(text).map_err(|error| match parts.all.len() {
        2.. if code.is_none() => error.after(*at).within(format_args!("field {}", index + 1)),
        _ => error.after(*at),
    });
    let others = parts.all.iter().filter(|part| part.at != *at).map(|part| &*part.text);
    let others = others.filter(|_| options.column.is_none() && code.is_none());
    let puzzle = puzzle.and_then(|record| choice::check_full_grid(record, others));
    let mut deleted = words_after_colon(line, at + text.chars().count());
    let is_triple = |word: &Range<usize>| word.len() == 3 && line[word.clone()].is_all(GIVEN);
    if code.is_none() && !deleted.first().is_some_and(is_triple) {
        deleted.clear();
    }
    let columns = match code {
        Some(code) => vec![Column::new("code", code)],
        None if options.keep_columns && deleted.is_empty() => columns(line, parts, index),
        None => Vec::new(),
    };
    let without = |record| deleted.into_iter().try_fold(record, |r, word| without(r, line, word));
    line.record(puzzle.and_then(without)).with_columns(columns)
}

/// The error if the line is a link that hides its puzzle, or says that the puzzle is a variant.
fn refusal(line: &Line, parts: &Parts) -> Option<ReadError> {
    if let Some(link) = link::find(&line.text) {
        let is_grid = |it: &Part| resembles_puzzle(it.text.as_bytes()) && !it.text.contains("://");
        if let Some(variant) = Variant::named_in(link.split(['?', '#']).next()?) {
            return Some(variant.error("by its link"));
        } else if !parts.all.iter().any(is_grid) && link.len() + 80 > line.text.len() {
            return Some(link::unread(link));
        }
    }
    let in_words = |text| variant::in_words(text).or_else(|| variant::in_title(text));
    parts.all.iter().filter(|_| parts.all.len() > 1).find_map(|Part { at, text, .. }| {
        Some(Map::in_text(text).map_or_else(|| in_words(text), Map::error)?.at(*at))
    })
}

fn choose(parts: &Parts, expects_answer: bool, options: &ReadOptions) -> Result<usize> {
    let all = &parts.all;
    let choices: Vec<_> = all.iter().map(|part| Choice { heading: "", kind: part.kind }).collect();
    let wanted = options.column.as_deref().filter(|_| all.len() > 1);
    let index = choice::choose(&choices, wanted)?.unwrap_or(0);
    let is_lone_answer = all.len() > 1 && all[index].kind == FieldKind::Full && !parts.has_answer();
    // What is left of the puzzle beside its solution may be too little to look like one.
    let is_dense = |text: &str| text.len() > 12 && text.count(CELL) * 4 >= text.len() * 3;
    let is_remnant = |part: &&Part| match part.text.trim() {
        "" => part.at < all[index].at,
        text => is_dense(text) && text.count(BLANK) >= FEWEST_BLANKS,
    };
    match all.iter().find(is_remnant).map(|part| part.at).or(expects_answer.then_some(0)) {
        Some(at) if is_lone_answer && wanted.is_none() => Err(choice::only_a_solution().at(at)),
        _ => Ok(index),
    }
}

fn words_after_colon(line: &Line, colon: usize) -> Vec<Range<usize>> {
    let Some([b':', after @ ..]) = line.get(colon..) else { return Vec::new() };
    let words = after[..after.offset_of(":#").unwrap_or(after.len())].words(SPACE);
    words.map(|word| colon + 1 + word.start..colon + 1 + word.end).collect()
}

/// Takes a deleted candidate, written as digit, row and column, off the marks.
fn without(record: Record, line: &Line, word: Range<usize>) -> Parsed {
    let digits: Option<Vec<_>> = line[word.clone()].iter().map(|&byte| digit(byte)).collect();
    let so_far = record.progress_or_start();
    let (Some(&[digit, row, column]), Some(so_far)) = (digits.as_deref(), so_far) else {
        let (at, found) = (word.start, brief(line.slice(word)));
        return Err(error!("'{found}' is not a deleted candidate: a digit, a row, a column").at(at));
    };
    let cell = Cell::ALL[9 * row.index() + column.index()];
    Ok(record.with_progress(after_move(so_far, cell, digit, false)))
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
        let has_name = columns.iter().any(|column| column.role == ColumnRole::Name);
        let heading = match part.kind {
            _ if text.is_empty() => continue,
            FieldKind::Full => "solution",
            _ if GRADES.contains(&text) => "grade",
            _ if STATUSES.contains(&text) => "status",
            _ if index == puzzle + 5 && columns.iter().any(|it| it.heading() == "grade") => {
                "technique"
            }
            FieldKind::Other if index == 0 && !text.has(" ") && text.has(DIGIT) => "id",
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
    figures.has(".") && figures.offset_of(DIGIT) == Some(0) && figures.is_all(DIGIT.and("./"))
}
