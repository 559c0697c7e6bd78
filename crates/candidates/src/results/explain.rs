//! An explanation as a numbered list with a summary.

use std::fmt::{self, Write};
use std::iter;

use thiserror::Error;

use super::soundness::{Soundness, Stop};
use super::{ResultRecord, Status};
use crate::phrases::{self, counted};
use crate::present::listing::{draw_step, write_step};
use crate::rating::{Rater, Score, Unrated};
use crate::{Diagnosis, Explainer, Explanation, Notation, Page, Position, Prominence, Scene, Step};

/// The result of `ninebit explain`: the steps of a puzzle, or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplainResult {
    pub(super) soundness: Soundness,
    /// `None` if something is wrong.
    explanation: Option<Explanation>,
    /// One for each step, if the steps come from the rating scale.
    scores: Vec<Score>,
    /// The techniques that were used, simplest first.
    used: Vec<&'static str>,
    /// The number of the one step to show, with no summary.
    pub(super) only: Option<usize>,
    /// Whether the rating scale has taken some givens of pencil marks for singles.
    pub(super) has_own_start: bool,
    pub(super) notation: Notation,
    folds_singles: bool,
}

/// An explanation does not have the step that was asked for.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("there is no step {number}: the explanation has {}", counted(*count, "step"))]
pub struct NoSuchStep {
    number: usize,
    count: usize,
}

/// A step with its place in the list.
pub(super) struct Listed<'a> {
    number: usize,
    pub position: Position,
    pub step: &'a Step,
    pub score: Option<Score>,
}

impl ExplainResult {
    /// Takes the simplest step again and again, unless something is wrong with `start`.
    pub fn new(explainer: &Explainer, start: &Position) -> Self {
        Self::by(Explainer::explain, explainer, start)
    }

    /// Takes [few steps](Explainer::explain_short) to the solution, unless something is wrong with
    /// `start`.
    pub fn short(explainer: &Explainer, start: &Position) -> Self {
        Self::by(Explainer::explain_short, explainer, start)
    }

    fn by(
        explain: fn(&Explainer, &Position) -> Explanation,
        explainer: &Explainer,
        start: &Position,
    ) -> Self {
        // If this is cancelled, so is the first step.
        if let Ok(Some(diagnosis)) = start.diagnose_by(&explainer.solver()) {
            return diagnosis.into();
        }
        let explanation = explain(explainer, start);
        let names = explainer.techniques().map(|technique| technique.name());
        let taken = phrases::each_once(explanation.steps.iter().map(|step| step.technique));
        let used = names.filter(|name| taken.contains(name)).take(taken.len()).collect();
        Self::of(explanation, Stop::of(explainer), Vec::new(), used)
    }

    /// Takes the steps behind the rating of the puzzle, each with its score, from its beginning.
    ///
    /// The scale has its own techniques, so of `explainer` only the token and the limit count.
    pub fn rated(explainer: &Explainer, start: &Position) -> Self {
        if let Ok(Some(diagnosis)) = start.diagnose_by(&explainer.solver()) {
            return diagnosis.into();
        }
        let rater = match explainer.cancel_token() {
            Some(token) => Rater::new().with_cancel(token.clone()),
            None => Rater::new(),
        };
        let (mut path, run) = (rater.path(&start.puzzle()), explainer.new_run());
        let (mut explanation, mut scores) = (Explanation::new(path.position()), Vec::new());
        explanation.cancelled = loop {
            match path.try_next() {
                Ok(Some(rated)) if run.has_room_for(&rated.step) => {
                    scores.push(rated.score);
                    explanation.push(rated.step);
                }
                Ok(Some(_)) | Err(Unrated::Cancelled { .. }) => break true,
                Ok(None) | Err(_) => break false,
            }
        };
        let names = explanation.steps.iter().map(|step| step.technique);
        let mut scored: Vec<_> = scores.iter().zip(names).collect();
        scored.sort_unstable();
        let used = phrases::each_once(scored.into_iter().map(|(_, name)| name));
        let has_own_start = explanation.start.puzzle() != start.puzzle();
        Self { has_own_start, ..Self::of(explanation, Stop::of(explainer), scores, used) }
    }

