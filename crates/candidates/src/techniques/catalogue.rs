//! Every built-in technique, in the order in which they are tried.

use super::{Flow, fish, intersections, singles, subsets, wings};
use crate::{Findings, Position, Technique};

type Finder = fn(&Position, &mut Findings<'_>) -> Flow;

#[derive(Clone, Copy)]
pub(crate) struct Builtin {
    name: &'static str,
    family: &'static str,
    summary: &'static str,
    find: Finder,
    pub is_default: bool,
}

const fn on(
    name: &'static str,
    family: &'static str,
    find: Finder,
    summary: &'static str,
) -> Builtin {
    Builtin { name, family, summary, find, is_default: true }
}

impl Technique for Builtin {
    fn name(&self) -> &'static str {
        self.name
    }

    fn summary(&self) -> &'static str {
        self.summary
    }

    fn family(&self) -> &'static str {
        self.family
    }

    fn assumes_uniqueness(&self) -> bool {
        self.family == "uniqueness"
    }

    fn find(&self, position: &Position, found: &mut Findings<'_>) -> Flow {
        (self.find)(position, found)
    }
}

#[rustfmt::skip]
pub(crate) static CATALOGUE: &[Builtin] = &[
    on("full-house", "singles", singles::full_house,
        "The last blank of a unit takes the missing digit"),
    on("hidden-single", "singles", singles::hidden,
        "A digit has one place left in a unit"),
    on("naked-single", "singles", singles::naked,
        "A cell has one candidate left"),
    on("pointing", "intersections", intersections::pointing,
        "In a box, a digit fits in only one line"),
    on("claiming", "intersections", intersections::claiming,
        "In a line, a digit fits in only one box"),
    on("locked-pair", "subsets", subsets::locked::<2>,
        "A naked pair that clears both a box and a line"),
    on("naked-pair", "subsets", subsets::naked::<2>,
        "Two cells of a unit have the same two candidates"),
    on("hidden-pair", "subsets", subsets::hidden::<2>,
        "Two digits have the same two places in a unit"),
    on("locked-triple", "subsets", subsets::locked::<3>,
        "A naked triple that clears both a box and a line"),
    on("naked-triple", "subsets", subsets::naked::<3>,
        "Three cells of a unit have three candidates between them"),
    on("hidden-triple", "subsets", subsets::hidden::<3>,
        "Three digits have three places between them in a unit"),
    on("x-wing", "fish", fish::basic::<2>,
        "In two lines, a digit fits in only two crossing lines"),
    on("swordfish", "fish", fish::basic::<3>,
        "In three lines, a digit fits in only three crossing lines"),
    on("xy-wing", "wings", wings::xy,
        "Either digit of a cell forces the same digit into one of two peers"),
    on("xyz-wing", "wings", wings::xyz,
        "An xy-wing whose middle cell may hold that digit too"),
    on("naked-quad", "subsets", subsets::naked::<4>,
        "Four cells of a unit have four candidates between them"),
    on("hidden-quad", "subsets", subsets::hidden::<4>,
        "Four digits have four places between them in a unit"),
    on("jellyfish", "fish", fish::basic::<4>,
        "In four lines, a digit fits in only four crossing lines"),
];
