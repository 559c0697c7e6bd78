//! The rule: suppose the opposite of what a step says, and try to choose one candidate for each of
//! its premises with no clash. If that cannot be done, the step is right.

use ninebit_core::{CellSet, Digit};

use crate::{Candidate, Position, Premise};

/// A candidate, and whether it is true.
pub type Fact = (Candidate, bool);

/// Places the candidate of a true fact, and removes that of a false one.
pub fn apply((candidate, holds): Fact, position: &mut Position) {
    match holds {
        true => position.place(candidate.cell, candidate.digit),
        false => position.remove(candidate.cell, candidate.digit),
    }
}

/// For each digit, some cells.
pub type Places = [CellSet; 9];

pub enum Proving {
    /// Every choice has a clash.
    Proven,
    /// These candidates meet all the premises.
    Escaped(Vec<Candidate>),
    OutOfTries,
}

/// What the rule is applied with.
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub position: &'a Position,
    pub premises: &'a [Premise],
    /// Digits that would make a second solution if they filled all their cells. That is a clash too.
    pub deadly: Option<&'a Places>,
}

#[derive(Clone, Copy)]
struct Choices {
    open: Places,
    filled: Places,
}

impl Rule<'_> {
    /// Tries to prove `fact`, and takes one off `tries` for each candidate that it chooses.
    pub fn prove(self, (candidate, holds): Fact, tries: &mut usize) -> Proving {
        let start = Choices::new(self.position);
        let mut board = start;
        match holds {
            true => board.open[candidate.digit.index()].remove(candidate.cell),
            false => board.choose(candidate),
        }
        match self.complete(board, tries) {
            Ok(None) => Proving::Proven,
            Ok(Some(end)) => Proving::Escaped(end.chosen_since(&start)),
            Err(OutOfTries) => Proving::OutOfTries,
        }
    }

    fn complete(self, board: Choices, tries: &mut usize) -> Result<Option<Choices>, OutOfTries> {
        let Some(tightest) = board.tightest(self.premises) else {
            return Ok(Some(board).filter(|board| !self.deadly.is_some_and(|it| board.fills(it))));
        };
        for option in options(&board.open, tightest) {
            *tries = tries.checked_sub(1).ok_or(OutOfTries)?;
            let mut next = board;
            next.choose(option);
            if let Some(end) = self.complete(next, tries)? {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }
}

struct OutOfTries;

/// The candidates among `places` that would meet `premise`.
pub fn options(places: &Places, premise: Premise) -> impl Iterator<Item = Candidate> {
    Digit::ALL.into_iter().zip(places).flat_map(move |(digit, &cells)| {
        let scope = match premise {
            Premise::Cell { cell } => CellSet::only(cell),
            Premise::Digit { digit: wanted, unit } if wanted == digit => unit.cells(),
            Premise::Digit { .. } => CellSet::EMPTY,
        };
        Candidate::across(cells & scope, digit)
    })
}

pub fn open_places(position: &Position) -> Places {
    Digit::ALL.map(|digit| position.places(digit))
}

impl Choices {
    fn new(position: &Position) -> Self {
        let mut filled = [CellSet::EMPTY; 9];
        position.grid().digits().for_each(|(cell, digit)| filled[digit.index()].insert(cell));
        Self { open: open_places(position), filled }
    }

    fn choose(&mut self, Candidate { cell, digit }: Candidate) {
        self.filled[digit.index()].insert(cell);
        self.open.iter_mut().for_each(|cells| cells.remove(cell));
        self.open[digit.index()] -= cell.peers();
    }

    /// A premise that is not met yet, and has the fewest candidates.
    fn tightest(&self, premises: &[Premise]) -> Option<Premise> {
        let filled = union(&self.filled);
        let mut best = (usize::MAX, None);
        for &premise in premises {
            let count = match premise {
                Premise::Cell { cell } if filled.contains(cell) => continue,
                Premise::Cell { cell } => self.open.iter().filter(|it| it.contains(cell)).count(),
                Premise::Digit { digit, unit } => {
                    let [filled, open] =
                        [&self.filled, &self.open].map(|it| it[digit.index()] & unit.cells());
                    if !filled.is_empty() {
                        continue;
                    }
                    open.len()
                }
            };
            if count < best.0 {
                best = (count, Some(premise));
            }
            if count <= 1 {
                break;
            }
        }
        best.1
    }

    fn fills(&self, pattern: &Places) -> bool {
        let inside = std::array::from_fn(|digit| self.filled[digit] & pattern[digit]);
        union(&inside) == union(pattern)
    }

    fn chosen_since(&self, start: &Self) -> Vec<Candidate> {
        let new = |digit: Digit| {
            Candidate::across(self.filled[digit.index()] - start.filled[digit.index()], digit)
        };
        let mut chosen: Vec<_> = Digit::ALL.into_iter().flat_map(new).collect();
        chosen.sort_unstable();
        chosen
    }
}

fn union(places: &Places) -> CellSet {
    places.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
}
