//! What became of a puzzle: a status in a batch, and an exception by itself.

use ninebit_candidates::results::{ResultRecord, Status};
use ninebit_formats::Record;
use ninebit_jobs::{BadRequest, Refusal};
use pyo3::create_exception;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

create_exception!(ninebit, PuzzleError, PyValueError, "Something is wrong with a puzzle.");
create_exception!(ninebit, UnreadablePuzzle, PuzzleError, "It cannot be read as one puzzle.");
create_exception!(ninebit, MultipleSolutions, PuzzleError, "It has more than one solution.");
create_exception!(ninebit, NoSolution, PuzzleError, "It has no solution.");
create_exception!(ninebit, Conflict, NoSolution, "It has no solution, as two digits clash.");
create_exception!(
    ninebit,
    OutOfRange,
    PuzzleError,
    "Its rating is outside the range that was asked for."
);
create_exception!(ninebit, Unfinished, PuzzleError, "The time ran out before there was a result.");

/// A status crosses to Python as its place here. `None` is that of a job with no search.
const STATUSES: [Option<Status>; 13] = [
    None,
    Some(Status::Unique),
    Some(Status::Multiple),
    Some(Status::None),
    Some(Status::Conflict),
    Some(Status::Invalid),
    Some(Status::Solved),
    Some(Status::Rated),
    Some(Status::Mistake),
    Some(Status::WrongAnswer),
    Some(Status::Unreadable),
    Some(Status::OutOfRange),
    Some(Status::Unfinished),
];

/// The name of each status code.
#[pyfunction]
pub fn statuses() -> Vec<&'static str> {
    STATUSES.map(|status| status.map_or("ok", Status::name)).into()
}

pub fn code(status: Option<Status>) -> u8 {
    STATUSES.iter().position(|&known| known == status).unwrap_or(STATUSES.len() - 1) as u8
}

/// What a job makes of one puzzle.
pub struct Row<T> {
    pub value: Option<T>,
    pub status: Option<Status>,
    pub error: Option<String>,
}

impl<T> Row<T> {
    pub fn ok(value: T) -> Self {
        Self { value: Some(value), status: None, error: None }
    }

    pub fn of(result: &impl ResultRecord, value: Option<T>) -> Self {
        Self { value, status: Some(result.status()), error: result.cause() }
    }

    pub fn invalid(cause: &str) -> Self {
        Self::refused(&Refusal::invalid(cause))
    }

    /// Only a conflict or unreadable input has more to say than its status.
    pub fn refused(refusal: &Refusal) -> Self {
        let error = refusal.status.why_unfit().is_none().then(|| refusal.error.clone());
        Self { value: None, status: Some(refusal.status), error }
    }

    /// This row, where the error of a `record` that could not be read has its place too.
    pub fn placed_in(self, record: &Record) -> Self {
        match &record.puzzle {
            Ok(_) => self,
            Err(error) => Self { value: None, error: Some(error.to_string()), ..self },
        }
    }

    /// The value, if there is one at all.
    pub fn any_value(mut self) -> PyResult<T> {
        self.value.take().ok_or_else(|| self.exception())
    }

    /// The value, unless the puzzle lacks exactly one solution.
    pub fn sound_value(self) -> PyResult<T> {
        match self.status {
            Some(Status::Multiple | Status::None | Status::Conflict) => Err(self.exception()),
            _ => self.any_value(),
        }
    }

    fn exception(self) -> PyErr {
        let why = self.error.or_else(|| Some(self.status?.why_unfit()?.into())).unwrap_or_default();
        match self.status {
            Some(Status::Multiple) => MultipleSolutions::new_err(why),
            Some(Status::None) => NoSolution::new_err(why),
            Some(Status::Conflict) => Conflict::new_err(why),
            Some(Status::OutOfRange) => OutOfRange::new_err("its rating is outside the range"),
            Some(Status::Unfinished) => Unfinished::new_err(why),
            _ => UnreadablePuzzle::new_err(why),
        }
    }
}

/// For an argument that a library has refused.
pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// For options that a job has refused.
pub fn bad_request(error: BadRequest) -> PyErr {
    if error.is_type_error { PyTypeError::new_err(error.message) } else { value_error(error) }
}
