//! How to use a technique, with positions in which to try it.

use std::fmt;

use ninebit_core::{Grid, Transform};

use super::drill::Drill;
use crate::search::techniques::families;
use crate::{Explainer, Page, Position, Scene, UnknownTechnique};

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
    /// How to find the technique, and why it holds.
    pub text: &'static str,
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
            explainer: explainer.clone(),
            positions: technique.examples(),
        })
    }

    /// The position of its worked example. If the technique has no examples, that has no step.
    pub fn example(&self) -> Drill {
        self.drill(&self.position(0))
    }

    /// One of an endless series of positions to try it in. They are a few, shuffled.
    pub fn practice(&self, number: u32) -> Drill {
        // The first is not the example, which the learner has just seen.
        let start = self.position((number as usize).wrapping_add(1));
        let transform = Transform::random(0, number.into());
        let shuffled = Position::from(&transform.marks(&start.puzzle()))
            .with_progress(&transform.grid(start.grid()), &transform.marks(&start.marks()));
        self.drill(&shuffled)
    }

    /// The pictures of its example, of which the first has its text too.
    pub fn scenes(&self) -> Vec<Scene> {
        let mut scenes = self.example().answer();
        if let Some(first) = scenes.first_mut() {
            let text = format!("{}\n\n{}", self.text, first.text());
            *first = first.clone().with_caption(first.heading(), text);
        }
        scenes
    }

    /// Writes the whole lesson, with its example.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_to(&self, page: &mut dyn Page) -> fmt::Result {
        writeln!(page, "{} ({})", self.title, self.family)?;
        for paragraph in [self.background, self.text].into_iter().filter(|it| !it.is_empty()) {
            writeln!(page, "\n{paragraph}")?;
        }
        let scenes = self.example().answer();
        if !scenes.is_empty() {
            writeln!(page, "\nAn example:")?;
        }
        for scene in &scenes {
            writeln!(page)?;
            page.picture(scene)?;
            writeln!(page, "{}", scene.text().trim_end())?;
        }
        Ok(())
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
