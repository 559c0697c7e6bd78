//! The report for people.

use ninebit_candidates::report::{BitTable, MaskTable, PencilGrid};
use ninebit_candidates::{Candidate, Explanation, Position, Step};

use super::{Candidates, Format, Report};
use crate::commands::reasoning::{counted, in_prose};
use crate::pipeline::Answers;

impl Candidates {
    pub(super) fn print(&self, report: &Report, out: &mut Answers) {
        self.print_position(&report.start, out);
        match &report.passes {
            Some(passes) => self.print_passes(passes, report.end(), out),
            None if self.bare => {}
            None => writeln!(out, "\nCells with one candidate: {}", list(&report.singles())),
        }
    }

    fn print_position(&self, position: &Position, out: &mut Answers) {
        match self.format {
            Format::Digits => write!(out, "{}", PencilGrid(position)),
            _ => write!(out, "{}", BitTable(position)),
        }
        if self.masks {
            write!(out, "\nDigits missing from each unit:\n{}", MaskTable(position));
        }
    }

    fn print_passes(&self, passes: &[Explanation], end: &Position, out: &mut Answers) {
        let mut used = Vec::new();
        let mut was_placing = true;
        for (number, pass) in (1..).zip(passes) {
            let placed: Vec<_> =
                pass.steps.iter().flat_map(|step| step.effect.placements()).copied().collect();
            let name =
                pass.steps.first().map(|step: &Step| in_prose(step.technique)).unwrap_or_default();
            if was_placing && placed.is_empty() {
                writeln!(out, "\nSingles run out with {} left.", blanks(&pass.start));
            }
            was_placing = !placed.is_empty();
            if name == "naked single" {
                writeln!(out, "\nPass {number}, {name}: {}", list(&placed));
            } else {
                writeln!(out, "\nPass {number}, {name}:");
                pass.steps.iter().for_each(|step| writeln!(out, "  {step}"));
            }
            writeln!(out);
            self.print_position(&pass.end, out);
            if !used.contains(&name) {
                used.push(name);
            }
        }
        let count = counted(passes.len(), "pass");
        let using = if used.is_empty() { String::new() } else { format!(" ({})", used.join(", ")) };
        if end.blanks().is_empty() {
            writeln!(out, "\nSolved in {count}{using}.");
        } else {
            let why = match ninebit_core::count(&end.marks(), 2) {
                0 => "It has no solution: `ninebit explain` shows why.",
                1 => "It needs more techniques: `ninebit explain` has them.",
                _ => "It has more than one solution: `ninebit explain` shows where.",
            };
            writeln!(out, "\nStuck after {count}{using}, with {} left. {why}", blanks(end));
        }
    }
}

fn blanks(position: &Position) -> String {
    counted(position.blanks().len(), "blank")
}

fn list(candidates: &[Candidate]) -> String {
    let names: Vec<_> = candidates.iter().map(Candidate::to_string).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
