//! Follows the lines of a grid within four corners, however the paper curves.
//!
//! The quad is first made square, with a margin of one cell. A line is then a path of offsets from where
//! it would be on flat paper, with one offset for each cell that it passes.

use std::array;

use imageproc::geometric_transformations::Projection;

use crate::picture::{Picture, Point, Quad, between, distance, median};

/// The pixels to a cell of the square.
const PITCH: usize = 24;
/// How many pixels a line may stray to either side.
const REACH: usize = 5;
/// A line of this contrast, in shades, counts as half there.
const FAINT: f32 = 2.0;
/// What a path pays for each pixel, squared, by which it moves from one cell to the next.
const COST_OF_BENDING: f32 = 0.15;
/// What it pays for each pixel that it is off its place, so that a missing line stays there.
const COST_OF_STRAYING: f32 = 0.03;

/// Lines that reach so well are whole. Light and blur take some from those of any photo.
const WHOLE_REACH: f32 = 0.75;
/// Of two grids, the smaller is often yesterday's solution. Twice the side counts for this much clarity.
const BONUS_FOR_SIZE: f32 = 0.1;

/// A line of a screenshot is no further than this from its even place, in cells.
const STRAIGHT: f32 = 0.05;

/// The crossings of the lines of a 9x9 grid.
#[derive(Clone, Debug)]
pub struct Mesh {
    /// By row, and then by column.
    nodes: [[Point; 10]; 10],
    /// From 0 to 1: how much more there is of lines where they belong than midway between.
    pub clarity: f32,
    /// From 0 to 1: how well the lines reach through the outermost cells. Those of a mesh that is a row
    /// or a column off do not.
    reach: f32,
    /// Whether the lines go on for another cell, as in a larger grid.
    pub is_part_of_larger: bool,
}

impl Mesh {
    /// The lines near those that `quad` would have. It is `None` if that is no proper quadrilateral.
    pub fn trace(picture: &Picture<'_>, quad: Quad) -> Option<Self> {
        let square = Square::new(9, picture, quad)?;
        let [upright, level] = square.families();
        let node = |row: usize, column: usize| {
            let x = column as f32 + upright.offset_at_crossing(column, row);
            let y = row as f32 + level.offset_at_crossing(row, column);
            square.projection * (x, y)
        };
        Some(Self {
            nodes: array::from_fn(|row| array::from_fn(|column| node(row, column))),
            clarity: upright.clarity().min(level.clarity()),
            reach: upright.reach().min(level.reach()),
            is_part_of_larger: upright.goes_on() && level.goes_on(),
        })
    }

    pub fn corners(&self) -> Quad {
        [self.nodes[0][0], self.nodes[0][9], self.nodes[9][9], self.nodes[9][0]]
    }

    /// The corners of the same grid, moved by so many cells across and down.
    pub fn corners_moved_by(&self, (across, down): Point) -> Quad {
        [(0, 0), (0, 8), (8, 8), (8, 0)].map(|(row, column)| {
            let corner = |at: usize| if at == 0 { 0.0 } else { 1.0 };
            self.point_in(row, column, (corner(column) + across, corner(row) + down))
        })
    }

    /// Whether its lines reach through all nine cells.
    pub fn is_whole(&self) -> bool {
        self.reach >= WHOLE_REACH
    }

    /// How likely it is to be the grid, against others.
    pub fn merit(&self) -> f32 {
        self.clarity * self.reach.min(WHOLE_REACH) / WHOLE_REACH
            + BONUS_FOR_SIZE * self.pitch().log2()
    }

    /// The mean side of a cell, in pixels of the picture.
    pub fn pitch(&self) -> f32 {
        perimeter(self.corners()) / 36.0
    }

    /// The place in the picture that is so far across and down a cell, from 0 to 1.
    #[inline]
    pub fn point_in(&self, row: usize, column: usize, (across, down): Point) -> Point {
        let along =
            |row: usize| between(self.nodes[row][column], self.nodes[row][column + 1], across);
        between(along(row), along(row + 1), down)
    }

    /// The same grid with straight and even lines, if they nearly all run along the picture's own axes.
    /// Marks and highlights draw a traced line aside, and the lines of a screenshot never bend.
    pub fn squared(self) -> Self {
        let columns = self.even_places(|column, row| self.nodes[row][column].0);
        let rows = self.even_places(|row, column| self.nodes[row][column].1);
        let (Some(xs), Some(ys)) = (columns, rows) else { return self };
        Self { nodes: ys.map(|y| xs.map(|x| (x, y))), ..self }
    }

