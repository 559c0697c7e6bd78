//! What a puzzle on one line leads one to expect of the line below.

use crate::read::classify::{Kind, Parts, Spacing, prose};
use crate::read::notation::{Ascii, FEWEST_GIVENS};
use crate::read::{Finding, Line};

#[derive(Clone, Copy, Default)]
pub struct List {
    /// It stood among titles or code, so the next line may well be more of those.
    pub is_loose: bool,
    pub has_answer: bool,
    /// The sign of its blanks, if 81 of them could be taken for a rule or a gap.
    pub blank: Option<&'static str>,
}

impl List {
    pub fn after(line: &Line, parts: &Parts, is_titled: bool, expected_answer: bool) -> Self {
        Self {
            is_loose: is_titled || parts.lead().has("=(") && !parts.lead().contains("://"),
            has_answer: parts.has_answer() || expected_answer && parts.all.len() > 1,
            blank: ["-", "_", "*", " "].into_iter().find(|&sign| line.count(sign) > FEWEST_GIVENS),
        }
    }

    /// Whether `line` is a mangled puzzle, which must keep its line of output whatever its `kind`.
    pub fn claims(self, kind: &Kind, line: &Line) -> bool {
        let is_mangled = match kind {
            Kind::Row(row) if row.spacing == Spacing::Fields => !row.is_about_nine(),
            Kind::Row(row) => row.width() != 9,
            Kind::Words | Kind::Found(Finding::Move(_)) => !prose::is_wording(line),
            _ => false,
        };
        let is_empty_grid = line.len() == 81 && self.blank.is_some_and(|sign| line.is_all(sign));
        is_empty_grid || is_mangled && !self.is_loose
    }
}
