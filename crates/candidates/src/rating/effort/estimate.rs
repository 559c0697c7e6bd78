//! The walk through a puzzle, and the time that it comes to.

use std::fmt;

use ninebit_core::Start;

use super::scanning;
use super::stalls::Stalls;
use crate::model::names;
use crate::phrases;
use crate::rating::start::start_position;
use crate::rating::{Grade, Minutes};
use crate::search::techniques::CATALOGUE;

/// The seconds for one of each of the [terms](Work::terms). `cargo xtask fit` prints them.
const SECONDS: [f64; 3] = [2.46, 26.7, 57.7];

/// What a puzzle asks of a typical player. It displays as two sentences, on the time and the stall.
///
/// ```
/// use ninebit_candidates::rating::{Effort, Grade};
///
/// let made = ninebit_candidates::generate(Grade::Hard, 1);
/// let effort = Effort::of(&made.puzzle);
/// assert_eq!(effort.grade, Grade::Hard);
/// assert!(effort.to_string().starts_with("A typical player needs about"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Effort {
    /// The grade.
    pub grade: Grade,
    /// The time. It is fitted to timed puzzles up to medium, and an extrapolation above that.
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub minutes: Minutes,
    /// The hardest point on the way, unless hidden singles are enough.
    pub stall: Option<Stall>,
    /// What the time is worked out from.
    pub work: Work,
}

/// The first point at which a player needs the hardest technique of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stall {
    /// How many cells are still blank there.
    pub blanks: u8,
    /// The simplest technique that gets past it. There is none if it takes more than a chain.
    pub technique: Option<&'static str>,
}

/// The three things that take a player's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Work {
    /// The digits to write.
    pub digits: u8,
    /// The search for singles. One takes about 100 if it is the only one among 50 blanks.
    pub scanning: u32,
    /// The search for patterns, where a pointing pair takes 1.
    pub patterns: u32,
}

impl Work {
    /// What the time is a weighted sum of. Patterns count by their square root, since the notes that
    /// a player makes for the first also serve for the next.
    pub fn terms(self) -> [f64; 3] {
        [self.digits.into(), f64::from(self.scanning) / 100.0, f64::from(self.patterns).sqrt()]
    }

    fn minutes(self) -> Minutes {
        let seconds: f64 =
            self.terms().iter().zip(SECONDS).map(|(term, weight)| term * weight).sum();
        Minutes::from_tenths((seconds / 6.0).round() as u16)
    }
}

impl Effort {
    /// The effort of a puzzle that is known to have one solution. For any other it means nothing.
    /// It takes microseconds, and about a millisecond where chains are needed.
    pub fn of<'a>(puzzle: impl Into<Start<'a>>) -> Self {
        Self::up_to(puzzle.into(), Grade::Extreme, Minutes::MAX)
    }

    /// The effort, if it is within both limits. Otherwise it stops early, and all that can be said of
    /// the result is that it is above one of them.
    pub(crate) fn up_to(puzzle: Start<'_>, highest: Grade, longest: Minutes) -> Self {
        let mut position = start_position(puzzle);
        let stalls = Stalls::up_to(highest);
        let work = Work { digits: position.blanks().len() as u8, ..Work::default() };
        let mut effort = Self { grade: Grade::Easy, minutes: Minutes::MIN, stall: None, work };
        let mut hardest = 0;

        while !position.blanks().is_empty() && effort.grade <= highest && effort.minutes <= longest
        {
            let blanks = position.blanks().len() as u8;
            let (technique, grade) = match scanning::fill_wave(&mut position) {
                Some(wave) => {
                    effort.work.scanning += (100.0 * wave.scanning).round() as u32;
                    match wave.is_naked {
                        true => (Some(names::NAKED_SINGLE), Grade::Medium),
                        false => (Some(names::FULL_HOUSE), Grade::Easy),
                    }
                }
                None => {
                    let way_on = stalls.get_past(&mut position);
                    effort.work.patterns += way_on.work;
                    (way_on.technique, way_on.grade)
                }
            };
            let rank = CATALOGUE.iter().take_while(|row| Some(row.name) != technique).count();
            if rank > hardest {
                (hardest, effort.stall) = (rank, Some(Stall { blanks, technique }));
            }
            effort.minutes = effort.work.minutes();
            effort.grade = effort.grade.max(grade).max(Grade::of_minutes(effort.minutes));
            if technique.is_none() {
                break;
            }
        }
        effort
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "A typical player needs {}.", self.minutes.in_words())?;
        let Some(Stall { blanks, technique }) = self.stall else {
            return f.write_str(" Hidden singles are enough.");
        };
        write!(
            f,
            " The hardest point comes with {} left, ",
            phrases::counted(blanks.into(), "blank")
        )?;
        match technique {
            Some(technique) => write!(f, "where the way on is: {}.", names::title(technique)),
            None => f.write_str("where not even a chain helps."),
        }
    }
}
