//! Who excludes whom on one board, listed once for all the searches that start from it.

use std::array;
use std::cell::OnceCell;
use std::sync::LazyLock;

use ninebit_core::{CellSet, DigitSet, Grid};

use super::board::{CANDIDATES, CandidateIndex, Group, GroupKind, GroupMasks};
use crate::{Candidate, Position};

/// The rivals of each candidate on an empty grid, in the scale's order: the eight of its cell, and
/// then those of its box, row and column.
pub static RIVALS: LazyLock<Vec<[CandidateIndex; 28]>> = LazyLock::new(|| {
    let board = GroupMasks::new(&Position::from(&Grid::EMPTY));
    let rivals = |mark: CandidateIndex| {
        let new =
            |link| board.others(mark, link).filter(move |&it| GroupKind::between(mark, it) == link);
        let mut rivals = GroupKind::ALL.into_iter().flat_map(new);
        array::from_fn(|_| rivals.next().unwrap_or(mark))
    };
    Candidate::each(CellSet::ALL, DigitSet::ALL).map(CandidateIndex::from).map(rivals).collect()
});

#[derive(Debug)]
pub struct Graph<'a> {
    pub position: &'a Position,
    pub board: GroupMasks,
    /// The candidates of the cells that have two or more, in order.
    pub open: Vec<CandidateIndex>,
    /// The groups that have two members, in order.
    pub pairs: Vec<Group>,
    ordinals: [u16; CANDIDATES],
    rivals: OnceCell<Box<Rivals>>,
}

/// A list for each open candidate, all in one allocation.
#[derive(Debug)]
struct Rivals {
    spans: [(u16, u16); CANDIDATES],
    lists: Vec<CandidateIndex>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position) -> Self {
        let board = GroupMasks::new(position);
        let (open, pairs, mut ordinals) = (board.open(), board.pairs(), [0; CANDIDATES]);
        (0..).zip(&open).for_each(|(ordinal, mark)| ordinals[mark.index()] = ordinal);
        Self { position, board, open, pairs, ordinals, rivals: OnceCell::new() }
    }

    /// The index of `mark` in [`open`](Self::open).
    pub fn ordinal(&self, mark: CandidateIndex) -> usize {
        self.ordinals[mark.index()].into()
    }

    /// The candidates that `mark` turns off: those of its cell, box, row and column.
    #[inline]
    pub fn rivals(&self, mark: CandidateIndex) -> &[CandidateIndex] {
        let Rivals { spans, lists } = &**self.rivals.get_or_init(|| self.list_rivals());
        let (start, end) = spans[mark.index()];
        &lists[start.into()..end.into()]
    }

    /// The rivals in other cells.
    pub fn unit_rivals(&self, mark: CandidateIndex) -> &[CandidateIndex] {
        let in_cell = self.board.len(mark.group(GroupKind::Cell)) - 1;
        &self.rivals(mark)[in_cell..]
    }

    fn list_rivals(&self) -> Box<Rivals> {
        let mut is_left = [false; CANDIDATES];
        let cells = self.position.blanks().iter().map(Group::of_cell);
        cells.flat_map(|cell| self.board.members(cell)).for_each(|it| is_left[it.index()] = true);
        let lists = vec![CandidateIndex::default(); 28 * self.open.len()];
        let (mut rivals, mut len) = (Box::new(Rivals { spans: [(0, 0); CANDIDATES], lists }), 0);
        for mark in &self.open {
            let start = len;
            // Writing each, and then counting it or not, spares unpredictable branches.
            for &rival in &RIVALS[mark.index()] {
                rivals.lists[usize::from(len)] = rival;
                len += u16::from(is_left[rival.index()]);
            }
            rivals.spans[mark.index()] = (start, len);
        }
        rivals
    }
}
