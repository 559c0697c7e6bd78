use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{ParseRatingError, Score};

/// A band of scores, named for players. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Grade {
    /// Up to 1.5: hidden singles.
    Easy,
    /// 1.6 to 2.5: naked singles, and singles that a small pattern reveals. No notes are needed.
    Medium,
    /// 2.6 to 6.1: patterns in the pencil marks.
    Hard,
    /// 6.2 to 8.4: aligned exclusion and chains.
    Expert,
    /// 8.5 and up: the longest of those chains, and dynamic and nested ones.
    Extreme,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The scores that have this grade.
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
    /// The band that the score lies in.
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
