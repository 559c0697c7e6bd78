//! Text, set in one of the two fonts.
//!
//! `krilla` could embed them and `harfrust` kern them, but the two add over half to the time of a
//! release build, and need a newer Rust. `ttf-parser` is unmaintained, and reads only these files.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId};

use crate::fonts;

pub struct Font {
    pub name: &'static str,
    pub file: &'static [u8],
    pub face: Face<'static>,
}

/// A character, set in a font. Lengths are in ems.
pub struct Glyph {
    pub id: u16,
    pub sign: char,
    pub width: f32,
    /// What the gap to the next glyph grows by.
    pub kerning: f32,
}

impl Font {
    pub fn regular() -> Self {
        Self::new("Inter-Regular", fonts::REGULAR)
    }

    pub fn bold() -> Self {
        Self::new("Inter-SemiBold", fonts::SEMI_BOLD)
    }

    fn new(name: &'static str, file: &'static [u8]) -> Self {
        Self { name, file, face: Face::parse(file, 0).expect("our own fonts are sound") }
    }

    pub fn set(&self, text: &str) -> Vec<Glyph> {
        let id_of = |sign| self.face.glyph_index(sign).unwrap_or_default();
        let nexts = text.chars().skip(1).map(Some).chain([None]);
        let glyph = |(sign, next): (char, Option<char>)| {
            let id = id_of(sign);
            let kerning = next.and_then(|next| self.kerning(id, id_of(next))).unwrap_or(0);
            let width = self.face.glyph_hor_advance(id).unwrap_or(0);
            Glyph { id: id.0, sign, width: self.ems(width), kerning: self.ems(kerning) }
        };
        text.chars().zip(nexts).map(glyph).collect()
    }

    /// The width of `text` in ems.
    pub fn width(&self, text: &str) -> f32 {
        self.set(text).iter().map(|glyph| glyph.width + glyph.kerning).sum()
    }

    /// The height of capitals and digits in ems.
    pub fn cap_height(&self) -> f32 {
        self.ems(self.face.capital_height().unwrap_or(0))
    }

    pub fn ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face.units_per_em())
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> Option<i16> {
        let lookups = self.face.tables().gpos?.lookups.into_iter();
        lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(|subtable| {
            let PositioningSubtable::Pair(pairs) = subtable else { return None };
            let index = pairs.coverage().get(left)?;
            let (first, _) = match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(first.x_advance)
        })
    }
}