    /// `stop` is why the explanation has stopped, if it has.
    fn of(
        explanation: Explanation,
        stop: Stop,
        scores: Vec<Score>,
        used: Vec<&'static str>,
    ) -> Self {
        let soundness =
            if explanation.cancelled { Soundness::Stopped(stop) } else { Soundness::Sound };
        Self { explanation: Some(explanation), scores, used, ..Self::empty(soundness) }
    }

    fn empty(soundness: Soundness) -> Self {
        Self {
            soundness,
            explanation: None,
            scores: Vec::new(),
            used: Vec::new(),
            only: None,
            has_own_start: false,
            notation: Notation::Words,
            folds_singles: false,
        }
    }

    /// Writes its steps in `notation`.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// With `true`, its text has one line for each run of singles, and its scenes leave them out.
    #[must_use]
    pub fn with_key_steps(self, folds_singles: bool) -> Self {
        Self { folds_singles, ..self }
    }

    /// Shows step `number` alone, counting from 1. If there is no such step, it shows none.
    ///
    /// # Errors
    ///
    /// If the explanation has no step of that number.
    pub fn show_only(&mut self, number: usize) -> Result<(), NoSuchStep> {
        self.only = Some(number);
        match self.explanation.as_ref().map(|explanation| explanation.steps.len()) {
            Some(count) if !(1..=count).contains(&number) => Err(NoSuchStep { number, count }),
            _ => Ok(()),
        }
    }

