//! The named parts of each pattern. A step's sentences and its picture both take their names from here.

use ninebit_core::{Cell, CellSet, Unit, UnitKind};

use crate::model::{common_units, names};
use crate::{Chain, Evidence, Link};

/// Some cells that play one part in a pattern. A picture gives each part a colour and an outline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// What the step's sentences call it, such as `set A` or `targets`.
    pub name: String,
    /// Its cells.
    pub cells: CellSet,
}

fn part(name: impl Into<String>, cells: CellSet) -> Part {
    Part { name: name.into(), cells }
}

/// `A` for 0. After `Z` they start again.
pub fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

/// The parts of the pattern that `technique` has found. Some may have no cells.
pub fn of(technique: &str, evidence: &Evidence) -> Vec<Part> {
    let cells_of = |units: &[Unit]| units.iter().flat_map(|unit| unit.cells()).collect();
    match evidence {
        Evidence::Fish { base, cover, .. } => {
            vec![part("base", cells_of(base)), part("cover", cells_of(cover))]
        }
        Evidence::Wing { pivot, pincers, .. } => {
            vec![
                part("pivot", CellSet::only(*pivot)),
                part("pincers", pincers.iter().map(|it| it.cell).collect()),
            ]
        }
        Evidence::Colouring { clusters, .. } => colours(clusters),
        Evidence::Blossom { stem, petals, .. } => {
            let mut parts = sets(petals.iter().map(|petal| petal.cells));
            parts.push(part("stem", CellSet::only(*stem)));
            parts
        }
        Evidence::SueDeCoq { line, block } => {
            vec![part("line part", line.cells), part("box part", block.cells)]
        }
        Evidence::Rectangle { cells, extras, .. } => {
            let roof: CellSet = extras.iter().map(|extra| extra.cell).collect();
            vec![part("floor", *cells - roof), part("roof", roof)]
        }
        Evidence::Fireworks { wings, fireworks } => {
            vec![
                part("wings", *wings),
                part("centre", fireworks.iter().map(|it| it.centre).collect()),
            ]
        }
        Evidence::Exocet { base, targets, lines, .. } => {
            vec![
                part("base", *base),
                part("targets", *targets),
                part("crossing lines", cells_of(lines)),
            ]
        }
        Evidence::Tridagon { cells, .. } => {
            vec![part("rising", rising(*cells)), part("falling", *cells - rising(*cells))]
        }
        Evidence::Chain(chain) => of_chain(technique, chain),
        _ => Vec::new(),
    }
}

fn of_chain(technique: &str, chain: &Chain) -> Vec<Part> {
    use names::*;
    match (technique, &chain.nodes[..], &chain.links[..]) {
        (W_WING, [first, _, left, right, _, last], _) => {
            vec![part("twins", first.cells | last.cells), part("bridge", left.cells | right.cells)]
        }
        (
            SKYSCRAPER | TWO_STRING_KITE | DUAL_TWO_STRING_KITE | TURBOT_FISH,
            [first, left, right, last],
            _,
        ) => {
            vec![
                part("near ends", left.cells | right.cells),
                part("far ends", first.cells | last.cells),
            ]
        }
        (EMPTY_RECTANGLE | DUAL_EMPTY_RECTANGLE, [first, left, _, _], [_, Link::Unit { unit }]) => {
            let arms = cross(chain).into_iter().flatten();
            let cross = arms.flat_map(|line| line.cells() & unit.cells()).collect();
            vec![
                part("box", unit.cells()),
                part("cross", cross),
                part("pair", first.cells | left.cells),
            ]
        }
        (_, nodes, links) => {
            let cells = nodes.iter().step_by(2).zip(links).filter_map(|(node, link)| match link {
                Link::Set { cells, .. } => Some(*cells),
                Link::Cell if technique == ALS_XZ && !chain.closed => Some(node.cells),
                _ => None,
            });
            sets(cells)
        }
    }
}

fn sets(cells: impl Iterator<Item = CellSet>) -> Vec<Part> {
    cells.enumerate().map(|(index, cells)| part(format!("set {}", letter(index)), cells)).collect()
}

/// Two colours for each cluster. Their letters do not depend on which of the two a step puts first.
pub fn colours(clusters: &[[CellSet; 2]]) -> Vec<Part> {
    let ordered =
        clusters.iter().flat_map(|&[a, b]| if a.first() < b.first() { [a, b] } else { [b, a] });
    ordered
        .enumerate()
        .map(|(index, cells)| part(format!("colour {}", letter(index)), cells))
        .collect()
}

/// The lines of the cross of an empty rectangle. The first is the one that its pair looks along.
pub fn cross(chain: &Chain) -> Option<[Unit; 2]> {
    let [_, near, arm, other_arm] = chain.nodes[..] else { return None };
    let first = common_units(near.cells | arm.cells).next()?;
    let across = if first.kind() == UnitKind::Row { Cell::column } else { Cell::row };
    Some([first, across(other_arm.cells.first()?)])
}

/// Those `cells` of a tridagon whose diagonals rise from left to right.
pub fn rising(cells: CellSet) -> CellSet {
    let height = |cell: Cell| (cell.row().number() + cell.column().number()) % 3;
    let rises = |cell: &Cell| {
        (cells & cell.block().cells()).iter().all(|other| height(other) == height(*cell))
    };
    cells.iter().filter(rises).collect()
}
