//! Looks for puzzles in a JSON value, at any depth.

use serde_json::Value;

use super::grid;
use super::node::Node;
use crate::input::choice::{self, Candidate};
use crate::input::field::Look;
use crate::input::options::ReadOptions;
use crate::input::problem::{Fault, brief};
use crate::input::{Column, Problem, Record, Role, limits};

/// A puzzle, or the fault in its place. Offsets are in bytes.
pub struct Found {
    pub at: usize,
    pub puzzle: Result<Record, Fault>,
    pub columns: Vec<Column>,
}

impl Found {
    pub fn fault(fault: Fault) -> Self {
        Self { at: fault.at, puzzle: Err(fault), columns: Vec::new() }
    }

    pub fn moved(self, origin: impl Fn(usize) -> usize) -> Self {
        let puzzle = self.puzzle.map_err(|fault| Fault { at: origin(fault.at), ..fault });
        Self { at: origin(self.at), puzzle, ..self }
    }
}

/// The puzzles in `text`, or the reason why it is not JSON.
pub fn puzzles(text: &str, options: &ReadOptions) -> Result<Vec<Found>, Fault> {
    let root = Node::parse(text).map_err(|error| {
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line").map_or(&*message, |(cause, _)| cause);
        Problem::new(format_args!("not valid JSON: {cause}")).offset(at)
    })?;
    let mut walker = Walker { text, options, found: Vec::new(), problems: 0 };
    Ok(match walker.visit(root, 0) {
        Ok(()) => walker.found,
        Err(limit) => vec![Found::fault(limit)],
    })
}

struct Walker<'a> {
    text: &'a str,
    options: &'a ReadOptions,
    found: Vec<Found>,
    problems: usize,
}

type Member<'a> = (String, Node<'a>);

impl<'a> Walker<'a> {
    /// Fails only where a limit is passed.
    fn visit(&mut self, node: Node<'a>, depth: usize) -> Result<(), Fault> {
        let at = node.offset_in(self.text);
        if let Some(puzzle) = grid::read(node, self.text) {
            return self.add(Found { at, puzzle, columns: Vec::new() });
        }
        if node.scalar().is_some() {
            return Ok(());
        }
        let limit = |cause: String| Problem::new(cause).offset(at);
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

    fn list(&mut self, items: &[Member<'a>], depth: usize) -> Result<(), Fault> {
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

    fn object(&mut self, at: usize, members: Vec<Member<'a>>, depth: usize) -> Result<(), Fault> {
        let members = with_own_columns(members);
        let mut grids: Vec<_> =
            members.iter().map(|(_, value)| grid::read(*value, self.text)).collect();
        let look = |grid: &Option<Result<Record, Fault>>| match grid {
            Some(Ok(record)) => Look::of_record(record),
            Some(Err(_)) => Look::Damaged,
            None => Look::Other,
        };
        let candidates: Vec<_> = (members.iter().zip(&grids))
            .map(|((heading, _), grid)| Candidate { heading, look: look(grid) })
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
                .filter(|&index| is_nested(index) && Role::of(&members[index].0) != Role::Answer)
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
            Err(problem) => (None, Err(problem.offset(at))),
            Ok(Some(index)) => {
                let (key, value) = &members[index];
                let puzzle =
                    grids[index].take().unwrap_or_else(|| grid::read_scalar(*value, self.text));
                (
                    Some(index),
                    puzzle.map_err(|fault| fault.within(format_args!("`{}`", brief(key)))),
                )
            }
        };
        self.add(Found { at, puzzle, columns: columns(&members, index, self.options) })
    }

    fn add(&mut self, found: Found) -> Result<(), Fault> {
        self.problems += usize::from(found.puzzle.is_err());
        if self.problems > limits::PROBLEMS {
            let cause = format!("more than {} unreadable puzzles in one value", limits::PROBLEMS);
            return Err(Problem::new(cause).offset(found.at));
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
        let answer = (Role::of(key) == Role::Answer && node.is_list())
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
