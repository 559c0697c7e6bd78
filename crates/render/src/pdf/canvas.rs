//! Drawing on one page, in points from its top left corner, and in black ink alone.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::document::{Document, Weight};

/// Shades of grey, from 0 for black to 1 for white.
pub const BLACK: f32 = 0.0;
pub const DARK: f32 = 0.33;
pub const LIGHT: f32 = 0.82;
pub const WHITE: f32 = 1.0;

pub type Point = [f32; 2];

/// The share of a text's width that lies left of its anchor.
pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Style {
    pub weight: Weight,
    pub size: f32,
    pub shade: f32,
}

impl Style {
    pub fn regular(size: f32) -> Self {
        Self { weight: Weight::Regular, size, shade: DARK }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, size, shade: BLACK }
    }
}

pub struct Canvas<'a> {
    document: &'a mut Document,
    content: Content,
}

impl<'a> Canvas<'a> {
    pub fn new(document: &'a mut Document) -> Self {
        let mut content = Content::new();
        // So that the lines of a frame meet in full corners.
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self { document, content }
    }

    /// Adds the page to the document.
    pub fn finish(self) {
        self.document.add_page(&self.content.finish());
    }

    pub fn width_of(&self, text: &str, style: Style) -> f32 {
        self.document.font(style.weight).width(text) * style.size
    }

    /// Writes `text` with the middle of its capitals level with `at`.
    pub fn text(&mut self, text: &str, [x, y]: Point, align: f32, style: Style) {
        let font = self.document.font(style.weight);
        let [x, y] = self.on_paper([
            x - align * self.width_of(text, style),
            y + font.cap_height() * style.size / 2.0,
        ]);
        self.content.set_fill_gray(style.shade).begin_text();
        self.content.set_font(Name(font.name.as_bytes()), rounded(style.size)).next_line(x, y);
        let mut run = self.content.show_positioned();
        let mut items = run.items();
        for glyph in font.set(text) {
            items.show(Str(&glyph.id.to_be_bytes()));
            if glyph.kerning != 0.0 {
                items.adjust(rounded(-1000.0 * glyph.kerning));
            }
            self.document.note_use(style.weight, glyph);
        }
        drop(items);
        drop(run);
        self.content.end_text();
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, shade: f32) {
        let ([x, y], [to_x, to_y]) = (self.on_paper(from), self.on_paper(to));
        self.content.set_stroke_gray(shade).set_line_width(rounded(width));
        self.content.move_to(x, y).line_to(to_x, to_y).stroke();
    }

    /// A filled square around `centre`.
    pub fn square(&mut self, [x, y]: Point, side: f32, shade: f32) {
        let ([x, y], side) = (self.on_paper([x - side / 2.0, y + side / 2.0]), rounded(side));
        self.content.set_fill_gray(shade).rect(x, y, side, side).fill_nonzero();
    }

    /// PDF measures from the bottom of the page.
    fn on_paper(&self, [x, y]: Point) -> Point {
        [x, self.document.size[1] - y].map(rounded)
    }
}

/// A hundredth of a point is finer than any printer, and keeps the file small.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
