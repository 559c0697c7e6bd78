//! Looks for puzzles in a value, at any depth.

use super::node::{Member, Node};
use super::{grid, shape};
use crate::read::notation::field::{FieldKind, Parsed};
use crate::read::notation::variant::Map;
use crate::read::notation::{Choice, choice, names_answer, rank};
use crate::read::{ReadOptions, Standing, limits};
use crate::{Column, ReadError, brief};

/// A grid or the error in its place. With no standing, it is rules for a puzzle that is elsewhere.
pub struct Found {
    pub at: usize,
    pub parsed: Parsed,
    pub standing: Option<Standing>,
    pub columns: Vec<Column>,
}

/// It is an error only where a limit is passed.
pub type Walked = Result<Vec<Found>, ReadError>;

impl Found {
    pub fn new(at: usize, parsed: Parsed) -> Self {
        Self { at, parsed, standing: Some(Standing::MaybeAnswer), columns: Vec::new() }
    }

    pub fn rules(error: ReadError) -> Self {
        Self { standing: None, ..Self::new(error.offset, Err(error)) }
    }

    /// Makes rules a puzzle in their own right, as a killer may have no givens.
    pub fn stand_alone(&mut self) {
        self.standing.get_or_insert(Standing::Puzzle);
    }
}

pub struct Walker<'a> {
    pub options: &'a ReadOptions,
    pub errors: usize,
}

