//! All that there is to know about one built-in technique.

use ninebit_core::{Digit, Grid, Marks};

use super::cache::Links;
use super::families::{self, Family};
use super::{Flow, GO_ON};
use crate::model::allowed_by;
use crate::{Findings, Position, Technique};

/// The positions of the lessons, which the example `find_lessons` writes. Each line has the
/// technique, the puzzle, the filled cells, and the candidates that have been removed since.
const EXAMPLES: &str = include_str!("examples.tsv");

/// One row of the catalogue. The fields that have no comment are those of a [`Technique`].
pub(crate) struct Row {
    pub name: &'static str,
    pub other_names: &'static [&'static str],
    pub family: &'static Family,
    pub find: fn(&Position, &mut Findings<'_>) -> Flow,
    pub summary: &'static str,
    pub lesson: &'static str,
    /// What it can remove, besides what the steps that it lists do.
    pub reach: Reach,
    /// Whether it runs without being asked for.
    pub is_default: bool,
    /// Whether each of its steps only joins steps of a simpler technique, so that no puzzle needs it.
    pub joins_simpler_steps: bool,
    /// Whether it tells givens from other digits, which a grid of pencil marks cannot show.
    pub needs_givens: bool,
}

/// What a technique can remove. Most list every step that they have, but there are too many chains and
/// nets for that, and a learner may find any of them.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    Listed,
    /// Whatever a chain of these links does.
    Chains(Links),
    /// Any candidate that singles show to be false.
    Trials,
    /// Any false candidate.
    NestedTrials,
}

/// What a row has where it says nothing else.
pub(super) const USUAL: Row = Row {
    name: "",
    other_names: &[],
    family: &families::SINGLES,
    find: |_, _| GO_ON,
    summary: "",
    lesson: "",
    reach: Reach::Listed,
    is_default: true,
    joins_simpler_steps: false,
    needs_givens: false,
};

impl Technique for &'static Row {
    fn name(&self) -> &'static str {
        self.name
    }

    fn other_names(&self) -> &'static [&'static str] {
        self.other_names
    }

    fn summary(&self) -> &'static str {
        self.summary
    }

    fn family(&self) -> &'static str {
        self.family.name
    }

    fn lesson(&self) -> Option<&'static str> {
        Some(self.lesson)
    }

    fn examples(&self) -> Vec<Position> {
        let own = |line: &'static str| line.strip_prefix(self.name)?.strip_prefix('\t');
        EXAMPLES.lines().filter_map(own).filter_map(example).collect()
    }

    fn assumes_uniqueness(&self) -> bool {
        self.family.name == families::UNIQUENESS.name
    }

    fn find(&self, position: &Position, found: &mut Findings<'_>) -> Flow {
        (self.find)(position, found)
    }
}

/// Reads a line of [`EXAMPLES`], from its second field on.
fn example(line: &str) -> Option<Position> {
    let mut fields = line.split('\t');
    let (puzzle, filled, removed) = (fields.next()?, fields.next()?, fields.next()?);
    let puzzle = match puzzle.parse::<Grid>() {
        Ok(givens) => allowed_by(&givens),
        Err(_) => puzzle.parse().ok()?,
    };
    let mut position = Position::from(&puzzle).with_progress(&filled.parse().ok()?, &Marks::ALL);
    for (cell, digit) in removed.split(' ').filter_map(|candidate| candidate.split_once('=')) {
        position.remove(cell.parse().ok()?, Digit::new(digit.parse().ok()?)?);
    }
    Some(position)
}
