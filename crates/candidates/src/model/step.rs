//! A step and the facts behind it, from which wording and drawing both start. Evidence can hold
//! steps in turn, so the two are defined together.

use std::sync::Arc;

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Unit};

use super::names;
use crate::{
    Candidate, Cases, Chain, Effect, Escape, Firework, Illustrated, MedusaEnd, Petal, Subset,
};

/// One deduction: the pattern that was found, and what follows from it.
///
/// It displays as a few sentences that a player can follow without knowing the technique.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The name of the technique, such as `naked-pair`.
    pub technique: &'static str,
    /// Why the step is right.
    pub evidence: Evidence,
    /// What it changes.
    pub effect: Effect,
}

impl Step {
    /// The name of its technique within a sentence, such as `naked pair`.
    pub fn title(&self) -> String {
        if let Evidence::Illustrated(illustrated) = &self.evidence
            && let Some(title) = &illustrated.title
        {
            return title.clone();
        }
        names::title(self.technique)
    }

    /// Whether it places a digit for the plainest of reasons.
    pub(crate) fn is_single(&self) -> bool {
        use Evidence::{HiddenSingle, LastCell, NakedSingle};
        matches!(self.evidence, LastCell { .. } | HiddenSingle { .. } | NakedSingle)
    }
}

/// The pattern behind a [`Step`].
///
/// Later releases may add variants and fields, so other crates can build only
/// [`Evidence::Illustrated`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// Strong links of any digit join some candidates. One colour is all true and the other all false.
    #[non_exhaustive]
    Medusa {
        /// The two colours.
        colours: [Vec<Candidate>; 2],
        /// How the effect follows from that.
        end: MedusaEnd,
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
    /// Some cells have as many digits as cells, and all digits but one can go in only one of them.
    #[non_exhaustive]
    BentSet {
        /// The cells, in a box and a line.
        cells: CellSet,
        /// Their candidates.
        digits: DigitSet,
        /// The one digit whose places in them do not all see each other.
        digit: Digit,
        /// Those places. One of them has it.
        holders: CellSet,
    },
    /// Some cells can be filled only with certain digits of certain units, of which there are as
    /// many as cells.
    #[non_exhaustive]
    LockedSets {
        /// For each unit, the cells that lie in it and the digits that it supplies.
        sets: Vec<Subset>,
    },
    /// Some digits must each be in a few cells, which are as many as the digits.
    #[non_exhaustive]
    Fireworks {
        /// The two cells outside the boxes.
        wings: CellSet,
        /// One firework of three digits, or two of two.
        fireworks: Vec<Firework>,
    },
    /// The digits of two cells must also be those of two others in the same three boxes.
    #[non_exhaustive]
    Exocet {
        /// Two cells of one box and line.
        base: CellSet,
        /// Their candidates.
        digits: DigitSet,
        /// A cell in each of the other two boxes.
        targets: CellSet,
        /// The crossing lines of the targets, and the one beside the base. Outside the three boxes,
        /// each of the digits fits only twice in them.
        lines: Vec<Unit>,
    },
    /// Three digits cannot fill these twelve cells, which lie on a diagonal in each of four boxes.
    #[non_exhaustive]
    Tridagon {
        /// The cells.
        cells: CellSet,
        /// The digits.
        digits: DigitSet,
        /// The other candidates of the cells. One of them is true.
        extras: Vec<Candidate>,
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
    /// The pattern of a technique from another crate. Stored evidence of the kind `custom` reads as
    /// this too.
    #[cfg_attr(feature = "serde", serde(alias = "custom"))]
    Illustrated(Box<Illustrated>),
}

impl From<Illustrated> for Evidence {
    fn from(illustrated: Illustrated) -> Self {
        Self::Illustrated(Box::new(illustrated))
    }
}

/// Assumptions, and what each of them forces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Forcing {
    /// Why the branches prove the effect.
    pub cases: Cases,
    /// Each branch starts with its assumption and ends with its conclusion, and holds only what
    /// that needs. Parents come before the inferences that use them.
    pub branches: Vec<Vec<Inference>>,
}

/// One candidate found true or false within a branch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Inference {
    /// The candidate.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub candidate: Candidate,
    /// Whether it is true.
    pub holds: bool,
    /// The rule that gives it.
    pub cause: Cause,
    /// The inferences that it rests on, as indexes into its branch.
    pub parents: Vec<usize>,
}

/// The rule behind an [`Inference`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", content = "of", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cause {
    /// It is the assumption.
    Assumed,
    /// A cell holds exactly one digit.
    Cell,
    /// This unit holds the digit exactly once.
    Unit(Unit),
    /// This step, which may be a forcing argument itself, applies under the assumption.
    #[cfg_attr(
        feature = "serde",
        serde(serialize_with = "write_inner", deserialize_with = "read_inner")
    )]
    Step(Arc<Step>),
}

/// A step as it is stored.
#[cfg(feature = "serde")]
#[derive(serde::Serialize)]
#[serde(rename = "Step")]
pub(crate) struct StepForm<'a> {
    technique: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    place: &'a [Candidate],
    remove: &'a [Candidate],
    evidence: &'a Evidence,
}

#[cfg(feature = "serde")]
impl<'a> StepForm<'a> {
    pub fn new(Step { technique, evidence, effect }: &'a Step, text: Option<String>) -> Self {
        Self { technique, text, place: effect.placements(), remove: effect.removals(), evidence }
    }
}

/// Leaves out the text, which the step around this one already holds.
#[cfg(feature = "serde")]
fn write_inner<S: serde::Serializer>(step: &Step, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&StepForm::new(step, None), serializer)
}

#[cfg(feature = "serde")]
fn read_inner<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Arc<Step>, D::Error> {
    serde::Deserialize::deserialize(deserializer).map(Arc::new)
}
