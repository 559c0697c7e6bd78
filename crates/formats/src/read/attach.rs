//! The last stage: joins a puzzle with its title, its answer, its progress and any more rules.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use ninebit_core::{Grid, Marks};

use super::notation::{FEWEST_GIVENS, keeps_givens, rank};
use super::parse::{Finding, Standing};
use super::{Layout, Note, ReadOptions, Section, Sheet};
use crate::{Clues, Column, Progress, ReadError, Record};

/// How far from its puzzle an answer is still known for one, in puzzles.
const REACH: usize = 256;

const LONGEST_TITLE: usize = 200;

#[derive(Default)]
pub struct Attacher {
    /// The records to which nothing more will be added.
    pub ready: VecDeque<Record>,
    pub sheet: Option<Arc<Sheet>>,
    options: ReadOptions,
    next: Next,
    latest: Latest,
    /// The givens of the latest puzzles.
    recent: VecDeque<Grid>,
    /// Answers that have come before their puzzles.
    early: Vec<Record>,
}

/// What has been said of the next grid.
#[derive(Default, PartialEq)]
struct Next {
    title: String,
    section: Option<Section>,
    digits: Option<Box<Marks>>,
    rules: Option<ReadError>,
}

#[derive(Default)]
struct Latest {
    /// Until it is let go.
    record: Option<Record>,
    lacks_answer: bool,
    /// Whether it is a saved game, of which more sections may follow.
    has_sections: bool,
    /// Whether its rules came before it, as those of the next puzzle then do.
    follows_rules: bool,
}

impl Attacher {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn push(&mut self, finding: Finding) {
        match finding {
            Finding::Grid(record, standing) => self.push_grid(record, standing),
            Finding::Digits(digits) => self.next.digits = Some(digits),
            Finding::Note(Note::Title(title)) => self.next.title = title,
            Finding::Note(Note::Section(section)) => self.next.section = Some(section),
            Finding::Note(Note::Unreadable(error)) => {
                self.push_grid(Record::invalid(error), Standing::Puzzle)
            }
            Finding::Note(Note::Move { line, cell, digit, is_entered }) => {
                self.change_game(line, |so_far| Ok(so_far.after_move(cell, digit, is_entered)));
            }
            Finding::Note(Note::Variant(error)) => match self.latest {
                Latest { record: Some(_), follows_rules: false, .. } => {
                    self.change_game(0, |_| Err(error))
                }
                Latest { record: None, lacks_answer: true, .. } => {
                    self.hold(Record::invalid(error))
                }
                _ => drop(self.next.rules.get_or_insert(error)),
            },
        }
    }

    /// Lets go of the latest puzzle for someone who waits, unless more of it is bound to follow.
    /// Says whether any record is ready.
    pub fn hurry(&mut self) -> bool {
        if !self.latest.has_sections && !self.options.await_answers {
            self.release();
        }
        !self.ready.is_empty()
    }

    pub fn finish(&mut self) {
        let rules = mem::take(&mut self.next).rules.map(Record::invalid);
        mem::take(&mut self.early).into_iter().chain(rules).for_each(|record| self.hold(record));
        self.release();
    }

    /// Whether plain puzzles may go past it.
    pub fn is_idle(&self) -> bool {
        self.next == Next::default() && self.early.is_empty() && !self.options.await_answers
    }

    /// Makes way for such puzzles, which end in `last`.
    pub fn make_way(&mut self, last: Option<Grid>) {
        self.release();
        self.latest = Latest { lacks_answer: last.is_some(), ..Latest::default() };
        self.recent = last.into_iter().collect();
    }

    fn push_grid(&mut self, mut record: Record, mut standing: Standing) {
        let Next { title, section, digits, rules } = mem::take(&mut self.next);
        if let Some(sheet) = &self.sheet {
            record = record.on_sheet(sheet.name.clone());
            standing =
                if sheet.is_hidden { Standing::Answer } else { standing.labelled(&sheet.name) };
        }
        let is_by_itself = self.options.layout == Layout::Line && !self.options.await_answers;
        if !is_by_itself
            && (self.add_section(section, digits, &record)
                || self.add_to_earlier(&record, standing.labelled(&title)))
        {
            self.next.rules = rules;
            return;
        }
        let givens = record.givens();
        let solves = |answer: &Record| {
            answer.givens().zip(givens).is_some_and(|(a, p)| keeps_givens(&a, &p))
        };
        let answer =
            self.early.iter().position(solves).and_then(|at| self.early.remove(at).givens());
        if answer.is_none() {
            mem::take(&mut self.early).into_iter().for_each(|record| self.hold(record));
        }
        let name = title.trim_matches(|c: char| c.is_whitespace() || ",;:\"#=*".contains(c));
        if self.options.keep_columns
            && !name.is_empty()
            && rank(name) == 0
            && record.name().is_none()
        {
            let name: String = name.chars().take(LONGEST_TITLE).collect();
            record = record.with_columns([Column::new("name", name)]);
        }
        let follows_rules = rules.is_some();
        record.puzzle = rules.map_or(record.puzzle, Err);
        self.hold(record);
        (self.latest.has_sections, self.latest.follows_rules) = (section.is_some(), follows_rules);
        answer.inspect(|answer| self.add_answer(answer));
    }

