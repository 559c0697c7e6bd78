//! What a puzzle on one line leads one to expect of the line below.

use crate::read::classify::{Kind, Parts, is_wording};
use crate::read::notation::{FEWEST_GIVENS, count};
use crate::read::{Line, Note};

#[derive(Clone, Copy, Default)]
pub struct List {
    /// It stood among titles or code, so the next line may well be more of those.
    pub is_loose: bool,
    pub has_answer: bool,
    /// The sign of its blanks, if 81 of them could be taken for a rule or a gap.
    pub blank: Option<u8>,
}

impl List {
    pub fn after(line: &Line, parts: &Parts, is_titled: bool, expected_answer: bool) -> Self {
        let is_code = parts.lead().contains(['=', '(']) && !parts.lead().contains("://");
        let is_common = |&blank: &u8| count(line.ascii(), |byte| byte == blank) > FEWEST_GIVENS;
        Self {
            is_loose: is_titled || is_code,
            has_answer: parts.has_answer() || expected_answer && parts.all.len() > 1,
            blank: b"-_* ".iter().copied().find(is_common),
        }
    }

    /// In a list, a mangled puzzle must keep its own line of output, whatever it looks like.
    pub fn reconsider(self, kind: Kind, line: &Line) -> Kind {
        let is_empty_grid = self.blank.is_some_and(|blank| line.ascii() == [blank; 81]);
        let is_mangled = match &kind {
            Kind::Row(row) => !row.may_start_grid(),
            Kind::Words | Kind::Note(Note::Move { .. }) => !is_wording(line.ascii()),
            _ => false,
        };
        if is_empty_grid || is_mangled && !self.is_loose {
            Kind::Puzzle(Parts::whole(line))
        } else {
            kind
        }
    }
}
