//! A time that a person takes.

use std::fmt;
use std::str::FromStr;

use super::score::{ParseRatingError, parse_tenths};

/// A number of minutes, in exact tenths. It displays as `7.5`, and serializes as that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Minutes(u16);

impl Minutes {
    /// 0.0, the time for a grid that is already full.
    pub const MIN: Self = Self(0);

    /// More than any puzzle takes.
    pub const MAX: Self = Self(u16::MAX);

    /// So many tenths of a minute.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// Ten times the number of minutes.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// The time as one would say it, such as `about 7 minutes`. An estimate deserves no more digits.
    pub fn in_words(self) -> String {
        let whole = (u32::from(self.0) + 5) / 10;
        match whole {
            0 => "under a minute".into(),
            1 => "about a minute".into(),
            2..30 => format!("about {whole} minutes"),
            _ => format!("about {} minutes", (whole + 2) / 5 * 5),
        }
    }
}

impl From<Minutes> for f64 {
    fn from(minutes: Minutes) -> Self {
        Self::from(minutes.0) / 10.0
    }
}

impl fmt::Display for Minutes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl FromStr for Minutes {
    type Err = ParseRatingError;

    /// Reads `8` or `7.5`.
    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        parse_tenths(text)
            .map(Self)
            .ok_or(ParseRatingError("minutes in whole tenths, such as 8 or 7.5"))
    }
}
