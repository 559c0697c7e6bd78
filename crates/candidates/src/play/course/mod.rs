//! A course that leads from the rules of Sudoku to chains.
//!
//! It opens with a [`first_lesson`] on the words. Then come the [`CHAPTERS`], each of which needs only
//! those before it. A chapter teaches one technique, whose [`Lesson`](crate::results::Lesson) has the
//! pictures and the practice. Every other technique is a variant under one of them.
//!
//! ```
//! use ninebit_candidates::course;
//!
//! assert_eq!(course::search("pointing pair"), ["pointing"]);
//! assert_eq!(course::chapter_for("jellyfish").unwrap().technique, "swordfish");
//! ```

mod chapters;
mod glossary;
mod outline;
mod words;

pub use chapters::{CHAPTERS, Chapter};
pub use glossary::{GLOSSARY, Term};
pub use outline::{chapter_for, search};
pub use words::{FIRST_LESSON, first_lesson};
