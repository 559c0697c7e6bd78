//! A puzzle or a position as one word, for the end of an address.

use std::fmt::{self, Write};
use std::str::FromStr;

use ninebit_core::{Cell, Digit, DigitSet, Grid, Marks, Progress};

use crate::{Clues, ReadError, Record};

/// The format of the links that this release writes. It reads every one up to this.
const VERSION: u32 = 2;

/// What stands before the notes of a cell.
const NOTES: char = 'z';

/// What follows the `#` in a link to the browser frontend. Every later release reads it.
///
/// The word is `v2p`, and then the 81 cells. A cell is `0` if it is blank, its digit if that is
/// given, and `a` to `i` for a player's 1 to 9. Candidates are a nine-bit mask: `j` to `y` for its
/// four high bits, and a base-32 digit for the rest. Notes are `z` and such a mask, in front of
/// their cell. If pencil marks define the puzzle, its own 81 cells follow.
///
/// A word that starts with `v1p` has no `z`. Its masks are candidates if every blank has one, and
/// otherwise notes.
///
/// ```
/// use ninebit_core::Grid;
/// use ninebit_formats::Link;
///
/// let link = Link::new(format!("5{}", ".".repeat(80)).parse::<Grid>()?);
/// assert_eq!(link.to_string(), format!("v2p5{}", "0".repeat(80)));
/// assert_eq!(link.to_string().parse(), Ok(link));
/// # Ok::<(), ninebit_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The puzzle.
    pub puzzle: Clues,
    /// How far its player has come.
    pub progress: Progress,
}

#[derive(Clone, Copy)]
enum Content {
    Given(Digit),
    Entry(Digit),
    Marks(DigitSet),
}

impl Link {
    /// A link to the start of `puzzle`.
    pub fn new(puzzle: impl Into<Clues>) -> Self {
        let puzzle = puzzle.into();
        Self { progress: Progress::new(puzzle.givens()), puzzle }
    }

    /// A link to the same puzzle, as far as a player has come with it.
    #[must_use]
    pub fn with_progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    /// A link to `record` as far as its player has come.
    ///
    /// # Errors
    ///
    /// If the record could not be read, this is the reason.
    pub fn of(record: &Record) -> Result<Self, &ReadError> {
        let link = Self::new(record.puzzle.as_ref()?.clone());
        Ok(match record.progress() {
            Some(&progress) => link.with_progress(progress),
            None => link,
        })
    }

    /// The version in the tag of `word`, and what follows the tag.
    pub(crate) fn untagged(word: &str) -> Option<(u32, &str)> {
        let (version, cells) = word.strip_prefix('v')?.split_once('p')?;
        Some((version.parse().ok()?, cells))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{VERSION}p")?;
        let (givens, Progress { filled, notes, candidates, .. }) =
            (self.puzzle.givens(), &self.progress);
        for cell in Cell::ALL {
            let digit =
                givens.get(cell).map(Content::Given).or(filled.get(cell).map(Content::Entry));
            if digit.is_none() && !notes[cell].is_empty() {
                f.write_char(NOTES)?;
                Content::Marks(notes[cell]).write(f)?;
            }
            digit.unwrap_or(Content::Marks(candidates[cell])).write(f)?;
        }
        let Clues::Marks(marks) = &self.puzzle else { return Ok(()) };
        Cell::ALL.into_iter().try_for_each(|cell| Content::Marks(marks[cell]).write(f))
    }
}

impl FromStr for Link {
    type Err = ReadError;

    fn from_str(word: &str) -> Result<Self, ReadError> {
        let damaged = || error!("the link is cut short or damaged").hint("copy all of it again");
        let (version, cells) = Self::untagged(word).ok_or_else(damaged)?;
        if !(1..=VERSION).contains(&version) {
            let error = error!(
                "the link has format version {version}, and this release reads only up to {VERSION}"
            );
            return Err(error.hint("update ninebit"));
        }
        read_cells(version, cells).ok_or_else(damaged)
    }
}

fn read_cells(version: u32, cells: &str) -> Option<Link> {
    let mut rest = cells.bytes().peekable();
    let (mut givens, mut progress) = (Grid::EMPTY, Progress::new(Grid::EMPTY));
    for cell in Cell::ALL {
        if version > 1 && rest.next_if_eq(&(NOTES as u8)).is_some() {
            progress.notes[cell] = Content::read_marks(&mut rest)?;
        }
        match Content::read(&mut rest)? {
            Content::Given(digit) => {
                givens.set(cell, Some(digit));
                progress.filled.set(cell, Some(digit));
            }
            Content::Entry(digit) => progress.filled.set(cell, Some(digit)),
            Content::Marks(marks) => progress.candidates[cell] = marks,
        }
    }
    if version == 1 {
        progress = progress.with_marks(&progress.candidates);
    }
    if rest.len() == 0 {
        return Some(Link { puzzle: givens.into(), progress });
    }
    let mut allowed = Marks::ALL;
    for cell in Cell::ALL {
        allowed[cell] = Content::read_marks(&mut rest)?;
    }
    let is_whole = rest.len() == 0 && allowed.singles() == givens;
    is_whole.then(|| Link { puzzle: allowed.into(), progress })
}

impl From<Link> for Record {
    fn from(Link { puzzle, progress }: Link) -> Self {
        let is_at_start = progress == Progress::new(puzzle.givens());
        if is_at_start { Self::new(puzzle) } else { Self::new(puzzle).with_progress(progress) }
    }
}

impl Content {
    fn write(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(digit) => write!(f, "{digit}"),
            Self::Entry(digit) => f.write_char((b'a' + digit.index() as u8).into()),
            Self::Marks(DigitSet::EMPTY) => f.write_char('0'),
            Self::Marks(marks) => {
                let low = char::from_digit((marks.bits() % 32).into(), 32).ok_or(fmt::Error)?;
                write!(f, "{}{low}", char::from(b'j' + (marks.bits() / 32) as u8))
            }
        }
    }

    fn read_marks(bytes: &mut impl Iterator<Item = u8>) -> Option<DigitSet> {
        match Self::read(bytes)? {
            Self::Marks(marks) => Some(marks),
            Self::Given(_) | Self::Entry(_) => None,
        }
    }

    fn read(bytes: &mut impl Iterator<Item = u8>) -> Option<Self> {
        match bytes.next()? {
            b'0' => Some(Self::Marks(DigitSet::EMPTY)),
            digit @ b'1'..=b'9' => Digit::new(digit - b'0').map(Self::Given),
            letter @ b'a'..=b'i' => Digit::new(letter - b'a' + 1).map(Self::Entry),
            high @ b'j'..=b'y' => {
                let low = char::from(bytes.next()?).to_digit(32)? as u16;
                Some(Self::Marks(DigitSet::from_bits_truncate(32 * u16::from(high - b'j') + low)))
            }
            _ => None,
        }
    }
}
