use thiserror::Error;

/// Why a step is not proven. It displays as one clause with no capital.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{cause}")]
pub struct BadStep {
    cause: String,
}

impl BadStep {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string() }
    }
}

/// Fails unless `condition` holds.
pub fn require<S: ToString>(condition: bool, cause: impl FnOnce() -> S) -> Result<(), BadStep> {
    if condition { Ok(()) } else { Err(BadStep::new(cause())) }
}
