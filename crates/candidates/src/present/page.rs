//! Where the text of a result goes.

use std::fmt;

use super::report::{BitTable, MaskTable, PencilGrid};
use crate::{Position, Scene};

/// Takes the text of a result, and decides how the grids within it look.
///
/// A result's `write_to` writes its prose in whole lines, and hands each grid to one of these
/// methods. By default they give the text that the result displays as.
pub trait Page: fmt::Write {
    /// Whether each step is to be followed by its [`picture`](Self::picture).
    fn shows_pictures(&self) -> bool {
        false
    }

    /// Draws `scene`, without its caption.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    fn picture(&mut self, _scene: &Scene) -> fmt::Result {
        Ok(())
    }

    /// Writes the table of a candidate report, which by default is a [`BitTable`].
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    fn table(&mut self, position: &Position) -> fmt::Result {
        write!(self, "{}", BitTable(position))
    }

    /// Writes the masks of the rows, columns and boxes, which by default are a [`MaskTable`].
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    fn unit_masks(&mut self, position: &Position) -> fmt::Result {
        write!(self, "{}", MaskTable(position))
    }

    /// Writes `position` as a [`PencilGrid`].
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    fn pencil_grid(&mut self, position: &Position) -> fmt::Result {
        write!(self, "{}", PencilGrid(position))
    }
}

impl Page for String {}

impl Page for fmt::Formatter<'_> {}
