use std::ops::RangeInclusive;

use thiserror::Error;

use crate::{Cell, CellSet, Symmetry, Unit, UnitKind};

/// Proved by McGuire, Tugemann and Civario.
const FEWEST_CLUES: usize = 17;
const MOST_KNOWN_MINIMAL: usize = 40;

/// What a [`Generator`](crate::Generator) is asked for. By default that is any minimal puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Recipe {
    pub(super) symmetry: Symmetry,
    pub(super) clues: RangeInclusive<usize>,
    pub(super) pattern: Option<CellSet>,
    #[cfg_attr(feature = "serde", serde(rename = "minimal"))]
    pub(super) insists_on_minimal: bool,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    spread: bool,
}

/// Why no puzzle can be made to a [`Recipe`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossible {
    /// The range or the pattern allows at most 16 clues.
    #[error("no puzzle with fewer than {FEWEST_CLUES} clues has exactly one solution")]
    TooFewClues,
    /// The range is empty, or starts above 81.
    #[error("no number of clues up to 81 is in that range")]
    EmptyRange,
    /// The puzzle is to be minimal, with more clues than any that has been found.
    #[error("no minimal puzzle with more than {MOST_KNOWN_MINIMAL} clues is known")]
    TooManyForMinimal,
    /// No number of whole groups adds up to a number in the range.
    #[error("the symmetry {0} allows no number of clues in that range")]
    CountBreaksSymmetry(Symmetry),
    /// The pattern has this many cells, which is outside the range.
    #[error("the pattern has {0} clues, which is not in that range")]
    PatternOutOfRange(usize),
    /// The pattern lacks this cell, which the symmetry calls for.
    #[error("the pattern needs a clue in {0} to have that symmetry")]
    PatternBreaksSymmetry(Cell),
    /// These two lines of a band have no clue, so they could be swapped in any solution.
    #[error("the pattern leaves {} and {} empty, so they could be swapped in any solution", .0[0], .0[1])]
    EmptyLines([Unit; 2]),
    /// Puzzles with fewer clues than this exist, but are too rare to be found by drawing.
    #[error("puzzles with fewer than {0} clues are too rare to draw; start the range at {0}")]
    OutOfReach(usize),
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            symmetry: Symmetry::None,
            clues: 0..=81,
            pattern: None,
            insists_on_minimal: false,
            spread: false,
        }
    }
}

impl Recipe {
    /// Any minimal puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Clues come and go in the groups of `symmetry`, and *minimal* means that no group can go.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The number of clues is in this range.
    ///
    /// If the range starts above the usual size of minimal puzzles, removal stops at its start, and
    /// the puzzles need not be minimal. That is from 28 clues up with no symmetry, from 32 with
    /// groups of two, from 36 with groups of four, and from 42 with groups of eight.
    #[must_use]
    pub fn with_clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues, ..self }
    }

    /// With `true`, each puzzle draws its number of clues evenly from those that the range allows,
    /// and is the one that it would be if the range held only that number.
    #[must_use]
    pub fn with_spread(self, spread: bool) -> Self {
        Self { spread, ..self }
    }

    /// The clues are in exactly these cells. The puzzles need not be minimal.
    #[must_use]
    pub fn with_pattern(self, pattern: CellSet) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// With `true`, every puzzle is minimal, however long that takes.
    #[must_use]
    pub fn with_minimal(self, insists_on_minimal: bool) -> Self {
        Self { insists_on_minimal, ..self }
    }

    /// The symmetry of the clues.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The cells that the clues must be in, if they were chosen.
    pub fn pattern(&self) -> Option<CellSet> {
        self.pattern
    }

    /// The most clues that any one puzzle must have.
    pub fn most_clues_needed(&self) -> usize {
        let of_ranges =
            || self.clue_ranges().iter().map(|clues| *clues.start()).fold(0, usize::max);
        self.pattern.map_or_else(of_ranges, CellSet::len)
    }

    /// The ranges of clues, of which each puzzle draws one.
    pub(super) fn clue_ranges(&self) -> Vec<RangeInclusive<usize>> {
        if !self.spread {
            return vec![self.clues.clone()];
        }
        let exact = (0..=81).filter(|count| self.clues.contains(count)).map(|count| count..=count);
        exact.filter(|clues| self.clone().with_clues(clues.clone()).check().is_ok()).collect()
    }

    /// The number of clues below which none is removed, if there are to be `fewest` at least.
    pub(super) fn floor(&self, fewest: usize) -> usize {
        let usual_most = match self.symmetry.group(Cell::ALL[1]).len() {
            1 => 27,
            2 => 31,
            4 => 35,
            _ => 41,
        };
        if fewest > usual_most && !self.insists_on_minimal { fewest } else { 0 }
    }

    /// Refuses a recipe that is plainly impossible or out of reach. One that passes may still be unlikely.
    ///
    /// # Errors
    ///
    /// If it is plain that no puzzle can fit it, or that none can be found by drawing.
    pub fn check(&self) -> Result<(), Impossible> {
        if self.clues.is_empty() || *self.clues.start() > 81 {
            return Err(Impossible::EmptyRange);
        }
        let (fewest, most) = match self.pattern.map(CellSet::len) {
            Some(size) if self.clues.contains(&size) => (size, size),
            Some(size) => return Err(Impossible::PatternOutOfRange(size)),
            None => (*self.clues.start(), *self.clues.end().min(&81)),
        };
        if most < FEWEST_CLUES {
            return Err(Impossible::TooFewClues);
        }
        if self.insists_on_minimal && self.symmetry == Symmetry::None && fewest > MOST_KNOWN_MINIMAL
        {
            return Err(Impossible::TooManyForMinimal);
        }
        if let Some(pattern) = self.pattern {
            return self.check_pattern(pattern);
        }
        // Bit n is set if some groups have n cells between them.
        let sums = self.symmetry.groups().iter().fold(1_u128, |sums, g| sums | sums << g.len());
        let mut counts = (fewest.max(FEWEST_CLUES)..=most).filter(|count| sums >> count & 1 == 1);
        // With a spread every count has to be reached, and otherwise any one of them.
        let needed = if self.spread { counts.next() } else { counts.next_back() };
        match needed {
            None => Err(Impossible::CountBreaksSymmetry(self.symmetry)),
            Some(count) if count < self.fewest_in_reach() => {
                Err(Impossible::OutOfReach(self.fewest_in_reach()))
            }
            Some(_) => Ok(()),
        }
    }

    /// The fewest clues that any of 200,000 puzzles had, when they were drawn with this symmetry.
    fn fewest_in_reach(&self) -> usize {
        match self.symmetry {
            Symmetry::None => 20,
            Symmetry::Rotate90 | Symmetry::MirrorBoth | Symmetry::Full => 24,
            _ => 21,
        }
    }

    fn check_pattern(&self, pattern: CellSet) -> Result<(), Impossible> {
        let missing = |cell| (self.symmetry.group(cell) - pattern).first();
        if let Some(cell) = pattern.iter().find_map(missing) {
            return Err(Impossible::PatternBreaksSymmetry(cell));
        }
        for band in [UnitKind::Row.units(), UnitKind::Column.units()].as_flattened().chunks(3) {
            let mut empty = band.iter().filter(|line| !line.cells().intersects(pattern));
            if let (Some(&first), Some(&second)) = (empty.next(), empty.next()) {
                return Err(Impossible::EmptyLines([first, second]));
            }
        }
        Ok(())
    }
}
