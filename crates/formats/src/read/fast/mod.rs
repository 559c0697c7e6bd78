//! A short cut for the lines that come by the million. It takes only a `run` of those that the stages
//! would read the same way, and workers may read such runs `ahead`.

mod ahead;
mod run;
mod short_cut;

pub use ahead::{RandomAccess, ReadAhead};
pub use run::{BATCH_LEN, BLOCK, Run};
pub use short_cut::{ShortCut, Taken};
