//! CSV: the puzzle, a command's results, and the input's columns, under one header row.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;

use super::printable::printable_except;
use crate::read::limits;
use crate::read::notation::csv::needs_guard;
use crate::{Clues, Column, Record};

/// The columns after the puzzle.
#[derive(Clone, Debug, Default)]
pub struct CsvLayout {
    pub results: Vec<String>,
    carried: Vec<Arc<str>>,
}

impl CsvLayout {
    pub fn carry(&mut self, records: &[Record]) {
        let mut seen: HashSet<_> = self.carried.iter().cloned().collect();
        let headings = records.iter().flat_map(Record::columns).map(|column| &column.heading);
        self.carried.extend(headings.filter(|&heading| seen.insert(heading.clone())).cloned());
        self.carried.truncate(limits::COLUMNS);
    }

    pub fn write_header(&self, out: &mut Vec<u8>) {
        let mut headings = [&["puzzle".to_owned()], self.results.as_slice()].concat();
        for carried in &self.carried {
            let mut heading = carried.to_string();
            while headings.iter().any(|taken| taken.eq_ignore_ascii_case(&heading)) {
                heading.insert_str(0, "input_");
            }
            headings.push(heading);
        }
        out.extend_from_slice(b"puzzle");
        headings[1..].iter().for_each(|heading| write_field(heading, out));
        out.push(b'\n');
    }

    /// Returns a column of `record` that the header has no place for, if there is one.
    pub fn write_row<'a>(
        &self,
        record: &'a Record,
        results: &[(&str, &dyn Display)],
        out: &mut Vec<u8>,
    ) -> Option<&'a Column> {
        match &record.puzzle {
            Ok(Clues::Givens(grid)) => out.extend_from_slice(&grid.to_ascii()),
            Ok(clues) => out.extend_from_slice(clues.to_string().as_bytes()),
            // An empty line would be no row at all.
            Err(_) => out.extend_from_slice(b"\"\""),
        }
        for heading in &self.results {
            let Some((_, result)) = results.iter().find(|(name, _)| name == heading) else {
                out.push(b',');
                continue;
            };
            // In place, unless it turns out to need more than its own letters.
            let start = out.len();
            if write!(out, ",{result}").is_err() || !is_plain(&out[start + 1..]) {
                out.truncate(start);
                write_field(&result.to_string(), out);
            }
        }
        let columns = record.columns();
        for heading in &self.carried {
            let column = columns.iter().find(|column| column.heading == *heading);
            write_field(&column.map(|column| column.text()).unwrap_or_default(), out);
        }
        out.push(b'\n');
        columns.iter().find(|column| !self.carried.contains(&column.heading))
    }
}

/// Writes a comma and `text`, such that neither a spreadsheet nor a terminal would run it.
///
/// Spreadsheets also split at `;` and tabs, and the `csv` crate cannot be told to quote those.
fn write_field(text: &str, out: &mut Vec<u8>) {
    if is_plain(text.as_bytes()) {
        out.push(b',');
        return out.extend_from_slice(text.as_bytes());
    }
    let text = printable_except(text, &['\n', '\t']);
    let guard = if needs_guard(&text) { "'" } else { "" };
    let has_margin = text.trim().len() < text.len();
    let (quote, text) = match has_margin || text.contains([',', '"', '\n', '\t', ';']) {
        true => ("\"", text.replace('"', "\"\"").into()),
        false => ("", text),
    };
    [",", quote, guard, &text, quote]
        .iter()
        .for_each(|part| out.extend_from_slice(part.as_bytes()));
}

/// Whether `text` is letters, digits, dots and slashes, as most fields are.
fn is_plain(text: &[u8]) -> bool {
    // No early exit, so that it compiles to vector operations.
    let is_other =
        |byte: u8| (byte.wrapping_sub(b'.') > b'9' - b'.') & ((byte | 32).wrapping_sub(b'a') > 25);
    text.iter().fold(0, |others, &byte| others | u8::from(is_other(byte))) == 0
}
