//! The third stage: which lines belong together.

mod block;
mod grouper;
mod header;
mod list;
mod rows;
mod table;
mod tiling;
mod values;
mod words;

pub use block::Block;
pub use grouper::Grouper;
pub use header::Header;
