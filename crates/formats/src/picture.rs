//! What a record that was read from a picture has beside its puzzle.

use ninebit_core::{Cell, CellSet, Grid, Marks};
use serde::{Serialize, Serializer};

/// What a photograph or a screenshot showed. Its JSON has all but `settled`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Picture {
    /// The digits of the puzzle itself.
    pub givens: Grid,
    /// The player's digits.
    pub entries: Grid,
    /// The player's small digits in each blank.
    #[serde(serialize_with = "as_lists")]
    pub marks: Marks,
    /// The cells to compare with the picture.
    pub doubtful: CellSet,
    /// The cells that were hard to make out, and that the rules of Sudoku have settled.
    #[serde(skip)]
    pub settled: CellSet,
}

fn as_lists<S: Serializer>(marks: &Marks, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(Cell::ALL.map(|cell| Vec::from_iter(marks[cell])))
}