    /// Adds `record` to the latest puzzle if it is a later section of that game, and says whether.
    fn add_section(
        &mut self,
        section: Option<Section>,
        digits: Option<Box<Marks>>,
        record: &Record,
    ) -> bool {
        let misplaced = || ReadError::new("pencil marks where digits belong");
        let follows_puzzle = self.latest.record.is_some() || self.latest.lacks_answer;
        match (section.filter(|_| follows_puzzle), digits, record.puzzle.clone()) {
            (None | Some(Section::Puzzle), ..) => return false,
            (Some(Section::Colours), ..) => {}
            (Some(Section::PencilMarks), Some(marks), _)
            | (Some(Section::PencilMarks), _, Ok(Clues::Marks(marks))) => {
                self.change_game(0, |so_far| Ok(so_far.with_marks(|cell| marks[cell])));
            }
            (Some(Section::Solution), _, Ok(Clues::Givens(answer))) => self.add_answer(&answer),
            (_, _, Ok(Clues::Givens(state))) => {
                self.change_game(0, |so_far| Ok(so_far.with_digits(&state)))
            }
            (_, _, other) => self.change_game(0, |_| Err(other.err().unwrap_or_else(misplaced))),
        }
        true
    }

    /// Takes `record` for the answer or the progress of another puzzle if it is, and says whether.
    fn add_to_earlier(&mut self, record: &Record, standing: Standing) -> bool {
        let Ok(Clues::Givens(grid)) = &record.puzzle else { return false };
        if standing == Standing::Puzzle && !self.options.await_answers
            || standing != Standing::Progress && grid.filled().len() < 81
        {
            return false;
        }
        let is_latest = self.latest.lacks_answer
            && self.recent.back().is_some_and(|last| keeps_givens(grid, last));
        let continues =
            |puzzle: &Grid| keeps_givens(grid, puzzle) && puzzle.filled().len() >= FEWEST_GIVENS;
        let is_earlier =
            !is_latest && standing != Standing::Puzzle && self.recent.iter().any(continues);
        match standing {
            Standing::Progress if is_latest || is_earlier => {
                is_earlier.then(|| self.release());
                self.change_game(record.line, |so_far| Ok(so_far.with_digits(grid)));
            }
            _ if is_earlier => {}
            // An answer that is wrong is an answer all the same. It becomes a column only if it was
            // awaited, or that would depend on whether a pipe had let the puzzle go.
            _ if is_latest || standing == Standing::Answer && self.latest.lacks_answer => {
                match self.options.await_answers {
                    true => self.add_answer(grid),
                    false => self.latest.lacks_answer = false,
                }
            }
            Standing::Answer if self.early.len() < REACH => self.early.push(record.clone()),
            _ => return false,
        }
        true
    }

    fn add_answer(&mut self, answer: &Grid) {
        let column = Column::new("solution", answer.to_string());
        self.latest.record = self.latest.record.take().map(|record| record.with_column(column));
        self.latest.lacks_answer = false;
    }

    /// Changes the progress in the latest puzzle, or makes that unreadable, from `line`.
    fn change_game(
        &mut self,
        line: u64,
        change: impl FnOnce(Progress) -> Result<Progress, ReadError>,
    ) {
        let apart =
            ReadError::new("this is part of a saved game, but does not come with its puzzle");
        let mut game = self.latest.record.take().unwrap_or(Record::invalid(apart).on_line(line));
        match game.progress_or_start().filter(|_| game.puzzle.is_ok()).map(change) {
            Some(Ok(progress)) => game = game.with_progress(progress),
            Some(Err(error)) => game.puzzle = Err(error),
            None => {}
        }
        self.latest.record = Some(game);
    }

    fn hold(&mut self, record: Record) {
        self.release();
        if self.recent.len() >= REACH {
            self.recent.pop_front();
        }
        let givens = record.givens().filter(|givens| givens.filled().len() < 81);
        self.recent.extend(givens);
        let lacks_answer = givens.is_some() || record.puzzle.is_err();
        self.latest = Latest { record: Some(record), lacks_answer, ..Latest::default() };
    }

    fn release(&mut self) {
        if let Some(mut record) = self.latest.record.take() {
            if self.options.from_progress && record.puzzle.is_ok() {
                record.start_from_progress();
            }
            self.ready.push_back(record);
        }
    }
}
