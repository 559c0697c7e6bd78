//! What the cells of a mesh show, before the rules of Sudoku have any say.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Grid};

use crate::locate::Mesh;
use crate::network::{Odds, odds_of};
use crate::patch::{Frame, Patch, Style};
use crate::picture::{Picture, Point};

/// A digit or a blank with a lower probability is a close call.
const SURE_DIGIT: f32 = 0.95;

/// A mark is in doubt if its probability is within this of a half.
const UNSURE_MARK: f32 = 0.3;

/// The strongest cells show which way is up, and so many are enough.
const CELLS_FOR_TURN: usize = 14;

/// What is faint needs so much better odds from the network to count as writing.
const ODDS_OF_FAINT_WRITING: f32 = 0.03;

/// A mark with a higher probability is no blemish. A photo has marks if so many cells have such a one.
const CLEAR_MARK: f32 = 0.97;
const FEWEST_MARKED: usize = 2;

/// A cell that is less certain than this is looked at again: at each of these sizes, and so far off.
const CERTAIN: f32 = 0.97;
const OTHER_LOOKS: [(f32, Point); 4] =
    [(0.96, (0.0, 0.0)), (1.04, (0.0, 0.0)), (1.0, (-0.02, 0.02)), (1.0, (0.02, -0.02))];
const MOST_LOOKED_AT_AGAIN: usize = 20;

pub struct Sight {
    /// The right way up.
    pub mesh: Mesh,
    /// Whether the paper has no grain.
    pub is_screenshot: bool,
    cells: Vec<(Odds, Style)>,
}

impl Sight {
    /// Looks at the middle `share` of the side of each cell.
    pub fn new(picture: &Picture<'_>, mesh: &Mesh, share: f32) -> Self {
        let cut = |mesh: &Mesh| {
            Cell::ALL
                .map(|cell| Patch::cut(picture, mesh, cell, Frame { share, offset: (0.0, 0.0) }))
        };
        let (mut mesh, mut patches) = (mesh.clone(), cut(mesh));
        let mut by_contrast = Vec::from_iter(&patches);
        by_contrast.sort_by(|a, b| b.contrast().total_cmp(&a.contrast()));
        // Any puzzle has more digits than this, so this is the contrast of a digit.
        let floor = (0.35 * by_contrast[CELLS_FOR_TURN].contrast()).max(10.0);

        let strongest = by_contrast[..CELLS_FOR_TURN].iter();
        let odds: Vec<Odds> = strongest.map(|patch| odds_of(patch.ink(floor))).collect();
        let votes = |turns: &usize| odds.iter().map(|odds| odds.turns[*turns]).sum::<f32>();
        let turns = (0..4).max_by(|a, b| votes(a).total_cmp(&votes(b))).unwrap_or(0);
        if turns > 0 && votes(&turns) > 2.0 {
            (0..turns).for_each(|_| mesh = mesh.turned());
            patches = cut(&mesh);
        }
        let mut sight = Self {
            mesh,
            is_screenshot: patches.iter().filter(|patch| patch.grain < 0.3).count() > 50,
            cells: patches.iter().map(|patch| (odds_of(patch.ink(floor)), patch.style())).collect(),
        };
        let faint = cells_where(|cell| patches[cell.index()].contrast() < floor);
        sight.look_again(picture, share, floor, !faint);
        sight.discount_blemishes(faint);
        sight
    }

    /// Stains and grain look a little like writing, but that is seldom `faint`, and a mark is seldom alone.
    fn discount_blemishes(&mut self, faint: CellSet) {
        for cell in faint {
            let Odds { digits, marks, .. } = &mut self.cells[cell.index()].0;
            digits[1..].iter_mut().for_each(|digit| *digit *= ODDS_OF_FAINT_WRITING);
            let total: f32 = digits.iter().sum();
            digits.iter_mut().for_each(|digit| *digit /= total);
            for mark in marks {
                *mark =
                    *mark * ODDS_OF_FAINT_WRITING / (*mark * ODDS_OF_FAINT_WRITING + 1.0 - *mark);
            }
        }
        let clear = cells_where(|cell| self.odds(cell).marks.iter().any(|&it| it > CLEAR_MARK));
        if !self.is_screenshot && (clear - self.digits().filled()).len() < FEWEST_MARKED {
            self.cells.iter_mut().for_each(|(odds, _)| odds.marks = [0.0; 9]);
        }
    }

