//! How much an explanation in JSON proves, whoever wrote it.
//!
//! Nothing that it says of itself is believed. Each step is checked by its premises, and a position
//! that it starts from is checked against a search from the givens.

use std::fmt;

use ninebit_core::{Cell, Grid, Marks, Solution, Verdict};
use serde::{Deserialize, Serialize};

use super::positions::PuzzleForm;
use crate::phrases::counted;
use crate::rating::Rater;
use crate::{Claim, Position};

/// One object of the JSON of `ninebit explain`, `hint` or `steps`. Each step is kept as some raw `S`,
/// so that one that cannot be read is named like any other that is bad.
#[derive(Debug, Deserialize)]
#[serde(bound = "S: Deserialize<'de>")]
pub struct StatedExplanation<S> {
    puzzle: Option<PuzzleForm>,
    /// The key has to be there, but a hint that keeps its steps to itself has `null`.
    #[serde(deserialize_with = "Option::deserialize")]
    steps: Option<Vec<S>>,
    /// Where the steps start, if not at the start of the puzzle.
    position: Option<Position>,
    /// The number of the step, if it is shown alone.
    only: Option<usize>,
    #[serde(default)]
    solved: bool,
    grid: Option<Grid>,
    /// Only a hint has this.
    look: Option<String>,
    /// Whether every step is taken in the first position, as those of `ninebit steps` are.
    #[serde(default)]
    alternatives: bool,
    /// Why its search did not get to its end, if it did not.
    stopped: Option<String>,
}

/// How an explanation stands after its check. It displays and serializes as a word in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Standing {
    /// All that it says is proven from the givens.
    Good,
    /// A step, its position or its conclusion is wrong.
    Bad,
    /// Its steps hold and its solution is right, but the steps show only a part of the way there.
    Assumed,
    /// Its steps hold, but it stops short of the solution or has no steps.
    Unfinished,
    /// Its puzzle is missing, or does not have exactly one solution.
    Unsound,
}

/// The result of `ninebit verify --steps` for one explanation. It displays as what it falls short in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CheckResult {
    /// The number of the first bad step, if a step is bad.
    pub step: Option<usize>,
    /// Why it is not good, unless it is.
    pub error: Option<String>,
    /// How it stands.
    pub status: Standing,
    /// How many steps are proven, if it is good or assumed.
    #[serde(skip)]
    pub steps: usize,
}

impl CheckResult {
    /// Whether it is good, or has steps that hold from a position that is sound.
    pub fn passes(&self) -> bool {
        self.status == Standing::Good || self.status == Standing::Assumed && self.steps > 0
    }

    fn short(status: Standing, why: impl fmt::Display) -> Self {
        Self { step: None, error: Some(why.to_string()), status, steps: 0 }
    }
}

impl<S> StatedExplanation<S> {
    /// Checks its start, each step as `read` makes it out, and then what it says of the end.
    pub fn check<E: fmt::Display>(&self, read: impl Fn(&S) -> Result<Claim, E>) -> CheckResult {
        let (Ok(result) | Err(result)) = self.try_check(read);
        result
    }

    fn try_check<E: fmt::Display>(
        &self,
        read: impl Fn(&S) -> Result<Claim, E>,
    ) -> Result<CheckResult, CheckResult> {
        let Some(PuzzleForm(puzzle)) = &self.puzzle else {
            let says_nothing = self.steps().is_empty() && !self.solved;
            let status = if says_nothing { Standing::Unsound } else { Standing::Bad };
            return Err(CheckResult::short(status, "it has no `puzzle`"));
        };
        let verdict = ninebit_core::check(puzzle);
        let solution = if let Verdict::Unique(solution) = &verdict { Some(solution) } else { None };
        let start = self.start(puzzle, solution)?;
        let end = self.follow_steps(start, solution, read)?;
        self.check_conclusion(&end, verdict.solution())?;

        let steps = self.steps().len();
        let is_from_givens = self.position.is_none_or(|it| assumes_nothing(&it, puzzle));
        let is_whole_solution = self.look.is_none() && !self.alternatives;
        let blanks = if self.only.is_some() && self.solved { 0 } else { end.blanks().len() };
        let unfinished = |why: &str| Err(CheckResult::short(Standing::Unfinished, why));
        match verdict {
            Verdict::None => {
                Err(CheckResult::short(Standing::Unsound, "its puzzle has no solution"))
            }
            Verdict::Multiple(_) => {
                Err(CheckResult::short(Standing::Unsound, "its puzzle has more than one solution"))
            }
            _ if steps == 0 && !end.blanks().is_empty() => unfinished("it has no steps"),
            _ if self.stopped.is_some() => unfinished("its search was cut short"),
            _ if is_whole_solution && blanks > 0 => {
                unfinished(&format!("it leaves {}", counted(blanks, "blank")))
            }
            _ if is_whole_solution && !(is_from_givens && end.blanks().is_empty()) => {
                let why = "its steps do not go all the way from the givens to its solution";
                Ok(CheckResult { steps, ..CheckResult::short(Standing::Assumed, why) })
            }
            _ => Ok(CheckResult { step: None, error: None, status: Standing::Good, steps }),
        }
    }

