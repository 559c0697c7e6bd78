use ninebit_core::{
    CancelToken, Cancelled, Cell, CellSet, Digit, DigitSet, Grid, Marks, Puzzle, Solution, Solver,
    Start, Unit, UnitKind, Verdict,
};

use super::geometry::{CELL_AND_PEERS, Slots, slot_of, transposed};
use crate::{Candidate, Effect};

/// A puzzle part-way through: the digits filled in so far, and the candidates of the other cells.
///
/// A blank never has a candidate that a filled peer holds. Nothing else is promised: a position
/// may have no solution, or many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// For each digit, the cells in which the puzzle itself allows it, before any reasoning.
    allowed: [CellSet; 9],
    grid: Grid,
    blanks: CellSet,
    // Three views of the same candidates: by cell, by digit, and by unit and digit.
    candidates: [DigitSet; 81],
    places: [CellSet; 9],
    slots: [[u16; 9]; 27],
}

impl Position {
    /// The position of a player who has filled in `entries` and keeps `marks`.
    ///
    /// A blank with no marks is not yet marked, and keeps all its candidates. Marks that a filled
    /// peer rules out are dropped. Entries are taken as they are, right or wrong.
    #[must_use]
    pub fn with_progress(mut self, entries: &Grid, marks: &Marks) -> Self {
        entries.digits().for_each(|(cell, digit)| self.place(cell, digit));
        for cell in self.blanks.iter().filter(|&cell| !marks[cell].is_empty()) {
            (!marks[cell]).iter().for_each(|digit| self.remove(cell, digit));
        }
        self
    }

    /// The filled cells, whether given or placed since.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that are not yet filled.
    #[inline]
    pub const fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// The digits that `cell` may still take. A filled cell has none.
    #[inline]
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The blanks that have `digit` as a candidate.
    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The blanks of `unit` that have `digit` as a candidate.
    #[inline]
    pub fn places_in(&self, unit: Unit, digit: Digit) -> CellSet {
        self.places(digit) & unit.cells()
    }

    /// Whether `candidate` is still open.
    #[inline]
    pub const fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The digits that are a candidate of any of `cells`.
    #[inline]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// Those of `digits` that are still open in `cells`, in order.
    pub fn open(&self, cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// The blanks with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        // All cells at once: the four bits of each one's count, lowest first.
        let mut counts = [CellSet::EMPTY; 4];
        for mut carry in self.places {
            counts.iter_mut().for_each(|bit| (*bit, carry) = (*bit ^ carry, *bit & carry));
        }
        let agreeing =
            (0..).zip(counts).map(|(bit, set)| if count >> bit & 1 == 1 { set } else { !set });
        agreeing
            .fold(if count <= 9 { self.blanks } else { CellSet::EMPTY }, |cells, set| cells & set)
    }

    /// The candidates of every cell, with its digit for a filled one.
    pub fn marks(&self) -> Marks {
        Marks::from_fn(|cell| self.grid.get(cell).map_or(self.candidates(cell), DigitSet::only))
    }

    /// What the puzzle itself allows in each cell: one digit for a given, and otherwise all nine,
    /// or the marks of a pencil-mark puzzle.
    pub fn puzzle(&self) -> Marks {
        let rows = UnitKind::Row.units().map(|row| {
            transposed(|digit| (self.allowed[digit].bits() >> (9 * row.index())) as u16)
        });
        Marks::from_fn(|cell| DigitSet::from_bits_truncate(rows.as_flattened()[cell.index()]))
    }

    /// How many solutions the puzzle itself has.
    pub(crate) fn check_puzzle(&self, solver: &Solver) -> Result<Verdict, Cancelled> {
        // Givens alone are the quicker to search.
        let (puzzle, open) =
            (self.puzzle(), self.allowed.iter().fold(CellSet::ALL, |all, &it| all & it));
        let givens = puzzle.singles();
        if givens.filled() == !open { solver.check(&givens) } else { solver.check(&puzzle) }
    }

    /// The digits that were there from the start.
    pub fn givens(&self) -> Grid {
        self.puzzle().singles()
    }

    /// Whether nothing has been filled in or removed since the start of the puzzle.
    pub fn is_start(&self) -> bool {
        *self == Self::from(&self.puzzle())
    }

