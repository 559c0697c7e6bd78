//! Reads classic 9x9 Sudoku in nearly any layout, and writes it as lines, grids, JSON or CSV.
//!
//! ```
//! use ninebit_formats::Format;
//!
//! let pasted = "Sunday
//!     6 . . | 3 . . | 1 . .
//!     . 7 1 | 6 2 . | . . .
//!     8 . 5 | . . 1 | . . .
//!     5 . . | 8 7 . | 9 . 1
//!     . . 9 | . . . | 6 . .
//!     4 . 7 | . 6 9 | . . 8
//!     . . . | 2 . . | 8 . 7
//!     . . . | . 8 6 | 4 1 .
//!     . . 8 | . . 3 | . . 2";
//! let records = ninebit_formats::read(pasted);
//! assert_eq!(records[0].name().unwrap().text(), "Sunday");
//! assert!(ninebit_formats::write(&records, Format::Line).starts_with("6..3..1...7162"));
//! for record in records {
//!     assert_eq!(ninebit_core::count(&record.puzzle?, 2), 1);
//! }
//!
//! let error = ninebit_formats::read(pasted.replace('5', "S")).remove(0).puzzle.unwrap_err();
//! assert_eq!(error.to_string(), "line 4, column 9: cell 3: letter 'S' is not a digit or a blank");
//! # Ok::<(), ninebit_formats::ReadError>(())
//! ```
//!
//! [`read()`] turns text or bytes into [`Record`]s. Each has the [`Clues`] of a puzzle or a
//! [`ReadError`], and whatever stood beside it: [`Column`]s, and the
//! [`Progress`](ninebit_core::Progress) of a saved game.
//! The layout is told from the content: one puzzle to a line, nine rows, CSV, JSON, array literals,
//! pencil marks, saved games and more. [`write()`] turns records into text in a [`Format`].
//!
//! [`read_answer`] finds the final grid in a reply, such as that of a language model.
//!
//! For input of any size, a [`Reader`] takes any [`Read`](std::io::Read) and yields batches, and a
//! [`Writer`] writes one record at a time. The crate opens no file and starts no thread.
//!
//! # Features
//!
//! - `encodings`: reads UTF-16, and older encodings such as Windows-1252 and Shift JIS. Their tables
//!   take about 300 KB.
//! - `gzip`: reads any of the formats gzipped.
//! - `workbooks`: reads `.xlsx` and `.ods`.
//!
//! Without its feature, such an input is an error that says so, except that a byte of an older
//! encoding becomes U+FFFD, which is no cell.
//!
//! # Debug builds
//!
//! Reading needs no settings, but solving what was read is about a hundred times slower unless the
//! `Cargo.toml` at the root of your workspace has this:
//!
//! ```toml
//! [profile.dev.package.ninebit-core]
//! opt-level = 3
//! ```

#[macro_use]
mod error;

mod answer;
mod link;
mod picture;
mod prose;
mod read;
mod record;
mod saved_game;
mod sudoku_wiki;
mod symmetry;
mod write;

pub use answer::read_answer;
pub use error::{Place, ReadError};
use error::{Result, brief};
pub use link::Link;
pub use picture::Picture;
pub use read::{Batch, Layout, ReadOptions, Reader, read, read_one, read_pattern, read_text};
pub use sudoku_wiki::sudoku_wiki_address;
// Only the command line needs these, and they may change with it.
#[doc(hidden)]
pub use read::{RandomAccess, ReadAhead, looks_like_puzzle};
pub use record::{Clipping, Clues, Column, Record};
pub use write::{
    Format, Framed, Omission, Writer, printable, write, write_json, write_json_record,
};
