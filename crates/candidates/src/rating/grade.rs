use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Minutes, ParseRatingError, Score};
use crate::model::names;
use crate::search::techniques::CATALOGUE;

/// What a puzzle asks of a person, in a word. It displays in lower case.
///
/// It is the grade of the hardest technique that the puzzle needs, unless the puzzle takes too long
/// for that grade. [`Effort`](super::Effort) works it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Grade {
    /// Hidden singles, in up to 4.5 minutes.
    Easy,
    /// Any singles, pointing, claiming and pairs, in up to 9 minutes.
    Medium,
    /// Triples, quads, fish, wings and unique rectangles.
    Hard,
    /// Colouring and chains.
    Expert,
    /// Almost locked sets, forcing nets, and whatever else it takes.
    Extreme,
}

/// For each grade but the last, the technique with which it ends in the catalogue.
const LAST_TECHNIQUES: [&str; 4] =
    [names::HIDDEN_SINGLE, names::HIDDEN_PAIR, names::JELLYFISH, names::GROUPED_CONTINUOUS_LOOP];

const LONGEST_EASY: Minutes = Minutes::from_tenths(45);
const LONGEST_MEDIUM: Minutes = Minutes::from_tenths(90);

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The lowest grade of a puzzle that needs the built-in technique of this name, if there is one.
    pub fn of_technique(name: &str) -> Option<Self> {
        let place_of = |name: &str| CATALOGUE.iter().position(|row| row.name == name);
        let place = place_of(name)?;
        let grades_below = LAST_TECHNIQUES.iter().filter(|last| place_of(last) < Some(place));
        Some(Self::ALL[grades_below.count()])
    }

    /// The hardest technique that a puzzle of this grade may need. The top grade has no such limit.
    pub(crate) fn last_technique(self) -> Option<&'static str> {
        LAST_TECHNIQUES.get(self as usize).copied()
    }

    /// The lowest grade of a puzzle that takes so long.
    pub(crate) fn of_minutes(minutes: Minutes) -> Self {
        if minutes <= LONGEST_EASY {
            Self::Easy
        } else if minutes <= LONGEST_MEDIUM {
            Self::Medium
        } else {
            Self::Hard
        }
    }

    /// No puzzle of this grade has been seen to take less.
    pub(crate) fn least_minutes(self) -> Minutes {
        Minutes::from_tenths([0, 10, 70, 120, 300][self as usize])
    }

    /// The times that puzzles of this grade usually take. Each range ends where the next starts.
    pub(crate) fn usual_minutes(self) -> RangeInclusive<Minutes> {
        let tenths = [25, LONGEST_EASY.tenths(), LONGEST_MEDIUM.tenths(), 220, 550, 750];
        Minutes::from_tenths(tenths[self as usize] + 1)
            ..=Minutes::from_tenths(tenths[self as usize + 1])
    }

    /// The band of ER that comes nearest to this grade. Many puzzles of the grade lie outside it, so
    /// use [`Rater::with_grades`](super::Rater::with_grades) to pick them.
    pub const fn scores(self) -> RangeInclusive<Score> {
        match self {
            Self::Easy => Score::MIN..=Score::from_tenths(15),
            Self::Medium => Score::from_tenths(16)..=Score::from_tenths(25),
            Self::Hard => Score::from_tenths(26)..=Score::from_tenths(61),
            Self::Expert => Score::from_tenths(62)..=Score::from_tenths(84),
            Self::Extreme => Score::from_tenths(85)..=Score::MAX,
        }
    }

    const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl Score {
    /// The grade whose [band](Grade::scores) the score lies in.
    pub fn grade(self) -> Grade {
        Grade::ALL
            .into_iter()
            .find(|grade| grade.scores().contains(&self))
            .unwrap_or(Grade::Extreme)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        (Self::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(text)))
            .ok_or(ParseRatingError("easy, medium, hard, expert or extreme"))
    }
}
