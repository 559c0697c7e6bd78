//! The pixels of one cell, and how its digit is printed.

use std::array;

use ninebit_core::Cell;

use crate::locate::Mesh;
use crate::picture::{Picture, Point};

/// The pixels to a side.
pub const SIDE: usize = 48;

/// So many pixels at each edge may be the lines of the grid.
const BORDER: usize = 6;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// The part of a cell that is looked at.
#[derive(Clone, Copy)]
pub struct Frame {
    /// How much of the side of the cell it has.
    pub share: f32,
    /// How far it is from the middle, in cells.
    pub offset: Point,
}

pub struct Patch<'a> {
    picture: &'a Picture<'a>,
    points: Vec<Point>,
    /// By how much each pixel is lighter than the paper.
    lightness: Vec<f32>,
    /// The lightness of the ink. It is below zero for dark ink.
    strongest: f32,
    /// How much the shade of the paper varies. In a screenshot it does not.
    pub grain: f32,
}

/// How a cell looks, whatever its digit is.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub ink: Colour,
    pub paper: Colour,
    /// The width of the strokes, in pixels of the patch.
    pub weight: f32,
    /// In those pixels too.
    pub height: f32,
}

impl<'a> Patch<'a> {
    pub fn cut(picture: &'a Picture<'a>, mesh: &Mesh, cell: Cell, frame: Frame) -> Self {
        let Frame { share, offset: (right, down) } = frame;
        let level = picture.level_for(share * mesh.pitch() / SIDE as f32);
        let at = |pixel: usize| 0.5 + share * ((pixel as f32 + 0.5) / SIDE as f32 - 0.5);
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let point = |index: usize| {
            mesh.point_in(row, column, (at(index % SIDE) + right, at(index / SIDE) + down))
        };
        let points: Vec<Point> = (0..SIDE * SIDE).map(point).collect();
        let shades: Vec<f32> = points.iter().map(|&point| level.shade_at(point)).collect();

        let mut sorted: Vec<f32> = inner().map(|index| shades[index]).collect();
        sorted.sort_unstable_by(f32::total_cmp);
        let (paper, len) = (sorted[sorted.len() / 2], sorted.len());
        // A few pixels are left out at each end, as they may be specks.
        let (darkest, lightest) = (sorted[4] - paper, sorted[len - 5] - paper);
        Self {
            picture,
            points,
            lightness: shades.iter().map(|shade| shade - paper).collect(),
            strongest: if lightest > -darkest { lightest } else { darkest },
            grain: sorted[len * 6 / 10] - sorted[len * 4 / 10],
        }
    }

    /// By how many shades the ink differs from the paper.
    pub fn contrast(&self) -> f32 {
        self.strongest.abs()
    }

    /// The pixels with paper as 0 and ink as 1, in any theme. A contrast below `floor` stays faint, as
    /// it is grain or shows through from the back. This must match `ink_of` in `training/cells.py`.
    pub fn ink(&self, floor: f32) -> Vec<f32> {
        let scale = self.contrast().max(floor).copysign(self.strongest);
        self.lightness.iter().map(|lightness| (lightness / scale).clamp(-1.0, 1.5)).collect()
    }

    pub fn style(&self) -> Style {
        // The faint edge of a highlight or a tile is no ink.
        let ink: Vec<f32> =
            self.ink(1.0).iter().map(|ink| (2.0 * ink - 0.5).clamp(0.0, 1.0)).collect();
        let colours = |is_wanted: &dyn Fn(usize) -> bool| {
            let wanted = inner().filter(|&index| is_wanted(index));
            Vec::from_iter(wanted.map(|index| self.picture.colour_at(self.points[index])))
        };
        let paper = mean(&colours(&|index| self.lightness[index].abs() <= self.grain + 0.5));
        // Only the core of a stroke has the ink's own colour.
        let mut inked = colours(&|index| ink[index] > 0.9);
        inked.sort_by(|a, b| difference(*b, paper).total_cmp(&difference(*a, paper)));
        inked.truncate(inked.len().div_ceil(4));

        // A stroke's area is its width times half of its outline.
        let slope =
            |at: usize| (ink[at + 1] - ink[at - 1]).hypot(ink[at + SIDE] - ink[at - SIDE]) / 2.0;
        let (area, outline): (f32, f32) =
            (inner().map(|at| ink[at]).sum(), inner().map(slope).sum());
        let rows = ink.chunks(SIDE).take(SIDE - BORDER / 2).skip(BORDER / 2);
        let height =
            rows.filter(|row| row[BORDER..SIDE - BORDER].iter().any(|&it| it > 0.5)).count();
        Style {
            ink: mean(&inked),
            paper,
            weight: 2.0 * area / outline.max(1.0),
            height: height as f32,
        }
    }
}

pub fn difference(one: Colour, other: Colour) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum::<f32>().sqrt()
}

fn mean(colours: &[Colour]) -> Colour {
    array::from_fn(|channel| {
        colours.iter().map(|it| it[channel]).sum::<f32>() / colours.len().max(1) as f32
    })
}

/// The indexes of the pixels within the border.
fn inner() -> impl Iterator<Item = usize> {
    (BORDER..SIDE - BORDER).flat_map(|y| (BORDER..SIDE - BORDER).map(move |x| y * SIDE + x))
}
