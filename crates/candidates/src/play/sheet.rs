//! What is written on a player's copy of a puzzle at one moment.
//!
//! A peer's digit never deletes a mark. It *covers* it, so that the mark is there again, just as the
//! player left it, when that digit goes.

use ninebit_core::{Cell, Digit, DigitSet, Grid, MarkKind, Marks, Progress};

use crate::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// What the puzzle itself allows in each cell.
    pub puzzle: Marks,
    pub cells: [Written; 81],
}

/// What the player has written in one cell. Its marks stay under an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Written {
    pub cell: Cell,
    pub entry: Option<Digit>,
    /// Version 1 of stored games has only `marks`.
    #[cfg_attr(feature = "serde", serde(alias = "marks"))]
    pub notes: DigitSet,
    #[cfg_attr(feature = "serde", serde(default))]
    pub candidates: DigitSet,
    /// The notes and candidates that a peer's entry has taken off for now.
    #[cfg_attr(feature = "serde", serde(default))]
    pub covered: DigitSet,
}

/// What some cells are to hold.
pub type Move = Vec<Written>;

impl Written {
    pub const fn blank(cell: Cell) -> Self {
        let none = DigitSet::EMPTY;
        Self { cell, entry: None, notes: none, candidates: none, covered: none }
    }
}

impl Sheet {
    pub fn new(puzzle: Marks) -> Self {
        Self { puzzle, cells: Cell::ALL.map(Written::blank) }
    }

    pub fn with_progress(puzzle: Marks, progress: &Progress) -> Self {
        let mut sheet = Self::new(puzzle);
        for (cell, digit) in progress.filled.digits() {
            sheet.cells[cell.index()].entry =
                Some(digit).filter(|_| puzzle[cell].single() != Some(digit));
        }
        for cell in Cell::ALL {
            sheet.set_marks(cell, MarkKind::Notes, progress.notes[cell]);
            sheet.set_marks(cell, MarkKind::Candidates, progress.candidates[cell]);
        }
        sheet
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle[cell].single().is_some()
    }

    /// The given or the entry.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.puzzle[cell].single().or(self.cells[cell.index()].entry)
    }

    pub fn entries(&self) -> Grid {
        Grid::from_fn(|cell| self.cells[cell.index()].entry)
    }

    /// The marks that show.
    pub fn marks(&self, cell: Cell, kind: MarkKind) -> DigitSet {
        let written = &self.cells[cell.index()];
        match kind {
            _ if self.digit(cell).is_some() => DigitSet::EMPTY,
            MarkKind::Notes => written.notes - written.covered,
            MarkKind::Candidates => written.candidates - written.covered,
        }
    }

    pub fn position(&self) -> Position {
        let candidates = Marks::from_fn(|cell| self.marks(cell, MarkKind::Candidates));
        Position::from(&self.puzzle).with_progress(&self.entries(), &candidates)
    }

    /// Makes `shown` the marks of this `kind` in `cell`, unless that is filled.
    pub fn set_marks(&mut self, cell: Cell, kind: MarkKind, shown: DigitSet) {
        if self.digit(cell).is_some() || shown == self.marks(cell, kind) {
            return;
        }
        let held = self.held_by_entries(cell);
        let written = &mut self.cells[cell.index()];
        written.covered -= shown;
        match kind {
            MarkKind::Notes => written.notes = shown | (written.notes & written.covered),
            MarkKind::Candidates if shown.is_empty() => written.candidates = DigitSet::EMPTY,
            MarkKind::Candidates => {
                // A list that lacks a digit because a peer holds it is whole only while that lasts.
                let listed =
                    if written.candidates.is_empty() { DigitSet::ALL } else { written.candidates };
                let waiting = (listed & held) - shown;
                written.candidates = shown | waiting;
                written.covered |= waiting;
            }
        }
        written.covered &= written.notes | written.candidates;
    }

    /// Changes the entry in `cell`. The marks that only the old one covered come back.
    pub fn set_entry(&mut self, cell: Cell, entry: Option<Digit>) {
        self.cells[cell.index()].entry = entry;
        for peer in cell.peers() {
            let held = self.held_by_entries(peer);
            self.cells[peer.index()].covered &= held;
        }
    }

    /// Enters `digit`, and covers it among the marks of the peers.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.set_entry(cell, Some(digit));
        for peer in cell.peers() {
            let written = &mut self.cells[peer.index()];
            written.covered |= (written.notes | written.candidates) & DigitSet::only(digit);
        }
    }

    /// Erases the entry in `cell`, or its marks if it has no entry.
    pub fn erase(&mut self, cell: Cell) {
        let shown = self.marks(cell, MarkKind::Notes) | self.marks(cell, MarkKind::Candidates);
        if self.cells[cell.index()].entry.is_some() {
            self.set_entry(cell, None);
        } else if !shown.is_empty() {
            self.cells[cell.index()] = Written::blank(cell);
        }
    }

    /// The move that makes this sheet like `other`.
    pub fn move_to(&self, other: &Self) -> Move {
        let pairs = self.cells.iter().zip(&other.cells);
        pairs.filter(|(own, other)| own != other).map(|(_, other)| *other).collect()
    }

    /// Makes a move, and returns the one that takes it back.
    pub fn restore(&mut self, cells: Move) -> Move {
        let replace =
            |written: Written| std::mem::replace(&mut self.cells[written.cell.index()], written);
        cells.into_iter().map(replace).collect()
    }

    /// The digits that `cell` could take, if it were not for the entries of its peers.
    fn held_by_entries(&self, cell: Cell) -> DigitSet {
        let (mut entered, mut given) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for peer in cell.peers() {
            match self.puzzle[peer].single() {
                Some(digit) => given.insert(digit),
                None => entered.extend(self.cells[peer.index()].entry),
            }
        }
        (entered - given) & self.puzzle[cell]
    }
}
