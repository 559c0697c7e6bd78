//! The second stage: what one line is, whatever stands above or below it.

mod cutting;
mod kind;
mod parts;
mod prose;
mod row;
mod value;

pub use cutting::Spacing;
pub use kind::{Kind, classify};
pub use parts::{Part, Parts};
pub use prose::{is_comment, is_title, is_wording, untagged};
pub use row::Row;
pub use value::{continues_value, value_start};