    /// Where each of ten lines lies, if it has much the same `place` at each of its crossings.
    fn even_places(&self, place: impl Fn(usize, usize) -> f32) -> Option<[f32; 10]> {
        let middles: [f32; 10] = array::from_fn(|line| median((0..10).map(|at| place(line, at))));
        let drift = median((1..9).map(|line| place(line, 8) - place(line, 1)));
        let bow = median((1..9).map(|line| place(line, 4) - place(line, 1)));
        let pitch = median((1..6).map(|line| (middles[line + 3] - middles[line]) / 3.0));
        let first = median((1..9).map(|line| middles[line] - line as f32 * pitch));
        let even = |line: usize| {
            let due = first + line as f32 * pitch;
            if (middles[line] - due).abs() < STRAIGHT * pitch { middles[line] } else { due }
        };
        (drift.abs().max(bow.abs()) < STRAIGHT * pitch / 2.0).then(|| array::from_fn(even))
    }

    /// The same grid, seen so that what it shows is turned by a quarter, clockwise.
    pub fn turned(&self) -> Self {
        let nodes = array::from_fn(|row| array::from_fn(|column| self.nodes[9 - column][row]));
        Self { nodes, ..*self }
    }
}

/// The clarity that `quad` has as a grid of `size` cells to a side.
pub fn clarity_as_grid_of(size: usize, picture: &Picture<'_>, quad: Quad) -> f32 {
    let Some(square) = Square::new(size, picture, quad) else { return 0.0 };
    let [upright, level] = square.families();
    upright.clarity().min(level.clarity())
}

/// The lines between boxes count double. Some apps draw no others.
pub fn weight_of_line(line: usize, size: usize) -> f32 {
    if size == 9 && (line == 3 || line == 6) { 2.0 } else { 1.0 }
}

fn perimeter(quad: Quad) -> f32 {
    (0..4).map(|corner| distance(quad[corner], quad[(corner + 1) % 4])).sum()
}

/// A quad of the picture, made square.
struct Square {
    size: usize,
    /// From cells, counted from the grid's corner, to the picture.
    projection: Projection,
    shades: Vec<f32>,
}

impl Square {
    fn new(size: usize, picture: &Picture<'_>, quad: Quad) -> Option<Self> {
        let (cells, mean_side) = (size as f32, perimeter(quad) / 4.0);
        let is_fair = |corner: usize| {
            (0.5..2.0).contains(&(distance(quad[corner], quad[(corner + 1) % 4]) / mean_side))
        };
        if !(0..4).all(is_fair) {
            return None;
        }
        let corners = [(0.0, 0.0), (cells, 0.0), (cells, cells), (0.0, cells)];
        let projection = Projection::from_control_points(corners, quad)?;
        let level = picture.level_for(mean_side / (cells * PITCH as f32));
        let side = (size + 2) * PITCH;
        let in_cells = |pixel: usize| pixel as f32 / PITCH as f32 - 1.0;
        let mut shades = Vec::with_capacity(side * side);
        for y in 0..side {
            shades
                .extend((0..side).map(|x| level.shade_at(projection * (in_cells(x), in_cells(y)))));
        }
        Some(Self { size, projection, shades })
    }

    /// The lines that run down, and those that run across.
    fn families(&self) -> [Family; 2] {
        let side = (self.size + 2) * PITCH;
        [
            Family::new(self.size, |across, along| self.shades[along * side + across]),
            Family::new(self.size, |across, along| self.shades[across * side + along]),
        ]
    }
}

/// The lines of a square that run one way.
struct Family {
    /// For each cell along them, margins too, and each pixel across: the contrast of a line there.
    contrasts: Vec<Vec<f32>>,
    /// For each line, its pixel in each cell of the grid.
    lines: Vec<Vec<usize>>,
}

impl Family {
    fn new(size: usize, shade: impl Fn(usize, usize) -> f32) -> Self {
        let contrasts = (0..size + 2).map(|cell| contrasts_in(cell, size, &shade)).collect();
        let mut family = Self { contrasts, lines: Vec::new() };
        family.lines = (1..=size + 1).map(|line| family.best_path(line * PITCH)).collect();
        family
    }

