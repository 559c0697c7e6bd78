//! Almost locked sets: some cells of one unit with one more candidate than there are cells. If any
//! one digit is kept out, the set holds all the others.

mod almost_locked;
mod bent;
mod blossom;
mod sue_de_coq;
mod xz;

pub use almost_locked::AlmostLocked;
pub use bent::wxyz_wing;
pub use blossom::death_blossom;
pub use sue_de_coq::sue_de_coq;
pub use xz::xz;
