//! Words for people to read.

use ninebit_candidates::{Position, Step};

/// `[naked-pair] r1c2 and ...`, on several lines for a forcing argument.
pub fn step_line(step: &Step) -> String {
    format!("[{}] {step:#}", step.technique)
}

pub fn why_no_step(position: &Position) -> &'static str {
    if position.blanks().is_empty() {
        "The puzzle is solved."
    } else {
        "None of the chosen techniques applies here."
    }
}

/// A technique's name within a sentence: `naked pair`, `finned X-wing`.
pub fn in_prose(technique: &str) -> String {
    let word = |word: &str| match word.trim_end_matches('-') {
        "x" | "xy" | "xyz" | "xz" | "w" => word.to_uppercase(),
        "aic" | "als" | "bug" => word.to_uppercase().replace('-', " "),
        "two" | "multi" => word.to_owned(),
        _ => word.replace('-', " "),
    };
    technique.split_inclusive('-').map(word).collect()
}

/// `1 blank`, `2 passes`
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}
