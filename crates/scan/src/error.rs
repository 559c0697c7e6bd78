//! Why a picture gives no reading.

use thiserror::Error;

/// The largest picture that is read. The largest that a phone takes has 200.
pub const MOST_MEGAPIXELS: u64 = 210;

/// Why a picture gives no reading.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScanError {
    /// It shows no grid, or one whose cells cannot be made out.
    #[error("no 9x9 grid with digits was found in the picture")]
    NoGrid,
    /// Its grid has fewer or more cells.
    #[error("the grid in the picture is of another size than 9x9")]
    OtherSize,
    /// Its grid has the cages of a Killer Sudoku.
    #[error("the grid in the picture has cages, and only classic Sudoku can be read")]
    Cages,
    /// It has more than [`MOST_MEGAPIXELS`].
    #[error("the picture has more than {MOST_MEGAPIXELS} megapixels")]
    TooLarge,
    /// Its file is damaged, or of a format that cannot be decoded.
    #[error("the picture cannot be decoded: {0}")]
    Undecodable(String),
}
