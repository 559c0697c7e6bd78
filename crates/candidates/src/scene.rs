use std::fmt::Display;

use ninebit_core::CellSet;

use crate::{Diagram, Position, Step, phrases};

/// All that one picture shows: a position, what to mark in it, and what to say about it.
///
/// The crate `ninebit-render` draws it for a terminal, as SVG and as HTML.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    position: Position,
    diagram: Diagram,
    heading: String,
    text: String,
}

impl Scene {
    /// `position`, with nothing marked and no caption.
    pub fn new(position: &Position) -> Self {
        Self::of_steps(position, [])
    }

    /// A step that was found in `position`, under its technique's name and with its sentence.
    pub fn of_step(position: &Position, step: &Step) -> Self {
        Self::of_steps(position, [step])
            .with_caption(phrases::technique(step.technique), format_args!("{step:#}"))
    }

    /// Steps that were all found in `position`, with no caption.
    pub fn of_steps<'a>(position: &Position, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let diagram = Diagram::new(position, steps);
        Self { position: *position, diagram, heading: String::new(), text: String::new() }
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

    /// The caption's first line.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// The rest of the caption.
    pub fn text(&self) -> &str {
        &self.text
    }
}
