//! Who excludes whom on one board, listed once for all the searches that start from it.

use std::ops::Range;

use ninebit_core::Cell;

use super::board::{Board, Group, Link, MARKS, Mark};
use crate::Position;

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
        let open: Vec<_> = (Cell::ALL.into_iter().map(Group::of_cell))
            .filter(|&group| board.len(group) >= 2)
            .flat_map(|group| board.members(group))
            .collect();
        let rivals = Lists::new(&open, |mark, rivals| {
            let block = mark.group(Link::Box);
            rivals.extend(board.others(mark, Link::Cell));
            rivals.extend(board.others(mark, Link::Box));
            for line in [Link::Row, Link::Column] {
                let others = board.others(mark, line);
                rivals.extend(others.filter(|other| other.group(Link::Box) != block));
            }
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
