//! What is wrong with a puzzle or with its answer.

use ninebit_core::{Cell, Marks, Puzzle};

use crate::commands::shared::outcome::Outcome;
use crate::input::{Content, Record, Role};

/// The status of a bad record, and all that is wrong with it.
pub fn flaw(record: &Record, outcome: Outcome<'_>) -> Option<(&'static str, String)> {
    let puzzle_error = match outcome {
        Outcome::Unique(solution) | Outcome::Solved(solution) => {
            let answer = record.column(Role::Answer).and_then(|answer| answer.grid());
            let is_right = answer.as_ref() == Some(solution.grid());
            return if is_right { None } else { answer_flaw(record) };
        }
        Outcome::Multiple(_) | Outcome::None => outcome.to_string(),
        Outcome::Conflict(conflict) => format!("the givens conflict: {conflict}"),
        Outcome::Invalid(problem) => return Some(("invalid", problem.to_string())),
    };
    let also = answer_flaw(record).map(|(_, error)| format!("; {error}")).unwrap_or_default();
    Some((outcome.word(), puzzle_error + &also))
}

/// Checks the answer against the rules and the puzzle, without the solver.
fn answer_flaw(record: &Record) -> Option<(&'static str, String)> {
    let Some(answer) = record.column(Role::Answer).filter(|answer| !answer.text().is_empty())
    else {
        return Some(("no_answer", "there is no answer".to_owned()));
    };
    let wrong = |error: String| Some(("wrong_answer", error));
    let answer = match answer.read_grid() {
        Ok(answer) => answer,
        Err(problem) => return wrong(format!("the answer is unreadable: {problem}")),
    };
    let (givens, marks) = match &record.content {
        Content::Marks(marks) => (marks.singles(), **marks),
        _ => (record.givens()?, Marks::ALL),
    };
    for cell in Cell::ALL {
        match (answer.get(cell), givens.get(cell)) {
            (None, _) => return wrong(format!("the answer leaves {cell} blank")),
            (Some(digit), Some(given)) if digit != given => {
                return wrong(format!("the answer changes the given {given} at {cell} to {digit}"));
            }
            (Some(digit), _) if !marks[cell].contains(digit) => {
                return wrong(format!("the answer has {digit} at {cell}, which is no candidate"));
            }
            _ => {}
        }
    }
    let conflict = Puzzle::try_from(answer).err()?;
    wrong(format!("the answer breaks the rules: {conflict}"))
}
