//! What assumptions and singles tell of a puzzle.

use std::mem;

use crate::search::is_cancelled;
use crate::{
    Cancelled, Cell, CellSet, Digit, DigitSet, Marks, Solution, Solver, Start, Trial, Verdict,
    lanes,
};

impl Solver {
    /// Where naked and hidden singles lead from each of `assumptions`, in order. The singles that
    /// `marks` have by themselves come first, and do not count.
    pub fn follow(&self, marks: &Marks, assumptions: &[(Cell, Digit)]) -> Vec<Trial> {
        lanes::follow(self.context(), marks, assumptions)
    }

    /// The least depth of trial and error that solves the puzzle, as Denis Berthier defines it. `None`
    /// if that is above `most`, or the puzzle does not have exactly one solution.
    ///
    /// Depth 0 is naked and hidden singles. At any other, a candidate goes if assuming it leads to a
    /// contradiction at one depth less. No puzzle of givens is known to need more than 3.
    ///
    /// ```
    /// use ninebit_core::{Grid, Solver};
    ///
    /// let puzzle: Grid =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    ///         .parse()?;
    /// assert_eq!(Solver::new().depth(&puzzle, 3)?, Some(2));
    /// assert_eq!(Solver::new().depth(&puzzle, 1)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn depth<'a>(
        &self,
        start: impl Into<Start<'a>>,
        most: u8,
    ) -> Result<Option<u8>, Cancelled> {
        let Some((mut marks, solution)) = self.marks_and_solution(start.into())? else {
            return Ok(None);
        };
        for depth in 0..=most {
            marks = self.reduced(&marks, depth, Some(&solution))?.unwrap_or(marks);
            if open_cells(&marks).is_empty() {
                return Ok(Some(depth));
            }
        }
        Ok(None)
    }

    /// A smallest set of blanks whose digits, if they were given, would let naked and hidden singles
    /// solve the puzzle. Of several, it is the first in row order. `None` unless the puzzle has
    /// exactly one solution.
    ///
    /// # Errors
    ///
    /// If its token is cancelled.
    pub fn backdoor<'a>(&self, start: impl Into<Start<'a>>) -> Result<Option<CellSet>, Cancelled> {
        let Some((marks, solution)) = self.marks_and_solution(start.into())? else {
            return Ok(None);
        };
        for size in 0..=81 {
            if let Some(cells) = self.backdoor_among(CellSet::ALL, size, &marks, &solution)? {
                return Ok(Some(cells));
            }
        }
        Ok(None)
    }

    fn marks_and_solution(&self, start: Start<'_>) -> Result<Option<(Marks, Solution)>, Cancelled> {
        let Verdict::Unique(solution) = self.check(start)? else { return Ok(None) };
        Ok(Some((Marks::from_fn(|cell| start.allowed(cell)), solution)))
    }

    /// What trial and error to `depth` leaves of `marks`. `None` if it meets a contradiction. The digits
    /// of a `solution` are not tried.
    fn reduced(
        &self,
        marks: &Marks,
        depth: u8,
        solution: Option<&Solution>,
    ) -> Result<Option<Marks>, Cancelled> {
        if is_cancelled(self.context().cancel) {
            return Err(Cancelled);
        }
        if depth == 0 {
            return Ok(lanes::settle(self.context(), marks));
        }
        let by_singles = |marks: &Marks| lanes::refute(self.context(), marks, u32::MAX, solution);
        let Some(mut marks) = by_singles(marks) else { return Ok(None) };
        // The candidates that are known to hold in `marks` as they now are.
        let (mut holding, mut has_changed) = (Marks::EMPTY, depth > 1);
        while mem::take(&mut has_changed) {
            for (cell, digit) in self.most_telling_first(&marks, solution) {
                if !(marks[cell] - holding[cell]).contains(digit) {
                    continue;
                }
                let mut trial = marks;
                trial[cell] = DigitSet::only(digit);
                if let Some(end) = self.reduced(&trial, depth - 1, None)? {
                    // What is filled there would hold by itself too.
                    end.singles().digits().for_each(|(cell, digit)| holding[cell].insert(digit));
                    continue;
                }
                marks[cell].remove(digit);
                let Some(fewer) = by_singles(&marks) else { return Ok(None) };
                (marks, holding, has_changed) = (fewer, Marks::EMPTY, true);
            }
        }
        Ok(Some(marks))
    }

    /// The open candidates that are not of `solution`, those first that rule out most others.
    fn most_telling_first(&self, marks: &Marks, solution: Option<&Solution>) -> Vec<(Cell, Digit)> {
        let mut candidates = Vec::new();
        for cell in open_cells(marks) {
            let digits = solution.map_or(marks[cell], |it| marks[cell].without(it[cell]));
            candidates.extend(digits.iter().map(|digit| (cell, digit)));
        }
        let mut ranked =
            Vec::from_iter(self.follow(marks, &candidates).into_iter().zip(candidates));
        ranked.sort_by_key(|&(trial, _)| match trial {
            Trial::Fails { .. } => 0,
            Trial::Holds { removed, .. } => u16::MAX - removed,
        });
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// The first backdoor that has `size` of `cells`.
    fn backdoor_among(
        &self,
        cells: CellSet,
        size: usize,
        marks: &Marks,
        solution: &Solution,
    ) -> Result<Option<CellSet>, Cancelled> {
        let Some(marks) = self.reduced(marks, 0, None)? else { return Ok(None) };
        let open = open_cells(&marks);
        let mut left = cells & open;
        if size == 0 {
            return Ok(open.is_empty().then_some(CellSet::EMPTY));
        }
        if size == 1 {
            let truths = Vec::from_iter(left.iter().map(|cell| (cell, solution[cell])));
            let fills_all = |trial| matches!(trial, Trial::Holds { filled, .. } if usize::from(filled) == open.len());
            let place = self.follow(&marks, &truths).into_iter().position(fills_all);
            return Ok(place.map(|place| CellSet::only(truths[place].0)));
        }
        for cell in left {
            left.remove(cell);
            let mut given = marks;
            given[cell] = DigitSet::only(solution[cell]);
            if let Some(rest) = self.backdoor_among(left, size - 1, &given, solution)? {
                return Ok(Some(rest.with(cell)));
            }
        }
        Ok(None)
    }
}

fn open_cells(marks: &Marks) -> CellSet {
    !marks.singles().filled()
}
