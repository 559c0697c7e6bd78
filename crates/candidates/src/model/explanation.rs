use crate::{Position, Step};

/// Steps taken one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the first step.
    pub start: Position,
    /// The steps.
    pub steps: Vec<Step>,
    /// The position after the last step.
    pub end: Position,
    pub(crate) cancelled: bool,
}

impl Explanation {
    /// No steps yet.
    pub fn new(start: &Position) -> Self {
        Self { start: *start, steps: Vec::new(), end: *start, cancelled: false }
    }

    /// Takes `step`.
    pub fn push(&mut self, step: Step) {
        self.end.apply(&step.effect);
        self.steps.push(step);
    }

    /// Whether the steps fill the grid.
    ///
    /// It does not look at the digits, so it is true of a start that was full of wrong ones.
    /// [`Game::is_won`](crate::Game::is_won) and [`check_answer`](crate::check_answer) do look.
    pub fn is_solved(&self) -> bool {
        self.end.blanks().is_empty()
    }

    /// Whether blanks are left because the explainer was cancelled, or reached its limit.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled && !self.is_solved()
    }

    /// Whether blanks are left because no technique applies.
    pub fn is_stuck(&self) -> bool {
        !self.cancelled && !self.is_solved()
    }

    /// Each step with the position in which it is taken.
    pub fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.steps.iter().scan(self.start, |position, step| {
            let before = *position;
            position.apply(&step.effect);
            Some((before, step))
        })
    }
}
