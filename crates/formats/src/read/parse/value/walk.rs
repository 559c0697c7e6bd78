//! Looks for puzzles in a value, at any depth.

use super::node::{Member, Node};
use super::{grid, shape};
use crate::read::notation::variant::Map;
use crate::read::notation::{Choice, FieldKind, Parsed, choice, names_answer, rank};
use crate::read::{ReadOptions, Standing, limits};
use crate::{Column, ReadError, Result, brief};

/// A grid or the error in its place. With no standing, it is rules for a puzzle that is elsewhere.
pub struct Found {
    pub at: usize,
    pub parsed: Parsed,
    pub standing: Option<Standing>,
    pub columns: Vec<Column>,
}

/// It is an error only where a limit is passed.
pub type Walked = Result<Vec<Found>>;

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
        }
        let mut parsed = grid::read(node);
        if is_item && node.is_string() && !matches!(parsed, Some(Ok(_))) {
            parsed = grid::read_in_prose(node).or(parsed);
        }
        if let Some(parsed) = parsed {
            return self.counted(Found::new(node.at, parsed));
        } else if inside.is_scalar() {
            return Ok(Vec::new());
        } else if depth > limits::NESTING {
            return Err(limits::too_deep().at(node.at));
        } else if let Some(turns) = shape::turns(inside) {
            return self.object(inside.at, &turns, depth);
        } else if shape::is_list(inside) && !shape::is_tuple(inside, is_item) {
            return self.list(inside, depth, false);
        }
        let (members, mut found) = (members_of(inside)?, Vec::new());
        if !shape::is_table(&members) {
            return self.object(inside.at, &members, depth);
        }
        for row in shape::rows(members) {
            let in_row = self.object(row[0].node.at, &row, depth + 1)?;
            let missing = in_row.is_empty().then_some(Node { text: "", ..row[0].node });
            found.extend(missing.map(|node| self.barren(node)).unwrap_or(Ok(in_row))?);
        }
        Ok(found)
    }

    /// In a list of puzzles, which it `is_sure` to be if it has one, every item must keep its place.
    pub fn list(&mut self, list: Node<'_>, depth: usize, is_sure: bool) -> Walked {
        let (mut found, mut barren) = (Vec::new(), Vec::new());
        for member in members_of(list)? {
            let inside = self.visit(member.node, depth + 1, true)?;
            // What follows a semicolon is code.
            let is_owed = member.row == 0 && member.is_item();
            barren.extend((inside.is_empty() && is_owed).then_some(member.node));
            found.extend(inside);
        }
        if !is_sure && found.iter().all(|found| found.standing.is_none()) {
            return Ok(found.into_iter().take(1).collect());
        }
        for node in barren {
            found.extend(self.barren(node)?);
        }
        found.iter_mut().for_each(Found::stand_alone);
        found.sort_by_key(|found| found.at);
        Ok(found)
    }

    fn object(&mut self, at: usize, members: &[Member<'_>], depth: usize) -> Walked {
        // The puzzle may be a member or lie deeper, under any key but an answer's. So may its rules.
        let (mut grids, mut deeper, mut rules, mut holder) = (Vec::new(), Vec::new(), None, None);
        let is_answer = |it: &Member<'_>| names_answer(&it.key) || it.key == "assistant";
        for (index, member) in members.iter().enumerate() {
            let own_rules = shape::rules_in(member, members);
            grids.push(grid::read(member.node).filter(|_| own_rules.is_none()));
            if own_rules.is_none() && grids[index].is_none() && !is_answer(member) {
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
        let wanted = self.options.column.as_deref();
        let is_whole = |parsed: Option<&Parsed>| FieldKind::of(parsed) == FieldKind::Puzzle;
        let has_puzzle = grids.iter().any(|parsed| is_whole(parsed.as_ref()))
            || deeper.iter().any(|found| FieldKind::of(Some(&found.parsed)) != FieldKind::Full);
        let in_prose = self.search_prose(members, &mut grids, has_puzzle);
        let kind = |index: usize| FieldKind::of(grids[index].as_ref());
        let choice = |index: usize| Choice { heading: &members[index].key, kind: kind(index) };
        let choices: Vec<_> = (0..members.len()).map(choice).collect();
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
        let key = index.map_or("", |index| &members[index].key);
        let is_bare = depth > 0 && grids.iter().all(Option::is_none);
        let parsed = match (rules, chosen, deeper.len()) {
            (Some(error), _, 0) if !is_here => return Ok(vec![Found::rules(error)]),
            (Some(error), ..) => Err(error),
            (.., 1) if !is_here => return self.carrying(deeper.remove(0), members, holder),
            (.., 2..) if !is_here => return Ok(deeper),
            (_, Err(error), _) if !is_bare => Err(error.at(at)),
            (_, Err(_) | Ok(None), _) => return Ok(Vec::new()),
            (_, Ok(Some(index)), _) => {
                let own = grids.swap_remove(index);
                let parsed = own.unwrap_or_else(|| grid::read_scalar(members[index].node));
                let name = |error: ReadError| error.within(format!("`{}`", brief(key)));
                if key.is_empty() { parsed } else { parsed.map_err(name) }
            }
        };
        let mut found = Found::new(at, parsed);
        if rank(key) > 0 {
            found.standing = Some(Standing::Puzzle);
        } else if depth > 0 && key.to_ascii_lowercase().contains("current") {
            found.standing = Some(Standing::Progress);
        } else if let Some(index) = index.filter(|_| key.is_empty() && !deeper.is_empty()) {
            // With no key to single it out, it is one of several, as in a block of code.
            found.at = members[index].node.at;
            deeper.insert(deeper.partition_point(|other| other.at < found.at), found);
            return Ok(deeper);
        }
        // Prose has more to say than its puzzle, so it is kept as a column too.
        self.carrying(found, members, index.filter(|index| !in_prose.contains(index)))
    }

    /// Looks for a puzzle in the prose of each member that is asked for, or of any that is no reply
    /// unless the record `has_puzzle` already. Returns the members in which it found one.
    fn search_prose(
        &self,
        members: &[Member<'_>],
        grids: &mut [Option<Parsed>],
        has_puzzle: bool,
    ) -> Vec<usize> {
        let (mut holders, mut seen) = (Vec::new(), Vec::new());
        for (index, Member { key, node, .. }) in members.iter().enumerate() {
            let is_searched = match &self.options.column {
                Some(wanted) => wanted.eq_ignore_ascii_case(key),
                None => !has_puzzle && !choice::names_reply(key) && seen.len() < 2,
            };
            if is_searched
                && !matches!(grids[index], Some(Ok(_)))
                && let Some(parsed) = grid::read_in_prose(*node).filter(|it| !seen.contains(it))
            {
                seen.push(parsed.clone());
                grids[index] = Some(parsed);
                holders.push(index);
            }
        }
        holders
    }

    /// Adds every member but the `puzzle` as a column.
    fn carrying(&mut self, mut found: Found, all: &[Member<'_>], puzzle: Option<usize>) -> Walked {
        let others = || (0..all.len()).filter(|&at| Some(at) != puzzle);
        if self.options.column.is_none() {
            let texts = others().map(|index| all[index].node.content().text);
            let checked =
                |record| choice::check_full_grid(record, texts).map_err(|e| e.at(found.at));
            found.parsed = found.parsed.and_then(checked);
        }
        if self.options.keep_columns {
            found.columns.extend(others().map(|index| shape::column(index, &all[index])));
        }
        self.counted(Found { columns: Column::settle(found.columns), ..found })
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
fn members_of(node: Node<'_>) -> Result<Vec<Member<'_>>> {
    let mut members: Vec<_> = node.members().take(limits::ITEMS + 1).collect();
    let is_columns = |it: &Member<'_>| it.key == "columns" && it.node.text.starts_with('{');
    if let Some(at) = members.iter().position(is_columns) {
        let columns = members.remove(at).node.members();
        members.extend(columns.take(limits::ITEMS + 1));
    }
    let too_many = || error!("a list or object has more than {} items", limits::ITEMS).at(node.at);
    (members.len() <= limits::ITEMS).then_some(members).ok_or_else(too_many)
}
