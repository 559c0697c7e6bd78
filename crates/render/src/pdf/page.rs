//! The margins of a page, its head and its number.

use super::canvas::{BLACK, CENTRE, Canvas, DARK, LEFT, RIGHT, Style};
use super::design::Design;
use super::document::Document;
use super::paper::Gutter;

/// These are for A4 and Letter. A smaller page has them in proportion.
const FULL_SIZE: [f32; 2] = [595.28, 792.0];
/// Three quarters of an inch, which leaves room for a binding.
pub const MARGIN: f32 = 54.0;
const HEAD: f32 = 46.0;
const FOOT: f32 = 42.0;
const TOP: f32 = 76.0;
const BOTTOM: f32 = 66.0;

/// With it, a 6x9 book has the three quarters of an inch at the spine that 700 pages need.
const BOOK_GUTTER: f32 = 18.0;

/// The usual least size of what is sold as large print.
const LARGE_PRINT: f32 = 16.0;

/// What all the pages have in common.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub title: &'a str,
    pub size: [f32; 2],
    /// How much smaller than usual the page is.
    pub scale: f32,
    /// No text is smaller.
    pub least: f32,
    gutter: f32,
    pub is_book: bool,
}

impl<'a> Layout<'a> {
    pub fn new(design: &'a Design) -> Self {
        let size = design.trim.points();
        let usual_gutter = if design.is_book { BOOK_GUTTER } else { 0.0 };
        Self {
            title: design.title.as_ref().map_or("Sudoku", |title| &title.0),
            size,
            scale: (size[0] / FULL_SIZE[0]).min(size[1] / FULL_SIZE[1]).min(1.0),
            least: if design.is_large_print { LARGE_PRINT } else { 0.0 },
            gutter: design.gutter.map_or(usual_gutter, Gutter::points),
            is_book: design.is_book,
        }
    }

    pub fn is_large_print(&self) -> bool {
        self.least > 0.0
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
        [width - 2.0 * MARGIN * self.scale - self.gutter, height - (TOP + BOTTOM) * self.scale]
    }

    /// The top left corner of that room. An odd page is on the right, with the spine to its left.
    pub fn corner(&self, page: usize) -> [f32; 2] {
        [MARGIN * self.scale + if page % 2 == 1 { self.gutter } else { 0.0 }, TOP * self.scale]
    }

    /// The next page, with its head and its corner.
    pub fn page<'d>(&self, document: &'d mut Document, section: &str) -> Page<'d> {
        let mut page = self.bare_page(document);
        let (left, room, y) = (page.corner[0], self.room()[0], HEAD * self.scale);
        let (canvas, style) = (&mut page.canvas, self.regular(10.0));
        let taken = (canvas.width_of(section, style) + 12.0).max(70.0);
        // In large print, a technique's name may leave no room for the title.
        if taken < 0.8 * room {
            canvas.fitted(self.title, [left, y], self.bold(10.0), self.least, room - taken);
            canvas.text(section, [left + room, y], RIGHT, style);
        } else {
            canvas.fitted(section, [left, y], style, self.least, room);
        }
        canvas.line([left, y + 11.0], [left + room, y + 11.0], 0.4, DARK);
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
            _ if !self.is_book => CENTRE,
            0 => LEFT,
            _ => RIGHT,
        };
        let at = [page.corner[0] + align * self.room()[0], self.size[1] - FOOT * self.scale];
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
