//! Named chains of two strong links on one digit.

use ninebit_core::{Digit, UnitKind};

use super::links::{self, CandidateSet, Path, Strong, conjugates, is_weak};
use super::{Flow, GO_ON};
use crate::model::{common_peers, common_units};
use crate::{Findings, Position};

/// Finds the chains of one kind on a digit.
type Kind = fn(&Position, Digit) -> Vec<Path>;

pub fn each(kind: Kind, position: &Position, found: &mut Findings<'_>) -> Flow {
    let mut paths = found.cache.loose_digits().flat_map(|digit| kind(position, digit));
    paths.try_for_each(|path| found.pattern(&path))
}

/// Two chains of one kind that turn on the same cells of a box, and remove different candidates.
pub fn dual(kind: Kind, position: &Position, found: &mut Findings<'_>) -> Flow {
    let hub = |path: &Path| match path.links[1].unit_kind() {
        Some(UnitKind::Box) => path.links[1].cells(),
        _ => path.links[0].on.cells | path.links[1].off.cells,
    };
    let paths: Vec<_> =
        found.cache.loose_digits().flat_map(|digit| kind(position, digit)).collect();
    for (index, first) in paths.iter().enumerate() {
        for second in &paths[index + 1..] {
            if hub(first) == hub(second) && first.removals != second.removals {
                found.several([first, second])?;
            }
        }
    }
    GO_ON
}

/// Two conjugate pairs whose inner ends see each other.
pub fn turbot_fish(position: &Position, digit: Digit) -> Vec<Path> {
    let links = conjugates(position, digit);
    let mut paths = Vec::new();
    for (index, &first) in links.iter().enumerate() {
        let seen = common_peers(first.on.cells);
        for &second in &links[index + 1..] {
            if seen.intersects(second.off.cells) && !first.cells().intersects(second.cells()) {
                paths.push(Path::open(position, vec![first, second]));
            }
        }
    }
    paths.retain(|path| !path.removals.is_empty());
    paths
}

/// The pairs are in parallel lines, and a crossing line joins them.
pub fn skyscraper(position: &Position, digit: Digit) -> Vec<Path> {
    turbots_where(position, digit, |kinds, joint| match kinds {
        [UnitKind::Row, UnitKind::Row] => joint == UnitKind::Column,
        [UnitKind::Column, UnitKind::Column] => joint == UnitKind::Row,
        _ => false,
    })
}

/// The pairs are in a row and a column, and a box joins them.
pub fn kite(position: &Position, digit: Digit) -> Vec<Path> {
    turbots_where(position, digit, |kinds, joint| {
        kinds == [UnitKind::Row, UnitKind::Column] && joint == UnitKind::Box
    })
}

fn turbots_where(
    position: &Position,
    digit: Digit,
    fits: fn([UnitKind; 2], UnitKind) -> bool,
) -> Vec<Path> {
    let mut paths = turbot_fish(position, digit);
    paths.retain(|path| {
        let (first, second) = (path.links[0], path.links[1]);
        let mut joints = common_units(first.on.cells | second.off.cells);
        let kinds = first.unit_kind().zip(second.unit_kind());
        kinds.is_some_and(|kinds| joints.any(|joint| fits(kinds.into(), joint.kind())))
    });
    paths
}

/// A conjugate pair in a line, and a box whose places lie in one row and one column.
pub fn empty_rectangle(position: &Position, digit: Digit) -> Vec<Path> {
    let is_box = |link: &Strong| link.unit_kind() == Some(UnitKind::Box);
    let (mut corners, lines): (Vec<_>, Vec<_>) =
        conjugates(position, digit).into_iter().partition(is_box);
    corners.extend(links::grouped(position, digit).into_iter().filter(is_box));
    let mut paths: Vec<Path> = Vec::new();
    for corner in corners {
        let Some(block) = corner.on.cells.first().map(|cell| cell.block().cells()) else {
            continue;
        };
        for &line in lines.iter().filter(|line| !line.cells().intersects(block)) {
            if !is_weak(line.on, corner.off) {
                continue;
            }
            let path = Path::open(position, vec![line, corner]);
            // The one removal is where the far end of the pair lines up with the other arm.
            for target in path.removals.iter().filter(|target| !block.contains(target.cell)) {
                let removals = CandidateSet::only(target);
                let is_same = |known: &Path| known.removals == removals && known.links[0] == line;
                if !paths.iter().any(is_same) {
                    paths.push(Path { removals, ..path.clone() });
                }
            }
        }
    }
    paths
}
