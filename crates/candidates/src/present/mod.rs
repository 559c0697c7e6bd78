//! Steps and positions as words, tables and scenes.

pub mod diagram;
pub mod listing;
mod page;
pub mod parts;
pub mod report;
pub mod scene;
pub mod walk;
pub mod wording;

pub use page::Page;
