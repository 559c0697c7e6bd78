//! Which of a record's fields is the puzzle. One rule serves CSV, JSON and plain lines.

use super::field::FieldKind::{self, Damaged, Full, Other, Puzzle};
use super::field::{FEWEST_CELLS, FEWEST_GIVENS, Parsed, parse};
use super::signs::{Ascii, DIGIT};
use crate::record::ColumnRole;
use crate::{ReadError, Record, Result, brief};

/// A field, with an empty heading if it has none.
#[derive(Clone, Copy, Debug)]
pub struct Choice<'a> {
    pub heading: &'a str,
    pub kind: FieldKind,
}

/// How surely `heading` names the puzzle: 2 for `puzzle`, 1 for `board`, 0 for anything else.
pub fn rank(heading: &str) -> u8 {
    match heading.trim().to_ascii_lowercase().as_str() {
        "puzzle" | "puzzles" | "quiz" | "quizzes" | "question" | "questions" => 2,
        "problem" | "sukaku" | "mission" => 2,
        "sudoku" | "board" | "grid" | "givens" | "initial" | "unsolved" | "input" | "cells" => 1,
        "prompt" | "user" | "human" => 1,
        _ => 0,
    }
}

/// Whether a heading, a key or a title says that what follows is a solution.
pub fn names_answer(heading: &str) -> bool {
    ColumnRole::of(heading) == ColumnRole::Answer
}

/// Whether a heading or a key says that what follows is someone's attempt at a solution.
pub fn names_reply(heading: &str) -> bool {
    const WORDS: &str =
        "predicted prediction output response reply completion guess attempt assistant gpt";
    let is_known = |word: &str| WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word));
    names_answer(heading) || heading.split(|c: char| !c.is_alphabetic()).any(is_known)
}

/// Fails if `record` has a full grid for its puzzle, while one of the `others` beside it has so many
/// digits or items that it may be the real puzzle, in a form that is not read.
pub fn check_full_grid<'a>(record: Record, mut others: impl Iterator<Item = &'a str>) -> Parsed {
    let is_unread = |text: &str| {
        let is_long = text.len() >= FEWEST_CELLS && text.count(DIGIT.and(",")) >= FEWEST_GIVENS;
        is_long && FieldKind::of(Some(&parse(text))) != Full
    };
    let parsed = Ok(record);
    let is_answer = FieldKind::of(Some(&parsed)) == Full && others.any(is_unread);
    if is_answer { Err(only_a_solution()) } else { parsed }
}

/// The index of the puzzle, or `None` if no field could be one. `wanted` is `--column`.
pub fn choose(fields: &[Choice<'_>], wanted: Option<&str>) -> Result<Option<usize>> {
    if let Some(wanted) = wanted {
        return named(fields, wanted).map(Some);
    }
    // A damaged puzzle outranks a full grid, so that nothing falls back on the solution.
    let merit = |field: &Choice<'_>| match (field.kind, rank(field.heading)) {
        _ if names_answer(field.heading) => 0,
        (Puzzle, rank) => 8 + 2 * rank,
        (Damaged, rank) => 7 + 2 * rank,
        (Full, _) if field.heading.to_ascii_lowercase().starts_with("sol") => 0,
        (Full, rank) => 1 + 2 * rank,
        (Other, rank) => 2 * rank,
    };
    let best = fields.iter().map(merit).max().unwrap_or(0);
    let mut tied = (0..fields.len()).filter(|&index| best > 0 && merit(&fields[index]) == best);
    match (tied.next(), tied.next()) {
        (Some(first), Some(second)) if fields[first].kind == Puzzle => {
            let [first, second] = [first, second].map(|index| label(fields, index));
            let error = error!("both {first} and {second} could be the puzzle");
            Err(error.hint("choose one with --column NAME, or by its number"))
        }
        (None, _) if fields.iter().any(|field| field.kind != Other) => Err(only_a_solution()),
        (first, _) => Ok(first),
    }
}

pub fn only_a_solution() -> ReadError {
    error!("there is a solution, but no readable puzzle beside it")
        .hint("--column reads any field as the puzzle, by its name or its number")
}

fn named(fields: &[Choice<'_>], wanted: &str) -> Result<usize> {
    let headings = || fields.iter().map(|field| field.heading.trim());
    (headings().position(|heading| heading == wanted))
        .or_else(|| headings().position(|heading| heading.to_lowercase() == wanted.to_lowercase()))
        .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < fields.len()))
        .ok_or_else(|| {
            let labels = Vec::from_iter((0..fields.len().min(12)).map(|at| label(fields, at)));
            error!("no column `{wanted}` among {}", labels.join(", "))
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
