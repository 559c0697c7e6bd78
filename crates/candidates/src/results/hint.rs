//! A hint in three stages.

use std::fmt::{self, Write};

use super::listing::{Draw, draw_step, write_step};
use super::look::Look;
use super::soundness::{Soundness, Stop};
use super::{ResultRecord, Status};
use crate::{Diagnosis, Explainer, Explanation, Game, Notation, Scene, Step, phrases};

/// How much a [`Hint`] gives away. Each level holds those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HintLevel {
    /// Where to look.
    Look,
    /// The techniques.
    Technique,
    /// The whole way.
    Step,
}

/// As much of the way to the next digit as a player asks for, or what they must put right first.
///
/// The way has just the eliminations that the digit needs, so it helps a player who keeps no marks.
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
    level: HintLevel,
    notation: Notation,
    soundness: Soundness,
    /// It starts where the player is. `None` if something is wrong with that.
    way: Option<Explanation>,
    /// Where its first step is, and what that technique looks for.
    look: Option<Look>,
    summary: Option<&'static str>,
    remark: Option<&'static str>,
}

impl Hint {
    /// The hint from where the player of `game` has got to.
    pub fn new(explainer: &Explainer, game: &Game, level: HintLevel) -> Self {
        let position = game.position();
        let mut soundness = Soundness::new(game.diagnose_at(&explainer.solver(), &position));
        let mut way = match soundness {
            Soundness::Sound => explainer.explain_next_digit(&position),
            Soundness::Stopped(_) => Explanation::new(&position),
            wrong => return Self::empty(wrong),
        };
        match way.steps.first().cloned() {
            None if way.is_cancelled() => soundness = Soundness::Stopped(Stop::of(explainer)),
            // Steps that come to no digit are no way, but the first is still a step.
            Some(first) if way.end.blanks() == position.blanks() => {
                way = Explanation::new(&position);
                way.push(first);
            }
            _ => {}
        }
        let first = way.steps.first();
        let technique =
            explainer.techniques().find(|it| first.is_some_and(|step| step.technique == it.name()));
        let (look, summary) =
            (first.map(|step| Look::new(&position, step)), technique.map(|it| it.summary()));
        let remark = game.remark_on_notes();
        Self { level, way: Some(way), look, summary, remark, ..Self::empty(soundness) }
    }

    fn empty(soundness: Soundness) -> Self {
        let (level, notation) = (HintLevel::Look, Notation::Words);
        Self { level, notation, soundness, way: None, look: None, summary: None, remark: None }
    }

    /// Writes its steps in `notation`.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The same hint at another level, with no new search.
    #[must_use]
    pub fn with_level(self, level: HintLevel) -> Self {
        Self { level, ..self }
    }

    /// Leaves out the [remark on notes](Game::remark_on_notes), for a player who has had it.
    #[must_use]
    pub fn without_remark(self) -> Self {
        Self { remark: None, ..self }
    }

    /// A sentence on where to look for the first step, if there is one.
    pub fn look(&self) -> Option<&str> {
        self.look.as_ref().map(Look::sentence)
    }

