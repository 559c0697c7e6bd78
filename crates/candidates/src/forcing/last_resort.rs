//! A step for any position with one solution, where a good chain will do instead of the best.

use ninebit_core::{Cancelled, Solution};

use super::board::MARKS;
use super::engine::Engine;
use super::graph::Graph;
use super::method::Method;
use super::proof::Proof;
use crate::Position;

/// From the easiest to follow. Each method has the number of candidates to try, and the number of
/// refutations to choose the shortest from.
const LADDER: [(Method, usize, usize); 5] = [
    (Method::Dynamic, MARKS, MARKS),
    (Method::DynamicPlus, MARKS, MARKS),
    (Method::NestedSimple, 160, MARKS),
    (Method::NestedDynamic, 96, 16),
    (Method::Unbounded, MARKS, 1),
];

/// Refutes some candidate that is not in `solution`, with as little nesting as will do.
pub fn refute_any(
    engine: &mut Engine,
    position: &Position,
    solution: &Solution,
) -> Result<Option<Proof>, Cancelled> {
    let graph = Graph::new(position);
    let mut suspects = engine.by_promise(&graph)?;
    suspects.retain(|mark| solution[mark.cell()] != mark.digit());
    for (method, tries, choice) in LADDER {
        let mut proofs = Vec::new();
        for &mark in suspects.iter().take(tries) {
            proofs.extend(engine.refute(&graph, method, mark)?);
            if proofs.len() == choice {
                break;
            }
        }
        if let Some(shortest) = proofs.into_iter().min_by_key(|proof| proof.complexity) {
            return Ok(Some(shortest));
        }
    }
    Ok(None)
}
