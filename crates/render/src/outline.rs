//! The outline of any set of cells.

use ninebit_core::{Cell, CellSet};

/// A straight piece of an outline, from one point to another. A cell's side is 1, from the top left.
pub type Edge = [[f32; 2]; 2];

/// The edges of the outline that runs `inset` within the border of `cells`.
pub fn edges(cells: CellSet, inset: f32) -> Vec<Edge> {
    let has = |x: i32, y: i32| {
        (0..9).contains(&x)
            && (0..9).contains(&y)
            && cells.contains(Cell::ALL[(9 * y + x) as usize])
    };
    let mut edges = Vec::new();
    for (x, y) in cells.iter().map(|cell| (cell.index() as i32 % 9, cell.index() as i32 / 9)) {
        for (out_x, out_y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            if has(x + out_x, y + out_y) {
                continue;
            }
            let end = |(along_x, along_y): (i32, i32)| {
                let reach = match (
                    has(x + along_x, y + along_y),
                    has(x + along_x + out_x, y + along_y + out_y),
                ) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    // The outline turns outwards here.
                    (true, true) => 0.5 + inset,
                };
                [(x, out_x, along_x), (y, out_y, along_y)].map(|(at, out, along)| {
                    at as f32 + 0.5 + out as f32 * (0.5 - inset) + along as f32 * reach
                })
            };
            edges.push([end((-out_y.abs(), -out_x.abs())), end((out_y.abs(), out_x.abs()))]);
        }
    }
    edges
}
