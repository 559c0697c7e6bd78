//! The grid as chains see it: 729 candidates in 324 groups, each of which needs exactly one.
//!
//! A group is the nine candidates of a cell, or the nine places of a digit in a unit. Treating both
//! alike leaves one rule for each direction: an on candidate turns the rest of its four groups
//! off, and the last candidate left in a group turns on.

use std::iter;
use std::ops::Index;

use ninebit_core::{Cell, Digit, Unit};

use crate::model::{BitSet, has_two};
use crate::{Candidate, Cause, Position};

pub const CANDIDATES: usize = 729;
pub const GROUPS: usize = 324;

/// A [`Candidate`] as one number, to index tables with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CandidateIndex(u16);

/// A candidate taken as on or as off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u16);

/// The cells come first, then the nine digits of each unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group(u16);

/// Which of a candidate's four groups carries an inference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GroupKind {
    #[default]
    Cell,
    Box,
    Row,
    Column,
}

/// A candidate's group, and its bit in that group's mask.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub group: Group,
    pub bit: u16,
}

struct Tables {
    seats: [[Seat; 4]; CANDIDATES],
    members: [[CandidateIndex; 9]; GROUPS],
}

static TABLES: Tables = {
    let mut seats = [[Seat { group: Group(0), bit: 0 }; 4]; CANDIDATES];
    let mut members = [[CandidateIndex(0); 9]; GROUPS];
    let mut filled = [0; GROUPS];
    let mut index = 0;
    while index < 4 * CANDIDATES {
        let mark = CandidateIndex((index / 4) as u16);
        let (cell, digit) = (mark.cell(), mark.digit());
        let group = match GroupKind::ALL[index % 4] {
            GroupKind::Cell => Group::of_cell(cell),
            GroupKind::Box => Group::of_unit(cell.block(), digit),
            GroupKind::Row => Group::of_unit(cell.row(), digit),
            GroupKind::Column => Group::of_unit(cell.column(), digit),
        };
        let position = &mut filled[group.0 as usize];
        seats[index / 4][index % 4] = Seat { group, bit: 1 << *position };
        members[group.0 as usize][*position] = mark;
        *position += 1;
        index += 1;
    }
    Tables { seats, members }
};

impl GroupKind {
    /// In the order in which the scale follows them.
    pub const ALL: [Self; 4] = [Self::Cell, Self::Box, Self::Row, Self::Column];
    pub const UNITS: [Self; 3] = [Self::Box, Self::Row, Self::Column];

    /// The first group that two candidates share, which must have one.
    pub fn between(first: CandidateIndex, second: CandidateIndex) -> Self {
        let shared = |&link: &Self| first.group(link) == second.group(link);
        Self::ALL.into_iter().find(shared).unwrap_or_default()
    }
}

impl CandidateIndex {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self((9 * cell.index() + digit.index()) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn cell(self) -> Cell {
        Cell::ALL[self.index() / 9]
    }

    pub const fn digit(self) -> Digit {
        Digit::ALL[self.index() % 9]
    }

    pub const fn on(self) -> Literal {
        Literal(2 * self.0 + 1)
    }

    pub const fn off(self) -> Literal {
        Literal(2 * self.0)
    }

    pub fn seat(self, link: GroupKind) -> Seat {
        TABLES.seats[self.index()][link as usize]
    }

    pub fn group(self, link: GroupKind) -> Group {
        self.seat(link).group
    }

    /// Whether it is another member of one of the groups of `other`.
    pub fn rules_out(self, other: Self) -> bool {
        self != other
            && GroupKind::ALL.into_iter().any(|link| self.group(link) == other.group(link))
    }
}

impl From<Candidate> for CandidateIndex {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.cell, candidate.digit)
    }
}

impl From<CandidateIndex> for Candidate {
    fn from(mark: CandidateIndex) -> Self {
        Self::new(mark.cell(), mark.digit())
    }
}

impl Literal {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn mark(self) -> CandidateIndex {
        CandidateIndex(self.0 / 2)
    }

    pub const fn is_on(self) -> bool {
        self.0 % 2 == 1
    }

    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl Group {
    /// What a step calls the rule that it stands for.
    pub fn cause(self) -> Cause {
        self.unit().map_or(Cause::Cell, Cause::Unit)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..GROUPS as u16).map(Self)
    }

