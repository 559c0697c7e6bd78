//! What a puzzle on one line leads one to expect of the line below.

use crate::read::classify::{Kind, Parts, Spacing, prose};
use crate::read::notation::{Ascii, FieldKind, GIVEN};
use crate::read::{Finding, Line};

#[derive(Clone, Copy, Default)]
pub struct List {
    /// It stood among titles or code, so the next line may well be more of those.
    pub is_loose: bool,
    pub has_answer: bool,
    /// The sign of its blanks, as 81 of them could be taken for a rule or a gap.
    pub blank: Option<u8>,
}

impl List {
    pub fn after(parts: &Parts, is_titled: bool, expected_answer: bool) -> Self {
        let grid = parts.all.iter().find(|part| part.kind == FieldKind::Puzzle);
        Self {
            is_loose: is_titled || parts.lead().has("=(") && !parts.lead().contains("://"),
            has_answer: parts.has_answer() || expected_answer && parts.all.len() > 1,
            blank: grid.and_then(|grid| grid.text.bytes().find(|&sign| !GIVEN.contains(sign))),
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
        let is_empty_grid = self.blank.is_some_and(|sign| line[..] == [sign; 81]);
        is_empty_grid || is_mangled && !self.is_loose
    }
}
