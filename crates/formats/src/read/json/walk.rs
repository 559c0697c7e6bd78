//! Looks for puzzles in a JSON value, at any depth.

use serde_json::Value;

use super::grid;
use super::node::Node;
use crate::error::{OffsetError, brief};
use crate::read::choice::{self, Choice};
use crate::read::field::FieldKind;
use crate::read::limits;
use crate::read::options::ReadOptions;
use crate::record::ColumnRole;
use crate::{Column, ReadError, Record};

/// A puzzle, or the error in its place. Offsets are in bytes.
pub struct Found {
    pub at: usize,
    pub puzzle: Result<Record, OffsetError>,
    pub columns: Vec<Column>,
}

impl Found {
    pub fn error(error: OffsetError) -> Self {
        Self { at: error.at, puzzle: Err(error), columns: Vec::new() }
    }

    pub fn moved(self, origin: impl Fn(usize) -> usize) -> Self {
        let puzzle = self.puzzle.map_err(|error| OffsetError { at: origin(error.at), ..error });
        Self { at: origin(self.at), puzzle, ..self }
    }
}

/// The puzzles in `text`, or the reason why it is not JSON.
pub fn puzzles(text: &str, options: &ReadOptions) -> Result<Vec<Found>, OffsetError> {
    let root = Node::parse(text).map_err(|error| {
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line").map_or(&*message, |(cause, _)| cause);
        ReadError::new(format_args!("not valid JSON: {cause}")).offset(at)
    })?;
    let mut walker = Walker { text, options, found: Vec::new(), errors: 0 };
    Ok(match walker.visit(root, 0) {
        Ok(()) => walker.found,
        Err(limit) => vec![Found::error(limit)],
    })
}

struct Walker<'a> {
    text: &'a str,
    options: &'a ReadOptions,
    found: Vec<Found>,
    errors: usize,
}

type Member<'a> = (String, Node<'a>);

impl<'a> Walker<'a> {
    /// Fails only where a limit is passed.
    fn visit(&mut self, node: Node<'a>, depth: usize) -> Result<(), OffsetError> {
        let at = node.offset_in(self.text);
        if let Some(puzzle) = grid::read(node, self.text) {
            return self.add(Found { at, puzzle, columns: Vec::new() });
        }
        if node.scalar().is_some() {
            return Ok(());
        }
        let limit = |cause: String| ReadError::new(cause).offset(at);
        if depth > limits::NESTING {
            return Err(limit(format!("brackets nest more than {} deep", limits::NESTING)));
        }
        let too_many = || limit(format!("a list or object has more than {} items", limits::ITEMS));
        let children = node.children().ok_or_else(too_many)?;
        if node.is_object() {
            self.object(at, children, depth)
        } else {
            self.list(&children, depth)
        }
    }

