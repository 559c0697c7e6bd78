use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

/// A point on the scale, in exact tenths. It displays as `7.2`, and serializes as that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(u16);

impl Score {
    /// 0.0, the score of a grid that is already full.
    pub const MIN: Self = Self(0);

    /// 20.0, the score of a puzzle that no rule of the scale can finish.
    pub const MAX: Self = Self(200);

    /// The score of so many tenths, or [`Score::MAX`] if that is lower.
    pub const fn from_tenths(tenths: u16) -> Self {
        if tenths < Self::MAX.0 { Self(tenths) } else { Self::MAX }
    }

    /// Ten times the score.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// The band that the score lies in.
    pub fn grade(self) -> Grade {
        Grade::ALL
            .into_iter()
            .find(|grade| grade.scores().contains(&self))
            .unwrap_or(Grade::Extreme)
    }

    pub(super) fn round(rating: f64) -> Self {
        Self::from_tenths((10.0 * rating).round() as u16)
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        Self::from(score.0) / 10.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Score {
    type Err = ParseRatingError;

    /// Reads `7`, `7.2` or `7.20`, up to 20.
    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let tenths = match (whole.parse::<u8>(), fraction.trim_end_matches('0').as_bytes()) {
            (Ok(whole), []) => Some(10 * u16::from(whole)),
            (Ok(whole), [tenth @ b'1'..=b'9']) => {
                Some(10 * u16::from(whole) + u16::from(tenth - b'0'))
            }
            _ => None,
        };
        (tenths.map(Self).filter(|&score| score <= Self::MAX))
            .ok_or(ParseRatingError("a rating from 0 to 20 in whole tenths, such as 7.2"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Score {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

/// A band of scores, named for players. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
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
            Self::Easy => Score::MIN..=Score(15),
            Self::Medium => Score(16)..=Score(25),
            Self::Hard => Score(26)..=Score(61),
            Self::Expert => Score(62)..=Score(84),
            Self::Extreme => Score(85)..=Score::MAX,
        }
    }

    const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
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

/// The text is not a [`Score`], or not a [`Grade`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("expected {0}")]
pub struct ParseRatingError(&'static str);
