//! Looks for puzzles in a value, at any depth.

use super::grid::{self, Read};
use super::node::{Member, Node};
use super::shape;
use crate::read::notation::{Choice, FieldKind, choice, names_answer, rank, variant};
use crate::read::parse::finding::Standing;
use crate::read::{ReadOptions, limits};
use crate::{Column, OffsetError, ReadError, brief};

/// A grid or the error in its place. With no standing, it is rules for a puzzle that is elsewhere.
pub struct Found {
    pub at: usize,
    pub read: Read,
    pub standing: Option<Standing>,
    pub columns: Vec<Column>,
}

/// It is an error only where a limit is passed.
pub type Walked = Result<Vec<Found>, OffsetError>;

impl Found {
    pub fn new(at: usize, read: Read) -> Self {
        Self { at, read, standing: Some(Standing::MaybeAnswer), columns: Vec::new() }
    }

    pub fn rules(error: OffsetError) -> Self {
        Self { standing: None, ..Self::new(error.at, Err(error)) }
    }

    /// Makes rules a puzzle in their own right, as a killer may have no givens.
    pub fn stand_alone(&mut self) {
        self.standing.get_or_insert(Standing::Puzzle);
    }
}

pub struct Walker<'a> {
    options: &'a ReadOptions,
    errors: usize,
}

impl<'a> Walker<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { options, errors: 0 }
    }

    pub fn visit(&mut self, node: Node<'_>, depth: usize, is_item: bool) -> Walked {
        if let Some(map) = variant::map_in(node.content().text) {
            return Ok(Vec::from_iter(
                map.error().map(|error| Found::rules(error.offset(node.at))),
            ));
        } else if let Some(read) = grid::read(node) {
            return self.counted(Found::new(node.at, read));
        }
        match node.embedded().unwrap_or(node) {
            node if node.is_scalar() => Ok(Vec::new()),
            node if depth > limits::NESTING => Err(limits::too_deep().offset(node.at)),
            node if node.is_series() && !shape::is_tuple(node, is_item) => {
                self.list(node, depth, false)
            }
            node => {
                let members = members_of(node)?;
                let Some(rows) = shape::table_rows(&members) else {
                    return self.object(node.at, members, depth);
                };
                let mut found = Vec::new();
                for row in rows {
                    let at = row[0].node.at;
                    match self.object(at, row, depth + 1)? {
                        none if none.is_empty() => {
                            found.extend(self.counted(Found::new(at, Err(grid::missing(at))))?)
                        }
                        some => found.extend(some),
                    }
                }
                Ok(found)
            }
        }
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
            found.truncate(1);
            return Ok(found);
        }
        for node in barren {
            found.extend(self.counted(Found::new(node.at, grid::read_scalar(node)))?);
        }
        found.iter_mut().for_each(Found::stand_alone);
        found.sort_by_key(|found| found.at);
        Ok(found)
    }

    fn object(&mut self, at: usize, members: Vec<Member<'_>>, depth: usize) -> Walked {
        // The puzzle may be a member or lie deeper, under any key but an answer's. So may its rules.
        let (mut grids, mut deeper, mut rules, mut holder) = (Vec::new(), Vec::new(), None, None);
        for (index, member) in members.iter().enumerate() {
            let own_rules = shape::rules_in(member, &members);
            let read = grid::read(member.node).filter(|_| own_rules.is_none());
            if own_rules.is_none() && read.is_none() && !names_answer(&member.key) {
                for found in self.visit(member.node, depth + 1, false)? {
                    match (found.standing, found.read) {
                        (None, read) => rules = rules.or(read.err()),
                        (_, read) => deeper.push(Found { read, ..found }),
                    }
                }
                holder = holder.or((!deeper.is_empty()).then_some(index));
            }
            rules = rules.or(own_rules);
            grids.push(read);
        }
        let choices: Vec<_> = (members.iter().zip(&grids))
            .map(|(member, read)| Choice { heading: &member.key, kind: shape::kind(read.as_ref()) })
            .collect();
        let wanted = self.options.column.as_deref();
        let chosen = choice::choose(&choices, wanted);
        let is_puzzle = |choice: &Choice<'_>| match choice.kind {
            FieldKind::Full => rank(choice.heading) > 0 || wanted.is_some(),
            kind => kind != FieldKind::Other && (wanted.is_some() || !names_answer(choice.heading)),
        };
        let is_here = match chosen {
            Ok(index) => index.is_some_and(|index| is_puzzle(&choices[index])),
            Err(_) => wanted.is_none() && choices.iter().any(is_puzzle),
        };
        let index = chosen.clone().ok().flatten();
        let mut found = match (rules, chosen) {
            (Some(error), _) if deeper.is_empty() && !is_here => {
                return Ok(vec![Found::rules(error)]);
            }
            (Some(error), _) => Found::new(at, Err(error)),
            _ if deeper.len() > 1 && !is_here => return Ok(deeper),
            _ if !deeper.is_empty() && !is_here => {
                return Ok(vec![self.with_columns(deeper.remove(0), &members, holder)]);
            }
            (_, Ok(None)) => return Ok(Vec::new()),
            (_, Err(_)) if depth > 0 && grids.iter().all(Option::is_none) => return Ok(Vec::new()),
            (_, Err(error)) => Found::new(at, Err(error.offset(at))),
            (_, Ok(Some(index))) => {
                let Member { key, node, .. } = &members[index];
                let read = grids[index].take().unwrap_or_else(|| grid::read_scalar(*node));
                let name = |error: OffsetError| error.within(format_args!("`{}`", brief(key)));
                Found::new(at, if key.is_empty() { read } else { read.map_err(name) })
            }
        };
        match index.map(|index| members[index].key.to_ascii_lowercase()) {
            Some(key) if rank(&key) > 0 => found.standing = Some(Standing::Puzzle),
            Some(key) if key.contains("current") && depth > 0 => {
                found.standing = Some(Standing::Progress)
            }
            _ => {}
        }
        self.counted(self.with_columns(found, &members, index))
    }

    fn with_columns(
        &self,
        mut found: Found,
        members: &[Member<'_>],
        puzzle: Option<usize>,
    ) -> Found {
        if self.options.keep_columns {
            found.columns.extend(shape::columns(members, puzzle));
            found.columns = Column::settle(found.columns);
        }
        found
    }

    fn counted(&mut self, found: Found) -> Walked {
        self.errors += usize::from(found.read.is_err());
        if self.errors > limits::ERRORS {
            Err(limits::too_many_errors().offset(found.at))
        } else {
            Ok(vec![found])
        }
    }
}

/// The members of `node`, with those of `columns`, where our own JSON keeps those of its input.
fn members_of(node: Node<'_>) -> Result<Vec<Member<'_>>, OffsetError> {
    let mut members: Vec<_> = node.members().take(limits::ITEMS + 1).collect();
    let is_columns =
        |member: &Member<'_>| member.key == "columns" && member.node.text.starts_with('{');
    if let Some(index) = members.iter().position(is_columns) {
        let columns = members.remove(index).node.members();
        members.extend(columns.take(limits::ITEMS + 1));
    }
    let cause = || format!("a list or object has more than {} items", limits::ITEMS);
    if members.len() > limits::ITEMS {
        Err(ReadError::new(cause()).offset(node.at))
    } else {
        Ok(members)
    }
}
