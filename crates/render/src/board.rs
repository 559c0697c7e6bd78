//! The grid as SVG elements, styled by `board.css`.

use std::fmt::{self, Display, Formatter};

use ninebit_candidates::{Candidate, Role, Scene};
use ninebit_core::{Cell, CellSet, DigitSet, Unit};

use crate::curve::Curve;
use crate::escaped::escaped;
use crate::style::RoleStyle;

pub const STYLE: &str = include_str!("board.css");

/// The side of a cell, and the room for the row and column numbers.
const CELL: i32 = 60;
const MARGIN: i32 = 20;
pub const SIDE: i32 = MARGIN + 9 * CELL + 4;

/// How a blank shows its candidates, each way in three rows of three.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// The candidates, with 1 at the top left.
    Digits,
    /// The nine bits in reading order, so with the bit of 9 at the top left.
    Bits,
}

impl Notation {
    fn centre(self, Candidate { cell, digit }: Candidate) -> (i32, i32) {
        let slot = if self == Self::Digits { digit.index() } else { 8 - digit.index() } as i32;
        let (x, y) = corner(cell);
        (x + 11 + slot % 3 * 19, y + 11 + slot / 3 * 19)
    }
}

fn corner(cell: Cell) -> (i32, i32) {
    let index = cell.index() as i32;
    (MARGIN + index % 9 * CELL, MARGIN + index / 9 * CELL)
}

/// Characters that each have their own centre. One element for them all keeps pages small.
fn glyphs(
    f: &mut Formatter<'_>,
    class: &str,
    glyphs: impl Iterator<Item = ((i32, i32), u8)>,
    drop: i32,
) -> fmt::Result {
    let (mut xs, mut ys, mut text) = (Vec::new(), Vec::new(), String::new());
    for ((x, y), value) in glyphs {
        xs.push(x.to_string());
        ys.push((y + drop).to_string());
        text.push(char::from(b'0' + value));
    }
    if text.is_empty() {
        return Ok(());
    }
    write!(f, r#"<text class="{class}" x="{}" y="{}">{text}</text>"#, xs.join(" "), ys.join(" "))
}

/// Displays as the elements of one scene, with a layer for each notation.
pub struct Board<'a>(pub &'a Scene, pub &'a [Notation]);

impl Display for Board<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (position, diagram) = (self.0.position(), self.0.diagram());
        write!(f, r#"<rect class="paper" width="{SIDE}" height="{SIDE}"/>"#)?;
        squares(f, "unit", diagram.units.iter().flat_map(|unit| unit.cells()).collect(), 0)?;
        squares(f, "cell", diagram.cells, 0)?;
        frame(f)?;
        diagram.units.iter().try_for_each(|&unit| outline(f, unit))?;
        // With no candidate marked, the cells themselves are the message.
        squares(
            f,
            "pointed",
            if diagram.roles.is_empty() { diagram.cells } else { CellSet::EMPTY },
            3,
        )?;

        let givens = position.givens().filled();
        for (class, is_given) in [("given", true), ("entry", false)] {
            let filled =
                position.grid().digits().filter(|&(cell, _)| givens.contains(cell) == is_given);
            let centred = filled.map(|(cell, digit)| (corner(cell), digit.get()));
            glyphs(
                f,
                class,
                centred.map(|((x, y), digit)| ((x + CELL / 2, y + CELL / 2), digit)),
                13,
            )?;
        }
        self.1.iter().try_for_each(|&notation| self.candidates(f, notation))
    }
}

impl Board<'_> {
    fn candidates(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        let (position, diagram) = (self.0.position(), self.0.diagram());
        write!(
            f,
            r#"<g class="{}">"#,
            if notation == Notation::Digits { "digits" } else { "bits" }
        )?;
        let marks: Vec<_> = diagram.roles.keys().map(|&marked| notation.centre(marked)).collect();
        for link in &diagram.arrows {
            let [from, to] = [link.from, link.to].map(|end| notation.centre(end));
            Curve::avoiding(from, to, &marks, MARGIN..SIDE)
                .draw(f, if link.is_strong { "strong" } else { "weak" })?;
        }
        for (&candidate, &role) in &diagram.roles {
            let ((x, y), style) = (notation.centre(candidate), RoleStyle::of(role));
            write!(f, r#"<path class="{}" d="M{x} {y}{}"/>"#, style.class, style.shape)?;
        }
        let class_of = |candidate| match diagram.roles.get(&candidate) {
            _ if !position.has(candidate) => "zero",
            Some(Role::On | Role::Placed) => "inverse",
            Some(_) => "marked",
            None => "open",
        };
        for class in ["open", "marked", "inverse", "zero"] {
            let all = Candidate::each(position.blanks(), DigitSet::ALL);
            let shown =
                all.filter(|&candidate| class_of(candidate) == class).filter_map(|candidate| {
                    let value = match notation {
                        Notation::Digits => {
                            position.has(candidate).then_some(candidate.digit.get())?
                        }
                        Notation::Bits => position.has(candidate).into(),
                    };
                    Some((notation.centre(candidate), value))
                });
            glyphs(f, class, shown, 5)?;
        }
        write!(f, "</g>")
    }
}

fn squares(f: &mut Formatter<'_>, class: &str, cells: CellSet, inset: i32) -> fmt::Result {
    let side = CELL - 2 * inset;
    let square =
        |(x, y): (i32, i32)| format!("M{} {}h{side}v{side}h-{side}z", x + inset, y + inset);
    match cells.iter().map(corner).map(square).collect::<String>() {
        path if path.is_empty() => Ok(()),
        path => write!(f, r#"<path class="{class}" d="{path}"/>"#),
    }
}

fn outline(f: &mut Formatter<'_>, unit: Unit) -> fmt::Result {
    let corners = || unit.cells().iter().map(corner);
    let ((x, y), (right, bottom)) =
        (corners().min().unwrap_or_default(), corners().max().unwrap_or_default());
    write!(f, r#"<path class="outline" d="M{x} {y}H{}V{}H{x}z"/>"#, right + CELL, bottom + CELL)
}

fn frame(f: &mut Formatter<'_>) -> fmt::Result {
    let line =
        |index: i32| format!("M{MARGIN} {0}h{1}M{0} {MARGIN}v{1}", MARGIN + index * CELL, 9 * CELL);
    for (class, step) in [("thin", 1), ("thick", 3)] {
        write!(
            f,
            r#"<path class="{class}" d="{}"/>"#,
            (0..=9).step_by(step).map(line).collect::<String>()
        )?;
    }
    let labels = (1..=9_u8).flat_map(|number| {
        let along = MARGIN + i32::from(number) * CELL - CELL / 2;
        [((along, 9), number), ((9, along), number)]
    });
    glyphs(f, "label", labels, 5)
}

/// The marks that occur in a scene: for each, an SVG element around the origin and its label,
/// both as markup.
pub fn legend(scene: &Scene) -> impl Iterator<Item = (String, String)> {
    let marks = RoleStyle::legend(scene).map(|(style, label)| {
        (format!(r#"<path class="{}" d="M0 0{}"/>"#, style.class, style.shape), escaped(label))
    });
    let links = [(true, "strong", "makes true"), (false, "weak", "rules out")];
    let drawn = links
        .into_iter()
        .filter(|link| scene.diagram().arrows.iter().any(|arrow| arrow.is_strong == link.0));
    marks.chain(drawn.map(|(_, class, meaning)| {
        (
            format!(
                r#"<path class="{class}" d="M-12 0H5"/><path class="head" d="M12 0 4 4V-4z"/>"#
            ),
            meaning.to_owned(),
        )
    }))
}