    /// Whether every digit of `solution` is filled in or still a candidate.
    pub fn leads_to(&self, solution: &Solution) -> bool {
        let marks = self.marks();
        Cell::ALL.into_iter().all(|cell| marks[cell].contains(solution[cell]))
    }

    /// Fills `cell`, and takes `digit` from its peers. A filled cell stays as it is.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        if self.blanks.contains(cell) {
            self.blanks.remove(cell);
            self.grid.set(cell, Some(digit));
            // All nine digits at once, which is quicker than asking which it has.
            self.candidates[cell.index()] = DigitSet::EMPTY;
            self.places.iter_mut().for_each(|places| places.remove(cell));
            for (unit, slot) in slot_of(cell) {
                self.slots[unit.index()].iter_mut().for_each(|slots| *slots &= !slot);
            }
            (cell.peers() & self.places(digit)).iter().for_each(|peer| self.remove(peer, digit));
        }
    }

    /// Takes `digit` from the candidates of `cell`.
    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
        for (unit, slot) in slot_of(cell) {
            self.slots[unit.index()][digit.index()] &= !slot;
        }
    }

    /// Makes the placements or the removals of a step.
    pub fn apply(&mut self, effect: &Effect) {
        effect.placements().iter().for_each(|placed| self.place(placed.cell, placed.digit));
        effect.removals().iter().for_each(|removed| self.remove(removed.cell, removed.digit));
    }

    /// For each digit, its places in `unit` as a mask in which bit `i` is the unit's cell `i`.
    #[inline]
    pub(crate) const fn slots(&self, unit: Unit) -> &[u16; 9] {
        &self.slots[unit.index()]
    }

    /// The cells in which the puzzle itself allows `digit`.
    #[inline]
    pub(crate) const fn allowed(&self, digit: Digit) -> CellSet {
        self.allowed[digit.index()]
    }
}

/// A solver that stops when `cancel` does, if there is such a token.
pub fn solver_until(cancel: Option<&CancelToken>) -> Solver {
    match cancel {
        Some(token) => Solver::new().with_cancel(token.clone()),
        None => Solver::new(),
    }
}

/// The marks of a puzzle that is no more than its `givens`.
pub fn allowed_by(givens: &Grid) -> Marks {
    Marks::from_fn(|cell| Start::from(givens).allowed(cell))
}

impl From<&Grid> for Position {
    /// The start of the puzzle with these givens.
    fn from(givens: &Grid) -> Self {
        let add =
            |sum: &mut Slots, more: &Slots| sum.iter_mut().zip(more).for_each(|(a, b)| *a |= b);
        let blanks = !givens.filled();
        let (mut allowed, mut places) = ([blanks; 9], [blanks; 9]);
        let (mut filled, mut seen) = (Slots::default(), [Slots::default(); 9]);
        for (cell, digit) in (!blanks).iter().filter_map(|cell| Some((cell, givens.get(cell)?))) {
            let [own, peers] = &CELL_AND_PEERS[cell.index()];
            allowed[digit.index()].insert(cell);
            places[digit.index()] -= cell.peers();
            add(&mut filled, own);
            add(&mut seen[digit.index()], peers);
        }
        let (mut slots, mut candidates) = ([[0; 9]; 27], [DigitSet::EMPTY; 81]);
        for (digit, seen) in seen.iter_mut().enumerate() {
            add(seen, &filled);
            slots.iter_mut().zip(seen).for_each(|(unit, seen)| unit[digit] = *seen ^ 0x1ff);
        }
        for (cells, row) in candidates.as_chunks_mut().0.iter_mut().zip(&slots) {
            *cells = transposed(|digit| row[digit]).map(DigitSet::from_bits_truncate);
        }
        Self { allowed, grid: *givens, blanks, candidates, places, slots }
    }
}

impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Self {
        puzzle.grid().into()
    }
}

impl From<&Marks> for Position {
    /// The start of a pencil-mark puzzle, in which a cell with one candidate is a given.
    fn from(marks: &Marks) -> Self {
        let mut position = Self::from(&marks.singles());
        for cell in position.blanks {
            for digit in !marks[cell] {
                position.allowed[digit.index()].remove(cell);
                position.remove(cell, digit);
            }
        }
        position
    }
}

impl From<Start<'_>> for Position {
    fn from(start: Start<'_>) -> Self {
        match start {
            Start::Givens(givens) => givens.into(),
            _ => Self::from(&Marks::from_fn(|cell| start.allowed(cell))),
        }
    }
}
