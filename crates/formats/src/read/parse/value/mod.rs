//! JSON and array literals. A `node` takes one apart, `grid` reads a node that is shaped like a
//! puzzle, `shape` tells the other kinds of node apart, and `walk` looks for puzzles at any depth.

mod cell;
mod grid;
mod node;
mod shape;
mod walk;

use {serde::de::IgnoredAny, serde_json::from_str};

use crate::Record;
use crate::read::notation::{choice, variant};
use crate::read::{Finding, Passage, ReadOptions, Standing};
use node::Node;
use walk::{Found, Walked, Walker};

/// Reads a value that follows the code in `lead`. JSON that stands alone has to hold a puzzle.
pub fn whole(lead: &str, value: &Passage, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    let (root, name) = (Node::root(&value.text), variable(lead).unwrap_or_default());
    let mut walked = match variant::in_field(name, root.text) {
        Some(error) => Ok(vec![Found::rules(error)]),
        None => Walker { options, errors: 0 }.visit(root, 0, false),
    };
    let is_object = lead.is_empty() && root.text.starts_with("{\"");
    let is_data = || is_object || lead.is_empty() && from_str::<IgnoredAny>(root.text).is_ok();
    let hint = "a puzzle is 81 cells or nine rows of nine; --column NAME picks its key";
    match walked.as_deref_mut() {
        Ok([]) if is_data() => walked = Err(error!("no puzzle in this value").hint(hint)),
        Ok([only]) if is_object => only.stand_alone(),
        Ok([_]) if !name.is_empty() => found(Finding::Title(name.into())),
        _ => {}
    }
    // Solutions whose puzzles are all in some unknown form are one problem, and not many.
    if let Ok(all) = &mut walked {
        let cause = choice::only_a_solution().cause;
        if all.iter().all(|it| it.parsed.as_ref().is_err_and(|error| error.cause == cause)) {
            all.truncate(1);
        }
    }
    place(walked, value, name, found);
}

/// Reads some items of a list, each of which has to hold a puzzle.
pub fn items(items: &Passage, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    place(Walker { options, errors: 0 }.list(Node::root(&items.text), 0, true), items, "", found);
}

/// Turns the offsets of what was found into lines.
fn place(walked: Walked, value: &Passage, name: &str, found: &mut impl FnMut(Finding)) {
    let all = walked.unwrap_or_else(|error| vec![Found::new(error.offset, Err(error))]);
    let mut cursor = value.cursor();
    for Found { at, parsed, standing, columns } in all {
        let line = cursor.advance_to(at).line;
        found(match (parsed.map_err(|error| cursor.place(error)), standing) {
            (Err(error), None) => Finding::Variant(error),
            (parsed, _) => Finding::Grid(
                parsed.unwrap_or_else(Record::invalid).on_line(line).with_columns(columns),
                standing.unwrap_or(Standing::Puzzle).labelled(name),
            ),
        });
    }
}

/// The variable or key in code such as `int grid[9][9] =` or `grid: number[][] =`.
fn variable(lead: &str) -> Option<&str> {
    let declared = lead.rsplit_once('=').filter(|(_, after)| !after.contains(':'));
    let name = declared.map_or(lead, |(left, _)| left.rsplit_once(": ").unwrap_or((left, "")).0);
    let mut words = name.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(char::is_alphabetic))
}
