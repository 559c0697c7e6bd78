//! Which of a record's fields is the puzzle. One rule serves CSV, JSON and plain lines.

use super::field::FieldKind::{self, Damaged, Full, Other, Puzzle};
use crate::record::ColumnRole;
use crate::{ReadError, Result, brief};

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
        _ => 0,
    }
}

/// Whether a heading, a key or a title says that what follows is a solution.
pub fn names_answer(heading: &str) -> bool {
    ColumnRole::of(heading) == ColumnRole::Answer
}

/// The index of the puzzle, or `None` if no field could be one. `wanted` is `--column`.
pub fn choose(fields: &[Choice<'_>], wanted: Option<&str>) -> Result<Option<usize>> {
    if let Some(wanted) = wanted {
        return named(fields, wanted).map(Some);
    }
    // A damaged puzzle outranks a full grid, so that nothing falls back on the solution.
    let merit = |field: &Choice<'_>| match (field.kind, rank(field.heading)) {
        _ if names_answer(field.heading) => 0,
        (Puzzle | Damaged, rank @ 1..) | (Puzzle, rank) => 6 + rank,
        (Damaged, _) => 5,
        (Full, _) if field.heading.to_ascii_lowercase().starts_with("sol") => 0,
        (Full, 2) => 4,
        (Other, 2) => 3,
        (Full, _) => 2,
        (Other, rank) => rank,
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
