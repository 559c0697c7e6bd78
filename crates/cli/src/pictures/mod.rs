//! Pictures of a position and its step: for a terminal, as SVG, and as an HTML page of SVGs.

mod board;
mod curve;
mod escaped;
pub mod html;
pub mod svg;
pub mod terminal;

use ninebit_candidates::{Diagram, Position, Role, Step};
use ninebit_core::CellSet;

/// A position, what to mark in it, and what to say about it.
pub struct Scene {
    pub position: Position,
    pub diagram: Diagram,
    pub heading: String,
    pub text: String,
}

impl Scene {
    pub fn plain(position: &Position, heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            position: *position,
            diagram: Diagram::default(),
            heading: heading.into(),
            text: text.into(),
        }
    }

    pub fn of_step(position: &Position, heading: impl Into<String>, step: &Step) -> Self {
        Self {
            diagram: Diagram::new(position, [step]),
            ..Self::plain(position, heading, format!("{step:#}"))
        }
    }

    /// Points out `cells`, and none of their candidates.
    pub fn pointing_at(mut self, cells: CellSet) -> Self {
        self.diagram.cells = cells;
        self
    }

    /// The looks that occur in the picture, for its legend.
    fn looks(&self) -> impl Iterator<Item = &'static Look> {
        LOOKS.iter().filter(|look| self.diagram.roles.values().any(|&role| role == look.role))
    }
}

/// How a role is shown. Each has a sign and a shape of its own, so colour is never needed.
struct Look {
    role: Role,
    meaning: &'static str,
    sign: char,
    /// The parameters of a terminal's colour code.
    colour: &'static str,
    /// The class in `board.css`.
    class: &'static str,
    /// An SVG path around the origin.
    shape: &'static str,
}

const CIRCLE: &str = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

#[rustfmt::skip]
static LOOKS: [Look; 6] = [
    Look { role: Role::Pattern, meaning: "pattern", sign: '*', colour: "1;36", class: "pattern", shape: CIRCLE },
    Look { role: Role::Extra, meaning: "extra", sign: '^', colour: "1;35", class: "extra", shape: "m0-11 11 11-11 11-11-11z" },
    Look { role: Role::On, meaning: "taken as true", sign: '+', colour: "1;34", class: "on", shape: CIRCLE },
    Look { role: Role::Off, meaning: "taken as false", sign: '~', colour: "1;33", class: "off", shape: CIRCLE },
    Look { role: Role::Removed, meaning: "removed", sign: '-', colour: "1;7;31", class: "removed", shape: "m-8.5-8.5h17v17h-17zm0 17 4-4m9-9 4-4m0 17-4-4m-9-9-4-4" },
    Look { role: Role::Placed, meaning: "placed", sign: '=', colour: "1;7;32", class: "placed", shape: "m-9-9h18v18h-18z" },
];

impl Look {
    fn of(role: Role) -> &'static Self {
        LOOKS.iter().find(|look| look.role == role).unwrap_or(&LOOKS[0])
    }
}
