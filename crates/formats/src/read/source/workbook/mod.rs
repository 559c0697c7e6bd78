//! The sheets of a workbook.

mod builder;
mod ods;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::read::limits::{self, too_large};
use crate::{ReadError, Result};
use builder::{Rows, damaged};

/// The rows of an `.xlsx` or `.ods` file, sheet after sheet.
pub fn rows(input: impl Read) -> Result<Rows> {
    let (mut zip, mut room) = (Vec::new(), limits::DOCUMENT as u64);
    if input.take(room + 1).read_to_end(&mut zip).map_err(ReadError::new)? > limits::DOCUMENT {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(Cursor::new(&zip)).map_err(damaged)?;
    // The sizes that an archive declares may be false, so unpack it once to measure it.
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    let is_xlsx = archive.index_for_name("[Content_Types].xml").is_some();
    let sheets = match archive.by_name("content.xml") {
        Ok(content) => ods::sheets(&io::read_to_string(content).map_err(damaged)?),
        Err(_) if is_xlsx => xlsx::sheets(&zip),
        Err(_) => Err(error!("a zip archive that is not a workbook").hint("unpack it first")),
    };
    Ok(Box::new(sheets?.into_iter().flatten()))
}
