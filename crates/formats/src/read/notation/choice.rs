//! Which of a record's fields is the puzzle. One rule serves CSV, JSON and plain lines.

use super::field::FieldKind;
use crate::record::ColumnRole;
use crate::{ReadError, brief};

const SURE_HEADINGS: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "problem",
    "sukaku",
    "mission",
];
const LIKELY_HEADINGS: &[&str] =
    &["sudoku", "board", "grid", "givens", "initial", "unsolved", "input", "cells"];

/// A field, with an empty heading if it has none.
#[derive(Clone, Copy, Debug)]
pub struct Choice<'a> {
    pub heading: &'a str,
    pub kind: FieldKind,
}

/// How surely `heading` names the puzzle: 2 for `puzzle`, 1 for `board`, 0 for anything else.
pub fn rank(heading: &str) -> u8 {
    let is_in = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(heading.trim()));
    if is_in(SURE_HEADINGS) { 2 } else { u8::from(is_in(LIKELY_HEADINGS)) }
}

/// Whether a heading, a key or a title says that what follows is a solution.
pub fn names_answer(heading: &str) -> bool {
    ColumnRole::of(heading) == ColumnRole::Answer
}

/// The index of the puzzle, or `None` if no field could be one. `wanted` is `--column`.
pub fn choose(fields: &[Choice<'_>], wanted: Option<&str>) -> Result<Option<usize>, ReadError> {
    if let Some(wanted) = wanted {
        return named(fields, wanted).map(Some);
    }
    let is_answer = |field: &Choice<'_>| names_answer(field.heading);
    // A damaged puzzle outranks a full grid, so that nothing falls back on the solution.
    let merit = |field: &Choice<'_>| match (field.kind, rank(field.heading)) {
        _ if is_answer(field) => 0,
        (FieldKind::Puzzle | FieldKind::Damaged, rank @ 1..) => 6 + rank,
        (FieldKind::Puzzle, _) => 6,
        (FieldKind::Damaged, _) => 5,
        (FieldKind::Full, 2) => 4,
        (FieldKind::Other, 2) => 3,
        (FieldKind::Full, _) => 2,
        (FieldKind::Other, rank) => rank,
    };
    let best = fields.iter().map(merit).max().unwrap_or(0);
    let mut tied = (0..fields.len()).filter(|&index| best > 0 && merit(&fields[index]) == best);
    match (tied.next(), tied.next()) {
        (Some(first), Some(second)) if fields[first].kind == FieldKind::Puzzle => {
            let [first, second] = [first, second].map(|index| label(fields, index));
            Err(ReadError::new(format_args!("both {first} and {second} could be the puzzle"))
                .hint("choose one with --column NAME, or by its number"))
        }
        (None, _)
            if fields.iter().any(|field| is_answer(field) && field.kind != FieldKind::Other) =>
        {
            Err(only_a_solution())
        }
        (first, _) => Ok(first),
    }
}

pub fn only_a_solution() -> ReadError {
    ReadError::new("there is a solution, but no readable puzzle beside it")
        .hint("--column reads any field as the puzzle, by its name or its number")
}

fn named(fields: &[Choice<'_>], wanted: &str) -> Result<usize, ReadError> {
    let find = |same: fn(&str, &str) -> bool| {
        fields.iter().position(|field| same(field.heading.trim(), wanted))
    };
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < fields.len());
    let by_name = find(|a, b| a == b).or_else(|| find(|a, b| a.to_lowercase() == b.to_lowercase()));
    by_name.or_else(by_number).ok_or_else(|| {
        let labels: Vec<_> = (0..fields.len().min(12)).map(|index| label(fields, index)).collect();
        ReadError::new(format_args!("no column `{wanted}` among {}", labels.join(", ")))
            .hint("--column takes a heading, or a number from 1")
    })
}

/// How messages refer to a field.
fn label(fields: &[Choice<'_>], index: usize) -> String {
    match fields[index].heading {
        "" => format!("field {}", index + 1),
        heading => format!("`{}`", brief(heading)),
    }
}
