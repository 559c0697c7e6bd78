//! Drawing on one page, in points from its top left corner, and in black ink alone.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::document::{Document, Weight};

/// Shades of grey, from 0 for black to 1 for white.
pub const BLACK: f32 = 0.0;
pub const DARK: f32 = 0.33;
pub const LIGHT: f32 = 0.82;
pub const PALE: f32 = 0.88;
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

    /// `text` in lines that fit `room`, but for any word that is too long by itself.
    pub fn wrapped(&self, text: &str, style: Style, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width_of(&format!("{line} {word}"), style) <= room => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Writes one line from `at` on. To fit `room` it shrinks to the size `least`, and then is cut.
    pub fn fitted(&mut self, text: &str, at: Point, style: Style, least: f32, room: f32) {
        let fitting = room / self.width_of(text, Style { size: 1.0, ..style });
        let style = Style { size: fitting.min(style.size).max(least), ..style };
        let cuts =
            text.char_indices().rev().map(|(end, _)| format!("{}...", text[..end].trim_end()));
        let mut cuts = cuts.filter(|cut| fitting < least && self.width_of(cut, style) <= room);
        let cut = cuts.next();
        self.text(cut.as_deref().unwrap_or(text), at, LEFT, style);
    }

    /// Writes `text` with the middle of its capitals level with `at`.
    pub fn text(&mut self, text: &str, [x, y]: Point, align: f32, style: Style) {
        let (width, size) = (self.width_of(text, style), rounded(style.size));
        let left = x - align * width;
        self.document.note_ink([left, y - size / 2.0], [left + width, y + 0.6 * size]);
        self.document.extremes.smallest_type = self.document.extremes.smallest_type.min(size);

        let font = self.document.font(style.weight);
        let [x, y] = self.on_paper([left, y + font.cap_height() * style.size / 2.0]);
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
        let reach = width / 2.0;
        for [x, y] in [from, to] {
            self.document.note_ink([x - reach, y - reach], [x + reach, y + reach]);
        }
        let ([x, y], [to_x, to_y]) = (self.on_paper(from), self.on_paper(to));
        self.content.set_stroke_gray(shade).set_line_width(rounded(width));
        self.content.move_to(x, y).line_to(to_x, to_y).stroke();
    }

    /// A black line with `dashes` and gaps of these lengths.
    pub fn dashed(&mut self, from: Point, to: Point, width: f32, dashes: &[f32]) {
        self.content
            .save_state()
            .set_dash_pattern(dashes.iter().map(|&length| rounded(length)), 0.0);
        self.line(from, to, width, BLACK);
        self.content.restore_state();
    }

    /// A filled square around `centre`.
    pub fn square(&mut self, [x, y]: Point, side: f32, shade: f32) {
        let ([x, y], side) = (self.on_paper([x - side / 2.0, y + side / 2.0]), rounded(side));
        self.content.set_fill_gray(shade).rect(x, y, side, side).fill_nonzero();
    }

    /// A black circle around a disc of the shade `fill`.
    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, fill: f32) {
        // A round-capped line of no length is a disc.
        self.content.save_state().set_line_cap(LineCapStyle::RoundCap);
        self.line(centre, centre, 2.0 * radius + width, BLACK);
        self.line(centre, centre, 2.0 * radius - width, fill);
        self.content.restore_state();
    }

    /// A curve that is drawn towards `via`.
    pub fn curve(&mut self, [from, via, to]: [Point; 3], width: f32, is_dashed: bool) {
        let pull = |end: Point| [0, 1].map(|axis| (end[axis] + 2.0 * via[axis]) / 3.0);
        let [from, first, second, to] =
            [from, pull(from), pull(to), to].map(|it| self.on_paper(it));
        self.content.save_state().set_stroke_gray(BLACK).set_line_width(rounded(width));
        self.content.set_dash_pattern(is_dashed.then_some(rounded(3.0 * width)), 0.0);
        self.content.move_to(from[0], from[1]);
        self.content.cubic_to(first[0], first[1], second[0], second[1], to[0], to[1]);
        self.content.stroke().restore_state();
    }

    pub fn triangle(&mut self, corners: [Point; 3]) {
        let [a, b, c] = corners.map(|corner| self.on_paper(corner));
        self.content.set_fill_gray(BLACK).move_to(a[0], a[1]);
        self.content.line_to(b[0], b[1]).line_to(c[0], c[1]).fill_nonzero();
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
