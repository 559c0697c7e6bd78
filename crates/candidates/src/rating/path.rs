use std::iter::{self, FusedIterator};
use std::mem;

use ninebit_core::{CancelToken, CellSet, Digit, Start};

use super::rules::RULES;
use super::start::start_position;
use super::{RatedStep, Score, Unrated, placements};
use crate::Position;
use crate::search::forcing::Engine;
use crate::search::patterns::singles;

/// The steps behind a rating, each found as it is asked for. See [`Rater::path`](super::Rater::path).
#[derive(Debug)]
pub struct Path {
    position: Position,
    engine: Engine,
    /// The highest score that a step may have.
    limit: Score,
    /// The puzzle's rating is at least this.
    floor: Score,
    /// The places of each digit when the rules were last tried.
    places: [CellSet; 9],
    /// For each rule, the cells that have changed since it last found nothing.
    changed: [CellSet; RULES.len()],
}

impl Path {
    pub(super) fn new(start: Start<'_>, limit: Score, cancel: Option<CancelToken>) -> Self {
        let position = start_position(start);
        let (places, changed) = ([CellSet::EMPTY; 9], [CellSet::ALL; RULES.len()]);
        Self { position, engine: Engine::new(cancel), limit, floor: Score::MIN, places, changed }
    }

    /// The position after the steps so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Takes the next step. There is none if the grid is full or no rule applies.
    ///
    /// # Errors
    ///
    /// If the rater is cancelled, or the step is above its range. [`next`](Self::next) just ends then.
    pub fn try_next(&mut self) -> Result<Option<RatedStep>, Unrated> {
        if self.position.blanks().is_empty() {
            return Ok(None);
        }
        self.note_changes();
        for (index, rule) in RULES.iter().enumerate() {
            self.reach(rule.floor())?;
            let found = self
                .engine
                .check_cancel()
                .and_then(|()| rule.find(&self.position, self.changed[index], &mut self.engine));
            if let Some(rated) = found.map_err(|_| Unrated::Cancelled { at_least: self.floor })? {
                self.reach(rated.score)?;
                self.position.apply(&rated.step.effect);
                return Ok(Some(rated));
            }
            self.changed[index] = CellSet::EMPTY;
        }
        self.reach(Score::MAX).map(|()| None)
    }

    /// Takes, all at once, the hidden singles that score no more than `score`. The steps after them
    /// are the same as if they had been taken one by one.
    pub(super) fn skip_singles(&mut self, score: Score) {
        singles::fill_hidden(&mut self.position, placements::units_up_to(score));
    }

    fn note_changes(&mut self) {
        let before =
            mem::replace(&mut self.places, Digit::ALL.map(|digit| self.position.places(digit)));
        let changed =
            iter::zip(before, self.places).fold(CellSet::EMPTY, |all, (a, b)| all | (a ^ b));
        self.changed.iter_mut().for_each(|cells| *cells |= changed);
    }

    fn reach(&mut self, score: Score) -> Result<(), Unrated> {
        self.floor = self.floor.max(score);
        if self.floor > self.limit {
            Err(Unrated::TooHard { at_least: self.floor })
        } else {
            Ok(())
        }
    }
}

impl Iterator for Path {
    type Item = RatedStep;

    fn next(&mut self) -> Option<RatedStep> {
        self.try_next().ok().flatten()
    }
}

impl FusedIterator for Path {}
