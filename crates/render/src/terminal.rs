//! A pencil-mark grid with a sign before each marked candidate, and a legend of the signs.
//!
//! The result is whole lines. It leaves out the scene's caption, for the caller to print.

use ninebit_candidates::report::{Field, Frame};
use ninebit_candidates::{Candidate, Scene};
use ninebit_core::Cell;
use nu_ansi_term::Style;

use crate::escaped::without_controls;
use crate::style::{ASSUMED, CONTRADICTION, MarkStyle, SUPPOSED};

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
    let entry = |(style, label): (&MarkStyle, &str)| {
        format!("{} {}", paint(style.sign, style.on_terminal()), without_controls(label))
    };
    let legend: Vec<_> = MarkStyle::legend(scene).map(entry).collect();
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
        Some(digit) if diagram.supposed.contains(cell) => {
            add(format!("[{digit}]"), SUPPOSED.on_terminal())
        }
        Some(digit) if diagram.cells.contains(cell) => {
            add(format!("({digit})"), Style::new().bold())
        }
        Some(digit) => add(digit.to_string(), Style::new().dimmed()),
        None if !scene.shows_candidates() => add(".".to_owned(), Style::new()),
        None => {}
    }
    // Marked candidates come last, so that a sign plainly belongs to one digit.
    let role = |digit| diagram.roles.get(&Candidate::new(cell, digit));
    let digits = position.candidates(cell).iter().filter(|_| scene.shows_candidates());
    for digit in digits.clone().filter(|&digit| role(digit).is_none()) {
        add(digit.to_string(), Style::new());
    }
    for (digit, style) in digits.filter_map(|digit| Some((digit, MarkStyle::of(*role(digit)?)))) {
        if diagram.assumed.is_some_and(|(assumed, _)| assumed == Candidate::new(cell, digit)) {
            add(ASSUMED.sign.to_owned(), ASSUMED.on_terminal());
        }
        add(format!("{}{digit}", style.sign), style.on_terminal());
    }
    if diagram.contradiction.contains(cell) {
        add(CONTRADICTION.sign.to_owned(), CONTRADICTION.on_terminal());
    }
    Field::styled(painted, width)
}
