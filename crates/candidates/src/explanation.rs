use crate::{Position, Step};

/// Steps taken one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the first step.
    pub start: Position,
    /// The steps.
    pub steps: Vec<Step>,
    /// The position after the last step.
    pub end: Position,
}

impl Explanation {
    /// No steps yet.
    pub fn new(start: &Position) -> Self {
        Self { start: *start, steps: Vec::new(), end: *start }
    }

    /// Takes `step`.
    pub fn push(&mut self, step: Step) {
        self.end.apply(&step.effect);
        self.steps.push(step);
    }

    /// Whether the steps fill the grid.
    pub fn is_solved(&self) -> bool {
        self.end.blanks().is_empty()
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
