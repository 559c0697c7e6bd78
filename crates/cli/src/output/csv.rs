//! CSV results: the puzzle, a command's results, and the input's columns, under one header row.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Arc, Once};

use crate::input::{Content, Record};
use crate::messages;

#[derive(Debug)]
pub struct CsvLayout {
    results: &'static [&'static str],
    carried: Vec<Arc<str>>,
    warned: Once,
}

impl CsvLayout {
    pub fn new(results: &'static [&'static str], carried: Vec<Arc<str>>) -> Self {
        Self { results, carried, warned: Once::new() }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut headings = vec!["puzzle".to_owned()];
        headings.extend(self.results.iter().map(|&heading| heading.to_owned()));
        for carried in &self.carried {
            let mut heading = carried.to_string();
            while headings.iter().any(|taken| taken.eq_ignore_ascii_case(&heading)) {
                heading.insert_str(0, "input_");
            }
            headings.push(heading);
        }
        let mut row = b"puzzle".to_vec();
        headings[1..].iter().for_each(|heading| write_field(heading, &mut row));
        row.push(b'\n');
        row
    }

    pub fn write_row(&self, record: &Record, results: &[&dyn Display], out: &mut Vec<u8>) {
        match &record.content {
            Content::Givens(grid) => out.extend_from_slice(&grid.to_ascii()),
            Content::Marks(marks) => write!(out, "{marks}").expect("memory takes any text"),
            // An empty line would be no row at all.
            Content::Invalid(_) => out.extend_from_slice(b"\"\""),
        }
        for index in 0..self.results.len() {
            write_field(&results.get(index).map(ToString::to_string).unwrap_or_default(), out);
        }
        let columns = record.columns();
        for heading in &self.carried {
            let column = columns.iter().find(|column| column.heading == *heading);
            write_field(&column.map(|column| column.text()).unwrap_or_default(), out);
        }
        if let Some(late) = columns.iter().find(|column| !self.carried.contains(&column.heading)) {
            self.warned.call_once(|| {
                messages::print(format_args!(
                    "warning: column `{}` first appears after the CSV header was written and is \
                     left out; --format json keeps it",
                    late.heading
                ));
            });
        }
        out.push(b'\n');
    }
}

/// Writes a comma and `text`, such that neither a spreadsheet nor a terminal would run it.
fn write_field(text: &str, out: &mut Vec<u8>) {
    let text = messages::printable(text, &['\n', '\t']);
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t'])
        && text.len() > 1
        && text.parse::<f64>().is_err();
    let guard = if is_formula { "'" } else { "" };
    let written = if text.contains([',', '"', '\n', '\t', ';']) {
        write!(out, ",\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        write!(out, ",{guard}{text}")
    };
    written.expect("memory takes any text");
}
