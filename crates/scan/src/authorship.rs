//! Tells the player's digits from the givens: by handwriting, by the shade of their cells, or by their ink.
//!
//! Apps also use shade and colour to highlight. So digits that look alike are taken for the givens only
//! if they make a puzzle with one solution.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Grid};

use crate::close_calls::has_one_solution;
use crate::handwriting::handwriting;
use crate::patch::{Colour, difference};
use crate::sight::{Sight, cells_where, clashes};

/// No puzzle has fewer.
const FEWEST_GIVENS: usize = 17;

/// So many digits of a photo must have an ink of their own for that to count.
const FEWEST_IN_A_PHOTO: usize = 3;

/// Colours that are further apart than these are two, in ink and in paper.
const INK_GAP: f32 = 24.0;
const PAPER_GAP: f32 = 5.0;

/// Strokes are of two weights if the thinnest of one is so many times the thickest of the other.
const WEIGHT_GAP: f32 = 1.2;

/// An ink is a colour, and no grey, if its red, green and blue are further apart than this.
const COLOURFUL: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Authorship {
    pub entries: CellSet,
    /// The digits that may be either, or that are handwritten.
    pub doubtful: CellSet,
}

pub fn authorship(sight: &Sight) -> Authorship {
    let board = Board { sight, digits: sight.digits() };
    let by_ink = board.by_ink();
    if !sight.is_screenshot {
        // Light and blur change the ink of a few digits in many a photo.
        let several = by_ink.filter(|it| (it.entries | it.doubtful).len() >= FEWEST_IN_A_PHOTO);
        let doubted = several.map(|it| Authorship { doubtful: it.entries | it.doubtful, ..it });
        let written =
            handwriting(sight).map(|(entries, doubtful)| Authorship { entries, doubtful });
        return written.or(doubted).unwrap_or_default();
    }
    let signs = [board.by_shade(), by_ink].into_iter().flatten().map(|it| board.by_symmetry(it));
    signs.min_by_key(|it| it.doubtful.len()).unwrap_or_default()
}

struct Board<'a> {
    sight: &'a Sight,
    digits: Grid,
}

