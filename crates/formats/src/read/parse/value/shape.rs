//! What the members of a list or an object amount to, if not to a grid.

use super::grid;
use super::node::{Member, Node};
use crate::read::notation::FieldKind::{self, Full, Puzzle};
use crate::read::notation::field::{Parsed, solves};
use crate::read::notation::{names_answer, rank, variant};
use crate::{Column, ReadError};

/// A list with more items is no one record, and this many show what a column holds.
const FEW: usize = 8;

/// Whether a list is one record, such as a puzzle and its solution. An item of another may be any.
pub fn is_tuple(list: Node<'_>, is_item: bool) -> bool {
    let is_short = (2..=FEW).contains(&list.members().take(FEW + 1).count());
    let grids = list.members().take_while(|_| is_short).filter_map(|item| grid::read(item.node));
    let is_full = |grid: &Parsed| FieldKind::of(Some(grid)) == Full;
    let (full, others): (Vec<_>, Vec<_>) = grids.partition(is_full);
    match (others.as_slice(), full.as_slice()) {
        ([_], [] | [_]) if is_item => true,
        ([Ok(puzzle)], [Ok(answer)]) => solves(answer, puzzle),
        _ => false,
    }
}

/// Whether this is a list, or an object that numbers its puzzles, perhaps beside a note on them all.
pub fn is_list(node: Node<'_>) -> bool {
    let is_numbered_grid = |member: &Member<'_>| {
        !member.key.is_empty() && member.is_item() && grid::read(member.node).is_some()
    };
    node.is_series() || node.members().take(FEW).filter(is_numbered_grid).count() > 1
}

/// The turns of a chat, such as `[{"role": "user", "content": "..."}]`, each under its speaker.
pub fn turns(list: Node<'_>) -> Option<Vec<Member<'_>>> {
    fn turn(item: Member<'_>) -> Option<Member<'_>> {
        let find =
            |keys: &[&str]| item.node.members().take(FEW).find(|it| keys.contains(&&*it.key));
        let speaker = find(&["role", "from"]).filter(|_| item.key.is_empty())?.node.scalar()?;
        Some(Member { key: speaker, ..find(&["content", "value", "text", "parts"])? })
    }
    list.members().next()?;
    list.members().map(turn).collect()
}

/// Whether the members of an object are the columns of a table, as pandas writes one.
pub fn is_table<'a>(members: &[Member<'a>]) -> bool {
    let kind = |item: Member<'_>| FieldKind::of(grid::read(item.node).as_ref());
    let holds_puzzles = |Member { key, node, .. }: &&Member<'_>| {
        let is_column = node.is_series() || rank(key) > 0 && key.ends_with('s');
        is_column && !names_answer(key) && node.members().take(FEW).any(|it| kind(it) == Puzzle)
    };
    let (scalars, columns): (Vec<_>, Vec<_>) = members.iter().partition(|m| m.node.is_scalar());
    let keys = |member: &Member<'a>| member.node.members().map(|item| item.key);
    let is_flat = |column: &Member<'_>| column.node.members().take(FEW).all(|m| m.node.is_series());
    columns.len() > 1
        && columns.iter().copied().filter(holds_puzzles).count() == 1
        && columns.iter().all(|column| keys(column).eq(keys(columns[0])) && is_flat(column))
        && scalars.iter().all(|scalar| grid::read(scalar.node).is_none())
}

/// The rows of such a table, each as the members of an object.
pub fn rows(mut table: Vec<Member<'_>>) -> impl Iterator<Item = Vec<Member<'_>>> {
    table.retain(|member| !member.node.is_scalar());
    let mut columns = Vec::from_iter(table.into_iter().map(|m| (m.key, m.node.members())));
    std::iter::from_fn(move || {
        let cells = columns.iter_mut();
        cells.map(|(key, items)| Some(Member { key: key.clone(), ..items.next()? })).collect()
    })
}

/// The error for a member that makes the puzzle beside it a variant.
pub fn rules_in(member: &Member<'_>, siblings: &[Member<'_>]) -> Option<ReadError> {
    let Member { key, node, .. } = member;
    let is_sum = |other: &Member<'_>| ["sum", "total", "target"].contains(&&*other.key);
    let is_short_list = || !node.is_scalar() && node.members().nth(9).is_none();
    if key == "cells" && is_short_list() && siblings.iter().take(FEW).any(is_sum) {
        return Some(variant::KILLER.error("by its cages with sums").at(node.at));
    }
    Some((rank(key) < 2).then(|| variant::in_field(key, node.content().text))??.at(node.at))
}

/// The member with this `index` as a column. An answer is always carried as 81 characters.
pub fn column(index: usize, Member { key, node, .. }: &Member<'_>) -> Column {
    let may_be_answer = !node.is_scalar() && (key.is_empty() || names_answer(key));
    let answer = may_be_answer.then(|| grid::read(*node)?.ok()?.givens()).flatten();
    let json = (answer.is_none() && !node.is_string()).then(|| node.to_json());
    let json = json.filter(|json| !json.starts_with('"'));
    let is_json = json.is_some();
    let text = answer.map(|grid| grid.to_string()).or(json);
    let text = text.or_else(|| Some(node.scalar()?.into())).unwrap_or_default();
    let heading = match &**key {
        "" if FieldKind::of_text(&text) == Full => "solution",
        "" => &format!("field{}", index + 1),
        key => key,
    };
    Column { is_json, ..Column::new(heading, text) }
}
