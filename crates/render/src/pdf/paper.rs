//! Sizes of paper, and other lengths.

use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

/// In points.
const UNITS: [(&str, f32); 4] =
    [("in", 72.0), ("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("pt", 1.0)];
/// From 100 mm to 20 inches.
const SIDES: RangeInclusive<f32> = 283.0..=1440.0;
const GUTTERS: RangeInclusive<f32> = 0.0..=72.0;

const NAMED: [(&str, &str); 6] = [
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];

/// The size of a finished page, made by parsing `6x9in`, `148x210mm` or a name such as `A5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trim([Length; 2]);

/// What the margin at the spine has more than the other, made by parsing `0.25in` or `6mm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gutter(Length);

/// In hundredths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Length(u32);

/// The text is not a [`Trim`], or not a [`Gutter`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("expected {0}")]
pub struct ParseSizeError(&'static str);

impl Trim {
    /// The width and the height.
    pub(super) fn points(self) -> [f32; 2] {
        self.0.map(Length::points)
    }
}

impl Gutter {
    pub(super) fn points(self) -> f32 {
        self.0.points()
    }
}

impl Default for Trim {
    /// A4, which is 210 by 297 mm.
    fn default() -> Self {
        Self([Length(59528), Length(84189)])
    }
}

impl Length {
    fn parse(text: &str, allowed: RangeInclusive<f32>) -> Option<Self> {
        let in_unit =
            |(name, unit): (&str, f32)| Some(unit * text.strip_suffix(name)?.parse::<f32>().ok()?);
        let points = UNITS.into_iter().find_map(in_unit).or((text == "0").then_some(0.0))?;
        allowed.contains(&points).then(|| Self((100.0 * points).round() as u32))
    }

    fn points(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace(' ', "").replace('×', "x").replace('"', "in")
}

impl FromStr for Trim {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let text = plain(text);
        let size = NAMED.iter().find(|(name, _)| *name == text).map_or(&*text, |(_, size)| size);
        let sides = size.split_once('x').and_then(|(width, height)| {
            let unit = height.trim_start_matches(|sign: char| !sign.is_alphabetic());
            let width =
                Length::parse(width, SIDES).or(Length::parse(&format!("{width}{unit}"), SIDES));
            Some([width?, Length::parse(height, SIDES)?])
        });
        sides.map(Self).ok_or(ParseSizeError(
            "a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 148x210mm, with sides from \
             100 mm to 20 inches",
        ))
    }
}

impl FromStr for Gutter {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let length = Length::parse(&plain(text), GUTTERS);
        length.map(Self).ok_or(ParseSizeError("a length up to an inch, such as 0.25in or 6mm"))
    }
}
