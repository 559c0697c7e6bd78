//! What hunters of hard and rare puzzles ask of one.

use std::fmt;

use ninebit_core::{Cancelled, CellSet, Minimizer, Puzzle, Solver, automorphisms};

/// The result of `ninebit analyze`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AnalysisResult {
    /// The least depth of trial and error that solves it. Depth 0 is singles.
    pub depth: u8,
    /// The fewest blanks whose digits would let singles solve it.
    pub backdoor: Backdoor,
    /// How many rearrangements leave it the same. Leaving it alone is one.
    pub automorphisms: u32,
    /// Whether it needs all its clues.
    pub minimal: bool,
}

/// A smallest set of blanks whose digits would let singles solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Backdoor {
    /// How many they are.
    pub size: usize,
    /// The first such set in row order.
    pub cells: CellSet,
}

impl AnalysisResult {
    /// The result for a `puzzle` with one solution, whose [`depth`](Solver::depth) is known.
    ///
    /// # Errors
    ///
    /// If the token of `solver` is cancelled.
    pub fn new(puzzle: &Puzzle, depth: u8, solver: &Solver) -> Result<Self, Cancelled> {
        let cells = solver.backdoor(puzzle)?.unwrap_or_default();
        let redundant = Minimizer::new().with_solver(solver.clone()).redundant(puzzle.grid())?;
        Ok(Self {
            depth,
            backdoor: Backdoor { size: cells.len(), cells },
            automorphisms: automorphisms(puzzle),
            minimal: redundant.is_some_and(|clues| clues.is_empty()),
        })
    }
}

impl fmt::Display for AnalysisResult {
    /// Four fields, with tabs between them.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "depth {}\tbackdoor {}", self.depth, self.backdoor.size)?;
        for cell in self.backdoor.cells {
            write!(f, " {cell}")?;
        }
        let minimal = if self.minimal { "minimal" } else { "not minimal" };
        writeln!(f, "\tautomorphisms {}\t{minimal}", self.automorphisms)
    }
}
