//! The large patterns that open the hardest puzzles.

mod cover;
mod exocet;
mod fireworks;
mod locked_sets;
mod tridagon;

pub use exocet::junior_exocet;
pub use fireworks::{quadruple_firework, triple_firework};
pub use locked_sets::{multi_sector, sk_loop};
pub use tridagon::{tridagon, tridagon_chain};
