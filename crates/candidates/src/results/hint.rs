//! A hint in three stages.

use std::fmt;

use ninebit_core::{CellSet, DigitSet};

use super::soundness::{Soundness, Stop};
use super::{ResultRecord, Status};
use crate::{Diagnosis, Diagram, Evidence, Explainer, Game, Position, Role, Scene, Step, phrases};

/// How much a [`Hint`] gives away. Each level holds those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HintLevel {
    /// Where to look.
    Look,
    /// The technique.
    Technique,
    /// The whole step.
    Step,
}

/// As much of the next step as a player asks for, or what they must put right first.
///
/// It is the result of `ninebit hint`, and displays as a line for each level.
///
/// ```
/// use ninebit_candidates::{Explainer, Game, Hint, HintLevel};
/// use ninebit_core::Puzzle;
///
/// let puzzle: Puzzle =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// let (explainer, mut game) = (Explainer::new(), Game::new(&puzzle));
/// assert_eq!(Hint::new(&explainer, &game, HintLevel::Look).look(), Some("Look at box 4."));
/// while let Some(step) = Hint::new(&explainer, &game, HintLevel::Step).step() {
///     game.apply(&step.effect);
/// }
/// assert!(game.is_won());
/// # Ok::<(), ninebit_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    look: Option<String>,
    technique: Option<&'static str>,
    step: Option<Step>,
    soundness: Soundness,
    summary: Option<&'static str>,
    /// `None` if something is wrong with it.
    position: Option<Position>,
}

impl Hint {
    /// The hint from where the player of `game` has got to.
    pub fn new(explainer: &Explainer, game: &Game, level: HintLevel) -> Self {
        let position = game.position();
        match Soundness::new(game.diagnose_at(&explainer.solver(), &position)) {
            Soundness::Sound => {}
            stopped @ Soundness::Stopped(_) => return Self::empty(stopped, Some(position)),
            wrong => return Self::empty(wrong, None),
        }
        let step = match explainer.try_next_step(&position) {
            Ok(Some(step)) => step,
            Ok(None) => return Self::empty(Soundness::Sound, Some(position)),
            Err(_) => return Self::empty(Soundness::Stopped(Stop::of(explainer)), Some(position)),
        };
        let technique = (explainer.techniques())
            .find(|known| level >= HintLevel::Technique && known.name() == step.technique);
        Self {
            look: Some(format!("Look at {}.", place(&position, &step))),
            technique: technique.map(|technique| technique.name()),
            summary: technique.map(|technique| technique.summary()),
            step: (level >= HintLevel::Step).then_some(step),
            ..Self::empty(Soundness::Sound, Some(position))
        }
    }

    fn empty(soundness: Soundness, position: Option<Position>) -> Self {
        Self { look: None, technique: None, step: None, soundness, summary: None, position }
    }

    /// A sentence on where to look, if there is a step.
    pub fn look(&self) -> Option<&str> {
        self.look.as_deref()
    }

    /// The name of the step's technique, from [`HintLevel::Technique`] on.
    pub fn technique(&self) -> Option<&'static str> {
        self.technique
    }

    /// The step, at [`HintLevel::Step`].
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// What is wrong, if that is why there is no step.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.soundness.diagnosis()
    }

    /// Whether the grid is unfinished and nothing is wrong, yet no technique applies.
    pub fn is_stuck(&self) -> bool {
        let has_blanks = self.position.is_some_and(|position| !position.blanks().is_empty());
        has_blanks && self.look.is_none() && self.soundness == Soundness::Sound
    }

    /// A picture that gives away no more than the words. An invalid puzzle has none.
    pub fn scene(&self) -> Option<Scene> {
        let Some(position) = &self.position else { return self.diagnosis().map(Diagnosis::scene) };
        let heading = if self.look.is_some() { "Hint" } else { "No hint" };
        Some(
            Scene::of_steps(position, &self.step)
                .with_caption(heading, self.to_string().trim_end()),
        )
    }
}

impl ResultRecord for Hint {
    fn invalid(cause: &str) -> Self {
        Self::empty(Soundness::Invalid(cause.into()), None)
    }

    fn status(&self) -> Status {
        self.soundness.status()
    }

    fn cause(&self) -> Option<String> {
        self.soundness.cause()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(position) = &self.position else { return self.soundness.fmt(f) };
        writeln!(f, "{}", self.look().unwrap_or(self.soundness.why_no_step(position)))?;
        if let Some((name, summary)) = self.technique.zip(self.summary) {
            writeln!(f, "Technique: {}. {summary}.", phrases::technique(name))?;
        }
        self.step.iter().try_for_each(|step| writeln!(f, "{step:#}"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Hint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use super::stated::Stated;

        #[derive(serde::Serialize)]
        struct Fields<'a> {
            look: Option<&'a str>,
            technique: Option<&'a str>,
            step: Option<Stated<'a>>,
            #[serde(flatten)]
            soundness: &'a Soundness,
        }
        let step = self.position.as_ref().zip(self.step()).map(|(at, step)| Stated::new(at, step));
        Fields { look: self.look(), technique: self.technique, step, soundness: &self.soundness }
            .serialize(serializer)
    }
}

/// Where the step is, without the digit of a single or the cell that changes.
fn place(position: &Position, step: &Step) -> String {
    let diagram = Diagram::new(position, [step]);
    let pattern =
        diagram.roles.iter().filter(|(_, role)| !matches!(role, Role::Removed | Role::Placed));
    let (cells, digits): (CellSet, DigitSet) =
        pattern.map(|(candidate, _)| (candidate.cell, candidate.digit)).unzip();
    let mut units = diagram.units.clone();
    if units.is_empty() {
        // A chain or a net is easiest to find from its start.
        let mut causes = diagram.arrows.iter().map(|arrow| arrow.from);
        let start = causes.find(|&from| diagram.arrows.iter().all(|arrow| arrow.to != from));
        if let (Some(start), Evidence::Chain(_) | Evidence::Forcing(_), None) =
            (start, &step.evidence, digits.single())
        {
            return format!("what follows from the {} in {}", start.digit, start.cell);
        }
        // A custom technique may mark nothing but its effect.
        let changed = phrases::cells_of(step.effect.removals());
        let shown = [cells, diagram.cells].into_iter().find(|cells| !cells.is_empty());
        units.extend(shown.unwrap_or(changed).iter().map(|cell| cell.block()));
        units.sort_unstable();
        units.dedup();
    }
    let units = phrases::and(units);
    digits.single().map_or_else(|| units.clone(), |digit| format!("the {digit}s in {units}"))
}
