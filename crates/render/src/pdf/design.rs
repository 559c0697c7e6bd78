//! What a booklet looks like.

use std::collections::BTreeMap;
use std::str::FromStr;

use ninebit_candidates::rating::Grade;
use thiserror::Error;
use unicode_normalization::UnicodeNormalization;

use super::paper::{Gutter, Trim};
use crate::fonts;

/// A longer title would be too small to read at the head of a page.
const LONGEST_TITLE: usize = 100;
const LONGEST_PARAGRAPH: usize = 1000;
const LONGEST_INTRODUCTION: usize = 20_000;

/// On a narrower page, two puzzles side by side are too small to write in. In points.
const NARROW: f32 = 540.0;

/// What a booklet looks like. By default it has four puzzles to an A4 page, and no title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Design {
    /// For a title page, and the head of each page.
    pub title: Option<Title>,
    /// The size of the page.
    pub trim: Trim,
    /// How many puzzles a page holds.
    pub per_page: PerPage,
    /// Whether each blank shows its candidates. A pencil-mark puzzle always shows its own.
    pub pencil_marks: bool,
    /// Whether to leave out the title page.
    pub no_title_page: bool,
    /// Whether to leave out the solutions.
    pub no_solutions: bool,
    /// Whether it is the interior of a book, with a copyright page, contents, sections that start on
    /// a right-hand page, and an even number of pages. The sections are grades, or the techniques
    /// of drills, and each rises in minutes. It keeps to the rules of Amazon's KDP as far as it can.
    pub is_book: bool,
    /// It changes sides from page to page. Unless it is given, a book has a quarter of an inch, or
    /// more if it is so thick that it needs more.
    pub gutter: Option<Gutter>,
    /// For the title page.
    pub author: Option<Title>,
    /// Lines for the back of the title page.
    pub copyright: Vec<Title>,
    /// Whether all but pencil marks is black, and 16 points or more. A page then has one puzzle.
    pub is_large_print: bool,
    /// The publisher's own names for grades. Neighbours that have the same name share a section.
    pub grade_names: BTreeMap<Grade, Title>,
    /// What stands before the first puzzle.
    pub introduction: Option<Introduction>,
}

impl Design {
    /// What `grade` is called.
    pub(super) fn name_of(&self, grade: Grade) -> String {
        match self.grade_names.get(&grade) {
            Some(Title(name)) => name.clone(),
            None => capitalized(grade.to_string()),
        }
    }
}

/// A few pages of text, made by parsing a string.
///
/// A blank line ends a paragraph. If the first line starts with `#`, it is the heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Introduction {
    pub(super) heading: Title,
    pub(super) paragraphs: Vec<Title>,
}

impl FromStr for Introduction {
    type Err = TitleError;

    fn from_str(text: &str) -> Result<Self, TitleError> {
        let length = text.trim().chars().count();
        if !(1..=LONGEST_INTRODUCTION).contains(&length) {
            return Err(TitleError::IntroductionLength(length));
        }
        let mut lines: Vec<_> = text.trim().lines().map(str::trim).collect();
        let heading = if text.trim().starts_with('#') { lines.remove(0) } else { "Introduction" };
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        let paragraph = |lines: &[&str]| {
            Title::new(&lines.join(" "), LONGEST_INTRODUCTION, TitleError::IntroductionLength)
        };
        Ok(Self {
            heading: heading.trim_start_matches('#').parse()?,
            paragraphs: paragraphs.map(paragraph).collect::<Result<_, _>>()?,
        })
    }
}

pub fn capitalized(mut text: String) -> String {
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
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

impl PerPage {
    /// Four, or two if the page is under 7.5 inches wide.
    pub fn fitting(trim: Trim) -> Self {
        if trim.points()[0] < NARROW { Self::Two } else { Self::Four }
    }
}

/// A title, a name or another line that the booklet's font can show, made by parsing a string.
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
    /// A paragraph has this many characters, which is none or too many.
    #[error("expected 1 to {LONGEST_PARAGRAPH} characters, found {0}")]
    ParagraphLength(usize),
    /// An introduction has this many characters, which is none or too many.
    #[error("expected 1 to {LONGEST_INTRODUCTION} characters, found {0}")]
    IntroductionLength(usize),
}

impl FromStr for Title {
    type Err = TitleError;

    fn from_str(text: &str) -> Result<Self, TitleError> {
        Self::new(text, LONGEST_TITLE, TitleError::Length)
    }
}

impl Title {
    /// Text that may be ten times as long, for a notice of copyright.
    ///
    /// # Errors
    ///
    /// If it is empty or too long, or has a character that the font cannot show.
    pub fn paragraph(text: &str) -> Result<Self, TitleError> {
        Self::new(text, LONGEST_PARAGRAPH, TitleError::ParagraphLength)
    }

    fn new(text: &str, longest: usize, error: fn(usize) -> TitleError) -> Result<Self, TitleError> {
        // The font has letters with their accents, and no accents alone.
        let title: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if let Some(sign) = fonts::first_missing(&title) {
            return Err(TitleError::Character(sign));
        }
        match title.chars().count() {
            count if (1..=longest).contains(&count) => Ok(Self(title)),
            count => Err(error(count)),
        }
    }
}
