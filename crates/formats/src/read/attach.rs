//! The last stage: joins a puzzle with its title, its answer, its progress and any more rules.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;

use ninebit_core::{Grid, Marks, Progress};

use super::finding::name_in;
use super::notation::field::{FEWEST_GIVENS, keeps_givens, solves};
use super::notation::rank;
use super::{Finding, Layout, Move, ReadOptions, Section, Sheet, Standing};
use crate::saved_game::{after_move, with_digits};
use crate::{Clues, Column, ReadError, Record, Result};

/// How far from its puzzle an answer is still known for one, in puzzles.
const REACH: usize = 256;

const LONGEST_TITLE: usize = 200;

#[derive(Default)]
pub struct Attacher {
    /// The records to which nothing more will be added.
    pub ready: VecDeque<Record>,
    pub sheet: Option<Arc<Sheet>>,
    /// Whether an answer has stood anywhere but right after its puzzle.
    pub has_stray_answers: bool,
    /// Whether the text has said that it is over.
    pub has_ended: bool,
    /// The line of a puzzle that has come all the same.
    pub line_past_end: Option<u64>,
    options: ReadOptions,
    /// Why the puzzles under the latest title are no classic ones, and whether one has come yet.
    variant_title: Option<(ReadError, bool)>,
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
    exists: bool,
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
            Finding::Grid(record, _) if self.has_ended => {
                self.line_past_end.get_or_insert(record.line);
            }
            _ if self.has_ended => {}
            Finding::End => {
                self.finish();
                self.has_ended = true;
            }
            Finding::Grid(record, standing) => self.push_grid(record, standing),
            Finding::VariantTitle(error) => self.variant_title = Some((error, false)),
            Finding::Digits(digits) => self.next.digits = Some(digits),
            Finding::Title(title) => {
                self.variant_title.take_if(|(_, is_used)| *is_used);
                self.next.title = title;
            }
            Finding::Section(section) => self.next.section = Some(section),
            Finding::Move(Move { line, cell, digit, is_entered }) => {
                self.change_game(line, |so_far| Ok(after_move(so_far, cell, digit, is_entered)));
            }
            Finding::Variant(error) => match self.latest.record {
                Some(_) if !self.latest.follows_rules => self.change_game(0, |_| Err(error)),
                None if self.latest.exists => self.hold(Record::invalid(error)),
                _ => _ = self.next.rules.get_or_insert(error),
            },
        }
    }

    /// Lets go of the latest puzzle for someone who waits, unless more of it is bound to follow.
    /// Says whether any record is ready.
    pub fn hurry(&mut self) -> bool {
        if !self.latest.has_sections && !self.options.await_answers && !self.options.keep_text {
            self.release();
        }
        !self.ready.is_empty()
    }

    /// The record that comes after those that have been taken.
    pub fn upcoming(&self) -> Option<&Record> {
        self.ready.front().or(self.latest.record.as_ref())
    }

    pub fn finish(&mut self) {
        let rules = mem::take(&mut self.next).rules.map(Record::invalid);
        mem::take(&mut self.early).into_iter().chain(rules).for_each(|record| self.hold(record));
        self.release();
    }

    /// Whether plain puzzles may go past it.
    pub fn is_idle(&self) -> bool {
        self.next == Next::default()
            && self.early.is_empty()
            && self.variant_title.is_none()
            && !self.has_ended
    }

    /// Makes way for such `puzzles`.
    pub fn make_way(&mut self, puzzles: impl DoubleEndedIterator<Item = Grid>) {
        self.release();
        self.latest = Latest { exists: true, lacks_answer: true, ..Latest::default() };
        self.recent.clear();
        let kept = if self.options.await_answers { REACH } else { 1 };
        puzzles.rev().take(kept).for_each(|puzzle| self.recent.push_front(puzzle));
    }

    fn push_grid(&mut self, mut record: Record, mut standing: Standing) {
        let Next { title, section, digits, rules } = mem::take(&mut self.next);
        if let Some(Sheet { name, is_hidden }) = self.sheet.as_deref() {
            record = record.on_sheet(name.clone());
            standing = if *is_hidden { Standing::Answer } else { standing.labelled(name) };
        }
        let may_join = self.options.layout != Layout::Line || self.options.await_answers;

        let later = section.filter(|&section| section != Section::Puzzle && self.latest.exists);
        if may_join && let Some(section) = later {
            self.next.rules = rules;
            return self.add_section(section, digits, record.puzzle);
        } else if may_join && self.add_to_earlier(&record, standing.labelled(&title)) {
            return self.next.rules = rules;
        }
        let answer = self.early.iter().position(|early| solves(early, &record));
        let answer = answer.and_then(|at| self.early.remove(at).givens());
        if answer.is_none() {
            mem::take(&mut self.early).into_iter().for_each(|record| self.hold(record));
        }
        let name = name_in(&title);
        let is_name = !name.is_empty() && rank(name) == 0;
        if is_name && self.options.keep_columns && record.name().is_none() {
            record = record.with_columns([Column::new("name", format!("{name:.LONGEST_TITLE$}"))]);
        }
        let follows_rules = rules.is_some();
        record.puzzle = rules.map_or(record.puzzle, Err);
        if let Some((error, is_used)) = &mut self.variant_title {
            (record.puzzle, *is_used) = (Err(error.clone()), true);
        }
        self.hold(record);
        (self.latest.has_sections, self.latest.follows_rules) = (section.is_some(), follows_rules);
        answer.inspect(|answer| self.add_answer(answer));
    }

    /// Adds a later section to the latest game.
    fn add_section(&mut self, section: Section, digits: Option<Box<Marks>>, grid: Result<Clues>) {
        match (section, digits, grid) {
            (Section::Colours, ..) => {}
            (Section::PencilMarks, Some(marks), _)
            | (Section::PencilMarks, _, Ok(Clues::Marks(marks))) => {
                self.change_game(0, |so_far| Ok(so_far.with_marks(&marks)));
            }
            (Section::Solution, _, Ok(Clues::Givens(answer))) => self.add_answer(&answer),
            (.., grid) => self.change_game(0, |so_far| match grid? {
                Clues::Givens(state) => Ok(with_digits(so_far, &state)),
                Clues::Marks(_) => Err(error!("pencil marks where digits belong")),
            }),
        }
    }

    /// Takes `record` for the answer or the progress of another puzzle if it is, and says whether.
    fn add_to_earlier(&mut self, record: &Record, standing: Standing) -> bool {
        let Ok(Clues::Givens(grid)) = &record.puzzle else { return false };
        let is_puzzle = standing == Standing::Puzzle;
        let may_continue = standing == Standing::Progress || grid.filled().len() == 81;
        if is_puzzle && !self.options.await_answers || !may_continue {
            return false;
        }
        let latest = self.recent.back().filter(|_| self.latest.lacks_answer);
        let is_latest = latest.is_some_and(|latest| keeps_givens(grid, latest));
        let continues = |p: &Grid| keeps_givens(grid, p) && p.filled().len() >= FEWEST_GIVENS;
        let is_earlier = !is_latest && !is_puzzle && self.recent.iter().any(continues);
        // An answer that is wrong is an answer all the same.
        let is_answer = is_latest || standing == Standing::Answer && self.latest.lacks_answer;
        match standing {
            Standing::Progress if is_latest || is_earlier => {
                is_earlier.then(|| self.release());
                self.change_game(record.line, |so_far| Ok(with_digits(so_far, grid)));
            }
            _ if is_earlier => {}
            // Unless it is awaited it is no column, or that would depend on the pace of a pipe.
            _ if is_answer && self.options.await_answers => self.add_answer(grid),
            _ if is_answer => self.latest.lacks_answer = false,
            Standing::Answer if self.early.len() < REACH => self.early.push(record.clone()),
            _ => return false,
        }
        self.has_stray_answers |= is_earlier || !is_answer;
        true
    }

    fn add_answer(&mut self, answer: &Grid) {
        let column = Column::new("solution", answer.to_string());
        self.latest.record = self.latest.record.take().map(|record| record.with_column(column));
        self.latest.lacks_answer = false;
    }

    /// Changes the progress in the latest puzzle, or makes that unreadable, from `line`.
    fn change_game(&mut self, line: u64, change: impl FnOnce(Progress) -> Result<Progress>) {
        let apart = error!("this is part of a saved game, but does not come with its puzzle");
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
        let record = Some(record);
        self.latest = Latest { exists: true, record, lacks_answer, ..Latest::default() };
    }

    /// Adds nothing more to the latest puzzle.
    pub fn release(&mut self) {
        if let Some(mut record) = self.latest.record.take() {
            if let Some(kind) = self.options.marks {
                record = record.with_marks_as(kind);
            }
            if self.options.from_progress && record.puzzle.is_ok() {
                record.start_from_progress();
            }
            self.ready.push_back(record);
        }
    }
}
