//! A photograph or a screenshot, as the record of its one puzzle.

use std::io::Read;

use ninebit_core::{Grid, Marks};

use crate::read::limits::{DOCUMENT, MIB};
use crate::{Picture, ReadError, Record, Result};

pub fn record(input: impl Read) -> Result<Record> {
    let mut bytes = Vec::new();
    if input.take(DOCUMENT as u64 + 1).read_to_end(&mut bytes).map_err(ReadError::new)? > DOCUMENT {
        return Err(error!("the picture is larger than {} MiB", DOCUMENT / MIB));
    }
    let reading = ninebit_scan::read_file(&bytes).map_err(ReadError::new)?;
    let ninebit_scan::Reading { givens, entries, marks, doubtful, settled, .. } = reading;
    let record =
        Record::new(givens).with_picture(Picture { givens, entries, marks, doubtful, settled });
    let is_begun = entries != Grid::EMPTY || marks != Marks::EMPTY;
    Ok(if is_begun { record.with_progress(reading.progress()) } else { record })
}
