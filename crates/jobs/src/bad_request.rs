//! What can be wrong with the options of a job.

use std::fmt::Display;

use thiserror::Error;

/// Why a request cannot be met.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
#[non_exhaustive]
pub struct BadRequest {
    /// The cause, which names the options as the frontend spells them.
    pub message: String,
    /// Whether an option does not exist or has the wrong type, and not just a wrong value.
    pub is_type_error: bool,
}

impl BadRequest {
    /// A request that cannot be met for this reason.
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), is_type_error: false }
    }
}
