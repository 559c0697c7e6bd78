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

/// The text is not a [`Score`], or not a [`Grade`](super::Grade).
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("expected {0}")]
pub struct ParseRatingError(pub(super) &'static str);
