//! Which of the columns beside a puzzle claim to solve it, and the grid that each comes to. They are
//! kept as text, and read only when they are asked for.

use std::collections::HashSet;

use ninebit_core::{Grid, Unit, UnitKind};

use crate::read::notation::{Ascii, DIGIT, FEWEST_CELLS, FieldKind, GIVEN, choice, field, rank};
use crate::record::ColumnRole;
use crate::{Column, ReadError, Record, prose, read_one};

/// A heading that ends in one of these names an answer, whatever stands under it.
const ANSWER_NOUNS: [&str; 5] = ["solution", "answer", "prediction", "predictions", "pred"];
/// One that ends in one of these does so unless a number stands under it.
const REPLY_NOUNS: [&str; 3] = ["response", "reply", "completion"];
/// Neither does if it has one of these too, as `time_to_solution` does.
const ABOUT_AN_ANSWER: [&str; 9] =
    ["to", "of", "has", "is", "unique", "num", "n", "difficulty", "rating"];
/// Under a heading with one of these, a grid is only an example or a draft.
const WORKING: [&str; 8] =
    ["system", "example", "reasoning", "thinking", "thought", "rationale", "explanation", "steps"];
/// Under any other heading, a grid with this many digits is an answer. No puzzle to speak of has so
/// many.
const NEARLY_FULL: usize = 64;

/// The answer that `reply` gives to a puzzle with these `givens`.
///
/// This is the last grid in the text, whatever prose, tags, drafts or echo of the puzzle surround it.
/// It is not checked, and may have blanks.
///
/// ```
/// use ninebit_core::Grid;
///
/// let solution =
///     "624357189971628354835491726563872941289134675417569238346215897752986413198743562";
/// let reply = format!("Here it is: <answer>{solution}</answer>");
/// assert_eq!(ninebit_formats::read_answer(&reply, &Grid::EMPTY)?.to_string(), solution);
/// # Ok::<(), ninebit_formats::ReadError>(())
/// ```
///
/// # Errors
///
/// If the reply has no grid but the puzzle, or its last one has too few or too many cells.
pub fn read_answer(reply: &str, givens: &Grid) -> Result<Grid, ReadError> {
    let alone = field::parse(reply).and_then(|record| record.puzzle);
    if let Ok(clues) = &alone {
        return Ok(clues.givens());
    }
    let found = prose::grids(reply);
    if found.is_empty() {
        // The reader knows more layouts, and a grid that stands alone can have its fault named.
        let is_like_a_grid = field::resembles_puzzle(reply.as_bytes());
        return match (read_one(reply).puzzle, alone) {
            (Ok(clues), _) => Ok(clues.givens()),
            (_, Err(error)) if is_like_a_grid => Err(error),
            _ => Err(error!("it has no grid")),
        };
    }
    let mut answer = Err(error!("it has no grid but the puzzle itself"));
    for reading in found {
        match (reading.map(|found| found.grid), &answer) {
            (Ok(grid), _) if grid == *givens => {}
            (Ok(grid), Ok(earlier)) if lists_units_of(&grid, earlier) => {}
            (reading, _) => answer = reading,
        }
    }
    answer
}

/// Whether the rows of `later` are the columns or the boxes of `earlier`, as in a check of it.
fn lists_units_of(later: &Grid, earlier: &Grid) -> bool {
    let digits = |grid: &Grid, kind: UnitKind| -> Vec<_> {
        kind.units().into_iter().flat_map(Unit::cells).map(|cell| grid.get(cell)).collect()
    };
    let rows = digits(later, UnitKind::Row);
    rows == digits(earlier, UnitKind::Column) || rows == digits(earlier, UnitKind::Box)
}

impl Record {
    /// The solution that the input claims, or why that is no grid. It is not checked.
    pub fn answer(&self) -> Option<Result<Grid, ReadError>> {
        self.answer_of(self.column(ColumnRole::Answer)?)
    }

    /// The answer in the column with this heading. `None` if that is missing or empty.
    pub fn answer_in(&self, heading: &str) -> Option<Result<Grid, ReadError>> {
        self.answer_of(self.columns().iter().find(|column| column.heading() == heading)?)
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
            .chain(more.map(|column| (column.heading(), self.answer_of(column))))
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

    fn answer_of(&self, column: &Column) -> Option<Result<Grid, ReadError>> {
        let (text, givens) = (column.text(), self.givens().unwrap_or_default());
        (!text.is_empty()).then(|| read_answer(&text, &givens))
    }

    fn is_answer(&self, column: &Column) -> bool {
        let (heading, text) = (column.heading().trim(), column.text());
        let is_among =
            |list: &[&str], word: &str| list.iter().any(|w| w.eq_ignore_ascii_case(word));
        let words = || heading.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let has = |list: &[&str]| words().any(|word| is_among(list, word));
        let ends_in = |list: &[&str]| {
            words().next_back().is_some_and(|last| is_among(list, last)) && !has(&ABOUT_AN_ANSWER)
        };
        if !column.may_hold_a_grid() {
            return false;
        }
        if is_among(&["true", "false", "yes", "no"], text.trim()) {
            return is_among(&ANSWER_NOUNS, heading);
        }
        let is_named = column.role == ColumnRole::Answer || ends_in(&REPLY_NOUNS);
        if ends_in(&ANSWER_NOUNS) || is_named && !is_count(&text) {
            return true;
        }
        if text.len() < FEWEST_CELLS || is_mask(&text) {
            return false;
        }
        let is_reply = choice::names_reply(heading) || has(&ANSWER_NOUNS);
        let is_full_enough = |grid: &Grid| {
            is_reply || grid.filled().len() >= NEARLY_FULL && Some(*grid) != self.givens()
        };
        if let Ok(grid) = column.grid() {
            // The cells that pencil marks have settled are no claim.
            return text.count(GIVEN) <= 81 && is_full_enough(&grid);
        }
        // A list of numbers is no damaged grid, which has its cells one by one or in rows.
        let numbers = text.words(!DIGIT).filter(|number| (2..9).contains(&number.len())).count();
        let is_damaged = FieldKind::of_text(&text) == FieldKind::Full && !text.has("[(");
        let is_claim = |found: &Result<prose::Found, _>| match found {
            Ok(found) => is_full_enough(&found.grid),
            Err(_) => numbers <= 9 || is_reply,
        };
        let has_claim = || is_damaged && numbers <= 9 || prose::grids(&text).iter().any(is_claim);
        rank(heading) == 0 && !has(&WORKING) && has_claim()
    }
}

impl Column {
    /// An id, a name or a canonical form only labels the puzzle, whatever it looks like.
    pub(crate) fn may_hold_a_grid(&self) -> bool {
        !matches!(self.role, ColumnRole::Id | ColumnRole::Name) && self.heading() != "canonical"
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
