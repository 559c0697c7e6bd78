//! The two cuts of Inter, which are embedded so that a file looks the same everywhere.

pub const REGULAR: &[u8] = include_bytes!("../fonts/Inter-Regular.ttf");
pub const SEMI_BOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.ttf");

/// The first character of `text` that they lack, but for white space. Both have the same ones.
pub fn first_missing(text: &str) -> Option<char> {
    let face = ttf_parser::Face::parse(SEMI_BOLD, 0).ok()?;
    text.chars().find(|&sign| !sign.is_ascii_whitespace() && face.glyph_index(sign).is_none())
}
