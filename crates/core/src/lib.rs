//! Nine-bit candidate masks and a SIMD search for classic 9x9 Sudoku.
//!
//! ```
//! use ninebit_core::{Puzzle, Verdict};
//!
//! let puzzle: Puzzle =
//!     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
//!         .parse()?;
//! let Verdict::Unique(solution) = ninebit_core::check(&puzzle) else { panic!("not unique") };
//! assert!(solution.to_string().starts_with("624"));
//! # Ok::<(), ninebit_core::ParseError>(())
//! ```
//!
//! # Vocabulary
//!
//! The grid has 81 [`Cell`]s. A [`Unit`] is a row, a column or a box, and must hold each [`Digit`]
//! once. A cell's *peers* are the 20 other cells of its three units. Its *candidates* are the
//! digits that it may still hold, kept as a nine-bit [`DigitSet`].
//!
//! A [`Grid`] is any arrangement of digits and blanks, a [`Puzzle`] is a grid whose *givens* do
//! not clash, [`Marks`] are the candidates of every cell, and a [`Solution`] obeys all the rules.
//! [`Progress`] is what a player has written into a puzzle.
//!
//! # Searching
//!
//! [`solve`], [`check`], [`count`] and [`for_each_solution`] search one puzzle. A [`Solver`] also
//! searches batches, which is several times faster per puzzle, and can be cancelled.
//!
//! # Making puzzles
//!
//! A [`Generator`] makes puzzles to a [`Recipe`], and a [`Minimizer`] removes redundant clues. A
//! [`Transform`] turns a puzzle into an equivalent one, and [`canonical_form`] sees through that.
//!
//! # Hunting
//!
//! A [`Neighbourhood`] lists the puzzles that differ from one in a few clues. [`Solver::depth`],
//! [`Solver::backdoor`] and [`automorphisms`] tell what is rare about a puzzle.
//!
//! # Features
//!
//! - `rayon`: `Solver::par_count`, which counts one puzzle on many threads.
//! - `serde`: `Serialize` and `Deserialize`. A digit is a number and a set is a sequence. Cells,
//!   units, grids, marks and symmetries are the strings that they display as. A [`Recipe`], a
//!   [`Transform`] and a [`Generated`] puzzle are objects.
//!
//! # Debug builds
//!
//! Unoptimised, the search runs about a hundred times slower. Add this to the `Cargo.toml` at the
//! root of your workspace:
//!
//! ```toml
//! [profile.dev.package.ninebit-core]
//! opt-level = 3
//! ```

mod article;
mod cancel;
mod canon;
mod cell;
mod digit;
mod error;
mod generate;
mod grid;
mod lanes;
mod marks;
mod minimize;
mod names;
mod nearby;
mod progress;
mod puzzle;
mod random;
mod search;
#[cfg(feature = "serde")]
mod serde_impls;
mod sets;
mod simd;
mod solution;
mod solver;
mod symmetry;
mod transform;
mod trial_and_error;
mod unit;
mod unit_masks;

pub use cancel::{CancelToken, Cancelled};
pub use canon::{automorphisms, canonical_form, canonical_solution};
pub use cell::Cell;
pub use digit::Digit;
pub use error::{Conflict, ParseError};
pub use generate::{Attempt, Generated, Generator, Impossible, Recipe};
pub use grid::Grid;
pub use lanes::Trial;
pub use marks::Marks;
pub use minimize::Minimizer;
pub use nearby::Neighbourhood;
pub use progress::{MarkKind, Progress};
pub use puzzle::Puzzle;
pub use search::Start;
pub use sets::{CellSet, Cells, DigitSet, Digits};
pub use simd::InstructionSet;
pub use solution::{Solution, Verdict};
pub use solver::{Engine, Solver, check, count, for_each_solution, solve};
pub use symmetry::Symmetry;
pub use transform::Transform;
pub use unit::{Unit, UnitKind};
pub use unit_masks::UnitMasks;

/// Builds `[$make(0), $make(1), ...]` at compile time, which `array::from_fn` cannot.
macro_rules! const_array {
    ($len:expr, |$index:ident| $make:expr) => {{
        let mut $index = 0;
        let mut array = [$make; $len];
        while $index < $len {
            array[$index] = $make;
            $index += 1;
        }
        array
    }};
}
use const_array;
