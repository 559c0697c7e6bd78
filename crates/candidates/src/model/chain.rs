use ninebit_core::{CellSet, Digit, DigitSet, Unit};

/// Nodes joined by strong and weak links in turn, starting with a strong one.
///
/// At least one end of a strong link is true, and at most one end of a weak link. So if the first
/// node is false, the second is true, the third false, and so on: one end of the chain is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chain {
    /// An even number of nodes.
    pub nodes: Vec<Node>,
    /// Strong link `i` joins nodes `2i` and `2i + 1`. A weak link needs no record: its nodes share
    /// a cell, or have the same digit and see each other.
    pub links: Vec<Link>,
    /// Whether a weak link also joins the last node to the first. Then every link of the loop has
    /// exactly one true end.
    pub closed: bool,
}

/// The claim that one of some cells holds a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// One cell, or a group within a unit.
    pub cells: CellSet,
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Link {
    /// They are the only two candidates of a cell.
    Cell,
    /// They hold all the places of their digit in a unit.
    #[non_exhaustive]
    Unit {
        /// The unit.
        unit: Unit,
    },
    /// They are two digits of an almost locked set, which can do without one digit at most.
    #[non_exhaustive]
    Set {
        /// Cells of one unit.
        cells: CellSet,
        /// Their candidates, one more than there are cells.
        digits: DigitSet,
    },
}
