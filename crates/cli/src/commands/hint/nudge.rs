//! The three levels of a hint.

use ninebit_candidates::{Diagram, Evidence, Explainer, Position, Role, Step, Technique};
use ninebit_core::{CellSet, DigitSet};

use crate::commands::shared::prose::in_prose;
use crate::pictures::Scene;

/// As much of the next step as a level gives away.
pub struct Nudge<'a> {
    pub look: String,
    pub technique: Option<&'a dyn Technique>,
    pub step: Option<Step>,
}

impl<'a> Nudge<'a> {
    pub fn find(explainer: &'a Explainer, position: &Position, level: u8) -> Option<Self> {
        let step = explainer.next_step(position)?;
        Some(Self {
            look: format!("Look at {}.", place(position, &step)),
            technique: explainer
                .techniques()
                .find(|known| level >= 2 && known.name() == step.technique),
            step: (level >= 3).then_some(step),
        })
    }

    pub fn scene(&self, position: &Position) -> Scene {
        let mut lines = vec![self.look.clone()];
        lines.extend(
            self.technique.map(|known| {
                format!("Technique: {}. {}.", in_prose(known.name()), known.summary())
            }),
        );
        lines.extend(self.step.iter().map(|step| format!("{step:#}")));
        Scene {
            diagram: Diagram::new(position, &self.step),
            ..Scene::plain(position, "Hint", lines.join("\n"))
        }
    }
}

/// Where the step is, without the digit of a single or the cell that changes.
fn place(position: &Position, step: &Step) -> String {
    let diagram = Diagram::new(position, [step]);
    let pattern =
        diagram.roles.iter().filter(|(_, role)| !matches!(role, Role::Removed | Role::Placed));
    let (cells, digits): (CellSet, DigitSet) =
        pattern.map(|(candidate, _)| (candidate.cell, candidate.digit)).unzip();
    let mut units = diagram.units.clone();
    if units.is_empty() {
        // A chain or a net is easiest to find from its start.
        let start = diagram
            .arrows
            .iter()
            .map(|arrow| arrow.from)
            .find(|&from| diagram.arrows.iter().all(|arrow| arrow.to != from));
        if let (Some(start), Evidence::Chain(_) | Evidence::Forcing(_), None) =
            (start, &step.evidence, digits.single())
        {
            return format!("what follows from the {} in {}", start.digit, start.cell);
        }
        units.extend(
            if cells.is_empty() { diagram.cells } else { cells }.iter().map(|cell| cell.block()),
        );
        units.sort_unstable();
        units.dedup();
    }
    let names: Vec<_> = units.iter().map(ToString::to_string).collect();
    let units = match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => names.concat(),
    };
    digits.single().map_or_else(|| units.clone(), |digit| format!("the {digit}s in {units}"))
}
