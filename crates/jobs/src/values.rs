//! The values of options. Each is read from text, so a flag and a key of JSON mean the same.

use std::fmt::{self, Display};
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use ninebit_candidates::rating::{Grade, Score};
use ninebit_core::{Cell, CellSet};
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use web_time::SystemTime;

use crate::BadRequest;

/// What stands for a series of random choices: a number, or a date. 2026-12-25 is 20261225.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// A new one, with few enough bits to survive a trip through JSON or a spreadsheet.
    pub fn drawn() -> Self {
        Self(RandomState::new().hash_one(SystemTime::now()) >> 16)
    }
}

impl FromStr for Seed {
    type Err = BadRequest;

    fn from_str(text: &str) -> Result<Self, BadRequest> {
        let is_date = humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).is_ok();
        let digits = if is_date { text.replace('-', "") } else { text.into() };
        let expected = "expected a whole number below 2^64, or a date such as 2026-12-25";
        digits.parse().map(Self).map_err(|_| BadRequest::new(expected))
    }
}

impl Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A time above zero: seconds, or a number with a unit such as `ms`, `m` or `h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeout(pub Duration);

impl FromStr for Timeout {
    type Err = BadRequest;

    fn from_str(text: &str) -> Result<Self, BadRequest> {
        // humantime takes neither a bare `10` nor `.5s`, so it reads only the unit.
        let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
        let unit =
            humantime::parse_duration(&format!("1{}", if unit.is_empty() { "s" } else { unit }));
        if let (Ok(number), Ok(unit)) = (number.parse::<f64>(), unit)
            && let Ok(time) = Duration::try_from_secs_f64(number * unit.as_secs_f64())
            && !time.is_zero()
        {
            return Ok(Self(time));
        }
        Err(BadRequest::new("expected a time above zero, such as 10, 0.5, 200ms or 2m"))
    }
}

impl Display for Timeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_secs_f64().fmt(f)
    }
}

/// One end of a range of difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RatingBound {
    /// This ER.
    Score(Score),
    /// This whole grade.
    Grade(Grade),
}

impl FromStr for RatingBound {
    type Err = BadRequest;

    fn from_str(text: &str) -> Result<Self, BadRequest> {
        match (text.parse(), text.parse()) {
            (Ok(score), _) => Ok(Self::Score(score)),
            (_, Ok(grade)) => Ok(Self::Grade(grade)),
            (Err(error), _) => {
                Err(BadRequest::new(format_args!("{error}, or a grade from easy to extreme")))
            }
        }
    }
}

impl Display for RatingBound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::Grade(grade) => grade.fmt(f),
        }
    }
}

/// The values from one to another, with both included. It is written `A..B`, or as one value, and
/// either end may be left open. In JSON it may also be a pair, with `null` for an open end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<T> {
    /// The lowest, unless that end is open.
    pub low: Option<T>,
    /// The highest, unless that end is open.
    pub high: Option<T>,
}

impl<T: Copy> Span<T> {
    /// Its values, where an open end is that of `all`.
    pub fn within(self, all: RangeInclusive<T>) -> RangeInclusive<T> {
        self.low.unwrap_or(*all.start())..=self.high.unwrap_or(*all.end())
    }
}

impl<T: FromStr<Err: Display> + PartialOrd + Display> FromStr for Span<T> {
    type Err = BadRequest;

    fn from_str(text: &str) -> Result<Self, BadRequest> {
        let ends = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
        let (low, high) = ends.unwrap_or((text, text));
        let end = |part: &str| match part.trim() {
            "" if ends.is_some() => Ok(None),
            part => match part.parse::<T>() {
                Ok(value) => Ok(Some(value)),
                Err(error) => {
                    Err(BadRequest::new(format_args!("`{part}` in a range A..B: {error}")))
                }
            },
        };
        match (end(low)?, end(high)?) {
            (Some(low), Some(high)) if low > high => {
                Err(BadRequest::new(format_args!("{low} is above {high}")))
            }
            (low, high) => Ok(Self { low, high }),
        }
    }
}

impl<T: Display> Display for Span<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |end: &Option<T>| end.as_ref().map(T::to_string).unwrap_or_default();
        write!(f, "{}..{}", text(&self.low), text(&self.high))
    }
}

/// The cells that are to have clues: 81 signs, with `x` or a digit for a clue and `.` or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub CellSet);

impl FromStr for Pattern {
    type Err = BadRequest;

    fn from_str(text: &str) -> Result<Self, BadRequest> {
        ninebit_formats::read_pattern(text).map(Self).map_err(BadRequest::new)
    }
}

impl Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |cell| if self.0.contains(cell) { 'x' } else { '.' };
        f.write_str(&String::from_iter(Cell::ALL.map(sign)))
    }
}

/// Has a type stored as the text that it displays as, and read from text or a number.
macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                text_of(&Value::deserialize(deserializer)?)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

stored_as_text!(Seed, Timeout, RatingBound, Pattern);

impl<T: Display> Serialize for Span<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, T: FromStr<Err: Display> + PartialOrd + Display> Deserialize<'de> for Span<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let end = |end: &Value| if end.is_null() { Ok(String::new()) } else { text_of(end) };
        let text = match Value::deserialize(deserializer)? {
            Value::Array(ends) if ends.len() == 2 => {
                format!("{}..{}", end(&ends[0])?, end(&ends[1])?)
            }
            one => text_of(&one)?,
        };
        text.parse().map_err(D::Error::custom)
    }
}

/// Reads an option that may be left out as its flag would be read.
pub fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(None),
        value => text_of(&value)?.parse().map(Some).map_err(D::Error::custom),
    }
}

/// Reads a flag that names a symmetry, and lists the names in its help.
#[cfg(feature = "clap")]
pub fn symmetry_parser() -> impl clap::builder::TypedValueParser<Value = ninebit_core::Symmetry> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    let names = ninebit_core::Symmetry::ALL.iter().map(|symmetry| symmetry.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<ninebit_core::Symmetry>())
}

/// Reads a list of texts, or one text as a list of one.
pub fn one_or_many<'de, D: Deserializer<'de>, T: From<String>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let texts = match Value::deserialize(deserializer)? {
        Value::String(one) => vec![one],
        many => Vec::<String>::deserialize(many).map_err(D::Error::custom)?,
    };
    Ok(texts.into_iter().map(T::from).collect())
}

fn text_of<E: Error>(value: &Value) -> Result<String, E> {
    let found = match value {
        Value::String(text) => return Ok(text.clone()),
        Value::Number(number) => return Ok(number.to_string()),
        Value::Bool(value) => Unexpected::Bool(*value),
        Value::Null => Unexpected::Unit,
        Value::Array(_) => Unexpected::Seq,
        Value::Object(_) => Unexpected::Map,
    };
    Err(E::invalid_type(found, &"a string or a number"))
}