impl Board<'_> {
    fn is_puzzle(&self, cells: CellSet) -> bool {
        let givens = Grid::from_fn(|cell| self.digits.get(cell).filter(|_| cells.contains(cell)));
        cells.len() >= FEWEST_GIVENS && has_one_solution(&givens)
    }

    /// Most puzzles look the same after a half turn. Then a digit is a given if the one opposite is.
    fn by_symmetry(&self, Authorship { mut entries, mut doubtful }: Authorship) -> Authorship {
        let opposite = |cell: Cell| Cell::ALL[80 - cell.index()];
        let (givens, unsure) = (self.digits.filled() - entries - doubtful, doubtful);
        let is_symmetric = givens.iter().all(|cell| (givens | unsure).contains(opposite(cell)));
        if is_symmetric && givens.len() >= FEWEST_GIVENS {
            for cell in unsure.iter().filter(|&cell| !unsure.contains(opposite(cell))) {
                doubtful.remove(cell);
                entries = if givens.contains(opposite(cell)) {
                    entries.without(cell)
                } else {
                    entries.with(cell)
                };
            }
        }
        Authorship { entries, doubtful }
    }

    /// The givens may have a shade that no blank has.
    fn by_shade(&self) -> Option<Authorship> {
        let filled = self.digits.filled();
        let shades = alike(CellSet::ALL, PAPER_GAP, |cell| self.sight.style(cell).paper);
        let of_givens =
            *shades.iter().find(|it| it.is_subset(filled) && it.len() >= FEWEST_GIVENS)?;
        let of_blanks = *shades.iter().max_by_key(|&&it| (it - filled).len())?;
        // A highlight hides the shade of its cells, or else gives its givens and its blanks one each.
        let (mut entries, mut hidden) = (filled & of_blanks, filled - of_givens - of_blanks);
        let lit = || {
            shades.iter().copied().filter(|&it| it != of_givens && it != of_blanks && it.len() >= 3)
        };
        if let (Some(lit_givens), Some(lit_blanks)) = (
            lit().find(|it| it.is_subset(filled) && self.digits_in(*it).len() > 1),
            lit().find(|it| !it.is_subset(filled)),
        ) {
            entries |= filled & lit_blanks;
            hidden -= lit_givens | lit_blanks;
        }
        let sure = filled - entries - hidden;
        if hidden.len() == 1 && !self.is_puzzle(sure) {
            hidden = CellSet::EMPTY;
        }
        let givens = [filled - entries, sure].into_iter().find(|&it| self.is_puzzle(it))?;
        Some(Authorship { entries: filled - givens, doubtful: hidden })
    }

    /// The givens may have a colour or a weight of their own. It is `None` if all digits look alike.
    fn by_ink(&self) -> Option<Authorship> {
        let filled = self.digits.filled();
        let mut styles = self.styles();
        if styles.len() < 2 {
            return None;
        }
        // Givens are plain and bold sooner than coloured and light.
        styles.sort_by(|&a, &b| {
            let by_colour = self.is_colourful(a).cmp(&self.is_colourful(b));
            by_colour.then(self.prominence(b).total_cmp(&self.prominence(a)))
        });
        let puzzles: Vec<CellSet> =
            styles.iter().copied().filter(|&it| self.is_puzzle(it)).collect();
        let largest = *styles.iter().max_by_key(|it| it.len())?;
        let main = puzzles
            .first()
            .or(styles.iter().find(|it| it.len() >= FEWEST_GIVENS))
            .map_or(largest, |it| *it);
        let others = styles.iter().copied().filter(|&it| it != main);
        let highlighted = others
            .clone()
            .filter(|&it| self.is_highlight(it, main))
            .fold(CellSet::EMPTY, |a, b| a | b);
        let plain: Vec<CellSet> = others.filter(|it| !it.intersects(highlighted)).collect();

        let Some(givens) = [main | highlighted, main].into_iter().find(|&it| self.is_puzzle(it))
        else {
            let entries = if self.is_puzzle(filled) && plain.len() < 2 {
                CellSet::EMPTY
            } else {
                filled - main
            };
            return Some(Authorship { entries, doubtful: filled - main });
        };
        // A player has one style. Any further one is a mark of the app's, which givens may get too.
        let of_player = plain.iter().copied().max_by_key(|it| it.len()).unwrap_or_default();
        let could_swap =
            puzzles.contains(&of_player) && self.is_colourful(of_player) == self.is_colourful(main);
        let sure = if could_swap { main } else { main | of_player };
        Some(Authorship { entries: filled - givens, doubtful: filled - sure })
    }

    /// The digits in groups that look alike.
    fn styles(&self) -> Vec<CellSet> {
        let filled = self.digits.filled();
        if self.sight.is_screenshot {
            let inks = alike(filled, INK_GAP, |cell| self.sight.style(cell).ink);
            // An app that has a colour for the player needs no weight, so only an ink of nearly all is split.
            let is_common = |ink: CellSet| 10 * ink.len() > 8 * filled.len();
            let split = |ink| if is_common(ink) { self.split_by_weight(ink) } else { vec![ink] };
            return inks.into_iter().flat_map(split).collect();
        }
        // Light and blur vary across a photo, so only the hue of the ink against its paper counts.
        alike(filled, INK_GAP, |cell| {
            let style = self.sight.style(cell);
            let passed = [0, 1, 2]
                .map(|channel| 255.0 * (style.ink[channel] - style.paper[channel]) / 200.0);
            passed.map(|it| it - passed.iter().sum::<f32>() / 3.0)
        })
    }

    /// Digits differ in weight even within one font, so each is first compared with its own kind.
    fn split_by_weight(&self, cells: CellSet) -> Vec<CellSet> {
        let own_limit =
            |digit| self.weight_between(cells & cells_where(|cell| self.digits.get(cell) == digit));
        let limits =
            Vec::from_iter(Digit::ALL.into_iter().filter_map(|digit| own_limit(Some(digit))));
        let common = match limits.len() {
            0 => self.weight_between(cells),
            len => Some(limits.iter().sum::<f32>() / len as f32),
        };
        let is_light = |cell: Cell| {
            let limit = own_limit(self.digits.get(cell)).or(common);
            limit.is_some_and(|limit| self.sight.style(cell).weight < limit)
        };
        let light = cells & cells_where(is_light);
        [light, cells - light].into_iter().filter(|part| !part.is_empty()).collect()
    }

    /// The weight that parts the light strokes of `cells` from the bold ones, if they have both.
    fn weight_between(&self, cells: CellSet) -> Option<f32> {
        let mut weights = Vec::from_iter(cells.iter().map(|cell| self.sight.style(cell).weight));
        weights.sort_by(f32::total_cmp);
        let gap = |pair: &[f32]| pair[1] / pair[0];
        let widest = weights.windows(2).max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        (gap(widest) > WEIGHT_GAP).then(|| widest[0].midpoint(widest[1]))
    }

    /// Whether these are all the cells of one digit, or all clash, as what an app highlights does.
    fn is_highlight(&self, cells: CellSet, main: CellSet) -> bool {
        let digits = self.digits_in(cells);
        let is_one_digit = digits.len() == 1 && !digits.intersects(self.digits_in(main));
        is_one_digit || cells.len() > 1 && cells.is_subset(clashes(&self.digits))
    }

    fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.digits.get(cell)).collect()
    }

    fn is_colourful(&self, cells: CellSet) -> bool {
        let spread =
            |[red, green, blue]: Colour| red.max(green).max(blue) - red.min(green).min(blue);
        mean_over(cells, |cell| spread(self.sight.style(cell).ink)) > COLOURFUL
    }

    fn prominence(&self, cells: CellSet) -> f32 {
        mean_over(cells, |cell| {
            let style = self.sight.style(cell);
            style.weight * difference(style.ink, style.paper)
        })
    }
}

fn mean_over(cells: CellSet, value: impl Fn(Cell) -> f32) -> f32 {
    cells.iter().map(value).sum::<f32>() / cells.len() as f32
}

/// `cells` in groups, of which no two have a `colour` within `gap` of each other.
fn alike(cells: CellSet, gap: f32, colour: impl Fn(Cell) -> Colour) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = Vec::new();
    for cell in cells {
        let is_near = |group: &CellSet| {
            group.iter().any(|other| difference(colour(cell), colour(other)) <= gap)
        };
        let (near, far): (Vec<_>, Vec<_>) = groups.into_iter().partition(is_near);
        groups = far;
        groups.push(near.into_iter().fold(CellSet::only(cell), |a, b| a | b));
    }
    groups
}
