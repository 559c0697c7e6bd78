//! A puzzle being played.

use ninebit_core::{
    Cancelled, Cell, CellSet, Digit, DigitSet, Grid, MarkKind, Marks, Progress, Solver, Start,
};

use crate::play::sheet::{Move, Sheet};
use crate::{Diagnosis, Effect, Mistake, Position, check_answer};

/// A puzzle being played: its givens, the player's entries and marks, and the moves so far.
///
/// A move is taken as it is, right or wrong, and says whether it changed anything. One that did can
/// be undone. No move changes a given.
///
/// A blank has two [kinds of marks](MarkKind). *Notes* are the player's own reminders: they are never
/// judged, and no step rests on them. *Candidates* are the cell's whole list, as filling or a hint
/// wrote it. A mark that a peer's digit has taken off comes back when that digit goes.
///
/// ```
/// use ninebit_candidates::Game;
/// use ninebit_core::{Cell, Digit, Puzzle};
///
/// let puzzle: Puzzle =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// let mut game = Game::new(&puzzle);
/// game.enter("r1c2".parse()?, Digit::ALL[8]);
/// assert!(game.diagnose().unwrap().to_string().starts_with("The digit in r1c2 is wrong."));
/// game.undo();
///
/// let solution = game.position().solution()?;
/// for cell in Cell::ALL {
///     game.enter(cell, solution[cell]);
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// With the feature `serde`, a game is stored whole, with its moves and a format `version`. Every
/// later release reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) sheet: Sheet,
    /// For each move, the latest last, the cells as they were before it.
    pub(crate) undo: Vec<Move>,
    pub(crate) redo: Vec<Move>,
}

