//! The grid as SVG elements, styled by `board.css`.

use std::fmt::{self, Display, Formatter};

use ninebit_candidates::{Candidate, Role, Scene};
use ninebit_core::{Cell, CellSet, DigitSet, Unit};

use crate::curve::Curve;
use crate::escaped::escaped;
use crate::outline;
use crate::style::{self, MarkStyle, PartStyle};

pub const STYLE: &str = include_str!("board.css");

/// The side of a cell, and the room for the row and column numbers.
const CELL: i32 = 60;
const MARGIN: i32 = 20;
pub const SIDE: i32 = MARGIN + 9 * CELL + 4;

/// How a blank shows its candidates, each way in three rows of three.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Notation {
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

/// Where a board is to be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    /// In a browser, with a layer for each notation.
    Page,
    /// In any program that reads SVG.
    File,
}

/// Displays as the elements of one scene.
pub struct SvgBoard<'a>(pub &'a Scene, pub Medium);

impl Display for SvgBoard<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let diagram = self.0.diagram();
        write!(f, r#"<rect class="paper" width="{SIDE}" height="{SIDE}"/>"#)?;
        let in_parts: CellSet = diagram.parts.iter().flat_map(|part| part.cells).collect();
        let units = || diagram.units.iter().filter(|unit| !unit.cells().is_subset(in_parts));
        squares(f, "unit", units().flat_map(|unit| unit.cells()).collect(), 0)?;
        squares(f, "cell", diagram.cells - in_parts, 0)?;
        diagram.blocks.iter().try_for_each(|&(blocker, blanks)| beam(f, blocker, blanks))?;
        self.frame(f)?;
        units().try_for_each(|&unit| outline_unit(f, unit))?;
        self.parts(f)?;
        // With no candidate marked, the cells themselves are the message.
        if diagram.roles.is_empty() && diagram.parts.is_empty() {
            squares(f, "pointed", diagram.cells, 3)?;
        }
        squares(f, "supposed-cell", diagram.supposed, 8)?;
        squares(f, "contradiction", diagram.contradiction, 2)?;
        self.filled_cells(f)?;
        let notations: &[_] = match self.1 {
            _ if !self.0.shows_candidates() => &[],
            Medium::Page => &[Notation::Digits, Notation::Bits],
            Medium::File => &[Notation::Digits],
        };
        notations.iter().try_for_each(|&notation| self.candidates(f, notation))
    }
}