    pub const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    pub const fn of_unit(unit: Unit, digit: Digit) -> Self {
        Self((81 + 9 * unit.index() + digit.index()) as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The unit, unless this is a cell's group.
    pub fn unit(self) -> Option<Unit> {
        usize::from(self.0).checked_sub(81).map(|index| Unit::ALL[index / 9])
    }

    /// The first member in `mask`, which must not be empty.
    pub fn first(self, mask: u16) -> CandidateIndex {
        TABLES.members[usize::from(self.0)][mask.trailing_zeros() as usize]
    }

    /// The members in `mask`, in order.
    pub fn select(self, mut mask: u16) -> impl Iterator<Item = CandidateIndex> + Clone {
        iter::from_fn(move || {
            let member = (mask != 0).then(|| self.first(mask))?;
            mask &= mask - 1;
            Some(member)
        })
    }
}

/// A set of literals. A candidate's two bits lie side by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LiteralSet(BitSet<{ (2 * CANDIDATES).div_ceil(64) }>);

impl LiteralSet {
    pub fn contains(&self, literal: Literal) -> bool {
        self.0.contains(literal.index())
    }

    /// Adds `literal`, and says whether it is new.
    pub fn insert(&mut self, literal: Literal) -> bool {
        let is_new = !self.contains(literal);
        self.0.insert(literal.index());
        is_new
    }

    pub fn keep_common(&mut self, other: &Self) {
        self.0 = self.0 & other.0;
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The nine-bit mask of the members left in each [`Group`]. A filled cell has none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GroupMasks([u16; GROUPS]);

impl GroupMasks {
    pub fn new(position: &Position) -> Self {
        let mut masks = [0; GROUPS];
        let (cells, units) = masks.split_at_mut(81);
        cells.copy_from_slice(&Cell::ALL.map(|cell| position.candidates(cell).bits()));
        for (masks, unit) in iter::zip(units.chunks_exact_mut(9), Unit::ALL) {
            masks.copy_from_slice(position.slots(unit));
        }
        Self(masks)
    }

    pub fn members(&self, group: Group) -> impl Iterator<Item = CandidateIndex> + Clone + use<> {
        group.select(self[group])
    }

    /// The first and the last member of `group`, which must have one.
    pub fn pair(&self, group: Group) -> [CandidateIndex; 2] {
        [group.first(self[group]), group.first(1 << self[group].ilog2())]
    }

    /// The groups that have exactly two members, in order.
    pub fn pairs(&self) -> Vec<Group> {
        sifted::<_, GROUPS>(Group::all().map(|group| (group, has_two(self[group]))))
    }

    /// The groups that have from two to `most` members, in order.
    pub fn groups_of_up_to(&self, most: usize) -> Vec<Group> {
        let sizes = self.0.map(|mask| mask.count_ones() as u8);
        let fits = |group: Group| (2..=most).contains(&usize::from(sizes[group.index()]));
        sifted::<_, GROUPS>(Group::all().map(|group| (group, fits(group))))
    }

    /// The candidates of the cells that have two or more, in order.
    pub fn open(&self) -> Vec<CandidateIndex> {
        let is_open = |&(_, &mask): &(u16, &u16)| mask & mask.wrapping_sub(1) != 0;
        let cells = (0..81).zip(&self.0).filter(is_open);
        sifted::<_, CANDIDATES>(cells.flat_map(|(cell, mask)| {
            (0..9).map(move |digit| (CandidateIndex(9 * cell + digit), mask >> digit & 1 == 1))
        }))
    }

    pub fn has(&self, mark: CandidateIndex) -> bool {
        let Seat { group, bit } = mark.seat(GroupKind::Cell);
        self[group] & bit != 0
    }

    pub fn len(&self, group: Group) -> usize {
        self[group].count_ones() as usize
    }

    /// The other members of one of the groups of `mark`.
    pub fn others(
        &self,
        mark: CandidateIndex,
        link: GroupKind,
    ) -> impl Iterator<Item = CandidateIndex> + use<> {
        let Seat { group, bit } = mark.seat(link);
        group.select(self[group] & !bit)
    }

    /// The other member of one of the groups of `mark`, if there is exactly one.
    pub fn partner(&self, mark: CandidateIndex, link: GroupKind) -> Option<CandidateIndex> {
        let Seat { group, bit } = mark.seat(link);
        let rest = self[group] & !bit;
        (rest != 0 && rest & (rest - 1) == 0).then(|| group.first(rest))
    }

    pub fn erase(&mut self, mark: CandidateIndex) {
        for Seat { group, bit } in TABLES.seats[mark.index()] {
            self.0[usize::from(group.0)] &= !bit;
        }
    }

    /// The candidates that go if `conclusion` holds. For an on candidate, the scale counts only
    /// those of its own cell.
    pub fn removals(
        &self,
        conclusion: Literal,
    ) -> impl Iterator<Item = CandidateIndex> + Clone + use<> {
        let Seat { group, bit } = conclusion.mark().seat(GroupKind::Cell);
        group.select(if conclusion.is_on() { self[group] & !bit } else { bit })
    }
}

/// Those of up to `MOST` items that are to be kept. Writing each, and then counting it or not, spares
/// branches that no CPU could predict.
#[inline]
fn sifted<T: Copy + Default, const MOST: usize>(items: impl Iterator<Item = (T, bool)>) -> Vec<T> {
    let mut kept = [T::default(); MOST];
    let len = items.fold(0, |len, (item, is_kept)| {
        kept[len] = item;
        len + usize::from(is_kept)
    });
    kept[..len].to_vec()
}

impl Index<Group> for GroupMasks {
    type Output = u16;

    fn index(&self, group: Group) -> &u16 {
        &self.0[usize::from(group.0)]
    }
}
