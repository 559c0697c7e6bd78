//! One grid on a page, with its caption.

use ninebit_candidates::rating::Grade;
use ninebit_core::{Cell, Digit, Marks};

use super::Entry;
use super::canvas::{BLACK, CENTRE, Canvas, DARK, LEFT, LIGHT, Point, RIGHT, Style};

pub struct Board {
    /// The top left corner of the grid. The caption is above it.
    pub corner: Point,
    pub side: f32,
}

impl Board {
    /// The room that the caption of a grid with this side takes.
    pub fn caption_height(side: f32) -> f32 {
        1.9 * caption_size(side)
    }

    pub fn puzzle(&self, canvas: &mut Canvas<'_>, number: usize, entry: &Entry, with_marks: bool) {
        let size = caption_size(self.side);
        let [mut x, y] = self.caption(canvas, &format!("Puzzle {number}"));
        for grade in Grade::ALL.into_iter().rev() {
            let shade = if grade <= entry.grade { BLACK } else { LIGHT };
            canvas.square([x - 0.25 * size, y], 0.5 * size, shade);
            x -= 0.7 * size;
        }
        let mut grade = entry.grade.to_string();
        grade[..1].make_ascii_uppercase();
        canvas.text(&grade, [x - 0.35 * size, y], RIGHT, Style::regular(0.85 * size));

        self.rule(canvas);
        let step = self.side / 9.0;
        let marks =
            entry.marks.as_deref().copied().or(with_marks.then(|| Marks::from(&entry.clues)));
        for cell in Cell::ALL {
            let [x, y] = self.centre_of(cell);
            match (entry.clues.get(cell), &marks) {
                (Some(clue), _) => digit(canvas, clue, [x, y], Style::bold(0.58 * step)),
                (None, Some(marks)) => {
                    for mark in marks[cell] {
                        let offset = |place: usize| (place as f32 - 1.0) * 0.29 * step;
                        let at = [x + offset(mark.index() % 3), y + offset(mark.index() / 3)];
                        digit(canvas, mark, at, Style::regular(0.26 * step));
                    }
                }
                (None, None) => {}
            }
        }
    }

    /// The clues are bold, so that a reader finds their place.
    pub fn solution(&self, canvas: &mut Canvas<'_>, number: usize, page: usize, entry: &Entry) {
        let end = self.caption(canvas, &format!("Puzzle {number}"));
        let note = Style::regular(0.85 * caption_size(self.side));
        canvas.text(&format!("page {page}"), end, RIGHT, note);
        self.rule(canvas);
        for cell in Cell::ALL {
            let style = if entry.clues.get(cell).is_some() { Style::bold } else { Style::regular };
            digit(canvas, entry.solution[cell], self.centre_of(cell), style(0.6 * self.side / 9.0));
        }
    }

    /// Writes the left part of the caption, and returns where its right part ends.
    fn caption(&self, canvas: &mut Canvas<'_>, text: &str) -> Point {
        let ([x, top], size) = (self.corner, caption_size(self.side));
        let y = top - 1.1 * size;
        canvas.text(text, [x, y], LEFT, Style::bold(size));
        [x + self.side, y]
    }

    fn rule(&self, canvas: &mut Canvas<'_>) {
        let ([left, top], side) = (self.corner, self.side);
        // Thin lines first, so that none crosses a thick one. Presses may lose less than 0.3 pt.
        let thin = ([1, 2, 4, 5, 7, 8].as_slice(), (side / 600.0).max(0.35), DARK);
        for (places, width, shade) in [thin, (&[0, 3, 6, 9], side / 150.0, BLACK)] {
            for offset in places.iter().map(|&place: &u8| f32::from(place) * side / 9.0) {
                canvas.line([left, top + offset], [left + side, top + offset], width, shade);
                canvas.line([left + offset, top], [left + offset, top + side], width, shade);
            }
        }
    }

    fn centre_of(&self, cell: Cell) -> Point {
        let offset = |number: usize| (number as f32 - 0.5) * self.side / 9.0;
        [
            self.corner[0] + offset(cell.column().number()),
            self.corner[1] + offset(cell.row().number()),
        ]
    }
}

fn caption_size(side: f32) -> f32 {
    5.0 + side / 40.0
}

fn digit(canvas: &mut Canvas<'_>, digit: Digit, at: Point, style: Style) {
    canvas.text(&digit.to_string(), at, CENTRE, style);
}
