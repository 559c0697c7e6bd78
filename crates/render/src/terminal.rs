//! A pencil-mark grid with a sign before each marked candidate, and a legend of the signs.
//!
//! The result is whole lines. It leaves out the scene's caption, for the caller to print.

use ninebit_candidates::report::{Field, Frame};
use ninebit_candidates::{Candidate, Scene};
use ninebit_core::Cell;
use nu_ansi_term::Style;

use crate::escaped::without_controls;
use crate::style::RoleStyle;

type Paint = fn(&str, Style) -> String;

/// The grid in plain text.
pub fn plain(scene: &Scene) -> String {
    draw(scene, |text, _| text.to_owned())
}

/// The same, with a terminal's colour codes.
pub fn coloured(scene: &Scene) -> String {
    draw(scene, |text, style| style.paint(text).to_string())
}

fn draw(scene: &Scene, paint: Paint) -> String {
    let grid = Frame(|cell| field(scene, cell, paint)).to_string();
    let entry = |(style, label): (&RoleStyle, &str)| {
        format!(
            "{} {}",
            paint(&style.sign.to_string(), style.on_terminal()),
            without_controls(label)
        )
    };
    let legend: Vec<_> = RoleStyle::legend(scene).map(entry).collect();
    if legend.is_empty() { grid } else { format!("{grid}{}\n", legend.join("   ")) }
}

fn field(scene: &Scene, cell: Cell, paint: Paint) -> Field {
    let (position, diagram) = (scene.position(), scene.diagram());
    let (mut painted, mut width) = (String::new(), 0);
    let mut add = |text: String, style: Style| {
        width += text.len() as u16;
        painted += &paint(&text, style);
    };
    match position.grid().get(cell) {
        Some(digit) if diagram.cells.contains(cell) => {
            add(format!("({digit})"), Style::new().bold())
        }
        Some(digit) => add(digit.to_string(), Style::new().dimmed()),
        None => {}
    }
    // Marked candidates come last, so that a sign plainly belongs to one digit.
    let role = |digit| diagram.roles.get(&Candidate::new(cell, digit));
    let digits = position.candidates(cell).iter();
    for digit in digits.clone().filter(|&digit| role(digit).is_none()) {
        add(digit.to_string(), Style::new());
    }
    for (digit, style) in digits.filter_map(|digit| Some((digit, RoleStyle::of(*role(digit)?)))) {
        add(format!("{}{digit}", style.sign), style.on_terminal());
    }
    Field::styled(painted, width)
}
