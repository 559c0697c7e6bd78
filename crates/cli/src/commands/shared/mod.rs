//! What several commands do or say in the same way.

pub mod fault;
pub mod outcome;
pub mod prose;
pub mod reasoning;
pub mod refusal;