    fn list(&mut self, items: &[Member<'a>], depth: usize) -> Result<(), OffsetError> {
        let first = self.found.len();
        let mut barren = Vec::new();
        for (_, item) in items {
            let before = self.found.len();
            self.visit(*item, depth + 1)?;
            if self.found.len() == before {
                barren.push(*item);
            }
        }
        // In a list of puzzles, an item without one must keep its place.
        if self.found.len() > first && !barren.is_empty() {
            for item in barren {
                let at = item.offset_in(self.text);
                self.add(Found {
                    at,
                    puzzle: grid::read_scalar(item, self.text),
                    columns: Vec::new(),
                })?;
            }
            self.found[first..].sort_by_key(|found| found.at);
        }
        Ok(())
    }

    fn object(
        &mut self,
        at: usize,
        members: Vec<Member<'a>>,
        depth: usize,
    ) -> Result<(), OffsetError> {
        let members = with_own_columns(members);
        let mut grids: Vec<_> =
            members.iter().map(|(_, value)| grid::read(*value, self.text)).collect();
        let kind = |grid: &Option<Result<Record, OffsetError>>| match grid {
            Some(Ok(record)) => FieldKind::of_record(record),
            Some(Err(_)) => FieldKind::Damaged,
            None => FieldKind::Other,
        };
        let candidates: Vec<_> = (members.iter().zip(&grids))
            .map(|((heading, _), grid)| Choice { heading, kind: kind(grid) })
            .collect();
        let is_nested =
            |index: usize| grids[index].is_none() && members[index].1.scalar().is_none();
        let chosen = choice::choose(&candidates, self.options.column.as_deref());
        // The puzzle may lie deeper: under its own key, or under any but that of an answer.
        let deeper: Vec<_> = match chosen {
            Ok(Some(index)) if grids[index].is_some() => Vec::new(),
            Ok(Some(index)) if is_nested(index) => vec![index],
            Err(_) if self.options.column.is_none() && grids.iter().flatten().count() > 1 => {
                Vec::new()
            }
            _ => (0..members.len())
                .filter(|&index| {
                    is_nested(index) && ColumnRole::of(&members[index].0) != ColumnRole::Answer
                })
                .collect(),
        };
        let first = self.found.len();
        for &index in &deeper {
            self.visit(members[index].1, depth + 1)?;
        }
        if let ([only], &[index]) = (&mut self.found[first..], deeper.as_slice()) {
            only.columns.extend(columns(&members, Some(index), self.options));
            Column::settle(&mut only.columns);
        }
        let (index, puzzle) = match chosen {
            _ if self.found.len() > first => return Ok(()),
            Ok(None) => return Ok(()),
            Err(_) if depth > 0 && grids.iter().all(Option::is_none) => return Ok(()),
            Err(error) => (None, Err(error.offset(at))),
            Ok(Some(index)) => {
                let (key, value) = &members[index];
                let puzzle =
                    grids[index].take().unwrap_or_else(|| grid::read_scalar(*value, self.text));
                (
                    Some(index),
                    puzzle.map_err(|error| error.within(format_args!("`{}`", brief(key)))),
                )
            }
        };
        self.add(Found { at, puzzle, columns: columns(&members, index, self.options) })
    }

    fn add(&mut self, found: Found) -> Result<(), OffsetError> {
        self.errors += usize::from(found.puzzle.is_err());
        if self.errors > limits::ERRORS {
            let cause = format!("more than {} unreadable puzzles in one value", limits::ERRORS);
            return Err(ReadError::new(cause).offset(found.at));
        }
        self.found.push(found);
        Ok(())
    }
}

/// Lifts the members of `columns`, where our own JSON keeps those of its input.
fn with_own_columns(mut members: Vec<Member<'_>>) -> Vec<Member<'_>> {
    let is_columns = |(key, value): &Member<'_>| key == "columns" && value.is_object();
    if let Some(index) = members.iter().position(is_columns) {
        let (_, columns) = members.remove(index);
        members.extend(columns.children().unwrap_or_default());
    }
    members
}

/// Every member but the `puzzle`.
fn columns(members: &[Member<'_>], puzzle: Option<usize>, options: &ReadOptions) -> Vec<Column> {
    if !options.keep_columns || members.len() > limits::COLUMNS {
        return Vec::new();
    }
    let others = members.iter().enumerate().filter(|(index, _)| Some(*index) != puzzle);
    let column = |(_, (key, node)): (_, &Member<'_>)| {
        // An answer is always carried as 81 characters, and a number too long to hold as text.
        let answer = (ColumnRole::of(key) == ColumnRole::Answer && node.is_list())
            .then(|| grid::read(*node, node.json())?.ok()?.givens())
            .flatten();
        let is_long = node.json().len() > 100_000
            || node.json().len() > 18 && node.json().bytes().all(|b| b.is_ascii_digit());
        let value = match answer {
            Some(grid) => Some(Value::from(grid.to_string())),
            None if is_long => node.scalar().map(Value::from),
            None => serde_json::from_str(node.json()).ok(),
        };
        Column::new(key, value.unwrap_or_else(|| node.json().into()))
    };
    let mut columns: Vec<_> = others.map(column).collect();
    Column::settle(&mut columns);
    columns
}
