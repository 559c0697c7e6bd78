//! All that is said about one puzzle, in any format.

use ninebit_candidates::{Candidate, Diagram, Explanation, Position};

use crate::commands::shared::prose::{counted, in_prose};
use crate::pictures::Scene;

pub struct Report {
    pub start: Position,
    pub passes: Option<Vec<Explanation>>,
}

impl Report {
    pub fn end(&self) -> &Position {
        self.passes.iter().flatten().last().map_or(&self.start, |pass| &pass.end)
    }

    /// The cells with one candidate at the start.
    pub fn singles(&self) -> Vec<Candidate> {
        let single = |cell| Some(Candidate::new(cell, self.start.candidates(cell).single()?));
        self.start.blanks().iter().filter_map(single).collect()
    }

    /// What stands below the last table.
    pub fn conclusion(&self) -> String {
        let Some(passes) = &self.passes else {
            return format!("Cells with one candidate: {}", list(&self.singles()));
        };
        let mut used = Vec::new();
        for name in passes.iter().map(technique_of) {
            if !used.contains(&name) {
                used.push(name);
            }
        }
        let count = counted(passes.len(), "pass");
        let using = if used.is_empty() { String::new() } else { format!(" ({})", used.join(", ")) };
        if self.end().blanks().is_empty() {
            return format!("Solved in {count}{using}.");
        }
        let why = match ninebit_core::count(&self.end().marks(), 2) {
            0 => "It has no solution: `ninebit explain` shows why.",
            1 => "It needs more techniques: `ninebit explain` has them.",
            _ => "It has more than one solution: `ninebit explain` shows where.",
        };
        format!(
            "Stuck after {count}{using}, with {} left. {why}",
            counted(self.end().blanks().len(), "blank")
        )
    }

    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let passes = (1..).zip(self.passes.iter().flatten()).map(|(number, pass)| {
            let heading = format!("Pass {number}: {}", technique_of(pass));
            let diagram = Diagram::new(&pass.start, &pass.steps);
            Scene { diagram, ..Scene::plain(&pass.start, heading, lines_of(pass).join("\n")) }
        });
        passes.chain([self.last_scene()])
    }

    pub fn last_scene(&self) -> Scene {
        Scene::plain(self.end(), "Candidates", self.conclusion())
            .pointing_at(self.end().cells_with(1))
    }
}

pub fn technique_of(pass: &Explanation) -> String {
    pass.steps.first().map(|step| in_prose(step.technique)).unwrap_or_default()
}

/// A sentence for each step. Naked singles can be read off the table, and need only a list.
pub fn lines_of(pass: &Explanation) -> Vec<String> {
    if pass.steps.iter().all(|step| step.technique == "naked-single") {
        vec![list(pass.steps.iter().flat_map(|step| step.effect.placements()))]
    } else {
        pass.steps.iter().map(ToString::to_string).collect()
    }
}

fn list<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> String {
    let names: Vec<_> = candidates.into_iter().map(Candidate::to_string).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
