//! Short sentences, on one line or on several.

use std::fmt::Display;

use ninebit_core::{CellSet, DigitSet};

use super::phrases::{and, claim, group, or};
use crate::Effect;

/// No sentence has more words.
const LONGEST_SENTENCE: usize = 40;

/// A longer list of cells goes on in another clause.
const MOST_CELLS: usize = 12;

/// The text of a step as it is written. Where it has no lines, a space stands for each line break.
pub struct Prose {
    text: String,
    has_lines: bool,
    depth: usize,
    starts_line: bool,
}

impl Prose {
    pub fn new(has_lines: bool) -> Self {
        Self { text: String::new(), has_lines, depth: 0, starts_line: false }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    /// Adds `sentence`, with a capital unless it starts with a cell, and with a full stop.
    pub fn say(&mut self, sentence: impl Display) {
        if self.starts_line && self.has_lines && !self.text.is_empty() {
            self.text.push('\n');
            self.text += &"  ".repeat(self.depth);
        } else if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.starts_line = false;

        let mut sentence = sentence.to_string();
        let starts_with_cell = matches!(sentence.as_bytes(), [b'r', b'1'..=b'9', ..]);
        if !starts_with_cell && let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.text += &sentence;
        self.text.push('.');
    }

    /// Has the next sentence start a line.
    pub fn break_line(&mut self) {
        self.starts_line = true;
    }

    /// Starts a line with `sentence`.
    pub fn line(&mut self, sentence: impl Display) {
        self.break_line();
        self.say(sentence);
    }

    /// Has `write` add lines that stand further in. What follows starts a line again.
    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.depth += 1;
        self.break_line();
        write(self);
        self.depth -= 1;
        self.break_line();
    }

    /// Says `opening` and then `items`. What does not fit goes on after `again`, in further sentences.
    pub fn list(
        &mut self,
        opening: &str,
        items: impl IntoIterator<Item = impl Display>,
        again: &str,
    ) {
        self.pack(opening, items.into_iter().map(|item| item.to_string()), again, |items| {
            and(items)
        });
    }

    /// Says `opening` and then `effect`, such as `so` and `r1c1 cannot be 5`.
    pub fn conclude(&mut self, opening: &str, effect: &Effect) {
        let placed = effect.placements().iter().map(|&candidate| claim(candidate, true));
        let removed = group(effect.removals()).flat_map(|(cells, digits)| denials(cells, digits));
        self.pack(opening, placed.chain(removed), "also,", |clauses| match clauses {
            [rest @ .., last] if !rest.is_empty() => format!("{}, and {last}", rest.join(", ")),
            _ => clauses.concat(),
        });
    }

    fn pack(
        &mut self,
        opening: &str,
        items: impl Iterator<Item = String>,
        again: &str,
        join: fn(&[String]) -> String,
    ) {
        let words = |text: &str| text.split(' ').count();
        // The `and` before the last item is a word too.
        let (mut opening, mut held, mut length) = (opening, Vec::new(), words(opening) + 1);
        for item in items {
            if length + words(&item) > LONGEST_SENTENCE && !held.is_empty() {
                self.say(format_args!("{opening} {}", join(&held)));
                (opening, held, length) = (again, Vec::new(), words(again) + 1);
            }
            length += words(&item);
            held.push(item);
        }
        self.say(format!("{opening} {}", join(&held)).trim_end());
    }
}

/// `r1c1 and r1c2 cannot be 5 or 6`
fn denials(cells: CellSet, digits: DigitSet) -> Vec<String> {
    let cells = Vec::from_iter(cells);
    cells
        .chunks(MOST_CELLS)
        .map(|cells| format!("{} cannot be {}", and(cells), or(digits)))
        .collect()
}
