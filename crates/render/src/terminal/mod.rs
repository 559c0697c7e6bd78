//! A pencil-mark grid with a sign before each group of marked candidates, and a legend of the signs.
//!
//! The result is whole lines. It leaves out the scene's caption, for the caller to print.

mod masks;
mod screen;

use std::collections::BTreeMap;

use ninebit_candidates::report::{Field, Frame};
use ninebit_candidates::{Candidate, Part, Role, Scene, phrases};
use ninebit_core::{Cell, CellSet, Digit, DigitSet};
use nu_ansi_term::{Color, Style};

use crate::escaped::without_controls;
use crate::style::{ASSUMED, BLOCKER, CONTRADICTION, MarkStyle, PartStyle, SUPPOSED};

pub use masks::{bit_table, unit_masks};
pub use screen::{digit_grid, pencil_grid, players_grid, wrapped};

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
    let of_part = |(tag, part, style): (char, &Part, Style)| {
        format!(
            "     {} {}: {}\n",
            paint(&tag.to_string(), style),
            part.name,
            phrases::region(part.cells)
        )
    };
    let of_mark = |(style, label): (&MarkStyle, &str)| {
        let sign = paint(style.sign, style.on_terminal());
        format!("     {sign} {}{}\n", without_controls(label), where_marked(scene, style))
    };
    let key: String =
        tags(scene).into_iter().map(of_part).chain(signs(scene).map(of_mark)).collect();
    Frame(|cell| field(scene, cell, paint)).labelled(0) + &wrapped(&key, width)
}

/// What has the sign of `style`, after a colon, unless that is too much to name.
fn where_marked(scene: &Scene, style: &MarkStyle) -> String {
    let diagram = scene.diagram();
    let own = diagram.roles.iter().filter(|(_, role)| MarkStyle::of(**role).sign == style.sign);
    let mut marked = Vec::from_iter(own.map(|(&candidate, _)| candidate));
    if style.sign == BLOCKER.sign {
        let digit_in = |&(cell, _): &(Cell, CellSet)| {
            Some(Candidate::new(cell, scene.position().grid().get(cell)?))
        };
        marked.extend(diagram.blocks.iter().filter_map(digit_in));
    }
    let of_digit = |digit: Digit| {
        let cells =
            CellSet::from_iter(marked.iter().filter(|it| it.digit == digit).map(|it| it.cell));
        (!cells.is_empty()).then(|| format!("{digit} in {}", phrases::and(cells)))
    };
    match marked.len() {
        1..=MOST_NAMED => {
            format!(": {}", Vec::from_iter(Digit::ALL.into_iter().filter_map(of_digit)).join("; "))
        }
        _ => String::new(),
    }
}

/// Each part with the letter that stands for it: its own, or else the first of its name that is free.
fn tags(scene: &Scene) -> Vec<(char, &Part, Style)> {
    let mut tags: Vec<(char, &Part, Style)> = Vec::new();
    for (part, style) in PartStyle::of_parts(scene) {
        let own = part.name.chars().filter(char::is_ascii_uppercase);
        // A capital B would be taken for an 8.
        let mut letters = own.chain(part.name.chars()).map(|sign| sign.to_ascii_lowercase());
        let tag = letters.find(|letter| tags.iter().all(|(taken, ..)| taken != letter));
        tags.push((tag.unwrap_or('*'), part, style.colour.bold()));
    }
    tags
}

/// The tag of the smallest part that has `cell`. It stands for the sign of the pattern there.
fn tag_of(scene: &Scene, cell: Cell) -> Option<(char, Style)> {
    let own = tags(scene).into_iter().filter(|(_, part, _)| part.cells.contains(cell));
    own.min_by_key(|(_, part, _)| part.cells.len()).map(|(tag, _, style)| (tag, style))
}

/// The signs that the grid shows, each with its meaning.
fn signs(scene: &Scene) -> impl Iterator<Item = (&'static MarkStyle, &str)> {
    let mut roles = scene.diagram().roles.iter();
    let has_untagged = roles
        .any(|(candidate, &role)| role == Role::Pattern && tag_of(scene, candidate.cell).is_none());
    MarkStyle::legend(scene)
        .filter(move |(style, _)| has_untagged || style.sign != MarkStyle::of(Role::Pattern).sign)
}

fn digit_field(scene: &Scene, cell: Cell, has_colour: bool) -> Field {
    let position = scene.position();
    let digit = position.grid().get(cell).map_or(".".to_owned(), |digit| digit.to_string());
    let is_blocker = scene.diagram().blocks.iter().any(|&(blocker, _)| blocker == cell);
    let (text, style) = match position.givens().get(cell) {
        _ if scene.diagram().cells.contains(cell) || is_blocker => {
            (format!("({digit})"), Color::Red.bold())
        }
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
    let parts = tags(scene)
        .into_iter()
        .map(|(tag, part, style)| format!("{} {}", paint(&tag.to_string(), style), part.name));
    let legend: Vec<_> = parts.chain(signs(scene).map(entry)).collect();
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
    // Unmarked candidates come first, and then those of each role after its sign.
    let mut by_role = BTreeMap::<_, DigitSet>::new();
    for digit in position.candidates(cell).iter().filter(|_| scene.shows_candidates()) {
        by_role.entry(diagram.roles.get(&Candidate::new(cell, digit))).or_default().insert(digit);
    }
    for (role, digits) in by_role {
        if diagram
            .assumed
            .is_some_and(|(assumed, _)| assumed.cell == cell && digits.contains(assumed.digit))
        {
            add(ASSUMED.sign.to_owned(), ASSUMED.on_terminal());
        }
        match (role, tag_of(scene, cell)) {
            (None, _) => add(digits.to_string(), Style::new()),
            (Some(Role::Pattern), Some((tag, style))) => add(format!("{tag}{digits}"), style),
            (Some(&role), _) => add(
                format!("{}{digits}", MarkStyle::of(role).sign),
                MarkStyle::of(role).on_terminal(),
            ),
        }
    }
    if diagram.contradiction.contains(cell) {
        add(CONTRADICTION.sign.to_owned(), CONTRADICTION.on_terminal());
    }
    Field::styled(painted, width)
}
