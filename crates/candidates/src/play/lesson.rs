//! How to use a technique, with positions in which to try it.

use std::fmt;

use ninebit_core::{Grid, Transform};

use super::course::{self, Chapter};
use super::drill::Drill;
use super::worked;
use crate::model::names;
use crate::search::techniques::families;
use crate::{Explainer, Page, Position, Scene, Step, UnknownTechnique};

/// What there is to learn about one technique.
///
/// ```
/// use ninebit_candidates::results::Lesson;
///
/// let lesson = Lesson::new("x-wing")?;
/// println!("{}\n{}", lesson.text, lesson.example().answer()[0].text());
/// let drill = lesson.practice(0);
/// assert!(drill.judge(drill.steps()[0].effect.removals()[0]).is_right);
/// # Ok::<(), ninebit_candidates::UnknownTechnique>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// The technique's name.
    pub name: &'static str,
    /// The technique's name within a sentence.
    pub title: String,
    /// The name of its family.
    pub family: &'static str,
    /// The idea that the family shares. A family of your own has none.
    pub background: &'static str,
    /// The rule: what to look for, and what to do then.
    pub text: &'static str,
    /// The chapter of the course that teaches it, or that has it as a variant. A custom technique has none.
    pub chapter: Option<&'static Chapter>,
    explainer: Explainer,
    positions: Vec<Position>,
}

impl Lesson {
    /// The lesson on a built-in technique, or on the first of a family.
    ///
    /// # Errors
    ///
    /// If no built-in technique or family goes by that name.
    pub fn new(name: &str) -> Result<Self, UnknownTechnique> {
        Self::of(&Explainer::new(), name).ok_or_else(|| UnknownTechnique { name: name.to_owned() })
    }

    /// The lesson on a technique of `explainer`, if it has one of that name with a
    /// [lesson](crate::Technique::lesson).
    pub fn of(explainer: &Explainer, name: &str) -> Option<Self> {
        let chosen = explainer.clone().only([name]).ok()?;
        let technique = chosen.techniques().next()?;
        Some(Self {
            name: technique.name(),
            title: technique.title(),
            family: technique.family(),
            background: families::named(technique.family()).map_or("", |it| it.background),
            text: technique.lesson()?,
            chapter: course::chapter_for(technique.name()),
            explainer: explainer.clone(),
            positions: technique.examples(),
        })
    }

    /// The position of its worked example. If the technique has no examples, that has no step.
    pub fn example(&self) -> Drill {
        self.drill(&self.position(0))
    }

    /// One of an endless series of positions to try it in. They are a few, or ten if it has a chapter of
    /// its own, and then come again shuffled.
    pub fn practice(&self, number: u32) -> Drill {
        // The first is not the example, which the learner has just seen.
        let others = self.positions.len().saturating_sub(1).max(1);
        let start = self.position(1 + number as usize % others);
        let transform = Transform::random(0, number.into());
        let shuffled = Position::from(&transform.marks(&start.puzzle()))
            .with_progress(&transform.grid(start.grid()), &transform.marks(&start.marks()));
        self.drill(&shuffled)
    }

    /// The whole lesson as pictures: the idea and the rule, and then its example, built up. If it has a
    /// chapter of its own, there follow how to spot it and a near miss.
    pub fn scenes(&self) -> Vec<Scene> {
        let example = self.example();
        let (position, own) =
            (example.position(), self.chapter.filter(|it| it.technique == self.name));
        let idea = match (own, self.chapter) {
            (Some(own), _) => own.idea.to_owned(),
            (None, Some(parent)) => format!(
                "This builds on the lesson \"{}\". {}",
                names::title(parent.technique),
                self.background
            ),
            (None, None) => self.background.to_owned(),
        };
        let opening = format!("{idea}\n\nThe rule: {}", self.text);
        let is_single = example.steps().first().is_some_and(Step::is_single);
        let mut scenes = vec![
            Scene::new(position)
                .showing_candidates(!is_single)
                .with_caption("The idea", opening.trim_start()),
        ];

        let Some(step) = example.steps().first() else { return scenes };
        let frames = worked::build_up(position, step);
        for (number, frame) in (1..).zip(&frames) {
            scenes.push(frame.clone().with_caption(
                format_args!("The example, {number} of {}", frames.len()),
                frame.text(),
            ));
        }
        if let Some(own) = own {
            scenes.push(
                Scene::of_steps(position, [step]).with_caption("How to spot it", own.spotting),
            );
            let miss = self.near_miss().unwrap_or_else(|| Scene::new(position));
            scenes.push(miss.clone().with_caption(
                "A near miss",
                format!("{} {}", own.pitfall, miss.text()).trim_end(),
            ));
        }
        scenes
    }

    /// Writes the whole lesson.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_to(&self, page: &mut dyn Page) -> fmt::Result {
        writeln!(page, "{} ({})", self.title, self.family)?;
        Scene::write_all(&self.scenes(), page)
    }

    /// It is looked for in the lesson's positions, and then in those with one candidate put back.
    fn near_miss(&self) -> Option<Scene> {
        let loosened = self.positions.iter().flat_map(worked::with_one_more_candidate);
        let mut positions = self.positions.iter().copied().chain(loosened);
        positions.find_map(|position| worked::near_miss(self.name, &position))
    }

    /// The positions start again after the last. Where there is none, it is the empty grid.
    fn position(&self, index: usize) -> Position {
        match index.checked_rem(self.positions.len()) {
            Some(index) => self.positions[index],
            None => Position::from(&Grid::EMPTY),
        }
    }

    fn drill(&self, position: &Position) -> Drill {
        Drill::new(&self.explainer, self.name, &self.title, position)
    }
}
