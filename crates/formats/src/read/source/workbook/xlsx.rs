//! Excel workbooks.

use std::io::Cursor;

use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::builder::{Rows, SheetBuilder, Value, damaged};
use crate::Result;
use crate::read::Sheet;
use crate::read::limits::too_large;

/// Sheets may all point at the same large part of the file, which its size would count only once.
const MOST_CELLS: usize = 20_000_000;

pub fn sheets(zip: &[u8]) -> Result<Vec<Rows>> {
    let mut workbook = Xlsx::new(Cursor::new(zip)).map_err(damaged)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let (mut builder, mut seen) = (SheetBuilder::default(), 0);
    let read = |sheet: calamine::Sheet| {
        // Cell by cell, because one far-off cell would make the whole range huge.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            seen += 1;
            if seen > MOST_CELLS {
                return Err(too_large());
            }
            let value = match cell.value {
                DataRef::Empty if cell.formula.is_some() => Value::UnsavedFormula,
                DataRef::Empty => Value::Formatted,
                DataRef::Float(number) => Value::number(number),
                DataRef::DateTime(time) => Value::Text(date_and_time(time)),
                other => Value::Text(Data::from(other).to_string()),
            };
            builder.put(cell.pos.0 as usize, cell.pos.1 as usize, &value)?;
        }
        let is_hidden = sheet.visible != SheetVisible::Visible;
        Ok(builder.finish(Sheet { name: sheet.name.into(), is_hidden }))
    };
    listed.into_iter().map(read).filter_map(Result::transpose).collect()
}

/// A date, a time or both, as ISO 8601 writes them. A duration may have any number of hours.
fn date_and_time(value: ExcelDateTime) -> String {
    const DAY: u64 = 86_400_000;
    let clock = |milliseconds: u64| {
        let seconds = milliseconds / 1000;
        let whole = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        format!("{whole}.{:03}", milliseconds % 1000).trim_end_matches(".000").to_owned()
    };
    let milliseconds = (value.as_f64().abs() * DAY as f64).round() as u64;
    if value.is_duration() || milliseconds < DAY {
        return format!("{}{}", if value.as_f64() < 0.0 { "-" } else { "" }, clock(milliseconds));
    }
    let (year, month, day, ..) = value.to_ymd_hms_milli();
    match milliseconds % DAY {
        0 => format!("{year:04}-{month:02}-{day:02}"),
        time => format!("{year:04}-{month:02}-{day:02} {}", clock(time)),
    }
}
