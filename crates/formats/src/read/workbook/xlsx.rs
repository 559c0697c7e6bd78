//! Excel workbooks.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::sheet::{Sheet, SheetWriter, damaged, number};
use crate::ReadError;
use crate::read::container::too_large;

/// Sheets may all point at the same large part of the file, which its size would count only once.
const MOST_CELLS: usize = 20_000_000;

pub fn sheets(zip: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(zip)).map_err(damaged)?;
    let all = workbook.sheets_metadata().iter();
    let names: Vec<_> =
        all.filter(|s| s.typ == SheetType::WorkSheet).map(|s| s.name.clone()).collect();
    let (mut writer, mut seen) = (SheetWriter::new(), 0);
    let read = |name: String| {
        // Cell by cell, because one far-off cell would make the whole range huge.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            seen += 1;
            if seen > MOST_CELLS {
                return Err(too_large());
            }
            let (row, column) = cell.get_position();
            let (row, column) = (row as usize, column as usize);
            match cell.get_value() {
                DataRef::Empty => writer.put_formatted(row, column),
                DataRef::Float(value) => writer.put(row, column, &number(*value))?,
                DataRef::DateTime(value) if value.is_datetime() => {
                    let (year, month, day, ..) = value.to_ymd_hms_milli();
                    writer.put(row, column, &format!("{year:04}-{month:02}-{day:02}"))?;
                }
                other => {
                    writer.put(row, column, &calamine::Data::from(other.clone()).to_string())?
                }
            }
        }
        writer.finish(name)
    };
    names.into_iter().map(read).collect()
}
