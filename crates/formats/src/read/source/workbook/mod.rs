//! The sheets of a workbook.

mod builder;
mod ods;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::ReadError;
use crate::read::limits::{self, too_large};
use builder::{Rows, damaged};

/// The sheets of an `.xlsx` or `.ods` file, in order.
pub fn sheets(zip: &[u8]) -> Result<Vec<Rows>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(damaged)?;
    // The sizes that an archive declares may be false, so unpack it once to measure it.
    let mut room = limits::DOCUMENT as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    if let Ok(mut entry) = archive.by_name("content.xml") {
        let mut content = String::new();
        entry.read_to_string(&mut content).map_err(damaged)?;
        return ods::sheets(&content);
    }
    if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err(ReadError::new("a zip archive that is not a workbook").hint("unpack it first"));
    }
    xlsx::sheets(zip)
}
