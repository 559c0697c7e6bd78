//! The fourth stage: what one block says.

mod grid;
mod line;
mod table;
mod value;
mod xml;

use crate::read::group::Block;
use crate::read::notation::field;
use crate::read::{Finding, Layout, ReadOptions};

/// Shows `found` all that `block` holds, in order.
pub fn parse(block: Block, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    match block {
        Block::Found(finding) => found(finding),
        Block::Line(line, parts) => found(line::read(&line, &parts, false, options)),
        Block::AnsweredLine(line, parts) => found(line::read(&line, &parts, true, options)),
        Block::DoubtfulGrid(rows) if options.layout != Layout::Grid => found(grid::doubtful(&rows)),
        Block::Grid(rows) | Block::DoubtfulGrid(rows) => grid::nine_rows(&rows, found),
        Block::Cells(rows) => found(Finding::puzzle(grid::any_rows(&rows))),
        Block::Marks(line) => found(Finding::puzzle(line.record(match line.len() {
            729 => field::parse(&line.text),
            len => Err(error!("expected 729 marks, found {len}")),
        }))),
        Block::TableRow(header, line, row) => found(table::row(&header, &line, &row, options)),
        Block::Value(lead, value) => value::whole(&lead, &value, options, found),
        Block::Items(items) => value::items(&items, options, found),
        Block::Xml(document) => xml::games(&document, options, found),
    }
}
