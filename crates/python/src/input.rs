//! Python's values as records.

use std::ops::Range;

use ninebit_core::Grid;
use ninebit_formats::{ReadError, Record, read_answer};
use numpy::PyReadonlyArray2;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString, PyTuple};

use crate::call::Call;

/// One puzzle: text in any layout, a picture, the `Path` of either, nine lists, or a list of 81.
pub enum Puzzle {
    Text(Text),
    Digits(Grid),
}

impl Puzzle {
    pub fn record(&self, call: &Call) -> Record {
        match self {
            Self::Text(Text(text)) => call.read(text),
            Self::Digits(grid) => Record::new(*grid),
        }
    }
}

impl FromPyObject<'_, '_> for Puzzle {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() || object.is_instance_of::<PyBytes>() {
            return object.extract().map(Self::Text);
        }
        if let Some(read_bytes) = object.getattr_opt("read_bytes")? {
            return read_bytes.call0()?.extract().map(Self::Text);
        }
        let lists = match object.getattr_opt("tolist")? {
            Some(tolist) => tolist.call0()?,
            None => object.to_owned(),
        };
        if !lists.is_instance_of::<PyList>() && !lists.is_instance_of::<PyTuple>() {
            let found = object.get_type().name()?;
            return Err(PyTypeError::new_err(format!("a puzzle is text or lists, not {found}")));
        }
        let rows = lists.extract::<[[u8; 9]; 9]>().ok();
        let values = rows.and_then(|rows| rows.as_flattened().try_into().ok());
        Ok(match values.or_else(|| lists.extract().ok()).and_then(Grid::from_values) {
            Some(grid) => Self::Digits(grid),
            // The reader knows lists of anything else, or what is wrong with them.
            None => Self::Text(lists.repr()?.extract()?),
        })
    }
}

/// What is said to solve a puzzle: a reply in words, or anything that a puzzle may be.
#[derive(FromPyObject)]
pub enum Answer {
    Reply(Text),
    Grid(Puzzle),
}

impl Answer {
    pub fn grid(&self, givens: &Grid) -> Result<Grid, ReadError> {
        match self {
            Self::Reply(reply) => reply.answer(givens),
            Self::Grid(puzzle) => puzzle.record(&Call::plain()).puzzle.map(|clues| clues.givens()),
        }
    }
}

/// Some rows of a batch, as `_rows.py` has prepared them.
#[derive(FromPyObject)]
pub enum Block<'py> {
    Digits(PyReadonlyArray2<'py, u8>),
    Texts(Vec<Text>),
}

/// A copy of a string or of bytes, which other threads may read.
pub struct Text(Vec<u8>);

impl Text {
    fn answer(&self, givens: &Grid) -> Result<Grid, ReadError> {
        read_answer(&String::from_utf8_lossy(&self.0), givens)
    }
}

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(match object.cast::<PyString>() {
            Ok(text) => text.to_string_lossy().into_owned().into(),
            Err(_) => object.cast::<PyBytes>()?.as_bytes().into(),
        }))
    }
}

/// A block, free of the interpreter.
#[derive(Clone, Copy)]
pub enum Rows<'a> {
    Digits(&'a [[u8; 81]]),
    Texts(&'a [Text]),
}

impl Block<'_> {
    pub fn rows(&self) -> PyResult<Rows<'_>> {
        Ok(match self {
            Self::Digits(array) => Rows::Digits(array.as_slice()?.as_chunks().0),
            Self::Texts(texts) => Rows::Texts(texts),
        })
    }
}

impl Rows<'_> {
    pub fn len(self) -> usize {
        match self {
            Self::Digits(rows) => rows.len(),
            Self::Texts(rows) => rows.len(),
        }
    }

    /// The row at `index` as an answer to a puzzle with these `givens`.
    pub fn answer(self, index: usize, givens: &Grid) -> Result<Grid, ReadError> {
        match self {
            Self::Digits(rows) => {
                Grid::from_values(rows[index]).ok_or_else(|| ReadError::new("a cell is above 9"))
            }
            Self::Texts(rows) => rows[index].answer(givens),
        }
    }

    pub fn records(self, range: Range<usize>, call: &Call) -> Vec<Record> {
        let record = |&values: &[u8; 81]| match Grid::from_values(values) {
            Some(grid) => Record::new(grid),
            None => Record::invalid(ReadError::new("a cell is above 9")),
        };
        match self {
            Self::Digits(rows) => rows[range].iter().map(record).collect(),
            Self::Texts(rows) => rows[range].iter().map(|Text(text)| call.read(text)).collect(),
        }
    }
}
