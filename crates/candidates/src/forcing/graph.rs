//! Who excludes whom on one board, listed once for all the searches that start from it.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use ninebit_core::{CellSet, DigitSet, Grid};

use super::board::{Board, Group, Link, MARKS, Mark};
use crate::{Candidate, Position};

/// The rivals of each candidate on an empty grid, in the scale's order.
static RIVALS: LazyLock<Vec<[Mark; 28]>> = LazyLock::new(|| {
    let board = Board::new(&Position::from(&Grid::EMPTY));
    let rivals = |mark: Mark| {
        let all = Link::ALL
            .into_iter()
            .flat_map(|link| board.others(mark, link).map(move |it| (link, it)));
        let mut new = all.filter(|&(link, other)| Link::between(mark, other) == link);
        array::from_fn(|_| new.next().map_or(mark, |(_, other)| other))
    };
    Candidate::each(CellSet::ALL, DigitSet::ALL).map(Mark::from).map(rivals).collect()
});

#[derive(Debug)]
pub struct Graph<'a> {
    pub position: &'a Position,
    pub board: Board,
    /// The candidates of the cells that have two or more, in order.
    pub open: Vec<Mark>,
    ordinals: [u16; MARKS],
    rivals: Lists<Mark>,
}

impl<'a> Graph<'a> {
    pub fn new(position: &'a Position) -> Self {
        let board = Board::new(position);
        let (mut open, mut is_left) = (Vec::with_capacity(256), [false; MARKS]);
        for group in position.blanks().iter().map(Group::of_cell) {
            board.members(group).for_each(|mark| is_left[mark.index()] = true);
            open.extend(board.members(group).filter(|_| board.len(group) >= 2));
        }
        let mut kept = [Mark::default(); 32];
        let rivals = Lists::new(&open, |mark, rivals| {
            // Writing each and then counting it or not spares many unpredictable branches.
            let mut len = 0;
            for &rival in &RIVALS[mark.index()] {
                kept[len % 32] = rival;
                len += usize::from(is_left[rival.index()]);
            }
            rivals.extend_from_slice(&kept[..len]);
        });
        let mut ordinals = [0; MARKS];
        (0..).zip(&open).for_each(|(ordinal, mark)| ordinals[mark.index()] = ordinal);
        Self { position, board, open, ordinals, rivals }
    }

    /// The index of `mark` in [`open`](Self::open).
    pub fn ordinal(&self, mark: Mark) -> usize {
        self.ordinals[mark.index()].into()
    }

    /// The candidates that `mark` turns off: those of its cell, box, row and column.
    pub fn rivals(&self, mark: Mark) -> &[Mark] {
        self.rivals.of(mark)
    }

    /// The rivals in other cells.
    pub fn unit_rivals(&self, mark: Mark) -> &[Mark] {
        let in_cell = self.board.len(mark.group(Link::Cell)) - 1;
        &self.rivals(mark)[in_cell..]
    }
}

/// A list for each candidate, all in one allocation.
#[derive(Debug)]
pub struct Lists<T> {
    spans: [(u16, u16); MARKS],
    items: Vec<T>,
}

impl<T> Lists<T> {
    /// Has `fill` append the list of each of `owners`. The other lists are empty.
    pub fn new(owners: &[Mark], mut fill: impl FnMut(Mark, &mut Vec<T>)) -> Self {
        let mut lists = Self { spans: [(0, 0); MARKS], items: Vec::with_capacity(2048) };
        for &owner in owners {
            // The longest lists here, those of hops, cannot add up to 30,000 items.
            let start = lists.items.len() as u16;
            fill(owner, &mut lists.items);
            lists.spans[owner.index()] = (start, lists.items.len() as u16);
        }
        lists
    }

    pub fn of(&self, owner: Mark) -> &[T] {
        &self.items[self.span(owner)]
    }

    fn span(&self, owner: Mark) -> Range<usize> {
        let (start, end) = self.spans[owner.index()];
        start.into()..end.into()
    }
}
