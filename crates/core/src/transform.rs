use std::array;

use crate::random::{Purpose, Random};
use crate::{Cell, Digit, Grid, Marks};

/// The six orders of three things.
pub(crate) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A rearrangement that turns every Sudoku into an equivalent one.
///
/// It may transpose the grid, reorder the three bands and the rows within each, do the same to the
/// columns, and relabel the digits: 3,359,232 geometric symmetries times 362,880 relabellings.
///
/// It serializes as `transposed`, which is done first, the `rows` and the `columns` that the result
/// takes in turn, and the `digits` that 1 to 9 become.
///
/// ```
/// use ninebit_core::{Grid, Transform};
///
/// let puzzle: Grid =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// let twin = Transform::random(2024, 0).grid(&puzzle);
/// assert_ne!(twin, puzzle);
/// assert_eq!(ninebit_core::count(&twin, 2), 1);
/// # Ok::<(), ninebit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transform {
    /// Whether the grid is transposed before its lines are reordered.
    pub(crate) transposed: bool,
    /// For each row of the result, the row that it comes from.
    pub(crate) rows: [u8; 9],
    pub(crate) columns: [u8; 9],
    /// What each digit becomes, after a 0 for the blank.
    pub(crate) labels: [u8; 10],
}

impl Transform {
    /// Number `index` of the transforms that `seed` stands for. All are equally likely, and the
    /// result is the same on every machine and in every release.
    pub fn random(seed: u64, index: u64) -> Self {
        Self::drawn(&mut Random::new(Purpose::Transform, seed, index, 0))
    }

    pub(crate) fn drawn(random: &mut Random) -> Self {
        let transposed = random.below(2) == 1;
        let (rows, columns) = (line_order(random), line_order(random));
        let mut labels = array::from_fn(|value| value as u8);
        random.shuffle(&mut labels[1..]);
        Self { transposed, rows, columns, labels }
    }

    /// The grid after this transform.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut moved = Grid::EMPTY;
        for (row, values) in moved.values.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                *value = self.labels[usize::from(grid.values[self.source(row, column)])];
            }
        }
        moved
    }

    /// The marks after this transform.
    pub fn marks(&self, marks: &Marks) -> Marks {
        Marks::from_fn(|cell| {
            marks[self.source_of(cell)].iter().map(|old| self.digit(old)).collect()
        })
    }

    /// What `digit` becomes.
    #[inline]
    pub fn digit(&self, digit: Digit) -> Digit {
        Digit::ALL[usize::from(self.labels[digit.index() + 1] - 1)]
    }

    /// The cell whose content moves to `cell`.
    #[inline]
    pub fn source_of(&self, cell: Cell) -> Cell {
        Cell::ALL[self.source(cell.index() / 9, cell.index() % 9)]
    }

    /// The index of the cell that moves to `row` and `column`.
    #[inline]
    fn source(&self, row: usize, column: usize) -> usize {
        let (row, column) = (usize::from(self.rows[row]), usize::from(self.columns[column]));
        if self.transposed { 9 * column + row } else { 9 * row + column }
    }
}

/// One of the 1,296 orders of nine lines that keep each band together.
fn line_order(random: &mut Random) -> [u8; 9] {
    let bands = random.permutation::<3>();
    let lines = bands.map(|band| random.permutation::<3>().map(|line| 3 * band + line));
    array::from_fn(|place| lines[place / 3][place % 3])
}
