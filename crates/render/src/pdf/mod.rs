//! Booklets and books of puzzles, numbered and graded, with their solutions at the back.
//!
//! ```
//! use ninebit_candidates::rating::Grade;
//! use ninebit_render::pdf::{self, Design, Entry};
//!
//! let entry = Entry::new(&ninebit_candidates::generate(Grade::Easy, 1).puzzle)?;
//! let mut design = Design::default();
//! design.title = Some("Sunday".parse()?);
//! assert!(pdf::booklet(&design, &[entry]).unwrap().starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod booklet;
mod canvas;
mod design;
mod document;
mod entry;
mod font;
mod front;
mod kdp;
mod page;
mod paper;
mod section;
mod step;

pub use booklet::{Typeset, booklet, typeset};
pub use design::{Design, Introduction, PerPage, Title, TitleError};
pub use entry::Entry;
pub use kdp::BrokenRule;
pub use paper::{Gutter, ParseSizeError, Trim};
