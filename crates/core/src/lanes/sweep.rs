//! One visit to each box, in all lanes at once.

use fearless_simd::prelude::*;

use super::board::{PIECES, column_triads, row_triads};
use super::rules::{Swept, Triples, counted, supported};
use crate::const_array;

/// A board in each lane: one vector per triad.
pub type Triads<S> = [<S as Simd>::u16s; 8 * PIECES];

/// Each lane's pencil marks, by box and place in the box.
pub type Allowed<S> = [[<S as Simd>::u16s; 9]; 9];

/// A box, and its two bands. Each lists three groups of three triads, that box's own first.
#[derive(Clone, Copy)]
struct Visit {
    block: usize,
    across: [usize; 3],
    down: [usize; 3],
}

/// Diagonal boxes first, so that news crosses the grid in fewer sweeps.
const VISITS: [Visit; 9] = const_array!(9, |turn| {
    let b = [0, 4, 8, 1, 5, 6, 2, 3, 7][turn];
    Visit {
        block: b,
        across: const_array!(3, |n| row_triads(b / 3 * 3 + (b + n) % 3) / 3),
        down: const_array!(3, |n| column_triads((b + 3 * n) % 9) / 3),
    }
});

/// Its `news` are those after the diagonal boxes, whose own have spread already.
#[inline(always)]
pub fn sweep<S: Simd>(
    simd: S,
    triads: &mut Triads<S>,
    allowed: Option<&Allowed<S>>,
    triples: Triples,
) -> Swept<S::u16s> {
    let (mut swept, lines) = (Swept::new(simd), triads.as_chunks_mut::<3>().0);
    for (turn, &Visit { block, across, down }) in VISITS.iter().enumerate() {
        if turn == 3 {
            swept.news = S::u16s::splat(simd, 0);
        }
        let rows = supported([lines[across[0]], lines[across[1]], lines[across[2]]]);
        let columns = supported([lines[down[0]], lines[down[1]], lines[down[2]]]);
        let narrowed = [counted(rows, triples), counted(columns, triples)];
        [lines[across[0]], lines[down[0]]] =
            swept.fill_singles(narrowed, allowed.map(|allowed| &allowed[block]));
    }
    swept
}
