//! A pencil-mark grid with a sign before each marked candidate, and a legend of the signs.
//!
//! The result is whole lines. It leaves out the scene's caption, for the caller to print.

mod screen;

use ninebit_candidates::report::{Field, Frame};
use ninebit_candidates::{Candidate, Scene, phrases};
use ninebit_core::{Cell, CellSet, Digit};
use nu_ansi_term::{Color, Style};

use crate::escaped::without_controls;
use crate::style::{ASSUMED, CONTRADICTION, MarkStyle, SUPPOSED};

pub use screen::{bit_table, digit_grid, pencil_grid, wrapped};

/// A key names no more candidates than this for one sign.
const MOST_NAMED: usize = 16;

type Paint = fn(&str, Style) -> String;

const PLAIN: Paint = |text, _| text.to_owned();
const COLOURED: Paint = |text, style| style.paint(text).to_string();

/// The grid in plain text.
pub fn plain(scene: &Scene) -> String {
    draw(scene, PLAIN)
}

/// The grid with a terminal's colour codes.
pub fn coloured(scene: &Scene) -> String {
    draw(scene, COLOURED)
}

/// The grid for someone who has not read the manual: its rows and columns have labels, and a key
/// that fits `width` spells out what each sign marks. In a scene with no candidates, the givens are bold, or without colour in brackets.
pub fn keyed(scene: &Scene, has_colour: bool, width: usize) -> String {
    let paint = if has_colour { COLOURED } else { PLAIN };
    if !scene.shows_candidates() {
        return Frame(|cell| digit_field(scene, cell, has_colour)).labelled(1);
    }
    let line = |(style, label): (&MarkStyle, &str)| {
        let roles = scene.diagram().roles.iter();
        let own = roles.filter(|(_, role)| MarkStyle::of(**role).sign == style.sign);
        let marked = Vec::from_iter(own.map(|(&candidate, _)| candidate));
        let of_digit = |digit: Digit| {
            let cells =
                CellSet::from_iter(marked.iter().filter(|it| it.digit == digit).map(|it| it.cell));
            let sample = paint(&format!("{}{digit}", style.sign), style.on_terminal());
            (!cells.is_empty()).then(|| format!("{sample} in {}", phrases::and(cells)))
        };
        let places = match marked.len() {
            1..=MOST_NAMED => {
                Vec::from_iter(Digit::ALL.into_iter().filter_map(of_digit)).join("; ")
            }
            _ => paint(style.sign, style.on_terminal()),
        };
        format!("     {}: {places}\n", without_controls(label))
    };
    let key: String = MarkStyle::legend(scene).map(line).collect();
    Frame(|cell| field(scene, cell, paint)).labelled(0) + &wrapped(&key, width)
}

fn digit_field(scene: &Scene, cell: Cell, has_colour: bool) -> Field {
    let position = scene.position();
    let digit = position.grid().get(cell).map_or(".".to_owned(), |digit| digit.to_string());
    let (text, style) = match position.givens().get(cell) {
        _ if scene.diagram().cells.contains(cell) => (format!("({digit})"), Color::Red.bold()),
        Some(_) if has_colour || position.givens() == *position.grid() => {
            (format!(" {digit} "), Style::new().bold())
        }
        Some(_) => (format!("[{digit}]"), Style::new()),
        None => (format!(" {digit} "), Color::Cyan.normal()),
    };
    Field::styled(if has_colour { COLOURED } else { PLAIN }(&text, style), 3)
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