impl Walker<'_> {
    pub fn visit(&mut self, node: Node<'_>, depth: usize, is_item: bool) -> Walked {
        let inside = node.unwrapped();
        if let Some(map) = Map::in_text(node.content().text) {
            return Ok(Vec::from_iter(map.error().map(|error| Found::rules(error.at(node.at)))));
        } else if let Some(parsed) = grid::read(node) {
            return self.counted(Found::new(node.at, parsed));
        } else if inside.is_scalar() {
            return Ok(Vec::new());
        } else if depth > limits::NESTING {
            return Err(limits::too_deep().at(node.at));
        } else if inside.is_series() && !shape::is_tuple(inside, is_item) {
            return self.list(inside, depth, false);
        }
        let (members, mut found) = (members_of(inside)?, Vec::new());
        if !shape::is_table(&members) {
            return self.object(inside.at, &members, depth);
        }
        for row in shape::rows(members) {
            let (first, in_row) = (row[0].node, self.object(row[0].node.at, &row, depth + 1)?);
            found.extend(if in_row.is_empty() {
                self.barren(Node { text: "", ..first })?
            } else {
                in_row
            });
        }
        Ok(found)
    }

    /// In a list of puzzles, which it `is_sure` to be if it has one, every item must keep its place.
    pub fn list(&mut self, list: Node<'_>, depth: usize, is_sure: bool) -> Walked {
        let (mut found, mut barren) = (Vec::new(), Vec::new());
        for Member { node, row, .. } in members_of(list)? {
            let inside = self.visit(node, depth + 1, true)?;
            // What follows a semicolon is code.
            barren.extend((inside.is_empty() && row == 0).then_some(node));
            found.extend(inside);
        }
        if !is_sure && found.iter().all(|found| found.standing.is_none()) {
            return Ok(found.into_iter().take(1).collect());
        }
        barren
            .into_iter()
            .try_for_each(|node| self.barren(node).map(|error| found.extend(error)))?;
        found.iter_mut().for_each(Found::stand_alone);
        found.sort_by_key(|found| found.at);
        Ok(found)
    }

    fn object(&mut self, at: usize, members: &[Member<'_>], depth: usize) -> Walked {
        // The puzzle may be a member or lie deeper, under any key but an answer's. So may its rules.
        let (mut grids, mut deeper, mut rules, mut holder) = (Vec::new(), Vec::new(), None, None);
        for (index, member) in members.iter().enumerate() {
            let own_rules = shape::rules_in(member, members);
            grids.push(grid::read(member.node).filter(|_| own_rules.is_none()));
            if own_rules.is_none() && grids[index].is_none() && !names_answer(&member.key) {
                for found in self.visit(member.node, depth + 1, false)? {
                    match found.standing {
                        Some(_) => deeper.push(found),
                        None => rules = rules.or(found.parsed.err()),
                    }
                }
                holder = holder.or((!deeper.is_empty()).then_some(index));
            }
            rules = rules.or(own_rules);
        }
        let choice = |at: usize| Choice {
            heading: &members[at].key,
            kind: FieldKind::of(grids[at].as_ref()),
        };
        let (choices, wanted) =
            (Vec::from_iter((0..members.len()).map(choice)), self.options.column.as_deref());
        let chosen = choice::choose(&choices, wanted);
        let is_puzzle = |choice: &Choice<'_>| match choice.kind {
            FieldKind::Other => false,
            FieldKind::Full => wanted.is_some() || rank(choice.heading) > 0,
            _ => wanted.is_some() || !names_answer(choice.heading),
        };
        let (index, is_here) = match chosen {
            Ok(index) => (index, index.is_some_and(|index| is_puzzle(&choices[index]))),
            Err(_) => (None, wanted.is_none() && choices.iter().any(is_puzzle)),
        };
        let mut found = Found::new(
            at,
            match (rules, chosen) {
                (Some(error), _) if deeper.is_empty() && !is_here => {
                    return Ok(vec![Found::rules(error)]);
                }
                (Some(error), _) => Err(error),
                _ if deeper.len() > 1 && !is_here => return Ok(deeper),
                _ if deeper.len() == 1 && !is_here => {
                    return Ok(vec![self.with_columns(deeper.remove(0), members, holder)]);
                }
                (_, Ok(None)) => return Ok(Vec::new()),
                (_, Err(_)) if depth > 0 && grids.iter().all(Option::is_none) => {
                    return Ok(Vec::new());
                }
                (_, Err(error)) => Err(error.at(at)),
                (_, Ok(Some(index))) => {
                    let Member { key, node, .. } = &members[index];
                    let parsed = grids[index].take().unwrap_or_else(|| grid::read_scalar(*node));
                    parsed.map_err(|e| {
                        if key.is_empty() { e } else { e.within(format!("`{}`", brief(key))) }
                    })
                }
            },
        );
        let key = index.map_or("", |index| &members[index].key);
        if rank(key) > 0 {
            found.standing = Some(Standing::Puzzle);
        } else if depth > 0 && key.to_ascii_lowercase().contains("current") {
            found.standing = Some(Standing::Progress);
        } else if key.is_empty() && index.is_some() && !deeper.is_empty() {
            // With no key to single it out, it is one of several, as in a block of code.
            deeper.insert(
                deeper.partition_point(|other| other.at < members[index.unwrap_or(0)].node.at),
                found,
            );
            return Ok(deeper);
        }
        self.counted(self.with_columns(found, members, index))
    }

    /// Adds every member but the `puzzle` as a column.
    fn with_columns(&self, mut found: Found, all: &[Member<'_>], puzzle: Option<usize>) -> Found {
        let others =
            (0..all.len()).filter(|&index| self.options.keep_columns && Some(index) != puzzle);
        found.columns.extend(others.map(|index| shape::column(index, &all[index])));
        Found { columns: Column::settle(found.columns), ..found }
    }

    /// The error with a `node` that stands where a puzzle belongs.
    fn barren(&mut self, node: Node<'_>) -> Walked {
        self.counted(Found::new(node.at, grid::read_scalar(node)))
    }

    fn counted(&mut self, found: Found) -> Walked {
        self.errors += usize::from(found.parsed.is_err());
        (self.errors <= limits::ERRORS).then(|| vec![found]).ok_or_else(limits::too_many_errors)
    }
}

/// The members of `node`, with those of `columns`, where our own JSON keeps those of its input.
fn members_of(node: Node<'_>) -> Result<Vec<Member<'_>>, ReadError> {
    let mut members: Vec<_> = node.members().take(limits::ITEMS + 1).collect();
    if let Some(at) =
        members.iter().position(|m| m.key == "columns" && m.node.text.starts_with('{'))
    {
        let columns = members.remove(at).node.members();
        members.extend(columns.take(limits::ITEMS + 1));
    }
    let too_many = || error!("a list or object has more than {} items", limits::ITEMS).at(node.at);
    (members.len() <= limits::ITEMS).then_some(members).ok_or_else(too_many)
}
