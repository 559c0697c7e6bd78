//! What a booklet looks like.

use std::str::FromStr;

use thiserror::Error;

use super::font::Font;

/// A longer title would be too small to read at the head of a page.
const LONGEST_TITLE: usize = 100;

/// What a booklet looks like. By default it has four puzzles to an A4 page, and no title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// For a title page, and the head of each page.
    pub title: Option<Title>,
    /// The size of the paper.
    pub paper: Paper,
    /// How many puzzles a page holds.
    pub per_page: PerPage,
    /// Whether each blank shows its candidates. A pencil-mark puzzle always shows its own.
    pub pencil_marks: bool,
    /// Whether to leave out the title page.
    pub no_title_page: bool,
    /// Whether to leave out the solutions.
    pub no_solutions: bool,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How many puzzles a page holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, and the solutions are larger too.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

/// Text that the booklet's font can show, made by parsing a string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title(pub(super) String);

/// Why some text cannot be a [`Title`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum TitleError {
    /// The font lacks this character.
    #[error(
        "the booklet's font cannot show {0:?} (U+{code:04X}); it has Latin, Greek and Cyrillic \
         letters and common punctuation",
        code = u32::from(*.0)
    )]
    Character(char),
    /// It has this many characters, which is none or too many.
    #[error("expected 1 to {LONGEST_TITLE} characters, found {0}")]
    Length(usize),
}

impl FromStr for Title {
    type Err = TitleError;

    fn from_str(text: &str) -> Result<Self, TitleError> {
        let title = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let font = Font::bold();
        if let Some(sign) = title.chars().find(|&sign| !font.has(sign)) {
            return Err(TitleError::Character(sign));
        }
        match title.chars().count() {
            1..=LONGEST_TITLE => Ok(Self(title)),
            count => Err(TitleError::Length(count)),
        }
    }
}
