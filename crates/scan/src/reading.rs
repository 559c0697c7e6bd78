//! From a picture to what it says.

use std::ptr;

use image::RgbImage;
use ninebit_core::{CellSet, DigitSet, Grid, Marks, Progress};

use crate::ScanError;
use crate::authorship::authorship;
use crate::close_calls::settle;
use crate::locate::{self, Mesh};
use crate::picture::Picture;
use crate::sight::{Sight, cells_where};

/// The grid is looked for in a copy of at most so many pixels, and if it is not found, in a larger one.
const SEARCHES: [usize; 2] = [420_000, 1_700_000];
const OTHER_MESHES: usize = 2;

/// A sight that is this plausible is a puzzle, and no other mesh is looked at.
const CONVINCING: i32 = 16;
/// One that is no more plausible than this is none.
const IMPLAUSIBLE: i32 = 0;

/// Some digits are so small that they pass for marks or blots, unless only so much of the cell is seen.
const CLOSE_UPS: [f32; 2] = [0.7, 0.55];

/// What a picture of a puzzle says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The digits of the puzzle itself.
    pub givens: Grid,
    /// The player's digits.
    pub entries: Grid,
    /// The player's small digits in each blank.
    pub marks: Marks,
    /// The cells to compare with the picture: their digit, their marks, or whether they are givens.
    pub doubtful: CellSet,
    /// The cells that were hard to make out, and in which just one reading gives the puzzle one solution.
    pub settled: CellSet,
    mesh: Mesh,
}

/// Reads the puzzle in a photograph or a screenshot. Its grid may be turned, at an angle or curved.
///
/// # Errors
///
/// If the picture shows no classic 9x9 Sudoku.
pub fn read(image: &RgbImage) -> Result<Reading, ScanError> {
    if image.width().min(image.height()) < 9 {
        return Err(ScanError::NoGrid);
    }
    let picture = Picture::new(image);
    match best_sight(&picture) {
        Some(sight) if sight.mesh.is_part_of_larger => Err(ScanError::OtherSize),
        Some(sight) if sight.has_cages() => Err(ScanError::Cages),
        Some(sight) if sight.plausibility() > IMPLAUSIBLE => Ok(Reading::of(sight)),
        _ if locate::has_smaller_grid(&picture, SEARCHES[0]) => Err(ScanError::OtherSize),
        _ => Err(ScanError::NoGrid),
    }
}

fn best_sight(picture: &Picture<'_>) -> Option<Sight> {
    let (mut sights, mut searches) = (Vec::new(), SEARCHES.to_vec());
    // A small picture has no larger copy to look in.
    searches.dedup_by_key(|pixels| picture.level_within(*pixels).shades.len());
    for pixels in searches {
        let meshes = locate::meshes(picture, pixels);
        let Some((best, others)) = meshes.split_first() else { continue };
        let of_best = [1.0].into_iter().chain(CLOSE_UPS).map(|share| (best, share));
        for (mesh, share) in of_best.chain(others.iter().take(OTHER_MESHES).map(|mesh| (mesh, 1.0)))
        {
            let sight = Sight::new(picture, mesh, share);
            if sight.plausibility() >= CONVINCING || sight.has_cages() {
                return Some(sight);
            }
            // Any other mesh is more likely a piece of the grid, with fewer cells to be unsure of.
            sights.extend(ptr::eq(mesh, best).then_some(sight));
        }
    }
    sights.into_iter().rev().max_by_key(Sight::plausibility)
}

impl Reading {
    fn of(sight: Sight) -> Self {
        let (digits, authors) = (sight.digits(), authorship(&sight));
        let marked = cells_where(|cell| !sight.marks(cell).is_empty()) - digits.filled();
        let of_player = authors.entries | marked;
        let givens = settle(&sight, !of_player);
        let blanks = !(givens.grid.filled() | authors.entries);
        let unsure_marks = blanks & cells_where(|cell| sight.has_doubtful_marks(cell));
        Self {
            givens: givens.grid,
            entries: Grid::from_fn(|cell| {
                digits.get(cell).filter(|_| authors.entries.contains(cell))
            }),
            marks: Marks::from_fn(|cell| {
                if marked.contains(cell) { sight.marks(cell) } else { DigitSet::EMPTY }
            }),
            doubtful: givens.doubtful
                | authors.doubtful
                | unsure_marks
                | (sight.close_calls() & of_player),
            settled: givens.settled - unsure_marks - authors.doubtful,
            mesh: sight.mesh,
        }
    }

    /// How far the player has come. Their marks are candidates if every blank has some, and otherwise notes.
    pub fn progress(&self) -> Progress {
        let filled = Grid::from_fn(|cell| self.givens.get(cell).or(self.entries.get(cell)));
        Progress::new(filled).with_marks(&self.marks)
    }

    /// The grid of the `image` that this was read from, flat and the right way up, with cells of 60 pixels.
    pub fn straightened(&self, image: &RgbImage) -> RgbImage {
        const PITCH: u32 = 60;
        if image.is_empty() {
            return RgbImage::new(9 * PITCH, 9 * PITCH);
        }
        let picture = Picture::new(image);
        RgbImage::from_fn(9 * PITCH, 9 * PITCH, |x, y| {
            let (row, column) = ((y / PITCH) as usize, (x / PITCH) as usize);
            let share = |pixel: u32, within: f32| ((pixel % PITCH) as f32 + within) / PITCH as f32;
            // Four samples to a pixel keep thin lines whole.
            let samples =
                [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(dx, dy)| {
                    picture.colour_at(self.mesh.point_in(row, column, (share(x, dx), share(y, dy))))
                });
            [0, 1, 2]
                .map(|channel| (samples.iter().map(|it| it[channel]).sum::<f32>() / 4.0) as u8)
                .into()
        })
    }
}
