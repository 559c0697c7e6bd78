//! The pages of a booklet, and where things go on them.

use ninebit_candidates::phrases::counted;

use super::Entry;
use super::board::Board;
use super::canvas::{BLACK, CENTRE, Canvas, DARK, LEFT, LIGHT, RIGHT, Style, WHITE};
use super::design::{Design, Paper, PerPage};
use super::document::Document;

/// Three quarters of an inch, which leaves room for a binding.
const MARGIN: f32 = 54.0;
const HEAD: f32 = 46.0;
const FOOT: f32 = 42.0;

/// The room above and below the boards.
const TOP: f32 = 76.0;
const BOTTOM: f32 = 66.0;
const GAP: f32 = 24.0;

const RULES: [&str; 2] = [
    "Fill each grid so that every row, every column and every box holds the digits 1 to 9.",
    "Each puzzle has exactly one solution.",
];

/// The PDF file, unless there is no puzzle. It holds no date, so the same booklet is the same bytes.
pub fn booklet(design: &Design, entries: &[Entry]) -> Option<Vec<u8>> {
    (!entries.is_empty()).then(|| Booklet::new(design, entries).into_pdf())
}

struct Booklet<'a> {
    design: &'a Design,
    entries: &'a [Entry],
    document: Document,
}

impl<'a> Booklet<'a> {
    fn new(design: &'a Design, entries: &'a [Entry]) -> Self {
        let size = match design.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        Self { design, entries, document: Document::new(size) }
    }

    fn into_pdf(mut self) -> Vec<u8> {
        if self.design.title.is_some() && !self.design.no_title_page {
            self.title_page();
        }
        // Columns and rows. Those who need large puzzles need larger solutions too.
        let (puzzles, solutions) = match self.design.per_page {
            PerPage::One => ([1, 1], [2, 3]),
            PerPage::Two => ([1, 2], [3, 4]),
            PerPage::Four => ([2, 2], [3, 4]),
            PerPage::Six => ([2, 3], [3, 4]),
        };
        let (first_page, with_marks) = (self.document.next_page(), self.design.pencil_marks);
        self.section("Puzzles", puzzles, |board, canvas, index, entry| {
            board.puzzle(canvas, index + 1, entry, with_marks);
        });
        if !self.design.no_solutions {
            self.section("Solutions", solutions, |board, canvas, index, entry| {
                let page = first_page + index / (puzzles[0] * puzzles[1]);
                board.solution(canvas, index + 1, page, entry);
            });
        }
        let title = self.title();
        self.document.finish(title)
    }

