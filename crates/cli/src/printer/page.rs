//! The page that the text of a report is written to: a pipe, or a screen.

use std::fmt::{self, Write};
use std::mem;

use ninebit_candidates::report::{BitTable, PencilGrid};
use ninebit_candidates::{Page, Position, Scene};
use ninebit_core::Grid;
use ninebit_formats::Framed;
use ninebit_jobs::Shape;
use ninebit_render::terminal;

use super::format::Format;
use super::style::{Audience, Style};

/// On a screen, grids get labels and prose is wrapped. That prose is held back until the next grid
/// comes, or the page is dropped.
pub struct TextPage<'a> {
    style: &'a Style,
    out: &'a mut Vec<u8>,
    /// The width to wrap prose to, if it is to be wrapped.
    width: Option<usize>,
    prose: String,
}

impl<'a> TextPage<'a> {
    pub fn new(style: &'a Style, out: &'a mut Vec<u8>) -> Self {
        let is_for_reading = style.prints_prose() || style.audience == Audience::OnePuzzle;
        Self {
            style,
            out,
            width: style.screen_width.filter(|_| is_for_reading),
            prose: String::new(),
        }
    }

    /// Writes the digits of `grid` in a frame.
    pub fn framed(&mut self, grid: &Grid) -> fmt::Result {
        match self.style.screen_width {
            Some(_) => self.lines(&terminal::digit_grid(grid)),
            None => write!(self, "{}", Framed(grid)),
        }
    }

    /// Writes lines that must not be wrapped.
    pub fn lines(&mut self, text: &str) -> fmt::Result {
        self.end_prose();
        self.out.extend_from_slice(text.as_bytes());
        Ok(())
    }

    fn end_prose(&mut self) {
        if let Some(width) = self.width {
            self.out.extend(terminal::wrapped(&mem::take(&mut self.prose), width).into_bytes());
        }
    }
}

impl Drop for TextPage<'_> {
    fn drop(&mut self) {
        self.end_prose();
    }
}

impl Write for TextPage<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        match self.width {
            Some(_) => self.prose += text,
            None => self.out.extend_from_slice(text.as_bytes()),
        }
        Ok(())
    }
}

impl Page for TextPage<'_> {
    fn shows_pictures(&self) -> bool {
        self.style.format == Format::Grid
    }

    fn picture(&mut self, scene: &Scene) -> fmt::Result {
        let has_colour = self.style.has_colour;
        self.lines(&match self.style.screen_width {
            Some(width) => terminal::keyed(scene, has_colour, width),
            None if has_colour => terminal::coloured(scene),
            None => terminal::plain(scene),
        })
    }

    fn table(&mut self, position: &Position) -> fmt::Result {
        match self.style.screen_width {
            _ if self.style.format == Format::Grid && self.style.shape == Shape::Candidates => {
                self.pencil_grid(position)
            }
            Some(width) => self.lines(&terminal::bit_table(position, width)),
            None => write!(self, "{}", BitTable(position)),
        }
    }

    fn unit_masks(&mut self, position: &Position) -> fmt::Result {
        self.lines(&terminal::unit_masks(position, self.style.screen_width.unwrap_or(usize::MAX)))
    }

    fn pencil_grid(&mut self, position: &Position) -> fmt::Result {
        match self.style.screen_width {
            Some(_) => self.lines(&terminal::pencil_grid(position)),
            None => write!(self, "{}", PencilGrid(position)),
        }
    }
}
