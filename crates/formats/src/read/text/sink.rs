//! Where records go once they are read. It joins those that belong together: a puzzle and its
//! title, its solution, or the other sections of its saved game.

use std::mem;

use ninebit_core::{Cell, Grid};

use super::line::Line;
use super::nine_rows::NineRows;
use crate::read::batch::record_buffer;
use crate::read::cell::CellText;
use crate::read::choice::rank;
use crate::read::field::FieldKind;
use crate::read::options::ReadOptions;
use crate::read::pool::Pooled;
use crate::record::ColumnRole;
use crate::{Clues, Column, Progress, ReadError, Record};

/// A section of a `.sdk` file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Puzzle,
    State,
    PencilMarks,
    Solution,
    Other,
}

pub struct Sink {
    pub options: ReadOptions,
    pub records: Pooled<Record>,
    /// Whether there has been any record.
    pub found: bool,
    section: Option<Section>,
    title: Option<String>,
    /// The latest puzzle, which a solution may follow.
    previous: Option<Grid>,
    /// The latest record, while something may yet be added to it.
    held: Option<Record>,
}

impl Sink {
    pub fn new(options: ReadOptions) -> Self {
        let records = record_buffer();
        Self {
            options,
            records,
            found: false,
            section: None,
            title: None,
            previous: None,
            held: None,
        }
    }

    /// Whether a plain puzzle may go straight into the records.
    pub fn is_direct(&self) -> bool {
        self.section.is_none() && self.title.is_none() && !self.options.await_answers
    }

    /// Takes note of puzzles that went straight into the records, the last of which was `last`.
    pub fn note_direct(&mut self, last: Option<Grid>) {
        (self.found, self.previous) = (true, last);
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Names the next puzzle.
    pub fn set_title(&mut self, title: &str) {
        let is_padding = |c: char| c.is_whitespace() || ",;:\"#=*".contains(c);
        self.title = Some(title.trim_matches(is_padding).chars().take(200).collect());
    }

    pub fn clear_title(&mut self) {
        self.title = None;
    }

    pub fn section(&self) -> Option<Section> {
        self.section
    }

    pub fn enter(&mut self, section: Section) {
        if section == Section::Puzzle {
            self.release();
        }
        self.section = Some(section);
    }

    pub fn push(&mut self, record: Record) {
        self.push_maybe_answer(record, false);
    }

    pub fn push_grid(&mut self, grid: &NineRows<'_>, first: &Line<'_>) {
        if self.section == Some(Section::PencilMarks) && !grid.signs().contains(&CellText::Bad) {
            return self.add_marks(&grid.signs());
        }
        let record = grid.record().unwrap_or_else(Record::invalid).on_line(first.number);
        // qqwing prints each solution under its puzzle. Framed grids, like ours, are all puzzles.
        self.push_maybe_answer(record, !first.ascii().trim_ascii_start().starts_with(b"|"));
    }

    /// Drops a full grid that solves the puzzle before it, if `may_be_answer` or its title says so.
    pub fn push_maybe_answer(&mut self, record: Record, may_be_answer: bool) {
        if let Some(Section::State | Section::PencilMarks | Section::Solution) = self.section {
            return self.add_section(record);
        }
        let title = self.title.take().filter(|title| !title.is_empty() && rank(title) == 0);
        let is_titled_answer =
            title.as_deref().is_some_and(|title| ColumnRole::of(title) == ColumnRole::Answer);
        if (may_be_answer || is_titled_answer || self.options.await_answers)
            && let Some(answer) = self.answer_in(&record)
        {
            self.previous = None;
            return self
                .amend(|held| held.with_columns([Column::new("solution", answer.to_string())]));
        }
        self.release();
        self.found = true;
        self.previous = record.givens().filter(|_| record.column(ColumnRole::Answer).is_none());
        let name = title
            .filter(|_| self.options.keep_columns && record.column(ColumnRole::Name).is_none());
        self.held = Some(record.with_columns(name.map(|name| Column::new("name", name))));
        if self.section.is_none() && !self.options.await_answers {
            self.release();
        }
    }

    /// Lets go of the latest record.
    pub fn release(&mut self) {
        if let Some(mut record) = self.held.take() {
            if self.options.from_progress {
                record.start_from_progress();
            }
            self.records.push(record);
        }
    }

    pub fn take_records(&mut self) -> Pooled<Record> {
        mem::replace(&mut self.records, record_buffer())
    }

    fn answer_in(&self, record: &Record) -> Option<Grid> {
        let (Some(puzzle), Ok(Clues::Givens(answer))) = (self.previous, &record.puzzle) else {
            return None;
        };
        let is_full = |grid: &Grid| grid.filled().len() == 81;
        let solves = FieldKind::of_record(record) == FieldKind::Full
            && is_full(answer)
            && !is_full(&puzzle)
            && puzzle.digits().all(|(cell, digit)| answer.get(cell) == Some(digit));
        solves.then_some(*answer)
    }

    fn amend(&mut self, change: impl FnOnce(Record) -> Record) {
        self.held = self.held.take().map(change);
    }

    /// Adds a later section of a saved game to its puzzle.
    fn add_section(&mut self, section: Record) {
        let is_solution = self.section == Some(Section::Solution);
        self.amend(|mut game| match (game.givens(), section.puzzle) {
            (None, _) => game,
            (Some(_), Ok(Clues::Givens(grid))) if is_solution => {
                game.with_columns([Column::new("solution", grid.to_string())])
            }
            (Some(givens), Ok(Clues::Givens(state))) => {
                let filled = Grid::from_fn(|cell| givens.get(cell).or(state.get(cell)));
                let mut position = Progress::of(filled);
                // The marks may have come first.
                if let Some(earlier) = game.progress() {
                    let (marked, unmarked) = (earlier.marks, Progress::of(earlier.filled).marks);
                    position = position.with_marks(|cell| {
                        (marked[cell] != unmarked[cell]).then_some(marked[cell])
                    });
                }
                game.with_progress(position)
            }
            (Some(_), other) => {
                game.puzzle = other.and(Err(ReadError::new("pencil marks where digits belong")));
                game
            }
        });
    }

    fn add_marks(&mut self, signs: &[CellText; 81]) {
        let written =
            |cell: Cell| Some(signs[cell.index()].written()).filter(|set| !set.is_empty());
        self.amend(|game| match game.progress_or_start() {
            Some(position) => game.with_progress(position.with_marks(written)),
            None => game,
        });
    }
}
