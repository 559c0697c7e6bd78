//! JSON and array literals. A `node` takes one apart, `grid` reads a node that is shaped like a
//! puzzle, `shape` tells the other kinds of node apart, and `walk` looks for puzzles at any depth.

mod cell;
mod grid;
mod node;
mod shape;
mod walk;

use serde::de::IgnoredAny;

use super::finding::{Finding, Standing};
use crate::read::notation::variant;
use crate::read::{Note, Passage, ReadOptions};
use crate::{ReadError, Record};
use node::Node;
use walk::{Found, Walked, Walker};

/// Reads a value that follows the code in `lead`. JSON that stands alone has to hold a puzzle.
pub fn whole(value: &Passage, lead: &str, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    let (root, name) = (Node::root(&value.text), variable(lead).unwrap_or_default());
    let mut walked = match variant::in_field(name, root.text) {
        Some(error) => Ok(vec![Found::rules(error.offset(0))]),
        None => Walker::new(options).visit(root, 0, false),
    };
    let is_object = lead.is_empty() && root.text.starts_with("{\"");
    let is_json = || lead.is_empty() && serde_json::from_str::<IgnoredAny>(root.text).is_ok();
    match walked.as_deref_mut() {
        Ok([]) if is_object || is_json() => {
            let hint = "a puzzle is 81 cells or nine rows of nine; --column NAME picks its key";
            walked = Err(ReadError::new("no puzzle in this value").hint(hint).offset(0));
        }
        Ok([only]) if is_object => only.stand_alone(),
        Ok([_]) if !name.is_empty() => found(Finding::Note(Note::Title(name.into()))),
        _ => {}
    }
    place(walked, value, name, found);
}

/// Reads some items of a list, each of which has to hold a puzzle.
pub fn items(items: &Passage, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    place(Walker::new(options).list(Node::root(&items.text), 0, true), items, "", found);
}

/// Turns the offsets of what was found into lines.
fn place(walked: Walked, value: &Passage, name: &str, found: &mut impl FnMut(Finding)) {
    let mut cursor = value.cursor();
    for Found { at, read, standing, columns } in
        walked.unwrap_or_else(|error| vec![Found::new(error.at, Err(error))])
    {
        let line = cursor.advance_to(at).line;
        found(match (read.map_err(|error| cursor.place(error)), standing) {
            (Err(error), None) => Finding::Note(Note::Variant(error)),
            (read, standing) => {
                let record =
                    read.unwrap_or_else(Record::invalid).on_line(line).with_columns(columns);
                Finding::Grid(record, standing.unwrap_or(Standing::Puzzle).labelled(name))
            }
        });
    }
}

/// The variable or key in code such as `int grid[9][9] =` or `grid: number[][] =`.
fn variable(lead: &str) -> Option<&str> {
    let declared = match lead.rsplit_once('=') {
        Some((before, after)) if !after.contains(':') => {
            before.rsplit_once(": ").map_or(before, |(name, _)| name)
        }
        _ => lead,
    };
    let mut words = declared.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(char::is_alphabetic))
}
