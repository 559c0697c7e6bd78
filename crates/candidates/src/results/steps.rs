//! Every step that is open in one position.

use std::fmt;

use super::soundness::{Soundness, Stop};
use super::{ResultRecord, Status};
use crate::present::listing::{draw_step, write_step};
use crate::{Diagnosis, Explainer, Flaw, Notation, Page, Position, Scene, Step};

/// The result of `ninebit steps`: every step that is open in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepsResult {
    steps: Vec<Step>,
    pub(super) soundness: Soundness,
    /// Only for a puzzle with many solutions, whose soundness is taken up with that.
    pub(super) stopped: Option<Stop>,
    /// `None` if no step would mean anything in it.
    pub(super) position: Option<Position>,
    pub(super) notation: Notation,
}

impl StepsResult {
    /// The steps in `position`. A puzzle with many solutions gets those that hold in all of them.
    pub fn new(explainer: &Explainer, position: &Position) -> Self {
        let mut soundness = Soundness::new(position.diagnose_by(&explainer.solver()));
        let is_wrong = soundness.diagnosis().is_some();
        if is_wrong && !matches!(soundness.flaw(), Some(Flaw::ManySolutions { .. })) {
            return Self::empty(soundness);
        }
        let (steps, has_stopped) = explainer.list_steps(position);
        let mut stopped = has_stopped.then(|| Stop::of(explainer));
        if let Some(stop) = stopped.take_if(|_| !is_wrong) {
            soundness = Soundness::Stopped(stop);
        }
        Self { steps, soundness, stopped, position: Some(*position), notation: Notation::Words }
    }

    fn empty(soundness: Soundness) -> Self {
        Self {
            steps: Vec::new(),
            soundness,
            stopped: None,
            position: None,
            notation: Notation::Words,
        }
    }

    /// Writes its steps in `notation`.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The steps, technique by technique.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What is wrong with the position, if anything.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.soundness.diagnosis()
    }

    /// A picture of each step or case, or else one of what is wrong or of the bare position.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let steps = self.position.iter().flat_map(|position| {
            self.steps
                .iter()
                .flat_map(|step| Scene::titled(position, step, &step.title(), self.notation))
        });
        let bare = || Some(Scene::new(self.position.as_ref()?).with_caption("No step", self));
        let instead = || self.diagnosis().map(Diagnosis::scene).or_else(bare);
        steps.chain(self.steps.is_empty().then(instead).flatten())
    }

    /// Writes what is wrong, if anything, and then each step.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_to(&self, page: &mut dyn Page) -> fmt::Result {
        write!(page, "{}", self.soundness)?;
        let Some(position) = &self.position else { return Ok(()) };
        for step in &self.steps {
            write_step(page, &format!("[{}] ", step.technique), step, self.notation)?;
            if page.shows_pictures() {
                draw_step(page, position, step)?;
                writeln!(page)?;
            }
        }
        match (&self.soundness, &self.stopped) {
            (Soundness::Stopped(stop), _) | (_, Some(stop)) => {
                writeln!(page, "{}", stop.sentence())
            }
            _ if self.steps.is_empty() => {
                writeln!(page, "{}", self.soundness.why_no_step(position))
            }
            _ => Ok(()),
        }
    }
}

impl ResultRecord for StepsResult {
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

impl fmt::Display for StepsResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}
