//! OpenDocument spreadsheets. calamine reads them too, but writes out every repeated cell in memory
//! first, so that a file of a few hundred bytes can take gigabytes.

use std::collections::HashSet;

use super::builder::{MOST_COLUMNS, Rows, SheetBuilder, Value, damaged};
use crate::Result;
use crate::read::notation::xml::{self, Piece, Tag};
use crate::read::{Sheet, limits};

/// A format that is repeated more often runs to the end of the sheet, and says nothing of a grid.
const LONGEST_BORDER: usize = 9;

pub fn sheets(content: &str) -> Result<Vec<Rows>> {
    let mut reader = OdsReader::default();
    xml::read(content, |piece| reader.read(piece))?;
    Ok(reader.sheets)
}

#[derive(Default)]
struct OdsReader {
    builder: SheetBuilder,
    sheets: Vec<Rows>,
    /// The styles that hide a sheet.
    hiding: HashSet<String>,
    open: Vec<Element>,
    row: usize,
    /// The cells of the current row.
    cells: Vec<Cell>,
}

enum Element {
    Style(String),
    Table(Sheet),
    /// With how often it is repeated.
    Row(usize),
    Cell,
    /// Text in a cell that is to be its value.
    Text,
    Other,
}

struct Cell {
    repeats: usize,
    /// What its attributes say of it.
    stated: Option<Value>,
    shown: String,
}

impl OdsReader {
    fn read(&mut self, piece: Piece) -> Result<()> {
        match (piece, self.open.last()) {
            (Piece::Open(tag), _) => self.element(&tag).map(|element| self.open.push(element))?,
            (Piece::Text(text), Some(Element::Text)) => self.show(&text),
            (Piece::Text(_), _) => {}
            (Piece::Close, _) => match self.open.pop() {
                Some(Element::Row(repeats)) => self.end_row(repeats)?,
                Some(Element::Table(sheet)) => self.sheets.extend(self.builder.finish(sheet)),
                _ => {}
            },
        }
        Ok(())
    }

    fn element(&mut self, tag: &Tag) -> Result<Element> {
        let (get, name) = (|name| tag.get(name), tag.get("name").unwrap_or_default());
        let repeats = |name| get(name).and_then(|value| value.parse().ok()).unwrap_or(1_usize);
        Ok(match (tag.name.as_str(), self.open.last()) {
            ("style", _) => Element::Style(name.into()),
            ("table-properties", Some(Element::Style(style))) => {
                self.hiding.extend((get("display") == Some("false")).then(|| style.clone()));
                Element::Other
            }
            ("table", _) => {
                self.row = 0;
                let is_hidden = get("style-name").is_some_and(|style| self.hiding.contains(style));
                Element::Table(Sheet { name: name.into(), is_hidden })
            }
            ("table-row", _) => Element::Row(repeats("number-rows-repeated")),
            ("table-cell" | "covered-table-cell", _) if self.cells.len() > MOST_COLUMNS => {
                return Err(damaged("a cell lies outside the sheet"));
            }
            ("table-cell" | "covered-table-cell", _) => {
                let number = get("value").and_then(|value| value.parse().ok()).map(Value::number);
                let text = get("string-value").map(|text| Value::Text(text.to_owned()));
                let is_unsaved = get("formula").is_some() && get("value-type").is_none();
                let is_formatted = get("style-name").is_some_and(|style| style != "Default");
                let stated = (number.or(text).or(is_unsaved.then_some(Value::UnsavedFormula)))
                    .or(is_formatted.then_some(Value::Formatted));
                let repeats = repeats("number-columns-repeated");
                self.cells.push(Cell { repeats, stated, shown: String::new() });
                Element::Cell
            }
            // A comment's paragraphs are not directly in the cell.
            ("p", Some(Element::Cell)) => {
                self.show("\n");
                Element::Text
            }
            ("s" | "tab" | "line-break", Some(Element::Text)) => {
                self.show(&" ".repeat(repeats("c").min(81)));
                Element::Other
            }
            (_, Some(Element::Text)) => Element::Text,
            _ => Element::Other,
        })
    }

    fn show(&mut self, text: &str) {
        if let Some(cell) = self.cells.last_mut().filter(|cell| cell.shown.len() <= limits::LINE) {
            cell.shown.push_str(text);
        }
    }

    fn end_row(&mut self, repeats: usize) -> Result<()> {
        let (mut values, mut column) = (Vec::new(), 0_usize);
        for cell in self.cells.drain(..) {
            let columns = column..column.saturating_add(cell.repeats);
            column = columns.end;
            let value = match (cell.stated, cell.shown.strip_prefix('\n')) {
                (Some(Value::Text(stated)), _) => Value::Text(stated),
                (_, Some(shown)) if !shown.trim().is_empty() => Value::Text(shown.to_owned()),
                // A formula whose value is empty text has an empty paragraph, but may have no type.
                (Some(Value::UnsavedFormula), None) => Value::UnsavedFormula,
                (Some(_), _) if cell.repeats.max(repeats) <= LONGEST_BORDER => Value::Formatted,
                _ => continue,
            };
            values.extend((!columns.is_empty()).then_some((columns, value)));
        }
        let rows = self.row..self.row.saturating_add(repeats);
        self.row = rows.end;
        for row in rows.take_while(|_| !values.is_empty()) {
            for (columns, value) in &values {
                columns.clone().try_for_each(|column| self.builder.put(row, column, value))?;
            }
        }
        Ok(())
    }
}
