//! What one picture shows.

use std::fmt::Display;

use ninebit_core::CellSet;

use super::{diagram, wording};
use crate::{Diagram, Evidence, Notation, Position, Step, Walk};

/// All that one picture shows: a position, what to mark in it, and what to say about it.
///
/// The crate `ninebit-render` draws it for a terminal, as SVG and as HTML.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    position: Position,
    diagram: Diagram,
    heading: String,
    text: String,
    prominence: Prominence,
    shows_candidates: bool,
    technique: Option<&'static str>,
}

/// How much a scene matters among those of an explanation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prominence {
    /// It is a single, which a reader may want to skip.
    Single,
    /// Nothing sets it apart.
    #[default]
    Plain,
    /// It starts a step that is more than a single.
    Key,
    /// It starts the first step of the hardest technique.
    Hardest,
}

impl Scene {
    /// `position`, with nothing marked and no caption.
    pub fn new(position: &Position) -> Self {
        Self::of_steps(position, [])
    }

    /// A step that was found in `position`, under its technique's name and with its sentence. Of
    /// a net, it draws the first case.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        Self::of_steps(position, [step])
            .teaching(step)
            .with_caption(step.title(), format_args!("{step:#}"))
    }

    /// A step that was found in `position`, with its sentence. A net that has several cases gets a
    /// scene for each.
    pub fn of_cases(position: &Position, step: &Step) -> Vec<Self> {
        Self::titled(position, step, &step.title(), Notation::Words)
    }

    /// The scenes of `step` and its cases, under `heading` and in `notation`.
    pub(crate) fn titled(
        position: &Position,
        step: &Step,
        heading: &str,
        notation: Notation,
    ) -> Vec<Self> {
        let whole = || format!("{:#}", notation.show(step));
        if let Evidence::Forcing(net) = &step.evidence
            && let pictures = diagram::of_cases(position, net, &step.effect)
            && let count @ 2.. = pictures.len()
        {
            let cases = pictures.into_iter().zip(wording::captions(net, &step.effect));
            let scene = |(((position, diagram), words), number)| {
                let text = if notation != Notation::Words && number == 1 { whole() } else { words };
                Self::drawn(&position, diagram)
                    .teaching(step)
                    .with_caption(format_args!("{heading}, case {number} of {count}"), text)
            };
            return cases.zip(1..).map(scene).collect();
        }
        vec![Self::of_steps(position, [step]).teaching(step).with_caption(heading, whole())]
    }

    /// Steps that were all found in `position`, with no caption.
    pub fn of_steps<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        Self::drawn(position, Diagram::new(position, steps))
    }

    pub(crate) fn drawn(position: &Position, diagram: Diagram) -> Self {
        Self {
            position: *position,
            diagram,
            heading: String::new(),
            text: String::new(),
            prominence: Prominence::Plain,
            shows_candidates: true,
            technique: None,
        }
    }

    pub(crate) fn teaching(self, step: &Step) -> Self {
        Self { technique: Some(step.technique), ..self }
    }

    /// The same picture built up, with one sentence of its text at a time.
    pub fn frames(&self) -> Vec<Self> {
        let sentences =
            self.text.lines().flat_map(|line| line.split_inclusive(". ")).map(str::trim);
        let walk = Walk::new(&self.diagram, sentences.collect());
        let frame = |(index, sentence): (usize, &&str)| Self {
            diagram: walk.up_to(index),
            text: (*sentence).to_owned(),
            ..self.clone()
        };
        walk.pieces().iter().enumerate().map(frame).collect()
    }

    /// Which of its marks go with each line of its text. A chain has one link on each line.
    pub fn walk(&self) -> Walk<'_> {
        Walk::new(&self.diagram, self.text.lines().collect())
    }

    /// The name of the technique that it shows, if it shows one step.
    pub fn technique(&self) -> Option<&'static str> {
        self.technique
    }

    pub(crate) fn with_prominence(self, prominence: Prominence) -> Self {
        Self { prominence, ..self }
    }

    /// With `false`, it is the bare grid.
    #[must_use]
    pub fn showing_candidates(self, shows_candidates: bool) -> Self {
        Self { shows_candidates, ..self }
    }

    /// Says `heading`, and under it `text`.
    #[must_use]
    pub fn with_caption(self, heading: impl Display, text: impl Display) -> Self {
        Self { heading: heading.to_string(), text: text.to_string(), ..self }
    }

    /// Points out `cells` too, and none of their candidates.
    #[must_use]
    pub fn pointing_at(mut self, cells: CellSet) -> Self {
        self.diagram.cells |= cells;
        self
    }

    /// The position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What to mark. Every candidate in it is open in the position.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// Whether to draw the candidates. They would give away the single that a hint only points to.
    pub fn shows_candidates(&self) -> bool {
        self.shows_candidates
    }

    /// How much it matters among the scenes of its puzzle.
    pub fn prominence(&self) -> Prominence {
        self.prominence
    }

    /// The caption's first line.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// The rest of the caption.
    pub fn text(&self) -> &str {
        &self.text
    }
}
