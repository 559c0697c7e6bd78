//! Solution grids on which very hard puzzles are common.
//!
//! Three digits cannot fill these twelve cells, and no short trial shows that:
//!
//! ```text
//!   G . . | x . .
//!   . x . | . x .
//!   . . x | . . x
//!   ------+------
//!   x . . | . . x
//!   . x . | . x .
//!   . . x | x . .
//! ```
//!
//! So the guardian `G` has a fourth digit. The three stay candidates of all twelve if they are given only
//! in the one box that sees none of those cells.

use crate::random::Random;
use crate::{Cancelled, Cell, CellSet, DigitSet, Marks, Solution, Solver, Transform};

const GUARDIAN: Cell = Cell::ALL[0];
const OTHERS: [usize; 11] = [3, 10, 13, 20, 23, 27, 32, 37, 40, 47, 48];
const THREE_DIGITS: DigitSet = DigitSet::from_bits_truncate(0b111);
const FREE_BOX: CellSet = Cell::ALL[80].block().cells();

/// So many cells get a random digit if that leaves a solution. The search fills in the rest.
const DRAWN_CELLS: usize = 24;

/// A grid with a tridagon anywhere, and the cells that may be its clues. All of those give one solution.
pub fn draw(solver: &Solver, random: &mut Random) -> Result<(Solution, CellSet), Cancelled> {
    loop {
        let Some(solution) = solver.solve(&random_marks(solver, random)?)? else { continue };
        let spoils = |cell: Cell| THREE_DIGITS.contains(solution[cell]) && !FREE_BOX.contains(cell);
        let hidden: CellSet = Cell::ALL.into_iter().filter(|&cell| spoils(cell)).collect();
        let clues = solution.grid.without(hidden.with(GUARDIAN));
        if solver.count(&clues, 2)? == 1 {
            let transform = Transform::drawn(random);
            return Ok((
                Solution { grid: transform.grid(&solution.grid) },
                transform.grid(&clues).filled(),
            ));
        }
    }
}

fn random_marks(solver: &Solver, random: &mut Random) -> Result<Marks, Cancelled> {
    let (mut marks, mut cells) = (Marks::ALL, Cell::ALL);
    OTHERS.into_iter().for_each(|index| marks[Cell::ALL[index]] = THREE_DIGITS);
    marks[GUARDIAN] = !THREE_DIGITS;
    random.shuffle(&mut cells);
    for &cell in &cells[..DRAWN_CELLS] {
        let (mut narrower, mut digits) = (marks, Vec::from_iter(marks[cell]));
        random.shuffle(&mut digits);
        narrower[cell] = DigitSet::only(digits[0]);
        if solver.count(&narrower, 1)? == 1 {
            marks = narrower;
        }
    }
    Ok(marks)
}