impl SvgBoard<'_> {
    fn frame(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let line = |index: i32| {
            format!("M{MARGIN} {0}h{1}M{0} {MARGIN}v{1}", MARGIN + index * CELL, 9 * CELL)
        };
        for (class, step) in [("thin", 1), ("thick", 3)] {
            let lines: String = (0..=9).step_by(step).map(line).collect();
            write!(f, r#"<path class="{class}" d="{lines}"/>"#)?;
        }
        let labels = (1..=9_u8).flat_map(|number| {
            let along = MARGIN + i32::from(number) * CELL - CELL / 2;
            [((along, 9), number), ((9, along), number)]
        });
        self.glyphs(f, "label", labels, 5)
    }

    fn parts(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let walk = self.0.walk();
        for (part, style) in PartStyle::of_parts(self.0) {
            write!(f, r#"<g class="{}"{}>"#, style.class, self.line_of(walk.of_part(part)))?;
            squares(f, "tint", part.cells, 0)?;
            let on_board = |length: f32| MARGIN as f32 + length * CELL as f32;
            let edges = outline::edges(part.cells, style.inset).into_iter();
            let edges = edges.map(|edge| edge.map(|point| point.map(on_board)));
            let path: String = edges
                .map(|[[x, y], [to_x, to_y]]| format!("M{x:.0} {y:.0}L{to_x:.0} {to_y:.0}"))
                .collect();
            write!(f, r#"<path class="edge"{} d="{path}"/></g>"#, dashes(style, CELL as f32))?;
        }
        Ok(())
    }

    /// The attribute by which a page finds what goes with a line of the text.
    fn line_of(&self, line: usize) -> String {
        if self.1 == Medium::Page && self.0.text().contains('\n') {
            format!(r#" data-line="{line}""#)
        } else {
            String::new()
        }
    }

    fn filled_cells(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (position, supposed) = (self.0.position(), self.0.diagram().supposed);
        let givens = position.givens().filled();
        for (class, cells) in
            [("given", givens), ("entry", !givens - supposed), ("supposed", supposed)]
        {
            let filled = position.grid().digits().filter(|&(cell, _)| cells.contains(cell));
            self.glyphs(f, class, filled.map(|(cell, digit)| (middle(cell), digit.get())), 13)?;
        }
        Ok(())
    }

    fn candidates(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        let (position, diagram) = (self.0.position(), self.0.diagram());
        write!(
            f,
            r#"<g class="{}">"#,
            if notation == Notation::Digits { "digits" } else { "bits" }
        )?;
        let marks: Vec<_> = diagram.roles.keys().map(|&marked| notation.centre(marked)).collect();
        let walk = self.0.walk();
        for (index, link) in diagram.arrows.iter().enumerate() {
            let [from, to] = [link.from, link.to].map(|end| notation.centre(end));
            write!(f, "<g{}>", self.line_of(walk.of_arrow(index)))?;
            Curve::avoiding(from, to, &marks, MARGIN..SIDE)
                .draw(f, if link.is_strong { "strong" } else { "weak" })?;
            write!(f, "</g>")?;
        }
        let roles = diagram.roles.iter().map(|(&marked, &role)| (marked, MarkStyle::of(role)));
        for (candidate, style) in
            diagram.assumed.map(|(it, _)| (it, &style::ASSUMED)).into_iter().chain(roles)
        {
            let (x, y) = notation.centre(candidate);
            let line = self.line_of(walk.of_mark(candidate));
            write!(f, r#"<path class="{}"{line} d="M{x} {y}{}"/>"#, style.class, style.shape)?;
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
            self.glyphs(f, class, shown, 5)?;
        }
        write!(f, "</g>")
    }

    /// Digits that each have their own centre, and are lowered by `drop` to stand on their line.
    fn glyphs(
        &self,
        f: &mut Formatter<'_>,
        class: &str,
        glyphs: impl Iterator<Item = ((i32, i32), u8)>,
        drop: i32,
    ) -> fmt::Result {
        let glyphs = Vec::from_iter(glyphs.map(|((x, y), value)| [x, y + drop, value.into()]));
        // One element for them all keeps a page small, but librsvg ignores a list of positions.
        let run = if self.1 == Medium::Page { usize::MAX } else { 1 };
        glyphs.chunks(run).try_for_each(|run| {
            let [xs, ys, text] = [(0, " "), (1, " "), (2, "")].map(|(at, joint)| {
                Vec::from_iter(run.iter().map(|it| it[at].to_string())).join(joint)
            });
            write!(f, r#"<text class="{class}" x="{xs}" y="{ys}">{text}</text>"#)
        })
    }
}

fn middle(cell: Cell) -> (i32, i32) {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// Rings `blocker`, and draws a bar from it to each of the `blanks` that it sees.
fn beam(f: &mut Formatter<'_>, blocker: Cell, blanks: CellSet) -> fmt::Result {
    let (x, y) = middle(blocker);
    let bars: String =
        blanks.iter().map(middle).map(|(a, b)| format!("M{x} {y}L{a} {b}")).collect();
    write!(
        f,
        r#"<path class="beam" d="{bars}"/><circle class="blocker" cx="{x}" cy="{y}" r="24"/>"#
    )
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

fn outline_unit(f: &mut Formatter<'_>, unit: Unit) -> fmt::Result {
    let corners = || unit.cells().iter().map(corner);
    let ((x, y), (right, bottom)) =
        (corners().min().unwrap_or_default(), corners().max().unwrap_or_default());
    write!(f, r#"<path class="outline" d="M{x} {y}H{}V{}H{x}z"/>"#, right + CELL, bottom + CELL)
}

/// The attribute that gives the outline of a part its dashes, where a cell has this `side`.
fn dashes(style: &PartStyle, side: f32) -> String {
    let lengths = Vec::from_iter(style.line.1.iter().map(|share| format!("{:.1}", share * side)));
    if lengths.is_empty() {
        String::new()
    } else {
        format!(r#" stroke-dasharray="{}""#, lengths.join(" "))
    }
}

/// The marks that occur in a scene: for each, an SVG element around the origin and its label,
/// both as markup.
pub fn legend(scene: &Scene) -> impl Iterator<Item = (String, String)> {
    let parts = PartStyle::of_parts(scene).map(|(part, style)| {
        let (class, square, dashes) = (style.class, "M-10-10h20v20h-20z", dashes(style, 40.0));
        (format!(r#"<g class="{class}"><path class="tint" d="{square}"/><path class="edge"{dashes} d="{square}"/></g>"#), escaped(&part.name))
    });
    let marks = MarkStyle::legend(scene).map(|(style, label)| {
        (format!(r#"<path class="{}" d="M0 0{}"/>"#, style.class, style.shape), escaped(label))
    });
    let links = [(true, "strong", "makes true"), (false, "weak", "rules out")];
    let drawn = links
        .into_iter()
        .filter(|link| scene.diagram().arrows.iter().any(|arrow| arrow.is_strong == link.0));
    parts.chain(marks).chain(drawn.map(|(_, class, meaning)| {
        (
            format!(
                r#"<path class="{class}" d="M-12 0H5"/><path class="head" d="M12 0 4 4V-4z"/>"#
            ),
            meaning.to_owned(),
        )
    }))
}
