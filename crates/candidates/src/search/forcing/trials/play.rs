//! Plays out an assumption with singles, and says which of them a dead end needs.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Marks};

use crate::Position;
use crate::search::forcing::board::{CandidateIndex, Group, GroupKind, GroupMasks};

/// Some candidates of which one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Group(Group),
    /// The extra candidates of a tridagon.
    Extras,
}

/// A digit that is placed, as one option of a choice.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub mark: CandidateIndex,
    pub choice: Choice,
}

/// The grid after some moves.
#[derive(Clone)]
pub struct State {
    board: GroupMasks,
    /// For each digit, the cells that the moves have given it.
    placed: [CellSet; 9],
    /// How many moves there are.
    pub depth: usize,
    /// How many candidates they have ruled out.
    pub gone: usize,
}

/// The moves that lead to the state in hand. Going back to an earlier state drops the later ones.
pub struct Play<'a> {
    root: State,
    /// The digit of each cell that is filled in the root.
    filled: Marks,
    extras: &'a [CandidateIndex],
    moves: Vec<Move>,
    /// For each cell that a move fills, the index of that move.
    turns: [u8; 81],
    /// The groups that have come down to one member.
    singles: Vec<Group>,
}

impl<'a> Play<'a> {
    /// One of `extras` is true, if there are any.
    pub fn new(position: &Position, extras: &'a [CandidateIndex]) -> Self {
        let root = State {
            board: GroupMasks::new(position),
            placed: [CellSet::EMPTY; 9],
            depth: 0,
            gone: 0,
        };
        let filled = Marks::from_fn(|cell| position.grid().get(cell).into_iter().collect());
        Self { root, filled, extras, moves: Vec::new(), turns: [0; 81], singles: Vec::new() }
    }

    pub fn root(&self) -> &State {
        &self.root
    }

    /// The candidates of each cell in `state`, with its digit for a filled one.
    pub fn marks(&self, state: &State) -> Marks {
        let open = |cell: Cell| DigitSet::from_bits_truncate(state.board[Group::of_cell(cell)]);
        let mut marks = Marks::from_fn(|cell| open(cell) | self.filled[cell]);
        for (cells, digit) in state.placed.into_iter().zip(Digit::ALL) {
            cells.iter().for_each(|cell| marks[cell].insert(digit));
        }
        marks
    }

    /// The options of `choice` that are left in `state`.
    pub fn options(
        &self,
        state: &State,
        choice: Choice,
    ) -> impl Iterator<Item = CandidateIndex> + Clone {
        let (group, extras) = match choice {
            Choice::Group(group) => (Some(state.board.members(group)), &[][..]),
            Choice::Extras => (None, self.extras),
        };
        let extras = extras.iter().copied().filter(|&extra| state.board.has(extra));
        group.into_iter().flatten().chain(extras)
    }

    /// The choices that are still to make and have at `most` so many options, or else as few as any.
    /// That of the extras is among them however many it has.
    pub fn narrow_choices(&self, state: &State, most: usize) -> Vec<Choice> {
        let groups =
            (most..=9).map(|most| state.board.groups_of_up_to(most)).find(|it| !it.is_empty());
        let mut choices = Vec::from_iter(groups.into_iter().flatten().map(Choice::Group));
        if self.needs_extra(state) && self.options(state, Choice::Extras).count() > 1 {
            choices.push(Choice::Extras);
        }
        choices
    }

    /// Makes the move `first` and then every single, oldest first. At a dead end, it stops and
    /// returns the choice that has no option left.
    pub fn follow(&mut self, state: &mut State, first: Move) -> Option<Choice> {
        self.moves.truncate(state.depth);
        self.singles.clear();
        if state.depth == 0 {
            self.singles.extend(Group::all().filter(|&group| state.board.len(group) == 1));
        }
        let (mut next, mut served) = (first, 0);
        loop {
            if let Some(group) = self.place(state, next) {
                return Some(Choice::Group(group));
            }
            if self.needs_extra(state) {
                let mut left = self.options(state, Choice::Extras);
                match (left.next(), left.next()) {
                    (None, _) => return Some(Choice::Extras),
                    (Some(mark), None) => {
                        next = Move { mark, choice: Choice::Extras };
                        continue;
                    }
                    _ => {}
                }
            }
            next = loop {
                let &group = self.singles.get(served)?;
                served += 1;
                if let Some(mark) = state.board.members(group).next() {
                    break Move { mark, choice: Choice::Group(group) };
                }
            };
        }
    }

    /// Adds to `needs` the cells of the moves that have taken options from `choice`.
    pub fn add_blockers(&self, state: &State, choice: Choice, needs: &mut CellSet) {
        self.add_blockers_before(state, choice, state.depth, needs);
    }

    /// The moves from number `from` on that fill one of `needs`, or that those rest on. The earlier
    /// ones that they rest on are left in `needs`.
    pub fn needed_moves(&self, state: &State, from: usize, needs: &mut CellSet) -> Vec<Move> {
        let mut needed = Vec::new();
        for turn in (from..state.depth).rev() {
            let made @ Move { mark, choice } = self.moves[turn];
            if needs.contains(mark.cell()) {
                needs.remove(mark.cell());
                needed.push(made);
                if turn > from {
                    self.add_blockers_before(state, choice, turn, needs);
                }
            }
        }
        needed.reverse();
        needed
    }

    /// Where several moves before `turn` rule out an option, one that is needed anyway will do, and
    /// otherwise the earliest, which rests on least.
    fn add_blockers_before(&self, state: &State, choice: Choice, turn: usize, needs: &mut CellSet) {
        let filled = state.placed.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        for option in self.options(&self.root, choice) {
            let (cell, same) = (option.cell(), state.placed[option.digit().index()]);
            let rivals = (same & cell.peers()) | ((filled - same) & CellSet::only(cell));
            let rivals =
                rivals.iter().filter(|rival| usize::from(self.turns[rival.index()]) < turn);
            let best = rivals.min_by_key(|&it| (!needs.contains(it), self.turns[it.index()]));
            needs.extend(best);
        }
    }

    pub fn needs_extra(&self, state: &State) -> bool {
        let is_placed =
            |extra: &CandidateIndex| state.placed[extra.digit().index()].contains(extra.cell());
        !self.extras.is_empty() && !self.extras.iter().any(is_placed)
    }

    /// Returns a group that the move leaves empty, if there is one.
    fn place(&mut self, state: &mut State, made @ Move { mark, .. }: Move) -> Option<Group> {
        self.turns[mark.cell().index()] = state.depth as u8;
        self.moves.push(made);
        state.depth += 1;
        state.placed[mark.digit().index()].insert(mark.cell());

        for link in GroupKind::ALL {
            for rival in state.board.others(mark, link) {
                state.board.erase(rival);
                state.gone += 1;
                for group in GroupKind::ALL.map(|link| rival.group(link)) {
                    match state.board[group] {
                        0 => return Some(group),
                        left if left.is_power_of_two() => self.singles.push(group),
                        _ => {}
                    }
                }
            }
        }
        state.board.erase(mark);
        None
    }
}
