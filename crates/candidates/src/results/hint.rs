//! A hint in three stages.

use std::fmt;

use super::soundness::{Soundness, Stop};
use super::{ResultRecord, Status};
use crate::phrases::each_once;
use crate::play::hint::{Help, Question};
use crate::present::listing::{draw_step, write_step};
use crate::{Diagnosis, Explainer, Explanation, Game, Notation, Page, Position, Scene, Step, Walk};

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
    pub(super) notation: Notation,
    pub(super) soundness: Soundness,
    /// `None` if something is wrong with the player's position.
    next: Option<Help>,
    question: Option<Question>,
    pub(super) remark: Option<&'static str>,
}

impl Hint {
    /// The hint from where the player of `game` has got to.
    pub fn new(explainer: &Explainer, game: &Game, level: HintLevel) -> Self {
        Self::search(explainer, game, None).with_level(level)
    }

    /// The answer to a `question` about one cell, with only the steps that it needs. Whatever the
    /// player has entered in that cell is left aside.
    pub fn answering(
        explainer: &Explainer,
        game: &Game,
        question: Question,
        level: HintLevel,
    ) -> Self {
        let mut game = game.clone();
        if game.entries().get(question.cell()).is_some() {
            game.erase(question.cell());
        }
        Self::search(explainer, &game, Some(question)).with_level(level)
    }

    fn search(explainer: &Explainer, game: &Game, question: Option<Question>) -> Self {
        let position = game.position();
        let mut soundness = Soundness::new(game.diagnose_at(&explainer.solver(), &position));
        let next = match (&soundness, question) {
            (Soundness::Sound, None) => Help::to_next_digit(explainer, &position),
            (Soundness::Sound, Some(question)) => Help::to_answer(explainer, &position, question),
            (Soundness::Stopped(_), _) => Help::none(&position),
            _ => return Self::empty(soundness),
        };
        if next.way.steps.is_empty() && next.way.is_cancelled() {
            soundness = Soundness::Stopped(Stop::of(explainer));
        }
        Self {
            next: Some(next),
            question,
            remark: game.remark_on_notes(),
            ..Self::empty(soundness)
        }
    }

    fn empty(soundness: Soundness) -> Self {
        Self {
            level: HintLevel::Look,
            notation: Notation::Words,
            soundness,
            next: None,
            question: None,
            remark: None,
        }
    }

    /// Writes its steps in `notation`.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Gives away as much as `level` does, with no new search.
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
        Some(self.next.as_ref()?.place.as_ref()?.sentence())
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

    /// The sentence that answers its question: at [`HintLevel::Step`], or at any level if it takes no step.
    pub fn answer(&self) -> Option<&str> {
        let help = self.next.as_ref()?;
        help.answer
            .as_deref()
            .filter(|_| self.level == HintLevel::Step || help.way.steps.is_empty())
    }

    /// What is wrong, if that is why there is no step.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.soundness.diagnosis()
    }

    /// Whether the grid is unfinished and nothing is wrong, yet no technique applies.
    pub fn is_stuck(&self) -> bool {
        let has_blanks = self.start().is_some_and(|start| !start.blanks().is_empty());
        has_blanks && self.look().or(self.answer()).is_none() && self.soundness == Soundness::Sound
    }

    /// A picture of the first step that gives away no more than the words. An invalid puzzle has
    /// none.
    pub fn scene(&self) -> Option<Scene> {
        let Some(Help { way: Explanation { start, .. }, place, .. }) = &self.next else {
            return self.diagnosis().map(Diagnosis::scene);
        };
        let (heading, scene) = match (place, self.step()) {
            (None, _) if self.answer().is_some() => {
                let cells =
                    self.answer().into_iter().flat_map(Walk::cells_in).map(|(_, cell)| cell);
                ("Hint", Scene::new(start).pointing_at(cells.collect()))
            }
            (None, _) => ("No hint", Scene::new(start)),
            (Some(place), None) => ("Hint", place.scene(start)),
            (_, step) => ("Hint", Scene::of_steps(start, step)),
        };
        Some(scene.with_caption(heading, self.to_string().trim_end()))
    }

    /// A picture of each of its [`steps`](Self::steps) and their cases, or else its one
    /// [`scene`](Self::scene).
    pub fn scenes(&self) -> Vec<Scene> {
        let count = self.steps().len();
        let steps = (1..).zip(self.walk());
        let scenes = steps.flat_map(|(number, (position, step))| {
            let place =
                if count > 1 { format!(", step {number} of {count}") } else { String::new() };
            let heading = format!("Hint{place}: {}", step.title());
            Scene::titled(&position, step, &heading, self.notation)
        });
        let mut scenes: Vec<_> = scenes.collect();
        match (scenes.pop(), self.answer()) {
            (Some(last), Some(answer)) => {
                let (heading, text) =
                    (last.heading().to_owned(), format!("{}\n{answer}", last.text()));
                scenes.push(last.with_caption(heading, text));
            }
            (last, _) => scenes.extend(last.or_else(|| self.scene())),
        }
        scenes
    }

    /// The position from which its steps start, unless something is wrong with that.
    pub fn start(&self) -> Option<&Position> {
        Some(&self.next.as_ref()?.way.start)
    }

    /// Writes a line for each level, or what is wrong.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_to(&self, page: &mut dyn Page) -> fmt::Result {
        let Some(next) = &self.next else { return write!(page, "{}", self.soundness) };
        if let Some(remark) = self.remark {
            writeln!(page, "{remark}")?;
        }
        let Some(look) = self.look() else {
            return writeln!(
                page,
                "{}",
                self.answer().unwrap_or(self.soundness.why_no_step(&next.way.start))
            );
        };
        writeln!(page, "{look}")?;
        if let [first, later @ ..] = self.steps_at(HintLevel::Technique) {
            if let Some(summary) = next.summary {
                writeln!(page, "Technique: {}. {summary}.", first.title())?;
            }
            if !later.is_empty() {
                let goal =
                    self.question.map_or("the next digit".into(), |it| it.cell().to_string());
                writeln!(
                    page,
                    "Then, for {goal}: {}.",
                    each_once(later.iter().map(Step::title)).join(", ")
                )?;
            }
        }
        let count = self.steps().len();
        for (number, (position, step)) in (1..).zip(self.walk()) {
            let label = if count > 1 { format!("{number}. ") } else { String::new() };
            write_step(page, &label, step, self.notation)?;
            if page.shows_pictures() {
                draw_step(page, &position, step)?;
                if number < count {
                    writeln!(page)?;
                }
            }
        }
        self.answer().map_or(Ok(()), |answer| writeln!(page, "{answer}"))
    }

    /// Each of its [`steps`](Self::steps), with the position in which it is taken.
    pub(super) fn walk(&self) -> impl Iterator<Item = (Position, &Step)> {
        self.next.iter().flat_map(|next| next.way.walk()).take(self.steps().len())
    }

    /// The steps, if it is to give away as much as `level` does.
    fn steps_at(&self, level: HintLevel) -> &[Step] {
        match &self.next {
            Some(next) if self.level >= level => &next.way.steps,
            _ => &[],
        }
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
        self.write_to(f)
    }
}