impl Game {
    /// The start of a puzzle, given as a grid or as pencil marks. Among marks, a cell that has none
    /// is not yet marked, and allows every digit.
    pub fn new<'a>(puzzle: impl Into<Start<'a>>) -> Self {
        let puzzle = puzzle.into();
        let allowed = |cell| Some(puzzle.allowed(cell)).filter(|digits| !digits.is_empty());
        let sheet = Sheet::new(Marks::from_fn(|cell| allowed(cell).unwrap_or(DigitSet::ALL)));
        Self { sheet, undo: Vec::new(), redo: Vec::new() }
    }

    /// This puzzle as it was played elsewhere, with no moves to undo. Where `progress` has
    /// another digit for a given, that is a mistake until it is erased.
    #[must_use]
    pub fn with_progress(self, progress: &Progress) -> Self {
        let sheet = Sheet::with_progress(self.sheet.puzzle, progress);
        Self { sheet, undo: Vec::new(), redo: Vec::new() }
    }

    /// The same work on a puzzle that has `digit` as the given in `cell`, or no given there. This mends a
    /// slip in copying the puzzle. The new game has no moves to undo.
    #[must_use]
    pub fn with_given(&self, cell: Cell, digit: Option<Digit>) -> Self {
        let (mut puzzle, mut progress) = (*self.puzzle(), self.progress());
        puzzle[cell] = digit.map_or(DigitSet::ALL, DigitSet::only);
        progress.filled.set(cell, digit);
        Self::new(&puzzle).with_progress(&progress)
    }

    /// Whether `filled` seems to be progress in this puzzle, and not another puzzle: it keeps the
    /// givens, but for a slip or two in copying them, or it holds only cells that are not given.
    pub fn is_continued_by(&self, filled: &Grid) -> bool {
        let givens = self.givens();
        let kept = givens.digits().filter(|&(cell, digit)| filled.get(cell) == Some(digit)).count();
        let (given, filled) = (givens.filled(), filled.filled());
        kept == given.len()
            || kept + 2 >= given.len() && (given.is_subset(filled) || filled.len() > given.len())
            || !given.intersects(filled)
    }

    /// What the puzzle itself allows in each cell.
    pub fn puzzle(&self) -> &Marks {
        &self.sheet.puzzle
    }

    /// The digits that were there from the start.
    pub fn givens(&self) -> Grid {
        self.sheet.puzzle.singles()
    }

    /// The player's digits.
    pub fn entries(&self) -> Grid {
        self.sheet.entries()
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.sheet.digit(cell))
    }

    /// The player's notes in `cell`. A filled cell shows none.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.sheet.marks(cell, MarkKind::Notes)
    }

    /// The candidates that are written in `cell`. A filled cell shows none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.sheet.marks(cell, MarkKind::Candidates)
    }

    /// The notes and the candidates of `cell` together.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        self.notes(cell) | self.candidates(cell)
    }

    /// All that the player sees.
    pub fn progress(&self) -> Progress {
        let mut progress = Progress::new(self.grid());
        progress.notes = Marks::from_fn(|cell| self.notes(cell));
        progress.candidates = Marks::from_fn(|cell| self.candidates(cell));
        progress
    }

    /// The position to reason from. A blank with no candidates written has all that its peers allow,
    /// whatever its notes say.
    pub fn position(&self) -> Position {
        self.sheet.position()
    }

    /// A sentence that tells the player that help goes by the digits, if some cell has only notes.
    pub fn remark_on_notes(&self) -> Option<&'static str> {
        let has_only_notes =
            |&cell| !self.notes(cell).is_empty() && self.candidates(cell).is_empty();
        let remark =
            "Your marks count as notes, which rule nothing out, so this reasons from the digits.";
        Cell::ALL.iter().any(has_only_notes).then_some(remark)
    }

    /// Whether the grid is full, keeps to the puzzle and obeys the rules.
    pub fn is_won(&self) -> bool {
        self.changed_givens().next().is_none() && check_answer(self.puzzle(), &self.grid()).is_ok()
    }

    /// The cells whose digit a peer has too. This gives away nothing that the player cannot see.
    pub fn clashes(&self) -> CellSet {
        let grid = self.grid();
        let clashes = |&(cell, digit): &(Cell, Digit)| {
            cell.peers().iter().any(|peer| grid.get(peer) == Some(digit))
        };
        grid.digits().filter(clashes).map(|(cell, _)| cell).collect()
    }

    /// What is wrong with the puzzle, or with the entries and candidates, if anything.
    pub fn diagnose(&self) -> Option<Diagnosis> {
        self.diagnose_at(&Solver::new(), &self.position()).ok()?
    }

    /// What is wrong, for a caller that has the position already and a `solver` that may be cancelled.
    pub(crate) fn diagnose_at(
        &self,
        solver: &Solver,
        position: &Position,
    ) -> Result<Option<Diagnosis>, Cancelled> {
        Diagnosis::new(solver, position, self.changed_givens().map(Mistake::WrongDigit).collect())
    }

    /// How many moves must be undone to leave no mistake. It is `None` if no number will do, as when the
    /// game came with its mistake.
    pub fn moves_since_mistake(&self) -> Option<usize> {
        let solution = self.position().solution().ok()?;
        let (mut earlier, mut moves) = (self.clone(), 0);
        while earlier.changed_givens().next().is_some()
            || !earlier.position().mistakes(&solution).is_empty()
        {
            if !earlier.undo() {
                return None;
            }
            moves += 1;
        }
        Some(moves)
    }

    /// Writes `digit` in `cell`, in place of any entry. It takes no mark off other cells.
    pub fn enter(&mut self, cell: Cell, digit: Digit) -> bool {
        !self.sheet.is_given(cell) && self.play(|sheet| sheet.set_entry(cell, Some(digit)))
    }

    /// Writes `digit` in `cell`, and takes it off the marks of the cell's peers.
    pub fn place(&mut self, cell: Cell, digit: Digit) -> bool {
        !self.sheet.is_given(cell) && self.play(|sheet| sheet.place(cell, digit))
    }

    /// Erases the entry in `cell`, or its marks if it has no entry.
    pub fn erase(&mut self, cell: Cell) -> bool {
        self.play(|sheet| sheet.erase(cell))
    }

    /// Erases every entry and every mark, as one move.
    pub fn restart(&mut self) -> bool {
        self.play(|sheet| *sheet = Sheet::new(sheet.puzzle))
    }

    /// Takes `digit` off the marks of a blank cell, or else marks it: as one more candidate if the
    /// cell has candidates, and otherwise as a note.
    pub fn toggle_mark(&mut self, cell: Cell, digit: Digit) -> bool {
        let (notes, candidates) = (self.notes(cell), self.candidates(cell));
        if self.marks(cell).contains(digit) {
            return self.play(|sheet| {
                sheet.set_marks(cell, MarkKind::Notes, notes.without(digit));
                sheet.set_marks(cell, MarkKind::Candidates, candidates.without(digit));
            });
        }
        let kind = if candidates.is_empty() { MarkKind::Notes } else { MarkKind::Candidates };
        self.toggle_mark_as(cell, digit, kind)
    }

    /// Adds `digit` to the marks of this `kind` in a blank cell, or takes it off them.
    pub fn toggle_mark_as(&mut self, cell: Cell, digit: Digit, kind: MarkKind) -> bool {
        self.set_marks(cell, kind, self.sheet.marks(cell, kind) ^ DigitSet::only(digit))
    }

    /// Gives a blank cell these marks of this `kind`.
    pub fn set_marks(&mut self, cell: Cell, kind: MarkKind, marks: DigitSet) -> bool {
        self.play(|sheet| sheet.set_marks(cell, kind, marks))
    }

    /// Makes all the marks this `kind`, as one move. With it, a player says that their notes are
    /// whole lists, or that their candidates are not.
    pub fn take_marks_as(&mut self, kind: MarkKind) -> bool {
        let progress = self.progress();
        let marks = Marks::from_fn(|cell| self.marks(cell));
        let changed = progress.with_marks_of_kind(&marks, kind);
        self.play(|sheet| {
            for cell in Cell::ALL {
                sheet.set_marks(cell, MarkKind::Notes, changed.notes[cell]);
                sheet.set_marks(cell, MarkKind::Candidates, changed.candidates[cell]);
            }
        })
    }

    /// Writes the candidates of every blank, as one move. A cell that has candidates already only
    /// loses those that a filled peer rules out.
    pub fn fill_marks(&mut self) -> bool {
        let position = self.position();
        self.play(|sheet| {
            for cell in position.blanks() {
                sheet.set_marks(cell, MarkKind::Candidates, position.candidates(cell));
            }
        })
    }

    /// Takes a step, such as that of a hint, as one move. A cell that loses a candidate gets the
    /// others written as its candidates.
    pub fn apply(&mut self, effect: &Effect) -> bool {
        let mut position = self.position();
        self.play(|sheet| {
            for placed in effect.placements() {
                if sheet.digit(placed.cell).is_none() {
                    sheet.place(placed.cell, placed.digit);
                }
            }
            for &removed in effect.removals() {
                if position.has(removed) {
                    let (cell, digit) = (removed.cell, removed.digit);
                    position.remove(cell, digit);
                    sheet.set_marks(cell, MarkKind::Candidates, position.candidates(cell));
                    let notes = sheet.marks(cell, MarkKind::Notes);
                    sheet.set_marks(cell, MarkKind::Notes, notes.without(digit));
                }
            }
        })
    }

    /// Takes several steps, such as all those of a hint, as one move.
    pub fn apply_all<'a>(&mut self, effects: impl IntoIterator<Item = &'a Effect>) -> bool {
        self.as_one_move(|game| effects.into_iter().for_each(|effect| _ = game.apply(effect)))
    }

    /// Makes all the moves of `make` as one, which a single undo takes back.
    pub fn as_one_move(&mut self, make: impl FnOnce(&mut Self)) -> bool {
        let mut draft = Self { sheet: self.sheet.clone(), undo: Vec::new(), redo: Vec::new() };
        make(&mut draft);
        self.play(|sheet| *sheet = draft.sheet)
    }

    /// Takes back the latest move, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(cells) = self.undo.pop() else { return false };
        let replaced = self.sheet.restore(cells);
        self.redo.push(replaced);
        true
    }

    /// Makes again the move that was last undone, unless another has been made since.
    pub fn redo(&mut self) -> bool {
        let Some(cells) = self.redo.pop() else { return false };
        let replaced = self.sheet.restore(cells);
        self.undo.push(replaced);
        true
    }

    /// Whether there is a move to [`undo`](Self::undo).
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is a move to [`redo`](Self::redo).
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn changed_givens(&self) -> impl Iterator<Item = Cell> {
        let entries = self.entries();
        entries.filled().iter().filter(move |&cell| self.sheet.digit(cell) != entries.get(cell))
    }

    /// Makes `change` as one move, if it changes anything that the player sees.
    fn play(&mut self, change: impl FnOnce(&mut Sheet)) -> bool {
        let (before, shown) = (self.sheet.clone(), (self.entries(), self.progress()));
        change(&mut self.sheet);
        if (self.entries(), self.progress()) == shown {
            self.sheet = before;
            return false;
        }
        self.undo.push(self.sheet.move_to(&before));
        self.redo.clear();
        true
    }
}
