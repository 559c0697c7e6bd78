//! Twelve cells, on a diagonal in each of four boxes, that three digits cannot fill.
//!
//! Read the three digits of a box by rows. The box beside it must differ in every row, so it has
//! them in the same cyclic order. Likewise by columns. A falling diagonal has the same cyclic order
//! both ways and a rising one the opposite, so round a rectangle of boxes an odd number of rising
//! diagonals cannot be filled.

use ninebit_core::{CellSet, Digit, DigitSet, UnitKind};

use crate::model::{cells_at, names};
use crate::{Candidate, Effect, Evidence, Position, Step};

/// As slots of a box: the three falling diagonals, which may wrap round, and the three rising ones.
const DIAGONALS: [[u16; 3]; 2] =
    [[0b100_010_001, 0b001_100_010, 0b010_001_100], [0b001_010_100, 0b100_001_010, 0b010_100_001]];

/// With more, that one of them is true says too little to be of use.
const MOST_EXTRAS: usize = 8;

#[derive(Clone, Debug)]
pub struct Tridagon {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The other candidates of the cells. One of them is true.
    pub extras: Vec<Candidate>,
}

impl Tridagon {
    /// Those in which each cell has two of the digits or all three, by their number of extras.
    pub fn all(position: &Position) -> Vec<Self> {
        let mut all = Vec::new();
        let triples = (0..512).map(DigitSet::from_bits_truncate).filter(|digits| digits.len() == 3);
        for digits in triples {
            let best = best_diagonals(position, digits);
            for boxes in rectangles() {
                // Bit `i` says that the diagonal of box `i` rises.
                for slopes in (0..16_usize).filter(|slopes| slopes.count_ones() % 2 == 1) {
                    let diagonal = |cells, i: usize| Some(cells | best[boxes[i]][slopes >> i & 1]?);
                    let Some(cells) = (0..4).try_fold(CellSet::EMPTY, diagonal) else { continue };
                    let extras = Vec::from_iter(position.open(cells, !digits));
                    if (1..=MOST_EXTRAS).contains(&extras.len()) {
                        all.push(Self { cells, digits, extras });
                    }
                }
            }
        }
        all.sort_by_key(|tridagon| tridagon.extras.len());
        all
    }

    pub fn evidence(&self) -> Evidence {
        Evidence::Tridagon { cells: self.cells, digits: self.digits, extras: self.extras.clone() }
    }

    /// The step once `extra` is the only one left.
    pub fn placing(&self, extra: Candidate) -> Step {
        Step {
            technique: names::TRIDAGON,
            evidence: self.evidence(),
            effect: Effect::Place(vec![extra]),
        }
    }
}

/// For each box and slope, the diagonal with the fewest extras, if one fits `digits`.
fn best_diagonals(position: &Position, digits: DigitSet) -> [[Option<CellSet>; 2]; 9] {
    UnitKind::Box.units().map(|block| {
        let add = |(once, twice): (u16, u16), digit: Digit| {
            let slots = position.slots(block)[digit.index()];
            (once | slots, twice | once & slots)
        };
        let (_, fitting) = digits.iter().fold((0, 0), add);
        DIAGONALS.map(|diagonals| {
            let fits = diagonals.into_iter().filter(|slots| slots & !fitting == 0);
            let cells = fits.map(|slots| cells_at(block, slots));
            cells.min_by_key(|&cells| position.open(cells, !digits).count())
        })
    })
}

/// The indexes of the boxes at the corners of each rectangle.
fn rectangles() -> impl Iterator<Item = [usize; 4]> {
    const PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
    PAIRS.into_iter().flat_map(|[top, bottom]| {
        PAIRS.map(|[left, right]| {
            [3 * top + left, 3 * top + right, 3 * bottom + left, 3 * bottom + right]
        })
    })
}
