//! The efforts that are wanted.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use ninebit_core::Start;

use super::Effort;
use crate::rating::{Grade, Minutes};

/// Some grades and some times. A puzzle has to be within both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EffortRange {
    pub grades: RangeInclusive<Grade>,
    pub minutes: RangeInclusive<Minutes>,
}

impl Default for EffortRange {
    fn default() -> Self {
        Self { grades: Grade::Easy..=Grade::Extreme, minutes: Minutes::MIN..=Minutes::MAX }
    }
}

impl EffortRange {
    pub fn has_all(&self) -> bool {
        *self == Self::default()
    }

    /// The effort of `puzzle`, or else whether that is too low or too high.
    pub fn assess(&self, puzzle: Start<'_>) -> Result<Effort, Ordering> {
        let effort = Effort::up_to(puzzle, *self.grades.end(), *self.minutes.end());
        if effort.grade > *self.grades.end() || effort.minutes > *self.minutes.end() {
            Err(Ordering::Greater)
        } else if effort.grade < *self.grades.start() || effort.minutes < *self.minutes.start() {
            Err(Ordering::Less)
        } else {
            Ok(effort)
        }
    }
}
