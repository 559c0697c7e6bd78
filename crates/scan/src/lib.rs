//! Reads a Sudoku from a photograph or a screenshot.
//!
//! [`read`] takes pixels, and gives a [`Reading`]: the givens, the player's entries and marks, and the
//! cells that it is not sure of. With the feature `files`, [`read_file`] takes the bytes of a PNG, JPEG,
//! WebP or GIF.
//!
//! ```no_run
//! # #[cfg(feature = "files")] {
//! let reading = ninebit_scan::read_file(&std::fs::read("photo.jpg")?)?;
//! println!("{}", reading.givens);
//! for cell in reading.doubtful {
//!     println!("check {cell}");
//! }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Stage | Gives |
//! | --- | --- |
//! | `locate` | meshes of lines that may be the grid, the likeliest first |
//! | `patch`, `network` | the pixels of one cell, and the odds of what they show |
//! | `sight` | those odds for all 81 cells, the right way up |
//! | `authorship`, `handwriting` | which digits are givens, by how they look |
//! | `close_calls` | what the rules of Sudoku make of the givens that are in doubt |

mod authorship;
mod close_calls;
mod error;
#[cfg(feature = "files")]
mod file;
mod handwriting;
mod locate;
mod network;
mod patch;
mod picture;
mod reading;
mod sight;

pub use error::{MOST_MEGAPIXELS, ScanError};
#[cfg(feature = "files")]
pub use file::{is_picture, read_file};
pub use image::RgbImage;
pub use reading::{Reading, read};
