//! Where to look for a step, without the digit of a single or the cell that changes.

use ninebit_core::{CellSet, DigitSet};

use crate::{Diagram, Evidence, Position, Role, Scene, Step, phrases};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhereToLook {
    sentence: String,
    /// What the sentence names.
    place: Diagram,
    is_single: bool,
}

impl WhereToLook {
    pub fn new(position: &Position, step: &Step) -> Self {
        let mut place = Diagram::default();
        let words = describe(&Diagram::new(position, [step]), step, &mut place);
        Self { sentence: format!("Look at {words}."), place, is_single: step.is_single() }
    }

    pub fn sentence(&self) -> &str {
        &self.sentence
    }

    pub fn scene(&self, position: &Position) -> Scene {
        Scene::drawn(position, self.place.clone()).showing_candidates(!self.is_single)
    }
}

/// Says where `step` is, whose `diagram` this is, and marks that in `place`.
fn describe(diagram: &Diagram, step: &Step, place: &mut Diagram) -> String {
    let pattern =
        diagram.roles.iter().filter(|(_, role)| !matches!(role, Role::Removed | Role::Placed));
    let (cells, digits): (CellSet, DigitSet) =
        pattern.map(|(candidate, _)| (candidate.cell, candidate.digit)).unzip();
    // A chain or a net is easiest to find from its start.
    let mut causes = diagram.arrows.iter().map(|arrow| arrow.from);
    let start = match step.evidence {
        Evidence::Forcing(_) => diagram.assumed.map(|(assumed, _)| assumed),
        Evidence::Chain(_) if digits.len() > 1 => {
            causes.find(|&from| diagram.arrows.iter().all(|arrow| arrow.to != from))
        }
        _ => None,
    };
    if let Some(start) = start {
        place.cells.insert(start.cell);
        return format!("what follows from the {} in {}", start.digit, start.cell);
    }
    place.units.clone_from(&diagram.units);
    if place.units.is_empty() {
        // A custom technique may mark nothing but its effect.
        let changed = phrases::cells_of(step.effect.removals());
        let shown = [cells, diagram.cells].into_iter().find(|cells| !cells.is_empty());
        place.units.extend(shown.unwrap_or(changed).iter().map(|cell| cell.block()));
        place.units.sort_unstable();
        place.units.dedup();
    }
    let units = phrases::and(&place.units);
    digits.single().map_or_else(|| units.clone(), |digit| format!("the {digit}s in {units}"))
}
