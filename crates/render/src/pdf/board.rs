//! One grid on a page, with its caption.

use ninebit_candidates::rating::Grade;
use ninebit_core::{Cell, Digit, Grid, Marks};

use super::Entry;
use super::canvas::{BLACK, CENTRE, Canvas, DARK, LEFT, LIGHT, Point, RIGHT, Style};
use super::kdp;
use super::page::Layout;
use super::section::label;

const GAP: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct PrintedBoard<'a> {
    pub layout: &'a Layout<'a>,
    /// The top left corner of the grid. The caption is above it.
    pub corner: Point,
    pub side: f32,
    /// Whether the caption has a second line, for a name or a task.
    pub has_subtitle: bool,
}

impl<'a> PrintedBoard<'a> {
    /// The largest that fit a page in these columns and rows, evenly spread, in reading order. Their
    /// corners count from that of the page's room.
    pub fn spread(
        layout: &'a Layout<'a>,
        [columns, rows]: [usize; 2],
        has_subtitle: bool,
    ) -> Vec<Self> {
        let (across, down, room) = (columns as f32, rows as f32, layout.room());
        let sized = |side| Self { layout, corner: [0.0; 2], side, has_subtitle };
        let widest = (room[0] + GAP) / across - GAP;
        let tallest = (room[1] + GAP / 2.0) / down - GAP / 2.0;
        let board = sized(widest.min(tallest - sized(widest.min(tallest)).caption_height()));
        let (side, caption) = (board.side, board.caption_height());
        let (left, step_across) = steps(room[0], across, side, 2.0 * GAP);
        let (top, step_down) = steps(room[1], down, side + caption, 2.5 * GAP);
        let place = |index: usize| {
            let (column, row) = ((index % columns) as f32, (index / columns) as f32);
            board.moved([left + column * step_across, top + row * step_down + caption])
        };
        (0..columns * rows).map(place).collect()
    }

    #[must_use]
    pub fn moved(self, [x, y]: Point) -> Self {
        Self { corner: [self.corner[0] + x, self.corner[1] + y], ..self }
    }

    pub fn caption_height(&self) -> f32 {
        1.9 * self.caption_size() + self.subtitle_height()
    }

    pub fn puzzle(&self, canvas: &mut Canvas<'_>, number: usize, entry: &Entry, with_marks: bool) {
        let (size, label) = (self.caption_size(), label(number, entry));
        let (style, [mut x, y]) = (self.layout.regular(0.85 * size), self.caption(canvas, &label));
        if entry.drill.is_none() {
            let grade = self.layout.design.name_of(entry.grade);
            let words = canvas.width_of(&label, Style::bold(size)) + canvas.width_of(&grade, style);
            for grade in Grade::ALL.into_iter().rev().filter(|_| words + 4.2 * size < self.side) {
                let shade = if grade <= entry.grade { BLACK } else { LIGHT };
                canvas.square([x - 0.25 * size, y], 0.5 * size, shade);
                x -= 0.7 * size;
            }
            // A long name of the publisher's would run into the number. It also heads the page.
            if words + size < self.side {
                canvas.text(&grade, [x - 0.35 * size, y], RIGHT, style);
            }
        }
        let name = entry.name.as_ref().map(|name| name.0.clone());
        let task = entry.drill.as_deref().map(|it| format!("Next step: {}", it.1.title()));
        if self.has_subtitle
            && let subtitle @ [_, ..] = &Vec::from_iter(name.into_iter().chain(task))[..]
        {
            let (at, style) = (
                [self.corner[0], y + self.subtitle_height()],
                Style { shade: style.shade, ..Style::bold(style.size) },
            );
            canvas.fitted(&subtitle.join(": "), at, style, self.layout.least.max(6.0), self.side);
        }

        self.rule(canvas);
        let with_marks = with_marks || entry.drill.is_some();
        let marks =
            entry.marks.as_deref().copied().or(with_marks.then(|| Marks::from(&entry.clues)));
        self.cells(canvas, &entry.clues, marks.as_ref(), |_, _| self.mark_style());
    }

    /// The clues are bold, so that a reader finds their place.
    pub fn solution(&self, canvas: &mut Canvas<'_>, number: usize, page: usize, entry: &Entry) {
        self.answer_caption(canvas, &label(number, entry), page);
        self.rule(canvas);
        let size = if self.layout.is_large_print() { 0.68 } else { 0.6 } * self.side / 9.0;
        for cell in Cell::ALL {
            let style = match entry.clues.get(cell) {
                Some(_) => Style::bold(size),
                None => Style { size, ..self.layout.regular(size) },
            };
            digit(canvas, entry.solution[cell], self.centre_of(cell), style);
        }
    }