    fn title(&self) -> &'a str {
        self.design.title.as_ref().map_or("Sudoku", |title| &title.0)
    }

    fn section(
        &mut self,
        name: &'static str,
        shape: [usize; 2],
        draw: impl Fn(&Board, &mut Canvas<'_>, usize, &Entry),
    ) {
        let (boards, title) = (boards(self.document.size, shape), self.title());
        let [width, height] = self.document.size;
        self.document.bookmark(name);
        for (sheet, entries) in self.entries.chunks(boards.len()).enumerate() {
            let page = self.document.next_page().to_string();
            let mut canvas = Canvas::new(&mut self.document);
            let room = width - 2.0 * MARGIN - 70.0;
            let size = (room / canvas.width_of(title, Style::bold(1.0))).min(10.0);
            canvas.text(title, [MARGIN, HEAD], LEFT, Style::bold(size));
            canvas.text(name, [width - MARGIN, HEAD], RIGHT, Style::regular(10.0));
            canvas.line([MARGIN, HEAD + 11.0], [width - MARGIN, HEAD + 11.0], 0.4, DARK);
            for (place, (board, entry)) in boards.iter().zip(entries).enumerate() {
                draw(board, &mut canvas, sheet * boards.len() + place, entry);
            }
            canvas.text(&page, [width / 2.0, height - FOOT], CENTRE, Style::regular(9.0));
            canvas.finish();
        }
    }

    fn title_page(&mut self) {
        let ([width, height], title, contents) =
            (self.document.size, self.title(), self.contents());
        let mut canvas = Canvas::new(&mut self.document);
        let (middle, tile) = (width / 2.0, 50.0);
        for (place, digit) in "294753618".char_indices() {
            let offset = |step: usize| (step as f32 - 1.0) * (tile + 4.0);
            let at = [middle + offset(place % 3), 0.28 * height + offset(place / 3)];
            let is_clue = [0, 4, 5, 7].contains(&place);
            canvas.square(at, tile, if is_clue { BLACK } else { LIGHT });
            if is_clue {
                let style = Style { shade: WHITE, ..Style::bold(0.58 * tile) };
                canvas.text(&digit.to_string(), at, CENTRE, style);
            }
        }

        let (lines, style) = fit_title(&canvas, title, width - 2.5 * MARGIN);
        let mut y = 0.48 * height;
        for line in lines {
            canvas.text(&line, [middle, y], CENTRE, style);
            y += 1.2 * style.size;
        }
        canvas.text(&contents, [middle, y + 4.0], CENTRE, Style::regular(15.0));
        for (line, y) in RULES.into_iter().zip([height - 112.0, height - 96.0]) {
            canvas.text(line, [middle, y], CENTRE, Style::regular(10.0));
        }
        canvas.finish();
    }

    /// `24 puzzles · easy to hard · with solutions`
    fn contents(&self) -> String {
        let grades = || self.entries.iter().map(|entry| entry.grade);
        let mut span: Vec<_> = grades().min().into_iter().chain(grades().max()).collect();
        span.dedup();
        let span: Vec<_> = span.iter().map(ToString::to_string).collect();
        let ending = if self.design.no_solutions { "" } else { "  ·  with solutions" };
        format!("{}  ·  {}{ending}", counted(self.entries.len(), "puzzle"), span.join(" to "))
    }
}

/// The largest boards that fit a page in these columns and rows, evenly spread, in reading order.
fn boards([width, height]: [f32; 2], [columns, rows]: [usize; 2]) -> Vec<Board> {
    let (across, down) = (columns as f32, rows as f32);
    let room = [width - 2.0 * MARGIN, height - TOP - BOTTOM];
    let widest = (room[0] + GAP) / across - GAP;
    let tallest = (room[1] + GAP / 2.0) / down - GAP / 2.0;
    let side = widest.min(tallest - Board::caption_height(widest.min(tallest)));
    let caption = Board::caption_height(side);
    let (left, step_across) = spread(room[0], across, side, 2.0 * GAP);
    let (top, step_down) = spread(room[1], down, side + caption, 2.5 * GAP);
    let place = |index: usize| {
        let x = MARGIN + left + (index % columns) as f32 * step_across;
        let y = TOP + top + (index / columns) as f32 * step_down;
        Board { corner: [x, y + caption], side }
    };
    (0..columns * rows).map(place).collect()
}

/// Where the first of `count` things starts, and the step to the next, when they are centred in
/// `room` and fill it as far as gaps up to `widest_gap` can.
fn spread(room: f32, count: f32, size: f32, widest_gap: f32) -> (f32, f32) {
    let spare = room - count * size;
    let gap = (spare / (count - 1.0).max(1.0)).min(widest_gap);
    ((spare - (count - 1.0) * gap) / 2.0, size + gap)
}

/// The title in at most four lines, as large as will fit.
fn fit_title(canvas: &Canvas<'_>, title: &str, room: f32) -> (Vec<String>, Style) {
    let mut style = Style::bold(42.0);
    loop {
        let fits = |line: &str| canvas.width_of(line, style) <= room;
        let mut lines: Vec<String> = Vec::new();
        for word in title.split(' ') {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line} {word}")) => *line += &format!(" {word}"),
                _ => lines.push(word.to_owned()),
            }
        }
        if lines.len() <= 4 && lines.iter().all(|line| fits(line)) {
            return (lines, style);
        }
        style.size *= 0.95;
    }
}
