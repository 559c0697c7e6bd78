//! OpenDocument spreadsheets. calamine reads them too, but writes out every repeated cell in memory
//! first, so that a file of a few hundred bytes can take gigabytes.

use super::sheet::{Sheet, SheetWriter, damaged, number};
use crate::ReadError;
use crate::error::OffsetError;
use crate::read::container::too_large;
use crate::read::limits;
use crate::read::xml::{self, Piece, Tag};

pub fn sheets(content: &str) -> Result<Vec<Sheet>, ReadError> {
    let mut reader = OdsReader {
        writer: SheetWriter::new(),
        sheets: Vec::new(),
        open: Vec::new(),
        cells: Vec::new(),
        row: 0,
        column: 0,
    };
    xml::read(content, |piece| reader.read(piece)).map_err(|error| error.inner)?;
    Ok(reader.sheets)
}

struct OdsReader {
    writer: SheetWriter,
    sheets: Vec<Sheet>,
    open: Vec<Element>,
    /// The cells of the current row that are not plainly empty.
    cells: Vec<Cell>,
    row: usize,
    column: usize,
}

enum Element {
    Table {
        name: String,
    },
    Row {
        repeats: usize,
    },
    Cell,
    /// Text in a cell that is to be its value.
    Text,
    Other,
}

struct Cell {
    column: usize,
    repeats: usize,
    is_formatted: bool,
    /// Whether the value is a number, so that the text as shown is not needed.
    is_number: bool,
    value: String,
}

impl OdsReader {
    fn read(&mut self, piece: Piece<'_>) -> Result<(), OffsetError> {
        match piece {
            Piece::Open(tag) => {
                let element = self.open(&tag)?;
                self.open.push(element);
            }
            Piece::Text(text) => self.add_text(&text),
            Piece::Close => match self.open.pop() {
                Some(Element::Row { repeats }) => self.end_row(repeats).map_err(|p| p.offset(0))?,
                Some(Element::Table { name }) => {
                    self.sheets.push(self.writer.finish(name).map_err(|p| p.offset(0))?);
                    self.row = 0;
                }
                _ => {}
            },
        }
        Ok(())
    }

    fn open(&mut self, tag: &Tag<'_>) -> Result<Element, OffsetError> {
        let attributes = tag.attributes()?;
        let get =
            |name: &str| attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value);
        let repeats = |name| get(name).and_then(|value| value.parse().ok()).unwrap_or(1_usize);
        Ok(match (tag.name().as_str(), self.open.last()) {
            ("table", _) => Element::Table { name: get("name").cloned().unwrap_or_default() },
            ("table-row", _) => Element::Row { repeats: repeats("number-rows-repeated") },
            ("table-cell" | "covered-table-cell", _) => {
                if self.cells.len() > 16 * limits::COLUMNS {
                    return Err(damaged("a cell lies outside the sheet").offset(0));
                }
                let value = get("value").and_then(|value| value.parse().ok()).map(number);
                let repeats = repeats("number-columns-repeated");
                self.cells.push(Cell {
                    column: self.column,
                    repeats,
                    is_formatted: get("style-name").is_some_and(|style| style != "Default"),
                    is_number: value.is_some(),
                    value: value.unwrap_or_default(),
                });
                self.column = self.column.saturating_add(repeats);
                Element::Cell
            }
            // A comment's paragraphs are not directly in the cell.
            ("p", Some(Element::Cell)) => {
                if let Some(cell) =
                    self.cells.last_mut().filter(|cell| !cell.is_number && !cell.value.is_empty())
                {
                    cell.value.push(' ');
                }
                Element::Text
            }
            ("s" | "tab" | "line-break", Some(Element::Text)) => {
                self.add_text(&" ".repeat(repeats("c").min(81)));
                Element::Other
            }
            (_, Some(Element::Text)) => Element::Text,
            _ => Element::Other,
        })
    }

    fn add_text(&mut self, text: &str) {
        if let (Some(Element::Text), Some(cell)) = (self.open.last(), self.cells.last_mut())
            && !cell.is_number
            && cell.value.len() <= limits::LINE
        {
            cell.value.push_str(text);
        }
    }

    fn end_row(&mut self, repeats: usize) -> Result<(), ReadError> {
        let rows = self.row..self.row.saturating_add(repeats);
        // A format that runs to the end of the sheet says nothing about a grid.
        for cell in
            self.cells.iter().filter(|cell| cell.is_formatted && cell.repeats <= 9 && repeats <= 9)
        {
            self.writer.put_formatted(
                rows.end.saturating_sub(1),
                cell.column.saturating_add(cell.repeats).saturating_sub(1),
            );
        }
        self.cells.retain(|cell| !cell.value.trim().is_empty() && cell.repeats > 0);
        let size = |cell: &Cell| cell.value.len().saturating_mul(cell.repeats);
        if self.cells.iter().map(size).fold(0, usize::saturating_add).saturating_mul(repeats)
            > limits::DOCUMENT
        {
            return Err(too_large());
        }
        for row in rows.clone().take_while(|_| !self.cells.is_empty()) {
            for cell in &self.cells {
                let columns = cell.column..cell.column.saturating_add(cell.repeats);
                if columns.is_empty() {
                    return Err(damaged("a cell lies outside the sheet"));
                }
                columns
                    .into_iter()
                    .try_for_each(|column| self.writer.put(row, column, &cell.value))?;
            }
        }
        self.cells.clear();
        (self.row, self.column) = (rows.end, 0);
        Ok(())
    }
}
