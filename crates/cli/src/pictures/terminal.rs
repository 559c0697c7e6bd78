//! A pencil-mark grid with a sign before each marked candidate, in colour if that is wanted.

use std::env;
use std::io::{self, IsTerminal};

use clap::{Args, ColorChoice};
use ninebit_candidates::Candidate;
use ninebit_candidates::report::{Field, Frame};
use ninebit_core::Cell;

use super::{Look, Scene};
use crate::output::OutputArgs;

const DIM: &str = "2";
const BOLD: &str = "1";

#[derive(Debug, Args)]
pub struct ColourArgs {
    /// When to colour grids; `auto` is on a terminal, unless NO_COLOR is set
    #[arg(long, alias = "colour", value_name = "WHEN", default_value_t)]
    color: ColorChoice,
}

impl ColourArgs {
    pub fn painter(&self, output: &OutputArgs) -> Painter {
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        let is_coloured = match self.color {
            ColorChoice::Auto => output.is_stdout() && io::stdout().is_terminal() && !is_declined,
            choice => choice == ColorChoice::Always,
        };
        Painter { is_coloured }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Painter {
    is_coloured: bool,
}

impl Painter {
    /// The grid and its legend, as whole lines.
    pub fn draw(self, scene: &Scene) -> String {
        let grid = Frame(|cell| self.field(scene, cell)).to_string();
        let legend: Vec<_> = scene
            .looks()
            .map(|look| {
                format!("{} {}", self.paint(&look.sign.to_string(), look.colour), look.meaning)
            })
            .collect();
        if legend.is_empty() { grid } else { format!("{grid}{}\n", legend.join("   ")) }
    }

    fn field(self, Scene { position, diagram, .. }: &Scene, cell: Cell) -> Field {
        let (mut painted, mut width) = (String::new(), 0);
        let mut add = |text: String, colour: Option<&str>| {
            width += text.len() as u16;
            painted += &colour.map_or_else(|| text.clone(), |colour| self.paint(&text, colour));
        };
        if let Some(digit) = position.grid().get(cell) {
            match diagram.cells.contains(cell) {
                true => add(format!("({digit})"), Some(BOLD)),
                false => add(digit.to_string(), Some(DIM)),
            }
        }
        // Marked candidates come last, so that a sign plainly belongs to one digit.
        let role = |digit| diagram.roles.get(&Candidate::new(cell, digit));
        let digits = position.candidates(cell).iter();
        digits
            .clone()
            .filter(|&digit| role(digit).is_none())
            .for_each(|digit| add(digit.to_string(), None));
        for (digit, look) in digits.filter_map(|digit| Some((digit, Look::of(*role(digit)?)))) {
            add(format!("{}{digit}", look.sign), Some(look.colour));
        }
        Field::styled(painted, width)
    }

    fn paint(self, text: &str, colour: &str) -> String {
        if self.is_coloured { format!("\x1b[{colour}m{text}\x1b[0m") } else { text.to_owned() }
    }
}