    /// The path near `place` that has the most contrast for the least bending.
    fn best_path(&self, place: usize) -> Vec<usize> {
        const WIDTH: usize = 2 * REACH + 1;
        let cells = &self.contrasts[1..self.contrasts.len() - 1];
        let (mut totals, mut origins) = ([0.0; WIDTH], Vec::new());
        for contrasts in cells {
            let bent = |from: usize, to: usize| {
                totals[from] - COST_OF_BENDING * from.abs_diff(to).pow(2) as f32
            };
            let from: [usize; WIDTH] = array::from_fn(|to| best_of(WIDTH, |from| bent(from, to)));
            totals = array::from_fn(|to| {
                let gain = (contrasts[place + to - REACH] / FAINT).ln_1p();
                bent(from[to], to) + gain - COST_OF_STRAYING * to.abs_diff(REACH) as f32
            });
            origins.push(from);
        }
        let (mut path, mut offset) = (Vec::new(), best_of(WIDTH, |offset| totals[offset]));
        for from in origins.iter().rev() {
            path.push(place + offset - REACH);
            offset = from[offset];
        }
        path.reverse();
        path
    }

    /// How far `line` is off its place, in cells, where line number `crossing` of the other family meets it.
    fn offset_at_crossing(&self, line: usize, crossing: usize) -> f32 {
        let path = &self.lines[line];
        let (before, after) =
            (path[crossing.saturating_sub(1)], path[crossing.min(path.len() - 1)]);
        (before + after) as f32 / (2 * PITCH) as f32 - (line + 1) as f32
    }

    fn clarity(&self) -> f32 {
        let size = self.lines.len() - 1;
        let presence_along = |path: &[usize]| {
            let cells = path.iter().zip(&self.contrasts[1..]);
            cells.map(|(&pixel, contrasts)| presence(contrasts[pixel])).sum::<f32>() / size as f32
        };
        let (mut present, mut weights) = (0.0, 0.0);
        for (line, path) in self.lines.iter().enumerate() {
            present += weight_of_line(line, size) * presence_along(path);
            weights += weight_of_line(line, size);
        }
        let midway =
            (1..=size).map(|cell| presence_along(&self.best_path(cell * PITCH + PITCH / 2)));
        present / weights - midway.sum::<f32>() / size as f32
    }

    /// The strength of the inner lines in the weaker of the end cells, against that in all the cells.
    fn reach(&self) -> f32 {
        let size = self.lines.len() - 1;
        let strength = |cell: usize| -> f32 {
            let inner = self.lines[1..size].iter();
            inner.map(|path| (self.contrasts[cell + 1][path[cell]] / FAINT).ln_1p()).sum()
        };
        let mean = (0..size).map(strength).sum::<f32>() / size as f32;
        (strength(0).min(strength(size - 1)) / mean.max(f32::EPSILON)).min(1.0)
    }

    /// Whether the lines go on through the margin at either end.
    fn goes_on(&self) -> bool {
        let last = self.lines.len() - 2;
        [(0, 0), (last + 2, last)].into_iter().any(|(margin, cell)| {
            let is_as_strong = |path: &&Vec<usize>| {
                let (pixel, beyond) = (path[cell], &self.contrasts[margin]);
                let strongest = beyond[pixel - 1..=pixel + 1].iter().copied().fold(0.0, f32::max);
                strongest > FAINT.max(self.contrasts[cell + 1][pixel] / 2.0)
            };
            self.lines.iter().filter(is_as_strong).count() + 1 >= self.lines.len()
        })
    }
}

/// For each pixel across one row of cells, the contrast of a line that runs through all of that row. The
/// stroke of a digit does not, so it has none.
fn contrasts_in(cell: usize, size: usize, shade: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    const BAND: usize = 3;
    const HALF_WIDTH: usize = 3;
    // Some apps break their lines at the crossings. But the digits of a smaller grid often fill their cells.
    let (side, inset) = ((size + 2) * PITCH, if size == 9 { 3 } else { 1 });
    let bands = [inset, PITCH / 2 - 2, PITCH - inset - BAND + 1].map(|start| {
        let rows = cell * PITCH + start..cell * PITCH + start + BAND;
        let mean = |across: usize| {
            rows.clone().map(|along| shade(across, along)).sum::<f32>() / BAND as f32
        };
        Vec::from_iter((0..side).map(mean))
    });
    let mut contrasts = vec![0.0; side];
    for at in HALF_WIDTH..side - HALF_WIDTH {
        let [a, b, c] = bands
            .each_ref()
            .map(|band| band[at] - (band[at - HALF_WIDTH] + band[at + HALF_WIDTH]) / 2.0);
        let (lighter, darker) = (a.min(b).min(c), -a.max(b).max(c));
        contrasts[at] = lighter.max(darker).max(0.0);
    }
    contrasts
}

fn presence(contrast: f32) -> f32 {
    contrast / (contrast + FAINT)
}

/// The index below `len` with the highest `value`.
fn best_of(len: usize, value: impl Fn(usize) -> f32) -> usize {
    (1..len).fold(0, |best, index| if value(index) > value(best) { index } else { best })
}
