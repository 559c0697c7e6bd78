//! The facts behind a step. Wording and drawing both start from these.

mod chain;
mod forcing;

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use crate::{Candidate, Step};
pub use chain::{Chain, Link, Node};
pub use forcing::{Cases, Cause, Forcing, Inference};

/// The pattern behind a [`Step`].
///
/// Later releases may add variants and fields, so other crates can build only [`Evidence::Custom`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Evidence {
    /// The cell is the only blank of a unit.
    #[non_exhaustive]
    LastCell {
        /// The unit.
        unit: Unit,
    },
    /// The cell is the only place for its digit in a unit.
    #[non_exhaustive]
    HiddenSingle {
        /// The unit.
        unit: Unit,
    },
    /// The cell has one candidate.
    NakedSingle,
    /// All places of a digit in one unit lie in another too.
    #[non_exhaustive]
    LockedCandidates {
        /// The digit.
        digit: Digit,
        /// The unit whose places are confined.
        base: Unit,
        /// The unit that they are confined to.
        cover: Unit,
        /// The places.
        cells: CellSet,
    },
    /// Some cells of a unit have only as many candidates between them as there are cells.
    NakedSubset(Subset),
    /// Some digits have only as many places in a unit as there are digits.
    HiddenSubset(Subset),
    /// The places of a digit in some units lie in as many other units, but for the fins.
    #[non_exhaustive]
    Fish {
        /// The digit.
        digit: Digit,
        /// The units that each need the digit.
        base: Vec<Unit>,
        /// The units that hold their places.
        cover: Vec<Unit>,
        /// The places of the digit in the base units, less the fins.
        cells: CellSet,
        /// The places that lie in no cover unit, or in two base units.
        fins: CellSet,
    },
    /// Whichever digit the pivot takes, one cell of the wing is `digit`.
    #[non_exhaustive]
    Wing {
        /// The cell that sees both pincers.
        pivot: Cell,
        /// The candidates of the pivot.
        pivot_digits: DigitSet,
        /// Each pincer, with its candidate other than `digit`.
        pincers: [Candidate; 2],
        /// The candidate that the pincers share.
        digit: Digit,
    },
    /// Conjugate pairs join the places of a digit into clusters. In each, one colour is all true
    /// and the other all false.
    #[non_exhaustive]
    Colouring {
        /// The digit.
        digit: Digit,
        /// The two colours of one cluster, or of two.
        clusters: Vec<[CellSet; 2]>,
        /// Cells that see each other. The first of each has the first colour.
        clashes: Vec<[Cell; 2]>,
    },
    /// An even number of cells have the same two candidates, so the ends take one each.
    #[non_exhaustive]
    RemotePair {
        /// The cells, each of which sees the next.
        cells: Vec<Cell>,
        /// Their candidates.
        digits: DigitSet,
    },
    /// Whichever digit the stem takes, a set of cells must hold `digit`.
    #[non_exhaustive]
    Blossom {
        /// The cell.
        stem: Cell,
        /// The digit.
        digit: Digit,
        /// A set for each candidate of the stem.
        petals: Vec<Petal>,
    },
    /// Some cells of a line and of a box have only as many digits to choose from as there are
    /// cells. Each part holds its digits, in cells that include those where the units cross.
    #[non_exhaustive]
    SueDeCoq {
        /// The part in the row or column.
        line: Subset,
        /// The part in the box.
        #[cfg_attr(feature = "serde", serde(rename = "box"))]
        block: Subset,
    },
    /// All the ways to place the remaining copies of a digit agree.
    #[non_exhaustive]
    Templates {
        /// The digit.
        digit: Digit,
        /// The number of ways.
        count: usize,
        /// Places of the digit that are left out, because the same count shows that another digit
        /// needs them.
        reserved: Vec<Candidate>,
    },
    /// Two digits could swap places around these cells, which would make a second solution.
    #[non_exhaustive]
    Rectangle {
        /// The four corners, or the cells of a longer loop.
        cells: CellSet,
        /// The two digits.
        digits: DigitSet,
        /// The other candidates of those cells. One of them is true.
        extras: Vec<Candidate>,
        /// How the effect follows from that.
        escape: Escape,
    },
    /// Without the extras, every blank would have two candidates and every digit two places in
    /// each unit, which cannot have just one solution.
    #[non_exhaustive]
    Grave {
        /// One of these is true.
        extras: Vec<Candidate>,
        /// How the effect follows from that.
        escape: Escape,
    },
    /// Every way to fill some cells with a removed candidate would empty a cell that sees them.
    #[non_exhaustive]
    AlignedExclusion {
        /// The cells that are filled together.
        cells: CellSet,
        /// The cells that see them all.
        excluders: CellSet,
    },
    /// Strong and weak links in turn.
    Chain(Chain),
    /// What follows from one or more assumptions.
    Forcing(Forcing),
    /// The removals of another step would leave one place for a digit in a unit.
    #[non_exhaustive]
    Direct {
        /// The step, whose removals are not made.
        first: Box<Step>,
        /// The unit of the hidden single.
        unit: Unit,
    },
    /// Patterns that share most of their cells, such as the two halves of a siamese fish.
    #[non_exhaustive]
    Several {
        /// Each pattern with its own effect.
        parts: Vec<Step>,
    },
    /// The pattern of a technique from another crate.
    Custom {
        /// The sentence up to its `, so`, with no capital: `the 5s of row 1 are all in box 2`.
        reason: String,
        /// The units to mark in a picture.
        units: Vec<Unit>,
        /// The candidates to mark in a picture.
        candidates: Vec<Candidate>,
    },
}

/// Cells and digits of one unit that belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Subset {
    /// A unit that holds all the cells.
    pub unit: Unit,
    /// The cells.
    pub cells: CellSet,
    /// The digits.
    pub digits: DigitSet,
}

/// Cells of one unit with one candidate to spare, which the stem of a blossom can take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Petal {
    /// The digit of the stem that the cells would lose.
    pub key: Digit,
    /// The cells.
    pub cells: CellSet,
    /// Their candidates.
    pub digits: DigitSet,
}

/// How an effect follows once it is known that one of some extra candidates is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Escape {
    /// Each extra has the effect by itself.
    Extras,
    /// The true extra and these other cells use up these digits.
    NakedSubset(Subset),
    /// These digits need all of these cells but one, and that one holds the true extra.
    HiddenSubset(Subset),
    /// In each of these units, a digit has no place outside the pattern.
    #[non_exhaustive]
    Confined {
        /// The digit.
        digit: Digit,
        /// The units.
        units: Vec<Unit>,
    },
}
