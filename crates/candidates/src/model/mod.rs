//! The values that every other layer speaks of: a position, a step and its evidence.

mod bit_matrix;
mod bit_set;
mod candidate;
mod chain;
mod effect;
mod explanation;
mod geometry;
mod illustrated;
pub(crate) mod names;
pub(crate) mod outline;
mod parts;
mod position;
mod premise;
mod step;

pub(crate) use bit_matrix::BitMatrix;
pub(crate) use bit_set::BitSet;
pub use candidate::Candidate;
pub use chain::{Chain, Link, Node};
pub use effect::Effect;
pub use explanation::Explanation;
pub(crate) use geometry::{
    bits, cell_at, cells_at, common_peers, common_units, distance, has_two, seen_by_any,
};
pub use illustrated::{Arrow, Illustrated, Role};
pub use parts::{Cases, Escape, Firework, MedusaEnd, Petal, Subset};
pub use position::Position;
pub(crate) use position::{allowed_by, solver_until};
pub use premise::Premise;
#[cfg(feature = "serde")]
pub(crate) use step::StepForm;
pub use step::{Cause, Evidence, Forcing, Inference, Step};
