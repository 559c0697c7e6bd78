//! A puzzle or its solution as a picture that is ready to be placed on a page.

use std::fmt::{self, Display, Formatter};

use ninebit_candidates::Scene;
use ninebit_core::Cell;

use crate::escaped::escaped;

const CELL: usize = 60;
const GRID: usize = 9 * CELL;
/// The same on all four sides.
const MARGIN: usize = 16;

const TITLE_SIZE: usize = 28;
const NOTE_SIZE: usize = 20;
/// The height of a capital, and the room below a line, as shares of its size.
const CAPITAL: f32 = 0.73;
const BELOW: f32 = 0.6;
/// Few fonts have wider letters on average, as a share of their size.
const LETTER_WIDTH: f32 = 0.62;

/// A grid in black ink with no labels, under any title and notes. It displays as an SVG file.
///
/// Givens are bold. Its styles are plain attributes, which every layout program reads.
///
/// ```
/// use ninebit_candidates::{Position, rating::Grade};
/// use ninebit_render::{Figure, Scene};
///
/// let puzzle = ninebit_candidates::generate(Grade::Easy, 1).puzzle;
/// let scene = Scene::new(&Position::from(&puzzle)).showing_candidates(false);
/// let figure = Figure::new(&scene).with_title("Sudoku").with_notes("Monday", "Easy");
/// assert!(figure.to_string().starts_with("<svg"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    scene: &'a Scene,
    title: &'a str,
    notes: [&'a str; 2],
}

impl<'a> Figure<'a> {
    /// The digits of `scene`, and its candidates if it shows them.
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, title: "", notes: ["", ""] }
    }

    /// Has `title` at the top. A long one is set smaller.
    #[must_use]
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Has these two short notes just above the grid, such as a date and a grade. Either may be empty.
    #[must_use]
    pub fn with_notes(self, left: &'a str, right: &'a str) -> Self {
        Self { notes: [left, right], ..self }
    }

    /// The elements above the grid, and where the grid then starts.
    fn head(&self) -> (String, usize) {
        let (mut elements, mut y) = (String::new(), MARGIN as f32);
        if !self.title.is_empty() {
            // A letter of the Far East is as wide as two of ours.
            let letters = self.title.chars().map(|sign| if sign < '\u{1100}' { 1.0 } else { 2.0 });
            let fitting = GRID as f32 / (LETTER_WIDTH * letters.sum::<f32>());
            let size = fitting.min(TITLE_SIZE as f32);
            y += CAPITAL * size;
            elements += &format!(
                r#"<text x="{MARGIN}" y="{y:.0}" font-size="{size:.1}" font-weight="bold">{}</text>"#,
                escaped(self.title)
            );
            y += BELOW * TITLE_SIZE as f32;
        }
        if self.notes != ["", ""] {
            y += CAPITAL * NOTE_SIZE as f32;
            for (note, (x, anchor)) in
                self.notes.into_iter().zip([(MARGIN, "start"), (MARGIN + GRID, "end")])
            {
                elements += &format!(
                    r#"<text x="{x}" y="{y:.0}" font-size="{NOTE_SIZE}" text-anchor="{anchor}">{}</text>"#,
                    escaped(note)
                );
            }
            y += BELOW * NOTE_SIZE as f32;
        }
        (elements, y.round() as usize)
    }

    fn write_cell(&self, f: &mut Formatter<'_>, cell: Cell, is_given: bool) -> fmt::Result {
        let position = self.scene.position();
        let (left, top) = (cell.index() % 9 * CELL, cell.index() / 9 * CELL);
        if let Some(digit) = position.grid().get(cell) {
            let (x, y, weight) =
                (left + CELL / 2, top + 44, if is_given { "bold" } else { "normal" });
            return writeln!(
                f,
                r#"<text x="{x}" y="{y}" font-size="38" font-weight="{weight}">{digit}</text>"#
            );
        }
        for digit in position.candidates(cell).iter().filter(|_| self.scene.shows_candidates()) {
            let (x, y) = (left + 12 + digit.index() % 3 * 18, top + 17 + digit.index() / 3 * 18);
            writeln!(f, r#"<text x="{x}" y="{y}" font-size="15">{digit}</text>"#)?;
        }
        Ok(())
    }
}

impl Display for Figure<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (head, top) = self.head();
        let (width, height) = (GRID + 2 * MARGIN, top + GRID + MARGIN);
        let title = escaped(if self.title.is_empty() { "Sudoku" } else { self.title });
        writeln!(
            f,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" fill="#000">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="#fff"/>{head}
<g transform="translate({MARGIN} {top})" text-anchor="middle">"##
        )?;
        for (step, weight) in [(CELL, 1.2), (3 * CELL, 3.6)] {
            let lines: String = (0..=GRID)
                .step_by(step)
                .map(|at| format!("M0 {at}h{GRID}M{at} 0v{GRID}"))
                .collect();
            writeln!(
                f,
                r##"<path d="{lines}" fill="none" stroke="#000" stroke-width="{weight}" stroke-linecap="square"/>"##
            )?;
        }
        let givens = self.scene.position().givens().filled();
        Cell::ALL
            .into_iter()
            .try_for_each(|cell| self.write_cell(f, cell, givens.contains(cell)))?;
        writeln!(f, "</g>\n</svg>")
    }
}
