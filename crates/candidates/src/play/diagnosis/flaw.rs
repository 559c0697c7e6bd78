//! What is wrong with a puzzle.

use std::fmt;
use std::ops::ControlFlow;

use ninebit_core::{
    Cancelled, Cell, CellSet, Conflict, DigitSet, Marks, Puzzle, Solution, Solver, Verdict,
};

use crate::Position;
use crate::present::wording::phrases::{and, or};

/// Why a puzzle does not have exactly one solution. It displays as a few sentences for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Two givens break the rules as they stand.
    Conflict(Conflict),
    /// There is no solution.
    #[non_exhaustive]
    NoSolution {
        /// Givens that cannot all be right, although any fewer of them can. In a pencil-mark
        /// puzzle these are cells with their marks.
        givens: Vec<(Cell, DigitSet)>,
        /// Those whose removal alone gives the whole puzzle a solution. A lone slip is among them.
        suspects: CellSet,
    },
    /// There are several solutions.
    #[non_exhaustive]
    ManySolutions {
        /// Two of them that are much alike.
        solutions: [Solution; 2],
        /// The cells in which those differ.
        cells: CellSet,
    },
}

impl Position {
    /// The only solution of the puzzle, whatever has been filled in or removed since its start.
    ///
    /// # Errors
    ///
    /// If the puzzle has no solution, or more than one.
    pub fn solution(&self) -> Result<Solution, Box<Flaw>> {
        self.solution_by(&Solver::new()).expect("only a token cancels a solver")
    }

    /// The only solution, by a `solver` that may be cancelled. Pencil marks can keep it busy for seconds.
    pub(super) fn solution_by(
        &self,
        solver: &Solver,
    ) -> Result<Result<Solution, Box<Flaw>>, Cancelled> {
        Ok(Err(Box::new(match self.check_puzzle(solver)? {
            Verdict::Unique(solution) => return Ok(Ok(solution)),
            Verdict::Multiple(solution) => many_solutions(solver, &self.puzzle(), solution)?,
            Verdict::None => match Puzzle::try_from(self.givens()) {
                Ok(_) => no_solution(solver, &self.puzzle())?,
                Err(conflict) => Flaw::Conflict(conflict),
            },
        })))
    }
}

fn no_solution(solver: &Solver, puzzle: &Marks) -> Result<Flaw, Cancelled> {
    let is_solvable = |kept: CellSet| {
        let marks =
            Marks::from_fn(|cell| if kept.contains(cell) { puzzle[cell] } else { DigitSet::ALL });
        solver.solve(&marks).map(|solution| solution.is_some())
    };
    let clues: CellSet =
        Cell::ALL.into_iter().filter(|&cell| puzzle[cell] != DigitSet::ALL).collect();
    let mut suspects = CellSet::EMPTY;
    for cell in clues {
        if is_solvable(clues.without(cell))? {
            suspects.insert(cell);
        }
    }

    // Dropping first what has least to do with the suspects tends to leave a small set.
    let mut others: Vec<_> = (clues - suspects).iter().collect();
    others.sort_by_key(|cell| (cell.peers() & suspects).len());
    let needed = others.into_iter().try_fold(clues, |kept, cell| {
        Ok(if is_solvable(kept.without(cell))? { kept } else { kept.without(cell) })
    })?;
    let givens = needed.iter().map(|cell| (cell, puzzle[cell])).collect();
    Ok(Flaw::NoSolution { givens, suspects })
}

fn many_solutions(solver: &Solver, puzzle: &Marks, first: Solution) -> Result<Flaw, Cancelled> {
    const SAMPLE: usize = 200;
    let (mut nearest, mut seen) = ((CellSet::ALL, first), 0);
    let _ = solver.for_each_solution(puzzle, |other| {
        let cells: CellSet =
            Cell::ALL.into_iter().filter(|&cell| first[cell] != other[cell]).collect();
        if !cells.is_empty() && cells.len() <= nearest.0.len() {
            nearest = (cells, *other);
        }
        seen += 1;
        if seen < SAMPLE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(Flaw::ManySolutions { solutions: [first, nearest.1], cells: nearest.0 })
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Conflict(conflict) => write!(f, "This puzzle has no solution: {conflict}."),
            Self::NoSolution { givens, suspects } => {
                let named = givens.iter().map(|(cell, digits)| match digits.len() {
                    0 => format!("{cell} (no candidate)"),
                    1 => format!("{cell}={digits}"),
                    _ => format!("{cell}={{{digits}}}"),
                });
                write!(
                    f,
                    "This puzzle has no solution: these givens cannot all be right: {}. ",
                    and(named)
                )?;
                match suspects.len() {
                    0 => f.write_str("More than one given is wrong."),
                    count if count == givens.len() => f.write_str("Check each of them for a slip."),
                    _ => write!(f, "If there is just one slip, it is in {}.", or(*suspects)),
                }
            }
            Self::ManySolutions { solutions, cells } => {
                let [first, second] =
                    solutions.map(|solution| and(cells.iter().map(|cell| solution[cell])));
                write!(
                    f,
                    "This puzzle has more than one solution: {} can be {first}, or else {second}. A given may be missing or mistyped.",
                    and(*cells),
                )
            }
        }
    }
}

impl std::error::Error for Flaw {}
