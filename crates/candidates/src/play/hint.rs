//! The search for a hint: the way from a player's position to the next digit, or to one cell.

use ninebit_core::{Cell, Digit, Marks};

use super::where_to_look::WhereToLook;
use crate::{Candidate, Explainer, Explanation, Position};

/// What a player wants to know about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// What goes in this cell, and why?
    Settle(Cell),
    /// Why does this digit not go in this cell?
    WhyNot(Candidate),
}

impl Question {
    /// The question about `cell`, and perhaps about a `digit` that it does not take.
    pub fn new(cell: Cell, digit: Option<Digit>) -> Self {
        digit.map_or(Self::Settle(cell), |digit| Self::WhyNot(Candidate::new(cell, digit)))
    }

    /// The cell that it is about.
    pub fn cell(self) -> Cell {
        match self {
            Self::Settle(cell) | Self::WhyNot(Candidate { cell, .. }) => cell,
        }
    }
}

/// The steps that a player needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Help {
    /// It starts where the player is.
    pub way: Explanation,
    /// Where its first step is.
    pub place: Option<WhereToLook>,
    /// What the technique of that step looks for.
    pub summary: Option<&'static str>,
    /// The sentence that answers the player's question, after the steps if there are any.
    pub answer: Option<String>,
}

impl Help {
    /// No step from `position`.
    pub fn none(position: &Position) -> Self {
        Self { way: Explanation::new(position), place: None, summary: None, answer: None }
    }

    /// Searches for the next digit from `position`, in which nothing may be wrong.
    pub fn to_next_digit(explainer: &Explainer, position: &Position) -> Self {
        let mut way = explainer.explain_next_digit(position);
        // Steps that come to no digit are no way, but the first is still a step.
        if let Some(first) =
            way.steps.first().cloned().filter(|_| way.end.blanks() == position.blanks())
        {
            way = Explanation::new(position);
            way.push(first);
        }
        Self::of(explainer, way)
    }

    /// Answers `question` from `position`, in which nothing may be wrong.
    pub fn to_answer(explainer: &Explainer, position: &Position, question: Question) -> Self {
        let cell = question.cell();
        if let Some(given) = position.grid().get(cell) {
            return Self::at_once(position, format!("{cell} is a given, and is {given}."));
        }
        let mut remark = "";
        if let Question::WhyNot(candidate) = question {
            if !position.solution().is_ok_and(|solution| solution[cell] == candidate.digit) {
                return Self::why_not(explainer, position, candidate);
            }
            remark = "Nothing rules that digit out: ";
        }
        let way = explainer.explain_cell(position, cell);
        match way.end.grid().get(cell) {
            Some(digit) => Self {
                answer: Some(format!("{remark}{cell} is {digit}.")),
                ..Self::of(explainer, way)
            },
            None => Self::cut_short(&way),
        }
    }

    fn why_not(explainer: &Explainer, position: &Position, candidate: Candidate) -> Self {
        if let Some(reason) = blocked(position, candidate) {
            return Self::at_once(position, reason);
        }
        // The player has struck it out already, and wants to be reminded why.
        let from_digits =
            Position::from(&position.puzzle()).with_progress(position.grid(), &Marks::ALL);
        let start = if position.has(candidate) { position } else { &from_digits };
        let Candidate { cell, digit } = candidate;
        if !start.has(candidate) {
            return Self::at_once(
                position,
                format!("The puzzle's own marks allow no {digit} in {cell}."),
            );
        }
        let way = explainer.explain_removal(start, candidate);
        if way.end.has(candidate) {
            return Self::cut_short(&way);
        }
        let answer =
            blocked(&way.end, candidate).unwrap_or(format!("That is why {cell} is not {digit}."));
        Self { answer: Some(answer), ..Self::of(explainer, way) }
    }

    fn of(explainer: &Explainer, way: Explanation) -> Self {
        let first = way.steps.first();
        let technique =
            first.and_then(|step| explainer.techniques().find(|it| it.name() == step.technique));
        let place = first.map(|step| WhereToLook::new(&way.start, step));
        Self { place, summary: technique.map(|it| it.summary()), answer: None, way }
    }

    fn at_once(position: &Position, answer: String) -> Self {
        Self { answer: Some(answer), ..Self::none(position) }
    }

    /// No step, since `way` has not got to the cell.
    fn cut_short(way: &Explanation) -> Self {
        let mut help = Self::none(&way.start);
        help.way.cancelled = way.cancelled;
        help
    }
}

/// Why `candidate` is false, if a filled cell of `position` shows that.
fn blocked(position: &Position, Candidate { cell, digit }: Candidate) -> Option<String> {
    if let Some(own) = position.grid().get(cell) {
        return Some(format!("{cell} is {own}, so it is not {digit}."));
    }
    cell.units().into_iter().find_map(|unit| {
        let holder =
            unit.cells().iter().find(|&other| position.grid().get(other) == Some(digit))?;
        Some(format!("{cell} is not {digit}, because {unit} has its {digit} in {holder}."))
    })
}
