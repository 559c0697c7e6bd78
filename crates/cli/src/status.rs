//! Exit codes.

use std::process::ExitCode;

/// How a run went. The highest status met is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// The input was read, and the answer is no: a puzzle is not unique, say.
    Negative = 1,
    /// Unreadable input, bad usage or an I/O failure.
    Failure = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}