    /// `label`, and the page that the puzzle is on.
    pub fn answer_caption(&self, canvas: &mut Canvas<'_>, label: &str, page: usize) {
        let end = self.caption(canvas, label);
        let note = self.layout.regular(0.85 * self.caption_size());
        canvas.text(&format!("page {page}"), end, RIGHT, note);
    }

    /// The clues, and any marks in the style that each is to have.
    pub fn cells(
        &self,
        canvas: &mut Canvas<'_>,
        clues: &Grid,
        marks: Option<&Marks>,
        style_of: impl Fn(Cell, Digit) -> Style,
    ) {
        let size = if self.layout.is_large_print() { 0.68 } else { 0.58 } * self.side / 9.0;
        for cell in Cell::ALL {
            match clues.get(cell) {
                Some(clue) => digit(canvas, clue, self.centre_of(cell), Style::bold(size)),
                None => marks.iter().flat_map(|marks| marks[cell]).for_each(|mark| {
                    digit(canvas, mark, self.centre_of_mark(cell, mark), style_of(cell, mark));
                }),
            }
        }
    }

    pub fn mark_style(&self) -> Style {
        let (usual, largest) = (0.26 * self.side / 9.0, 0.34 * self.side / 9.0);
        let size = if self.layout.design.is_book {
            kdp::SMALLEST_TYPE.clamp(usual, largest)
        } else {
            usual
        };
        Style { size, ..self.layout.regular(size) }
    }

    /// Writes the left part of the caption, and returns where its right part ends.
    fn caption(&self, canvas: &mut Canvas<'_>, text: &str) -> Point {
        let ([x, top], size) = (self.corner, self.caption_size());
        let y = top - 1.1 * size - self.subtitle_height();
        canvas.text(text, [x, y], LEFT, Style::bold(size));
        [x + self.side, y]
    }

    fn caption_size(&self) -> f32 {
        self.layout.bold(5.0 + self.side / 40.0).size
    }

    fn subtitle_height(&self) -> f32 {
        if self.has_subtitle { 1.3 * self.caption_size() } else { 0.0 }
    }

    pub fn rule(&self, canvas: &mut Canvas<'_>) {
        let ([left, top], side) = (self.corner, self.side);
        let thin = (side / 600.0).max(self.layout.thinnest_line());
        let thick = (side / 150.0).max(2.0 * thin);
        // Thin lines first, so that none crosses a thick one.
        for (places, width, shade) in
            [([1, 2, 4, 5, 7, 8].as_slice(), thin, DARK), (&[0, 3, 6, 9], thick, BLACK)]
        {
            for offset in places.iter().map(|&place: &u8| f32::from(place) * side / 9.0) {
                canvas.line([left, top + offset], [left + side, top + offset], width, shade);
                canvas.line([left + offset, top], [left + offset, top + side], width, shade);
            }
        }
    }

    pub fn centre_of(&self, cell: Cell) -> Point {
        let offset = |number: usize| (number as f32 - 0.5) * self.side / 9.0;
        [
            self.corner[0] + offset(cell.column().number()),
            self.corner[1] + offset(cell.row().number()),
        ]
    }

    pub fn centre_of_mark(&self, cell: Cell, mark: Digit) -> Point {
        let [x, y] = self.centre_of(cell);
        let offset = |place: usize| (place as f32 - 1.0) * 0.29 * (self.side / 9.0);
        [x + offset(mark.index() % 3), y + offset(mark.index() / 3)]
    }
}

/// Where the first of `count` things starts, and the step to the next, when they are centred in
/// `room` and fill it as far as gaps up to `widest_gap` can.
fn steps(room: f32, count: f32, size: f32, widest_gap: f32) -> (f32, f32) {
    let spare = room - count * size;
    let gap = (spare / (count - 1.0).max(1.0)).min(widest_gap);
    ((spare - (count - 1.0) * gap) / 2.0, size + gap)
}

fn digit(canvas: &mut Canvas<'_>, digit: Digit, at: Point, style: Style) {
    canvas.text(&digit.to_string(), at, CENTRE, style);
}
