//! Which of a record's fields is the puzzle. One rule serves CSV, JSON and plain lines.

use super::field::Look;
use super::problem::brief;
use super::{Problem, Role};

/// A field, with an empty heading if it has none.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    pub heading: &'a str,
    pub look: Look,
}

/// How surely `heading` names the puzzle: 2 for `puzzle`, 1 for `board`, 0 for anything else.
pub fn rank(heading: &str) -> u8 {
    const SURE: [&str; 9] = [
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
    const LIKELY: [&str; 8] =
        ["sudoku", "board", "grid", "givens", "initial", "unsolved", "input", "cells"];
    let is_in = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(heading.trim()));
    if is_in(&SURE) { 2 } else { u8::from(is_in(&LIKELY)) }
}

/// The index of the puzzle, or `None` if no field could be one. `wanted` is `--column`.
pub fn choose(fields: &[Candidate<'_>], wanted: Option<&str>) -> Result<Option<usize>, Problem> {
    if let Some(wanted) = wanted {
        return named(fields, wanted).map(Some);
    }
    let is_answer = |field: &Candidate<'_>| Role::of(field.heading) == Role::Answer;
    // A damaged puzzle outranks a full grid, so that nothing falls back on the solution.
    let merit = |field: &Candidate<'_>| match (field.look, rank(field.heading)) {
        _ if is_answer(field) => 0,
        (Look::Puzzle | Look::Damaged, rank @ 1..) => 6 + rank,
        (Look::Puzzle, _) => 6,
        (Look::Damaged, _) => 5,
        (Look::Full, 2) => 4,
        (Look::Other, 2) => 3,
        (Look::Full, _) => 2,
        (Look::Other, rank) => rank,
    };
    let best = fields.iter().map(merit).max().unwrap_or(0);
    let mut tied = (0..fields.len()).filter(|&index| best > 0 && merit(&fields[index]) == best);
    match (tied.next(), tied.next()) {
        (Some(first), Some(second)) if fields[first].look == Look::Puzzle => {
            let [first, second] = [first, second].map(|index| label(fields, index));
            Err(Problem::new(format_args!("both {first} and {second} could be the puzzle"))
                .hint("choose one with --column NAME, or by its number"))
        }
        (None, _) if fields.iter().any(|field| is_answer(field) && field.look != Look::Other) => {
            Err(Problem::new("there is a solution, but no puzzle beside it")
                .hint("--column NAME reads any column as the puzzle"))
        }
        (first, _) => Ok(first),
    }
}

fn named(fields: &[Candidate<'_>], wanted: &str) -> Result<usize, Problem> {
    let find = |same: fn(&str, &str) -> bool| {
        fields.iter().position(|field| same(field.heading.trim(), wanted))
    };
    let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < fields.len());
    let by_name = find(|a, b| a == b).or_else(|| find(|a, b| a.to_lowercase() == b.to_lowercase()));
    by_name.or_else(by_number).ok_or_else(|| {
        let labels: Vec<_> = (0..fields.len().min(12)).map(|index| label(fields, index)).collect();
        Problem::new(format_args!("no column `{wanted}` among {}", labels.join(", ")))
            .hint("--column takes a heading, or a number from 1")
    })
}

/// How messages refer to a field.
fn label(fields: &[Candidate<'_>], index: usize) -> String {
    match fields[index].heading {
        "" => format!("field {}", index + 1),
        heading => format!("`{}`", brief(heading)),
    }
}
