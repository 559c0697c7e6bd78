//! Exit codes.

use ninebit_candidates::results::Status;

/// How a run went. The highest that is met gives the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success,
    /// The input was read, and the answer is no: a puzzle is not unique, say.
    Negative,
    /// Unreadable input, bad usage or an I/O failure.
    Failure,
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::Negative => 1,
            Self::Failure => 2,
        }
    }
}

impl From<Status> for Exit {
    #[inline]
    fn from(status: Status) -> Self {
        match status {
            Status::Unique | Status::Solved | Status::Listed => Self::Success,
            Status::Rated | Status::OutOfRange => Self::Success,
            Status::Invalid => Self::Failure,
            _ => Self::Negative,
        }
    }
}
