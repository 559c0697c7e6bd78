//! The report as tables.

use ninebit_candidates::Position;
use ninebit_candidates::report::{BitTable, MaskTable, PencilGrid};

use super::report::{Report, lines_of, technique_of};
use super::{Candidates, Format};
use crate::commands::shared::prose::counted;
use crate::output::Answers;

impl Candidates {
    pub(super) fn print(&self, report: &Report, out: &mut Answers) {
        self.print_position(&report.start, out);
        let mut was_placing = true;
        for (number, pass) in (1..).zip(report.passes.iter().flatten()) {
            let is_placing = pass.start.blanks() != pass.end.blanks();
            if was_placing && !is_placing {
                writeln!(
                    out,
                    "\nSingles run out with {} left.",
                    counted(pass.start.blanks().len(), "blank")
                );
            }
            was_placing = is_placing;
            let lines = lines_of(pass);
            let gap = if lines.len() == 1 { " " } else { "\n  " };
            writeln!(out, "\nPass {number}, {}:{gap}{}\n", technique_of(pass), lines.join(gap));
            self.print_position(&pass.end, out);
        }
        if !self.bare {
            writeln!(out, "\n{}", report.conclusion());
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
}
