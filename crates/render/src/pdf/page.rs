//! The margins of a page, its head and its number.

use super::canvas::{BLACK, CENTRE, Canvas, DARK, LEFT, RIGHT, Style};
use super::design::Design;
use super::document::Document;
use super::kdp;

/// These are for A4 and Letter. A smaller page has them in proportion.
const FULL_SIZE: [f32; 2] = [595.28, 792.0];
/// Three quarters of an inch, which leaves room for a binding.
pub const MARGIN: f32 = 54.0;
const HEAD: f32 = 46.0;
const FOOT: f32 = 42.0;
const TOP: f32 = 76.0;
const BOTTOM: f32 = 66.0;

/// What a book has at the spine beyond its other margins, unless it is so thick that it needs more.
const BOOK_GUTTER: f32 = 18.0;

/// What a margin has beyond the least that is allowed, for the width of a line or a trimmer's slip.
const SPARE: f32 = 4.0;

/// From the middle of the head to the rule below it.
const HEAD_RULE: f32 = 11.0;

/// Presses may lose a thinner line.
const THINNEST_LINE: f32 = 0.35;

/// The usual least size of what is sold as large print.
const LARGE_PRINT: f32 = 16.0;

/// What all the pages have in common.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub design: &'a Design,
    pub title: &'a str,
    pub size: [f32; 2],
    /// How much smaller than usual the page is.
    pub scale: f32,
    /// No text is smaller.
    pub least: f32,
    gutter: f32,
}

impl<'a> Layout<'a> {
    /// The layout of a booklet that has about so many `pages`.
    pub fn new(design: &'a Design, pages: usize) -> Self {
        let size = design.trim.points();
        let scale = (size[0] / FULL_SIZE[0]).min(size[1] / FULL_SIZE[1]).min(1.0);
        let gutter = match design.gutter {
            Some(gutter) => gutter.points(),
            None if design.is_book => {
                BOOK_GUTTER.max(kdp::inside_margin(pages) + SPARE - MARGIN * scale)
            }
            None => 0.0,
        };
        let least = match (design.is_large_print, design.is_book) {
            (true, _) => LARGE_PRINT,
            (false, true) => kdp::SMALLEST_TYPE,
            (false, false) => 0.0,
        };
        let title = design.title.as_ref().map_or("Sudoku", |title| &title.0);
        Self { design, title, size, scale, least, gutter }
    }

    pub fn is_large_print(&self) -> bool {
        self.design.is_large_print
    }

    pub fn thinnest_line(&self) -> f32 {
        if self.design.is_book { kdp::THINNEST_LINE } else { THINNEST_LINE }
    }

    /// The size to which a line may shrink, if it has to fit at any cost.
    pub fn smallest_type(&self) -> f32 {
        if self.design.is_book { kdp::SMALLEST_TYPE } else { 0.0 }
    }

    /// How far the middle of the head or the foot is from its edge, if it is `usual` on a full page.
    fn rim(&self, usual: f32) -> f32 {
        (usual * self.scale).max(kdp::OUTSIDE_MARGIN + SPARE + self.regular(10.0).size / 2.0)
    }

    fn top(&self) -> f32 {
        (TOP * self.scale).max(self.rim(HEAD) + HEAD_RULE + SPARE)
    }

    fn bottom(&self) -> f32 {
        (BOTTOM * self.scale).max(self.rim(FOOT) + self.regular(10.0).size + SPARE)
    }

    pub fn regular(&self, size: f32) -> Style {
        let style = Style::regular(size.max(self.least));
        if self.is_large_print() { Style { shade: BLACK, ..style } } else { style }
    }

    pub fn bold(&self, size: f32) -> Style {
        Style::bold(size.max(self.least))
    }

    /// The width and the height that are left for boards and text.
    pub fn room(&self) -> [f32; 2] {
        let [width, height] = self.size;
        [width - 2.0 * MARGIN * self.scale - self.gutter, height - self.top() - self.bottom()]
    }

    /// The top left corner of that room. An odd page is on the right, with the spine to its left.
    pub fn corner(&self, page: usize) -> [f32; 2] {
        [MARGIN * self.scale + if page % 2 == 1 { self.gutter } else { 0.0 }, self.top()]
    }

    /// The next page, with its head and its corner.
    pub fn page<'d>(&self, document: &'d mut Document, section: &str) -> Page<'d> {
        let mut page = self.bare_page(document);
        let (left, room, y) = (page.corner[0], self.room()[0], self.rim(HEAD));
        let (canvas, style) = (&mut page.canvas, self.regular(10.0));
        let taken = (canvas.width_of(section, style) + 12.0).max(70.0);
        // In large print, a technique's name may leave no room for the title.
        if taken < 0.8 * room {
            canvas.fitted(self.title, [left, y], self.bold(10.0), self.least, room - taken);
            canvas.text(section, [left + room, y], RIGHT, style);
        } else {
            canvas.fitted(section, [left, y], style, self.least, room);
        }
        canvas.line(
            [left, y + HEAD_RULE],
            [left + room, y + HEAD_RULE],
            self.thinnest_line(),
            DARK,
        );
        page
    }

    /// The next page, with nothing on it.
    pub fn bare_page<'d>(&self, document: &'d mut Document) -> Page<'d> {
        let number = document.next_page();
        Page { canvas: Canvas::new(document), number, corner: self.corner(number) }
    }

    /// Numbers `page`, in a book at its outer corner, and adds it to the document.
    pub fn finish(&self, mut page: Page<'_>) {
        let align = match page.number % 2 {
            _ if !self.design.is_book => CENTRE,
            0 => LEFT,
            _ => RIGHT,
        };
        let at = [page.corner[0] + align * self.room()[0], self.size[1] - self.rim(FOOT)];
        page.canvas.text(&page.number.to_string(), at, align, self.regular(9.0));
        page.canvas.finish();
    }
}

pub struct Page<'d> {
    pub canvas: Canvas<'d>,
    pub number: usize,
    pub corner: [f32; 2],
}

/// Adds an empty page, unless the next is a right-hand one.
pub fn turn_to_the_right(document: &mut Document) {
    if document.next_page().is_multiple_of(2) {
        Canvas::new(document).finish();
    }
}
