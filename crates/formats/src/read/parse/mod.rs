//! The fourth stage: what one block says.

mod finding;
mod grid;
mod line;
mod table;
mod value;
mod xml;

use crate::ReadError;
use crate::read::ReadOptions;
use crate::read::group::Block;
use crate::read::notation::field;
pub use finding::{Finding, Standing};

/// Shows `found` all that `block` holds, in order.
pub fn parse(block: Block, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    match block {
        Block::Note(note) => found(Finding::Note(note)),
        Block::Line { line, parts, expects_answer } => {
            let record = line::record(&line, &parts, expects_answer, options);
            found(Finding::Grid(record, Standing::Puzzle.labelled(parts.lead())));
        }
        Block::Grid { rows, is_certain } => grid::nine_rows(&rows, is_certain, options, found),
        Block::Cells(rows) => found(Finding::Grid(grid::any_rows(&rows), Standing::Puzzle)),
        Block::Marks(line) => {
            let miscounted =
                ReadError::new(format_args!("expected 729 marks, found {}", line.len()));
            let marks =
                if line.len() == 729 { field::parse(&line) } else { Err(miscounted.offset(0)) };
            found(Finding::Grid(line.record(marks), Standing::Puzzle));
        }
        Block::TableRow { header, line, fields } => {
            found(Finding::Grid(table::record(&header, &line, &fields, options), Standing::Puzzle));
        }
        Block::Value { text, lead } => value::whole(&text, &lead, options, found),
        Block::Items(text) => value::items(&text, options, found),
        Block::Xml(document) => xml::games(&document, options, found),
    }
}
