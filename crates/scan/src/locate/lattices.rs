//! Proposes grids where like patches of paper lie in rows and columns, as the cells of a grid do.

use std::collections::{BTreeMap, VecDeque};

use imageproc::geometric_transformations::Projection;

use super::blobs::{Blob, Blobs};
use crate::picture::{Point, Quad, distance};

/// A picture with more is a texture, and each is compared with all the others.
const MOST_HOLES: usize = 1500;
const FEWEST_CELLS: usize = 20;
const MOST_LATTICES: usize = 3;
const MOST_WINDOWS: usize = 6;

/// The centre of each cell, by its column and its row. Those count from any one cell.
type Lattice = BTreeMap<(i32, i32), Point>;

/// A patch of paper that may be a cell.
#[derive(Clone, Copy)]
struct Hole {
    centre: Point,
    side: f32,
}

pub fn quads(blobs: &Blobs) -> Vec<Quad> {
    let mut holes: Vec<Hole> = blobs.all.iter().filter_map(as_hole).collect();
    holes.sort_by(|a, b| b.side.total_cmp(&a.side));
    holes.truncate(MOST_HOLES);

    let (mut lattices, mut is_taken) = (Vec::new(), vec![false; holes.len()]);
    for seed in 0..holes.len() {
        if is_taken[seed] || lattices.len() == MOST_LATTICES {
            continue;
        }
        let members = grow(&holes, seed);
        if members.len() >= FEWEST_CELLS {
            members.values().for_each(|&index| is_taken[index] = true);
            lattices.push(
                members.into_iter().map(|(place, index)| (place, holes[index].centre)).collect(),
            );
        }
    }
    lattices.iter().flat_map(|lattice| windows(lattice).unwrap_or_default()).collect()
}

fn as_hole(blob: &Blob) -> Option<Hole> {
    let (width, height) = (blob.width(), blob.height());
    let is_squarish = width.max(height) < 2.0 * width.min(height);
    let is_solid = blob.pixels as f32 > 0.35 * width * height;
    (!blob.is_ink && blob.pixels >= 50 && is_squarish && is_solid)
        .then(|| Hole { centre: blob.centre(), side: (width * height).sqrt() })
}

/// The holes that can be reached from `seed` by steps of one cell, each by its place.
fn grow(holes: &[Hole], seed: usize) -> BTreeMap<(i32, i32), usize> {
    let mut members = BTreeMap::from([((0, 0), seed)]);
    let mut queue =
        VecDeque::from_iter(axes_at(holes, holes[seed]).map(|axes| ((0, 0), seed, axes)));
    while let Some(((column, row), index, axes)) = queue.pop_front() {
        let (x, y) = holes[index].centre;
        for (axis, sign) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
            let place = if axis == 0 { (column + sign, row) } else { (column, row + sign) };
            if members.contains_key(&place) || members.len() >= MOST_HOLES {
                continue;
            }
            let (sign, (dx, dy)) = (sign as f32, axes[axis]);
            let expected = (x + sign * dx, y + sign * dy);
            let reach = 0.22 * dx.hypot(dy);
            let is_there = |hole: &Hole| {
                (hole.centre.0 - expected.0).abs() < reach
                    && (hole.centre.1 - expected.1).abs() < reach
                    && are_alike(*hole, holes[index])
            };
            let Some(found) = holes.iter().position(is_there) else { continue };
            // The steps change across the grid, with perspective and with the curve of the paper.
            let (mut axes, (found_x, found_y)) = (axes, holes[found].centre);
            axes[axis] = ((dx + sign * (found_x - x)) / 2.0, (dy + sign * (found_y - y)) / 2.0);
            members.insert(place, found);
            queue.push_back((place, found, axes));
        }
    }
    members
}

fn are_alike(one: Hole, other: Hole) -> bool {
    one.side.max(other.side) < 1.35 * one.side.min(other.side)
}

/// The steps to the next column and to the next row, by the nearest neighbours of `own`.
fn axes_at(holes: &[Hole], own: Hole) -> Option<[Point; 2]> {
    let step_to = |hole: &Hole| (hole.centre.0 - own.centre.0, hole.centre.1 - own.centre.1);
    let length = |step: &Point| distance(*step, (0.0, 0.0));
    let is_close = |step: &Point| {
        step.0.abs().max(step.1.abs()) < 1.7 * own.side && length(step) > 0.5 * own.side
    };
    let mut steps: Vec<Point> =
        holes.iter().filter(|&&it| are_alike(it, own)).map(step_to).filter(is_close).collect();
    steps.sort_by(|a, b| length(a).total_cmp(&length(b)));

    let across = *steps.first()?;
    let sine =
        |step: &Point| (across.0 * step.1 - across.1 * step.0) / (length(&across) * length(step));
    let down = *steps.iter().find(|step| sine(step).abs() > 0.85)?;
    Some([across, if sine(&down) > 0.0 { down } else { (-down.0, -down.1) }])
}

/// The blocks of nine by nine cells that cover most of `lattice`.
fn windows(lattice: &Lattice) -> Option<Vec<Quad>> {
    let extreme = |(right, down): (i32, i32)| {
        lattice.iter().max_by_key(|((column, row), _)| right * column + down * row)
    };
    let [a, b, c, d] = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(extreme);
    let corners = [a?, b?, c?, d?];
    let places = corners.map(|(&(column, row), _)| (column as f32 + 0.5, row as f32 + 0.5));
    let projection = Projection::from_control_points(places, corners.map(|(_, &centre)| centre))?;

    let starts = |places: Vec<i32>| {
        let (first, last) = (*places.iter().min()?, *places.iter().max()?);
        Some(first.min(last - 8)..=first.max(last - 8))
    };
    let columns = starts(lattice.keys().map(|place| place.0).collect())?;
    let rows = starts(lattice.keys().map(|place| place.1).collect())?;
    let mut windows: Vec<_> =
        columns.flat_map(|left| rows.clone().map(move |top| (left, top))).collect();
    windows.sort_by_cached_key(|&(left, top)| {
        let is_inside = |(column, row): (i32, i32)| {
            (left..left + 9).contains(&column) && (top..top + 9).contains(&row)
        };
        lattice.keys().filter(|&&place| !is_inside(place)).count()
    });
    let quad = |&(left, top): &(i32, i32)| {
        [(0, 0), (9, 0), (9, 9), (0, 9)]
            .map(|(x, y)| projection * ((left + x) as f32, (top + y) as f32))
    };
    Some(windows.iter().take(MOST_WINDOWS).map(quad).collect())
}