    /// A small shift can tip the network either way, so the cells that are hardest get several looks.
    fn look_again(&mut self, picture: &Picture<'_>, share: f32, floor: f32, among: CellSet) {
        let mut cells = Vec::from_iter(among.iter().filter(|&cell| self.certainty(cell) < CERTAIN));
        cells.sort_by(|&a, &b| self.certainty(a).total_cmp(&self.certainty(b)));
        for cell in cells.into_iter().take(MOST_LOOKED_AT_AGAIN) {
            let mut looks = vec![*self.odds(cell)];
            for (zoom, offset) in OTHER_LOOKS {
                let frame = Frame { share: share * zoom, offset };
                looks.push(odds_of(Patch::cut(picture, &self.mesh, cell, frame).ink(floor)));
            }
            self.cells[cell.index()].0 = Odds::mean_of(&looks);
        }
    }

    /// The probability of the least sure thing that is said of `cell`.
    fn certainty(&self, cell: Cell) -> f32 {
        let (digit, probability) = self.choices(cell)[0];
        let marks = self.odds(cell).marks.into_iter().filter(|_| digit.is_none());
        marks.map(|mark| mark.max(1.0 - mark)).fold(probability, f32::min)
    }

    pub fn odds(&self, cell: Cell) -> &Odds {
        &self.cells[cell.index()].0
    }

    pub fn style(&self, cell: Cell) -> &Style {
        &self.cells[cell.index()].1
    }

    /// What `cell` may hold, with its probability, the likeliest first.
    pub fn choices(&self, cell: Cell) -> Vec<(Option<Digit>, f32)> {
        let mut choices: Vec<_> = (0..).map(Digit::new).zip(self.odds(cell).digits).collect();
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        choices
    }

    /// The likeliest digit of each cell.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self.choices(cell)[0].0)
    }

    /// The cells that might well hold another digit, or none.
    pub fn close_calls(&self) -> CellSet {
        cells_where(|cell| self.choices(cell)[0].1 < SURE_DIGIT)
    }

    /// The likeliest marks of a blank.
    pub fn marks(&self, cell: Cell) -> DigitSet {
        let marks = Digit::ALL.into_iter().zip(self.odds(cell).marks);
        marks.filter(|&(_, probability)| probability > 0.5).map(|(digit, _)| digit).collect()
    }

    pub fn has_doubtful_marks(&self, cell: Cell) -> bool {
        self.odds(cell).marks.iter().any(|probability| (probability - 0.5).abs() < UNSURE_MARK)
    }

    pub fn has_cages(&self) -> bool {
        cells_where(|cell| self.odds(cell).cage > 0.5).len() > 20
    }

    /// How much it looks like a puzzle: its sure digits, less its close calls and the digits that clash.
    pub fn plausibility(&self) -> i32 {
        let (digits, close_calls) = (self.digits(), self.close_calls());
        let sure = digits.filled() - close_calls;
        sure.len() as i32 - close_calls.len() as i32 - (clashes(&digits) & sure).len() as i32
    }
}

pub fn cells_where(is_wanted: impl Fn(Cell) -> bool) -> CellSet {
    Cell::ALL.into_iter().filter(|&cell| is_wanted(cell)).collect()
}

/// The cells whose digit a peer has too.
pub fn clashes(grid: &Grid) -> CellSet {
    let has_twin = |cell: Cell| cell.peers().iter().any(|peer| grid.get(peer) == grid.get(cell));
    grid.filled() & cells_where(has_twin)
}
