//! Which of the grids that came with a puzzle claim to solve it. They are kept as text, and read only
//! when they are asked for.

use std::collections::HashSet;

use ninebit_core::Grid;

use crate::read::notation::{Ascii, CELL, FEWEST_CELLS, GIVEN};
use crate::record::ColumnRole;
use crate::{Clues, Column, ReadError, Record};

/// A heading that ends in one of these names an answer, whatever stands under it.
const ANSWER_NOUNS: [&str; 5] = ["solution", "answer", "prediction", "predictions", "pred"];
/// Unless it has one of these too, as `time_to_solution` does.
const ABOUT_AN_ANSWER: [&str; 9] =
    ["to", "of", "has", "is", "unique", "num", "n", "difficulty", "rating"];
/// Under a heading with one of these, a grid is an answer however many blanks it has.
const ANSWER_WORDS: [&str; 6] =
    ["predicted", "output", "response", "completion", "guess", "attempt"];
/// Under any other heading, a grid with this many digits is one. No puzzle to speak of has so many.
const NEARLY_FULL: usize = 64;

impl Record {
    /// The solution that the input claims, or why that is no grid. It is not checked.
    pub fn answer(&self) -> Option<Result<Grid, ReadError>> {
        self.column(ColumnRole::Answer)?.answer()
    }

    /// The same for the column with this heading. `None` if it is missing or empty.
    pub fn answer_in(&self, heading: &str) -> Option<Result<Grid, ReadError>> {
        self.columns().iter().find(|column| column.heading() == heading)?.answer()
    }

    /// Every answer, with its heading: each column whose heading says that it is one, each that
    /// holds a nearly full grid, and those that are [`expected`](Self::expected_answers).
    pub fn answers<'a>(
        &'a self,
        expected: &'a [String],
    ) -> Vec<(&'a str, Option<Result<Grid, ReadError>>)> {
        // A table with one answer column owes nothing under a heading that does not say so.
        let is_owed = |heading: &&String| {
            expected.len() > 1
                || self.column(ColumnRole::Answer).is_some_and(|own| own.heading() == *heading)
        };
        let owed = || expected.iter().filter(is_owed).map(String::as_str);
        let is_more = |column: &&Column| {
            owed().all(|heading| heading != column.heading()) && self.is_answer(column)
        };
        let more = self.columns().iter().filter(is_more);
        (owed().map(|heading| (heading, self.answer_in(heading))))
            .chain(more.map(|column| (column.heading(), column.answer())))
            .collect()
    }

    /// The headings under which any of `records` has an answer. The other records of their table
    /// owe an answer there too, whatever they hold instead.
    pub fn expected_answers(records: &[Self]) -> Vec<String> {
        let (mut headings, mut known) = (Vec::new(), HashSet::new());
        for record in records {
            let answers = record.columns().iter().filter(|column| record.is_answer(column));
            let new = answers.map(Column::heading).filter(|&heading| known.insert(heading));
            headings.extend(new.map(String::from));
        }
        // Headings that never stand side by side are only different words for the one answer.
        let is_known = |column: &&Column| known.contains(column.heading());
        let has_several = |record: &Self| record.columns().iter().filter(is_known).count() > 1;
        if headings.len() == 1 || records.iter().any(has_several) { headings } else { Vec::new() }
    }

    fn is_answer(&self, column: &Column) -> bool {
        let (heading, text) = (column.heading().trim(), column.text());
        let is_among =
            |list: &[&str], word: &str| list.iter().any(|w| w.eq_ignore_ascii_case(word));
        let words = || heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let has = |list: &[&str]| words().any(|word| is_among(list, word));
        if !column.may_hold_a_grid() {
            return false;
        }
        let is_named = words().next_back().is_some_and(|last| is_among(&ANSWER_NOUNS, last))
            && !has(&ABOUT_AN_ANSWER);
        if is_among(&["true", "false", "yes", "no"], text.trim()) {
            return is_among(&ANSWER_NOUNS, heading);
        }
        if is_named || column.role == ColumnRole::Answer && !is_count(&text) {
            return true;
        }
        let Some(digits) = column.digits_of_grid() else { return false };
        let is_the_puzzle = || column.grid().ok() == self.puzzle.as_ref().ok().map(Clues::givens);
        ColumnRole::of(heading) == ColumnRole::Answer
            || has(&ANSWER_NOUNS)
            || has(&ANSWER_WORDS)
            || digits >= NEARLY_FULL && !is_the_puzzle()
    }
}

impl Column {
    fn answer(&self) -> Option<Result<Grid, ReadError>> {
        (!self.text().is_empty()).then(|| self.grid())
    }

    /// An id, a name or a canonical form only labels the puzzle, whatever it looks like.
    pub(crate) fn may_hold_a_grid(&self) -> bool {
        !matches!(self.role, ColumnRole::Id | ColumnRole::Name) && self.heading() != "canonical"
    }

    /// How many cells have a digit, if this is a grid or much like one.
    fn digits_of_grid(&self) -> Option<usize> {
        let text = self.text();
        if text.len() < FEWEST_CELLS || is_mask(&text) {
            return None;
        }
        if let Ok(grid) = self.grid() {
            // The cells that pencil marks have settled are no claim.
            let has_marks = text.count(GIVEN) > 81;
            return (!has_marks).then(|| grid.filled().len());
        }
        let (digits, cells) = (text.count(GIVEN), text.count(CELL));
        // A list of numbers is no damaged grid, which has its cells one by one or in rows.
        let numbers = text.words(!CELL).filter(|word| (2..9).contains(&word.len())).count();
        let is_like_a_grid = (FEWEST_CELLS..=100).contains(&cells)
            && text.bytes().filter(u8::is_ascii_alphabetic).count() <= 9
            && numbers <= 9;
        // What has been cut short is as full as it has few blanks.
        is_like_a_grid.then(|| 81_usize.saturating_sub(cells - digits))
    }
}

/// Whether this is a number such as that of the solutions, or of the seconds that they took.
fn is_count(text: &str) -> bool {
    let text = text.trim().trim_end_matches('+');
    // A grid that a spreadsheet has turned into a number is far larger.
    text.len() < FEWEST_CELLS && text.parse::<f64>().is_ok_and(|number| number.abs() < 1e22)
}

/// Whether its ones mark cells, and are no digits: it has no others, and more than a grid has.
pub(crate) fn is_mask(text: &str) -> bool {
    !text.bytes().any(|byte| matches!(byte, b'2'..=b'9')) && text.matches('1').count() > 9
}