    /// All the steps, unless something is wrong.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    /// What is wrong, if that is why there are no steps.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.soundness.diagnosis()
    }

    /// Whether the steps solve the puzzle.
    pub fn is_solved(&self) -> bool {
        self.explanation().is_some_and(Explanation::is_solved)
    }

    /// A picture of each step or case and one of the end, or one of what is wrong.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let all = self.explanation().map_or(&[][..], |explanation| &explanation.steps);
        let hardest = (1..).zip(all).find(|(_, step)| Some(&step.technique) == self.used.last());
        let listed = self.listed().filter(|listed| !self.folds(listed.step));
        let steps = listed.flat_map(move |Listed { number, position, step, score }| {
            let score = score.map(|score| format!(" ({score})")).unwrap_or_default();
            let name = step.title();
            let heading = format!("Step {number} of {}: {name}{score}", all.len());
            let prominence = match hardest {
                Some((hardest, _)) if hardest == number => Prominence::Hardest,
                _ if step.is_single() => Prominence::Single,
                _ => Prominence::Key,
            };
            let prominences = iter::once(prominence).chain(iter::repeat(Prominence::Plain));
            let scenes = Scene::titled(&position, step, &heading, self.notation);
            iter::zip(scenes, prominences).map(|(scene, it)| scene.with_prominence(it))
        });
        let end = self.summed_up().map(|explanation| {
            Scene::new(&explanation.end)
                .with_caption(self.verdict(explanation), self.tally(explanation))
        });
        steps.chain(end).chain(self.diagnosis().map(Diagnosis::scene))
    }

    /// The steps that it shows, each with its number.
    pub fn shown_steps(&self) -> impl Iterator<Item = (usize, &Step)> {
        let steps = self.explanation.iter().flat_map(|explanation| &explanation.steps);
        (1..).zip(steps).filter(|&(number, _)| self.shows(number))
    }

    /// Writes the numbered steps and their summary, or what is wrong.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_to(&self, page: &mut dyn Page) -> fmt::Result {
        write!(page, "{}", self.soundness)?;
        if let Some(diagnosis) = self.diagnosis().filter(|_| page.shows_pictures()) {
            page.picture(&diagnosis.scene())?;
        }
        // Following the position costs as much as the words do, and only pictures need it.
        let drawn = self.listed().filter(|listed| !self.folds(listed.step));
        let mut positions = page.shows_pictures().then_some(drawn);
        let (mut label, mut steps) = (String::new(), self.shown_steps().peekable());
        while let Some((number, step)) = steps.next() {
            if self.folds(step) {
                let later = iter::from_fn(|| steps.next_if(|(_, step)| self.folds(step)));
                let singles = iter::once(step).chain(later.map(|(_, step)| step));
                let placed = singles.flat_map(|step| step.effect.placements());
                let placed: Vec<_> = placed.map(ToString::to_string).collect();
                writeln!(
                    page,
                    "{number:3}. [{}] {}",
                    counted(placed.len(), "single"),
                    placed.join(", ")
                )?;
                continue;
            }
            label.clear();
            match self.scores.get(number - 1) {
                Some(score) => write!(label, "{number:3}. {score} [{}] ", step.technique)?,
                None => write!(label, "{number:3}. [{}] ", step.technique)?,
            }
            write_step(page, &label, step, self.notation)?;
            if let Some(listed) = positions.as_mut().and_then(Iterator::next) {
                draw_step(page, &listed.position, step)?;
                writeln!(page)?;
            }
        }
        match self.summed_up() {
            Some(explanation) => self.write_summary(explanation, page),
            None => Ok(()),
        }
    }

    /// The steps to show.
    pub(super) fn listed(&self) -> impl Iterator<Item = Listed<'_>> {
        let all = (1..).zip(self.explanation.iter().flat_map(Explanation::walk));
        let shown = all.filter(|&(number, _)| self.shows(number));
        shown.map(|(number, (position, step))| Listed {
            number,
            position,
            step,
            score: self.scores.get(number - 1).copied(),
        })
    }

    fn folds(&self, step: &Step) -> bool {
        self.folds_singles && step.is_single()
    }

    fn shows(&self, number: usize) -> bool {
        self.only.is_none_or(|only| only == number)
    }

    /// The explanation, if it is to end with a summary.
    fn summed_up(&self) -> Option<&Explanation> {
        self.explanation().filter(|_| self.only.is_none())
    }

    fn write_summary(&self, explanation: &Explanation, page: &mut dyn Page) -> fmt::Result {
        if !page.shows_pictures() && !explanation.steps.is_empty() {
            writeln!(page)?;
        }
        let verdict = self.verdict(explanation);
        if explanation.is_solved() {
            writeln!(page, "{verdict}: {}", explanation.end.grid())?;
        } else if explanation.is_stuck() {
            writeln!(page, "{verdict}: none of the chosen techniques applies here.")?;
            page.pencil_grid(&explanation.end)?;
        } else {
            writeln!(page, "{verdict}.")?;
            page.pencil_grid(&explanation.end)?;
        }
        write!(page, "{}", self.tally(explanation))
    }

    fn verdict(&self, explanation: &Explanation) -> String {
        let steps = counted(explanation.steps.len(), "step");
        let blanks = counted(explanation.end.blanks().len(), "blank");
        match self.soundness {
            _ if explanation.is_solved() => format!("Solved in {steps}"),
            Soundness::Stopped(Stop::TooLong) => {
                format!("Gave up after {steps}, with {blanks} left: the next step is too long")
            }
            Soundness::Stopped(Stop::Cancelled) => {
                format!("Cancelled after {steps}, with {blanks} left")
            }
            _ => format!("Stuck after {steps}, with {blanks} left"),
        }
    }

    /// How often each technique was used, as whole lines.
    fn tally(&self, explanation: &Explanation) -> String {
        let line = |&name: &&str| format!("{:4} {name}\n", uses(explanation, name));
        let lines: String = self.used.iter().map(line).collect();
        if lines.is_empty() { lines } else { format!("Techniques used:\n{lines}") }
    }
}

fn uses(explanation: &Explanation, technique: &str) -> usize {
    explanation.steps.iter().filter(|step| step.technique == technique).count()
}

impl From<Diagnosis> for ExplainResult {
    /// No steps, because of what is wrong.
    fn from(diagnosis: Diagnosis) -> Self {
        Self::empty(Soundness::Diagnosed(diagnosis))
    }
}

impl ResultRecord for ExplainResult {
    fn invalid(cause: &str) -> Self {
        Self::empty(Soundness::Invalid(cause.into()))
    }

    fn status(&self) -> Status {
        self.soundness.status()
    }

    fn cause(&self) -> Option<String> {
        self.soundness.cause()
    }
}

impl fmt::Display for ExplainResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}