    /// The name of that step's technique, from [`HintLevel::Technique`] on.
    pub fn technique(&self) -> Option<&'static str> {
        self.steps_at(HintLevel::Technique).first().map(|step| step.technique)
    }

    /// That step, at [`HintLevel::Step`].
    pub fn step(&self) -> Option<&Step> {
        self.steps().first()
    }

    /// All the steps, at [`HintLevel::Step`]. The last places a digit, unless the techniques run out
    /// or the explainer stops before one can be placed.
    pub fn steps(&self) -> &[Step] {
        self.steps_at(HintLevel::Step)
    }

    /// What is wrong, if that is why there is no step.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.soundness.diagnosis()
    }

    /// Whether the grid is unfinished and nothing is wrong, yet no technique applies.
    pub fn is_stuck(&self) -> bool {
        let has_blanks = self.way.as_ref().is_some_and(|way| !way.start.blanks().is_empty());
        has_blanks && self.look.is_none() && self.soundness == Soundness::Sound
    }

    /// A picture of the first step that gives away no more than the words. An invalid puzzle has
    /// none.
    pub fn scene(&self) -> Option<Scene> {
        let Some(Explanation { start, .. }) = &self.way else {
            return self.diagnosis().map(Diagnosis::scene);
        };
        let (heading, scene) = match (&self.look, self.step()) {
            (None, _) => ("No hint", Scene::new(start)),
            (Some(look), None) => ("Hint", look.scene(start)),
            (_, step) => ("Hint", Scene::of_steps(start, step)),
        };
        Some(scene.with_caption(heading, self.to_string().trim_end()))
    }

    /// A picture of each of its [`steps`](Self::steps) and their cases, or else its one
    /// [`scene`](Self::scene).
    pub fn scenes(&self) -> Vec<Scene> {
        let count = self.steps().len();
        let steps = (1..=count).zip(self.way.iter().flat_map(Explanation::walk));
        let scenes = steps.flat_map(|(number, (position, step))| {
            let place =
                if count > 1 { format!(", step {number} of {count}") } else { String::new() };
            let heading = format!("Hint{place}: {}", phrases::technique(step.technique));
            Scene::titled(&position, step, &heading, self.notation)
        });
        scenes.chain((count == 0).then(|| self.scene()).flatten()).collect()
    }

    /// The text, with the lines that `draw` makes of each step after its sentence.
    pub fn with_pictures(&self, draw: impl Fn(&Scene) -> String) -> String {
        let mut text = String::new();
        // A string takes any text.
        let _ = self.write(&mut text, Some(&draw));
        text.trim_end().to_owned() + "\n"
    }

    /// The steps, if it is to give away as much as `level` does.
    fn steps_at(&self, level: HintLevel) -> &[Step] {
        self.way.as_ref().filter(|_| self.level >= level).map_or(&[], |way| &way.steps)
    }

    fn write(&self, out: &mut dyn Write, draw: Draw<'_>) -> fmt::Result {
        let Some(way) = &self.way else { return write!(out, "{}", self.soundness) };
        if let Some(remark) = self.remark {
            writeln!(out, "{remark}")?;
        }
        writeln!(out, "{}", self.look().unwrap_or(self.soundness.why_no_step(&way.start)))?;
        if let Some((name, summary)) = self.technique().zip(self.summary) {
            writeln!(out, "Technique: {}. {summary}.", phrases::technique(name))?;
        }
        if let [_, later @ ..] = self.steps_at(HintLevel::Technique)
            && !later.is_empty()
        {
            let names = later.iter().map(|step| phrases::technique(step.technique));
            writeln!(out, "Then, for the next digit: {}.", Vec::from_iter(names).join(", "))?;
        }
        for (number, (position, step)) in (1..=self.steps().len()).zip(way.walk()) {
            let label = if way.steps.len() > 1 { format!("{number}. ") } else { String::new() };
            write_step(out, &label, step, self.notation)?;
            draw_step(out, &position, step, draw)?;
        }
        Ok(())
    }
}

impl ResultRecord for Hint {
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

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, None)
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
            step: Option<&'a Stated<'a>>,
            steps: Option<&'a [Stated<'a>]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            position: Option<crate::Position>,
            #[serde(skip_serializing_if = "Option::is_none")]
            remark: Option<&'a str>,
            #[serde(flatten)]
            soundness: &'a Soundness,
        }
        let shown = self.way.iter().flat_map(Explanation::walk).take(self.steps().len());
        let steps = Vec::from_iter(shown.map(|(at, step)| Stated::new(&at, step, self.notation)));
        let fields = Fields {
            look: self.look(),
            technique: self.technique(),
            step: steps.first(),
            steps: (!steps.is_empty()).then_some(&steps),
            position: self
                .way
                .as_ref()
                .map(|way| way.start)
                .filter(|it| !steps.is_empty() && !it.is_start()),
            remark: self.remark,
            soundness: &self.soundness,
        };
        fields.serialize(serializer)
    }
}