    fn steps(&self) -> &[S] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// The position of the first step, which has to be one of `puzzle` and to keep its `solution`.
    fn start(&self, puzzle: &Marks, solution: Option<&Solution>) -> Result<Position, CheckResult> {
        let Some(position) = self.position else { return Ok(Position::from(puzzle)) };
        if position.puzzle() != *puzzle && position.puzzle() != scale_start(puzzle).puzzle() {
            return Err(bad("its `position` is one of another puzzle"));
        }
        match solution.and_then(|solution| lost_cell(&position, solution)) {
            Some(cell) => {
                Err(bad(format!("its `position` rules out the solution's digit in {cell}")))
            }
            None => Ok(position),
        }
    }

    /// The position after the last step. `solution` is the only one, if there is just one.
    fn follow_steps<E: fmt::Display>(
        &self,
        start: Position,
        solution: Option<&Solution>,
        read: impl Fn(&S) -> Result<Claim, E>,
    ) -> Result<Position, CheckResult> {
        let mut position = start;
        for (index, step) in self.steps().iter().enumerate() {
            let step_number = Some(index.saturating_add(self.only.unwrap_or(1)));
            let bad_step = |why: String| CheckResult { step: step_number, ..bad(why) };
            let claim = read(step).map_err(|error| bad_step(error.to_string()))?;
            let taken_in = if self.alternatives { &start } else { &position };
            claim.check(taken_in).map_err(|error| bad_step(error.to_string()))?;
            if claim.assumes_uniqueness() && solution.is_none() {
                let why = "it assumes that the puzzle has just one solution, which is not so";
                return Err(bad_step(why.into()));
            }
            claim.apply(&mut position);
            if let Some(cell) = solution.and_then(|solution| lost_cell(&position, solution)) {
                return Err(bad_step(format!("it rules out the solution's digit in {cell}")));
            }
        }
        Ok(position)
    }

    /// Checks `solved` and `grid`. One step alone does not lead to them, so there they have to agree
    /// with the solution.
    fn check_conclusion(
        &self,
        end: &Position,
        solution: Option<&Solution>,
    ) -> Result<(), CheckResult> {
        let is_one_step = self.only.is_some();
        let grid = self.grid.filter(|_| is_one_step).unwrap_or(*end.grid());
        let blanks = 81 - grid.filled().len();
        let is_right =
            |solution: &Solution| grid.digits().all(|(cell, digit)| solution[cell] == digit);
        if self.solved && blanks > 0 {
            Err(bad(format!("it is said to be solved, but leaves {}", counted(blanks, "blank"))))
        } else if self.grid.is_some_and(|stated| stated != grid) {
            Err(bad("its steps do not lead to its `grid`"))
        } else if (self.solved || is_one_step) && !solution.is_some_and(is_right) && blanks == 0 {
            Err(bad("its `grid` does not solve its puzzle"))
        } else {
            Ok(())
        }
    }
}

fn bad(why: impl fmt::Display) -> CheckResult {
    CheckResult::short(Standing::Bad, why)
}

/// The first cell in which `position` no longer allows the digit of `solution`.
fn lost_cell(position: &Position, solution: &Solution) -> Option<Cell> {
    let marks = position.marks();
    Cell::ALL.into_iter().find(|&cell| !marks[cell].contains(solution[cell]))
}

/// The rating scale starts from a puzzle of its own, in which some singles are still to be placed.
fn scale_start(puzzle: &Marks) -> Position {
    *Rater::new().path(puzzle).position()
}

/// Whether `position` has every candidate that the start of `puzzle` has, and no more digits.
fn assumes_nothing(position: &Position, puzzle: &Marks) -> bool {
    *position == Position::from(puzzle) || *position == scale_start(puzzle)
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Good => "good",
            Self::Bad => "bad",
            Self::Assumed => "assumed",
            Self::Unfinished => "unfinished",
            Self::Unsound => "unsound",
        })
    }
}

impl fmt::Display for CheckResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.status, self.step, &self.error) {
            (_, _, None) => write!(f, "{}", self.status),
            (_, Some(number), Some(error)) => write!(f, "step {number}: {error}"),
            (Standing::Bad, None, Some(error)) => f.write_str(error),
            (status, None, Some(error)) => write!(f, "{status}: {error}"),
        }
    }
}
