//! Finds the grid. Three searches propose its four corners, and `mesh` follows the lines within those
//! to see how good each proposal is.
//!
//! | Search | Goes by | Is best for |
//! | --- | --- | --- |
//! | `upright` | evenly spaced lines along the picture's own axes | screenshots, with or without a border |
//! | `outlines` | the corners of a large stretch of ink | blurred photos |
//! | `lattices` | rows of like patches of paper | grids that touch other print |

mod blobs;
mod lattices;
mod mesh;
mod outlines;
mod upright;

pub use mesh::Mesh;

use crate::picture::{Picture, Quad, distance};
use blobs::{Blobs, Ink};

/// Below this clarity, there is no grid.
const FAINTEST: f32 = 0.15;

/// Above this clarity, there surely is a grid.
const CLEAR: f32 = 0.55;

/// The meshes that may be a grid, the likeliest first. It looks at a copy of at most so many `pixels`.
pub fn meshes(picture: &Picture<'_>, pixels: usize) -> Vec<Mesh> {
    let mut traced: Vec<Mesh> = Vec::new();
    for quad in proposals(picture, pixels, 9) {
        traced.extend(Mesh::trace(picture, quad).filter(|mesh| mesh.clarity > FAINTEST));
    }
    traced.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    if let Some(best) = traced.first_mut() {
        *best = refined(picture, best.clone());
    }

    let mut distinct: Vec<Mesh> = Vec::new();
    for mesh in traced {
        if !distinct
            .iter()
            .any(|other| is_near(other.corners(), mesh.corners(), 0.4 * mesh.pitch()))
        {
            distinct.push(mesh.squared());
        }
    }
    distinct
}

/// The corners of a mesh are better than those that it was traced from, and it may be a cell off.
fn refined(picture: &Picture<'_>, mut best: Mesh) -> Mesh {
    let steps = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (0.0, 0.0)];
    let tries = if best.is_whole() { &[] } else { &steps[..] };
    for &step in [(0.0, 0.0)].iter().chain(tries) {
        let moved = Mesh::trace(picture, best.corners_moved_by(step));
        best = moved.filter(|moved| moved.merit() > best.merit()).unwrap_or(best);
    }
    best
}

/// Whether the picture has a clear grid of 4, 6 or 8 cells to a side.
pub fn has_smaller_grid(picture: &Picture<'_>, pixels: usize) -> bool {
    [4, 6, 8].into_iter().any(|size| {
        let mut quads = proposals(picture, pixels, size).into_iter();
        quads.any(|quad| mesh::clarity_as_grid_of(size, picture, quad) > CLEAR)
    })
}

fn proposals(picture: &Picture<'_>, pixels: usize, size: usize) -> Vec<Quad> {
    let level = picture.level_within(pixels);
    let mut quads = upright::quads(&level.shades, size);
    for blobs in Blobs::of(&level.shades, [Ink::Dark, Ink::Light]) {
        quads.extend(outlines::quads(&blobs));
        quads.extend(lattices::quads(&blobs));
    }
    let mut distinct: Vec<Quad> = Vec::new();
    for quad in quads {
        let mut quad = quad.map(|(x, y)| (x * level.scale, y * level.scale));
        let top_left =
            (0..4).min_by(|&a, &b| (quad[a].0 + quad[a].1).total_cmp(&(quad[b].0 + quad[b].1)));
        quad.rotate_left(top_left.unwrap_or(0));
        let tolerance = distance(quad[0], quad[1]) / 100.0;
        if !distinct.iter().any(|&other| is_near(other, quad, tolerance)) {
            distinct.push(quad);
        }
    }
    distinct
}

fn is_near(one: Quad, other: Quad, tolerance: f32) -> bool {
    one.into_iter().zip(other).all(|(a, b)| distance(a, b) < tolerance)
}
