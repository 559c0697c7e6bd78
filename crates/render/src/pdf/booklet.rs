//! The order of the pages.

use ninebit_candidates::results::Lesson;

use super::board::PrintedBoard;
use super::canvas::Canvas;
use super::design::{Design, PerPage};
use super::document::Document;
use super::kdp::BrokenRule;
use super::page::{Layout, turn_to_the_right};
use super::section::Section;
use super::{Entry, front, step};

/// Columns and rows of solutions, from the most.
const SOLUTION_SHAPES: [[usize; 2]; 4] = [[3, 4], [2, 3], [2, 2], [1, 2]];

/// The least sides of a solution, at which its digits have 7 points, and in large print 16.
const SMALLEST_SOLUTION: f32 = 105.0;
const SMALLEST_LARGE_SOLUTION: f32 = 212.0;

/// A booklet that has been laid out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Typeset {
    /// The PDF file. It holds no date, so the same booklet is the same bytes.
    pub pdf: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// If it is a book, the rules of Amazon's KDP that it could not meet.
    pub broken_rules: Vec<BrokenRule>,
}

/// The PDF file of a booklet, unless there is no puzzle. [`typeset`] also says whether a press will take it.
pub fn booklet(design: &Design, entries: &[Entry]) -> Option<Vec<u8>> {
    typeset(design, entries).map(|typeset| typeset.pdf)
}

/// Lays out a booklet, unless there is no puzzle.
pub fn typeset(design: &Design, entries: &[Entry]) -> Option<Typeset> {
    if entries.is_empty() {
        return None;
    }
    // A thicker book needs a wider gutter, which can make it thicker again.
    let mut layout = Layout::new(design, 0);
    loop {
        let booklet = Booklet { design, layout: &layout, document: Document::new(layout.size) };
        let document = booklet.into_document(entries);
        let pages = document.next_page() - 1;
        let needed = Layout::new(design, pages);
        if needed.room()[0] < layout.room()[0] {
            layout = needed;
            continue;
        }
        let broken_rules = if design.is_book {
            document.extremes.broken_rules(pages, layout.size)
        } else {
            Vec::new()
        };
        let pdf = document.finish((!design.is_book).then_some(layout.title));
        return Some(Typeset { pdf, pages, broken_rules });
    }
}

struct Booklet<'a> {
    design: &'a Design,
    layout: &'a Layout<'a>,
    document: Document,
}

/// An entry, after its number and its page.
type Placed<'e> = (usize, usize, &'e Entry);

impl<'a> Booklet<'a> {
    fn into_document(mut self, entries: &[Entry]) -> Document {
        let Design { is_book, no_solutions, pencil_marks, .. } = *self.design;
        let sections = if is_book {
            Section::of_book(entries, self.design)
        } else {
            vec![Section::whole(entries)]
        };
        let has_subtitles = entries.iter().any(|it| it.name.is_some() || it.drill.is_some());
        let boards = PrintedBoard::spread(self.layout, self.puzzle_shape(), has_subtitles);
        self.front(entries);
        if is_book {
            self.contents(&sections, boards.len());
        }

        let mut placed = Vec::new();
        for section in &sections {
            let drill = section.entries[0].1.drill.as_deref();
            let lesson = drill.and_then(|(_, step)| Lesson::new(step.technique).ok());
            let remark = format!("{}\n{}", section.span(), lesson.map_or("", |it| it.text));
            self.open(&section.name, &remark);
            let (first, start) = (self.document.next_page(), placed.len());
            let place = |(index, &(number, entry))| (number, first + index / boards.len(), entry);
            placed.extend(section.entries.iter().enumerate().map(place));
            self.fill(
                &section.name,
                &boards,
                &placed[start..],
                |board, canvas, (number, _, entry)| {
                    board.puzzle(canvas, number, entry, pencil_marks);
                },
            );
        }
        if !no_solutions {
            self.solutions(placed);
        }
        if is_book {
            turn_to_the_right(&mut self.document);
        }
        self.document
    }

    fn front(&mut self, entries: &[Entry]) {
        let design = self.design;
        let is_titled = design.title.is_some() || design.author.is_some() || design.is_book;
        if is_titled && !design.no_title_page {
            front::title_page(&mut self.document, self.layout, design, entries);
        }
        front::copyright_page(&mut self.document, self.layout, &design.copyright);
        if let Some(introduction) = &design.introduction {
            if design.is_book {
                turn_to_the_right(&mut self.document);
            }
            front::introduction(&mut self.document, self.layout, introduction);
        }
    }

    fn contents(&mut self, sections: &[Section<'_>], per_page: usize) {
        turn_to_the_right(&mut self.document);
        let lengths =
            sections.iter().map(|it| (&*it.name, 1 + it.entries.len().div_ceil(per_page)));
        let lengths = lengths.chain((!self.design.no_solutions).then_some(("Solutions", 0)));
        let own = front::contents_len(self.layout, lengths.clone().count());
        let lines = lengths.scan(self.document.next_page() + own, |next, (name, length)| {
            let start = *next | 1;
            *next = start + length;
            Some((name, start))
        });
        front::contents(&mut self.document, self.layout, &Vec::from_iter(lines));
    }

    fn solutions(&mut self, placed: Vec<Placed<'_>>) {
        let (drills, puzzles): (Vec<_>, Vec<_>) =
            placed.into_iter().partition(|it| it.2.drill.is_some());
        self.open("Solutions", if drills.is_empty() { "" } else { step::KEY });
        if !drills.is_empty() {
            step::answers(&mut self.document, self.layout, &drills);
        }
        self.fill(
            "Solutions",
            &self.solution_boards(),
            &puzzles,
            |board, canvas, (number, page, entry)| {
                board.solution(canvas, number, page, entry);
            },
        );
    }

    /// Starts a section, in a book with a right-hand page of its own.
    fn open(&mut self, name: &str, remark: &str) {
        if self.design.is_book {
            turn_to_the_right(&mut self.document);
        }
        self.document.bookmark(name);
        if self.design.is_book {
            front::opening(&mut self.document, self.layout, name, remark);
        }
    }

    fn fill<'e>(
        &mut self,
        section: &str,
        boards: &[PrintedBoard<'_>],
        entries: &[Placed<'e>],
        draw: impl Fn(&PrintedBoard<'_>, &mut Canvas<'_>, Placed<'e>),
    ) {
        for entries in entries.chunks(boards.len()) {
            let mut page = self.layout.page(&mut self.document, section);
            for (board, &entry) in boards.iter().zip(entries) {
                draw(&board.moved(page.corner), &mut page.canvas, entry);
            }
            self.layout.finish(page);
        }
    }

    /// Columns and rows.
    fn puzzle_shape(&self) -> [usize; 2] {
        match self.design.per_page {
            _ if self.design.is_large_print => [1, 1],
            PerPage::One => [1, 1],
            PerPage::Two => [1, 2],
            PerPage::Four => [2, 2],
            PerPage::Six => [2, 3],
        }
    }

    /// As many as can be read. Those who need large puzzles need larger solutions too.
    fn solution_boards(&self) -> Vec<PrintedBoard<'a>> {
        let least =
            if self.design.is_large_print { SMALLEST_LARGE_SOLUTION } else { SMALLEST_SOLUTION };
        let shapes = SOLUTION_SHAPES.into_iter().skip(usize::from(self.puzzle_shape() == [1, 1]));
        let spread = |shape| PrintedBoard::spread(self.layout, shape, false);
        shapes.map(spread).find(|boards| boards[0].side >= least).unwrap_or_else(|| spread([1, 1]))
    }
}
