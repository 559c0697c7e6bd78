//! What it means for a puzzle to require a technique.

use ninebit_core::{CancelToken, Puzzle};

use crate::model::names;
use crate::rating::Grade;
use crate::search::techniques::row_of;
use crate::{Explainer, Position, Step, Technique, UnknownTechnique};

/// How a puzzle compares with what is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    TooEasy,
    Right,
    /// The required technique is the way on, but leaves so many blanks.
    Unfinished(usize),
    TooHard,
}

/// A technique or a family that a puzzle must need.
#[derive(Clone, Debug)]
pub struct Requirement {
    simpler: Explainer,
    required: Explainer,
    with_required: Explainer,
    /// The required techniques, among all the default ones.
    among_all: Explainer,
}

impl Requirement {
    pub fn new(explainer: &Explainer, name: &str) -> Result<Self, UnknownTechnique> {
        let names = |explainer: &Explainer| explainer.techniques().map(|t| t.name()).collect();
        let defaults: Vec<_> = names(explainer);
        let required: Vec<_> = names(&explainer.clone().only([name])?);
        let before = explainer.all().map(|t| t.name()).take_while(|name| !required.contains(name));
        let simpler: Vec<_> = before.filter(|name| defaults.contains(name)).collect();
        Ok(Self {
            with_required: explainer.clone().only(simpler.iter().chain(&required))?,
            among_all: explainer.clone().only(defaults.iter().chain(&required))?,
            simpler: explainer.clone().only(simpler)?,
            required: explainer.clone().only(required)?,
        })
    }

    pub fn with_cancel(self, token: &CancelToken) -> Self {
        Self {
            simpler: self.simpler.with_cancel(token.clone()),
            required: self.required.with_cancel(token.clone()),
            with_required: self.with_required.with_cancel(token.clone()),
            among_all: self.among_all.with_cancel(token.clone()),
        }
    }

    /// The lowest rating of a puzzle on which the simpler techniques get stuck.
    pub fn least_tenths(&self) -> u16 {
        let floors = [(names::HIDDEN_SINGLE, 17), (names::FULL_HOUSE, 12)];
        floors.into_iter().find(|(name, _)| self.follows(name)).map_or(10, |(_, tenths)| tenths)
    }

    /// The lowest grade of a puzzle on which the simpler techniques get stuck.
    pub fn least_grade(&self) -> Grade {
        let is_open = |grade: &Grade| grade.last_technique().is_none_or(|last| !self.follows(last));
        Grade::ALL.into_iter().find(is_open).unwrap_or(Grade::Extreme)
    }

    /// Whether `technique` is among the simpler ones.
    pub fn follows(&self, technique: &str) -> bool {
        self.simpler.techniques().any(|simpler| simpler.name() == technique)
    }

    /// Whether each of its steps only joins steps of a simpler technique.
    pub fn is_never_needed(&self) -> bool {
        let is_joined =
            |it: &dyn Technique| row_of(it.name()).is_some_and(|row| row.joins_simpler_steps);
        self.required.techniques().all(is_joined)
    }

    /// Whether pencil marks alone can show one of its steps.
    pub fn has_drills(&self) -> bool {
        self.required.techniques().any(|it| row_of(it.name()).is_none_or(|row| !row.needs_givens))
    }

    pub fn drill(&self, puzzle: &Puzzle) -> Option<(Position, Step)> {
        let end = self.simpler.end_of(Position::from(puzzle));
        let start = Some(Position::from(end.grid())).filter(|bare| bare.marks() == end.marks());
        let start = start.unwrap_or_else(|| Position::from(&end.marks()));
        // Another technique may stand between two of a family.
        let step = self.among_all.next_step(&start)?;
        self.required.techniques().any(|it| it.name() == step.technique).then_some((start, step))
    }

    pub fn fit(&self, puzzle: &Puzzle, must_finish: bool) -> Fit {
        let mut position = self.simpler.end_of(Position::from(puzzle));
        if position.blanks().is_empty() {
            return Fit::TooEasy;
        }
        let Some(step) = self.required.next_step(&position) else { return Fit::TooHard };
        position.apply(&step.effect);
        match must_finish.then(|| self.with_required.end_of(position).blanks().len()) {
            None | Some(0) => Fit::Right,
            Some(blanks) => Fit::Unfinished(blanks),
        }
    }
}
