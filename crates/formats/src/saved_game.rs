//! A record with a player's progress: how that is built up, and the positions that it stands for.

use ninebit_core::{Cell, Digit, DigitSet, Grid, MarkKind, Marks, Progress, Start};

use crate::{Clues, Record};

impl Record {
    /// This record as a player's progress in `puzzle`, for an input that is a puzzle and then a
    /// second grid. Without a `kind`, its marks are candidates if every blank has some.
    pub fn as_progress_in(&self, puzzle: &Clues, kind: Option<MarkKind>) -> Option<Progress> {
        let own = self.progress_or_start()?;
        let marks = match (&self.puzzle, self.progress()) {
            (Ok(Clues::Marks(allowed)), None) => written(allowed),
            _ => return Some(own),
        };
        // The second grid may leave out the givens, which are no blanks for all that.
        let whole = with_digits(Progress::new(puzzle.givens()), &own.filled);
        let mut progress = match kind {
            Some(kind) => whole.with_marks_of_kind(&marks, kind),
            None => whole.with_marks(&marks),
        };
        progress.filled = own.filled;
        Some(progress)
    }

    /// The marks of the player's position as they were written, or else those of the puzzle.
    pub(crate) fn written_position(&self) -> Option<Marks> {
        Some(match (self.puzzle.as_ref().ok()?, self.progress()) {
            (Clues::Givens(givens), None) => givens.into(),
            (Clues::Marks(allowed), None) => **allowed,
            (puzzle, Some(progress)) => position(puzzle, &progress.filled, &progress.marks()),
        })
    }

    /// Makes the player's digits and candidates the puzzle. Notes rule nothing out.
    pub(crate) fn start_from_progress(&mut self) {
        let (Ok(puzzle), Some(progress)) = (&self.puzzle, self.progress()) else { return };
        let (filled, marks) =
            (progress.filled, position(puzzle, &progress.filled, &progress.candidates));
        self.puzzle = Ok(if marks == Marks::from(&filled) { filled.into() } else { marks.into() });
    }

    /// This record with its marks taken for this `kind`, whatever they seemed to be.
    #[must_use]
    pub fn with_marks_as(mut self, kind: MarkKind) -> Self {
        let progress = match (&self.puzzle, self.progress()) {
            (_, Some(progress)) => progress.with_marks_of_kind(&progress.marks(), kind),
            (Ok(Clues::Marks(allowed)), None) if kind == MarkKind::Notes => {
                let (givens, notes) = (allowed.singles(), written(allowed));
                self.puzzle = Ok(givens.into());
                Progress::new(givens).with_marks_of_kind(&notes, kind)
            }
            _ => return self,
        };
        self.with_progress(progress)
    }
}

/// The marks that a puzzle of pencil marks shows. A blank that allows every digit shows none.
fn written(allowed: &Marks) -> Marks {
    Marks::from_fn(
        |cell| if allowed[cell] == DigitSet::ALL { DigitSet::EMPTY } else { allowed[cell] },
    )
}

/// Each filled cell's digit, and each blank's `marks`, or if it has none, the digits that it may take.
fn position(puzzle: &Clues, filled: &Grid, marks: &Marks) -> Marks {
    let (puzzle, unmarked) = (Start::from(puzzle), Marks::from(filled));
    Marks::from_fn(|cell| match filled.get(cell) {
        Some(digit) => DigitSet::only(digit),
        None if marks[cell].is_empty() => unmarked[cell] & puzzle.allowed(cell),
        None => marks[cell] & puzzle.allowed(cell),
    })
}

/// `progress` with its blanks filled as far as `digits` has them.
pub fn with_digits(progress: Progress, digits: &Grid) -> Progress {
    let filled = Grid::from_fn(|cell| progress.filled.get(cell).or(digits.get(cell)));
    Progress::new(filled).with_marks(&progress.marks())
}

/// `progress` after a move of a program that keeps every cell's candidates for the player: `digit`
/// is entered in `cell`, or else taken off its candidates.
pub fn after_move(mut progress: Progress, cell: Cell, digit: Digit, is_entered: bool) -> Progress {
    if is_entered {
        progress.filled.set(cell, Some(digit));
        progress.candidates[cell] = DigitSet::EMPTY;
        cell.peers().iter().for_each(|peer| progress.candidates[peer].remove(digit));
        return progress;
    }
    if progress.candidates == Marks::EMPTY {
        progress =
            progress.with_marks_of_kind(&Marks::from(&progress.filled), MarkKind::Candidates);
    }
    progress.candidates[cell].remove(digit);
    progress
}
