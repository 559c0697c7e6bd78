//! Our SVG files as pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};
use thiserror::Error;

use crate::fonts;

/// In pixels. That is six inches at the 300 dots an inch of a press.
const WIDTH: u32 = 1800;

/// No picture of ours is taller, in pixels.
const TALLEST: u32 = 8 * WIDTH;

/// Why a picture cannot be made into a PNG file.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PngError {
    /// The font lacks this character.
    #[error(
        "the font of PNG files cannot show {0:?} (U+{code:04X}); SVG takes any text",
        code = u32::from(*.0)
    )]
    Character(char),
    /// The text is not one of our pictures.
    #[error("the picture cannot be drawn")]
    NoPicture,
}

/// A PNG file, 1800 pixels wide, of what [`svg`](crate::svg()) or a [`Figure`](crate::Figure) has drawn.
///
/// # Errors
///
/// If the picture has text in other than Latin, Greek or Cyrillic letters, or is no SVG.
pub fn png(svg: &str) -> Result<Vec<u8>, PngError> {
    if let Some(sign) = fonts::first_missing(svg) {
        return Err(PngError::Character(sign));
    }
    let mut resolvers = Resolvers { font: &OwnFonts, ..Resolvers::default() };
    // By default this would open any file that the picture names.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree =
        Tree::from_str(svg, &Options::default(), &resolvers).map_err(|_| PngError::NoPicture)?;
    let scale = WIDTH as f32 / tree.size().width();
    let height = (scale * tree.size().height()).round() as u32;
    let mut pixels = Pixmap::new(WIDTH, height.min(TALLEST)).ok_or(PngError::NoPicture)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(|_| PngError::NoPicture)
}

/// Sets all text in Inter, whichever font it asks for. The key of a font is its weight.
struct OwnFonts;

impl FontResolver for OwnFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(font.weight().into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(weight): FontKey) -> Option<FontData> {
        Some(FontData::new(if weight >= 600 { fonts::SEMI_BOLD } else { fonts::REGULAR }, 0))
    }
}
