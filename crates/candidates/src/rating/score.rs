use std::fmt;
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
        let score = parse_tenths(text).map(Self).filter(|&score| score <= Self::MAX);
        score.ok_or(ParseRatingError("a rating from 0 to 20 in whole tenths, such as 7.2"))
    }
}

/// Ten times the number in `text`, if that is a whole number.
pub(super) fn parse_tenths(text: &str) -> Option<u16> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let tenth = match fraction.trim_end_matches('0').as_bytes() {
        [] => 0,
        [digit @ b'1'..=b'9'] => u16::from(digit - b'0'),
        _ => return None,
    };
    whole.parse::<u16>().ok()?.checked_mul(10)?.checked_add(tenth)
}

/// The text is not the [`Score`], [`Minutes`](super::Minutes) or [`Grade`](super::Grade) that was
/// expected.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("expected {0}")]
pub struct ParseRatingError(pub(super) &'static str);
