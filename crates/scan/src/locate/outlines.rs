//! Proposes the corners of the largest stretches of ink.

use super::blobs::Blobs;
use crate::picture::{Point, Quad, distance};

const MOST_PROPOSALS: usize = 3;

/// A grid with a shorter side has cells too small to read.
const SHORTEST_SIDE: f32 = 80.0;

pub fn quads(blobs: &Blobs) -> Vec<Quad> {
    let side = |index: &usize| blobs.all[*index].width().min(blobs.all[*index].height());
    let is_large_ink = |index: &usize| blobs.all[*index].is_ink && side(index) >= SHORTEST_SIDE;
    let mut large: Vec<usize> = (0..blobs.all.len()).filter(is_large_ink).collect();
    large.sort_by(|a, b| side(b).total_cmp(&side(a)));
    large.truncate(MOST_PROPOSALS);

    let mut points = vec![Vec::new(); large.len()];
    for (x, y, label) in blobs.labels.enumerate_pixels() {
        if let Some(rank) = large.iter().position(|&index| index == label[0] as usize) {
            points[rank].push((x as f32 + 0.5, y as f32 + 0.5));
        }
    }
    large
        .iter()
        .zip(&points)
        .filter_map(|(&index, points)| corners(points, blobs.all[index].centre()))
        .collect()
}

/// Two corners lie furthest to either side of the diagonal through the other two.
fn corners(points: &[Point], centre: Point) -> Option<Quad> {
    let furthest = |measure: &dyn Fn(Point) -> f32| {
        points
            .iter()
            .map(|&point| (measure(point), point))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, point)| point)
    };
    let left_of =
        |from: Point, to: Point| furthest(&|(x, y)| (to.1 - from.1) * x - (to.0 - from.0) * y);
    let first = furthest(&|point| distance(point, centre))?;
    let (second, fourth) = (left_of(first, centre)?, left_of(centre, first)?);
    Some([left_of(fourth, second)?, second, left_of(second, fourth)?, fourth])
}
