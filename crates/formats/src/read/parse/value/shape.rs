//! What the members of a list or an object amount to, if not to a grid.

use super::grid;
use super::node::{Member, Node};
use crate::read::notation::variant::{self, KILLER};
use crate::read::notation::{FieldKind, field, names_answer, rank};
use crate::{Column, OffsetError};

/// A list with more items is no one record, and this many show what a column holds.
const FEW: usize = 8;

/// Whether a list is one record, such as a puzzle and its solution. An item of another may be any.
pub fn is_tuple(list: Node<'_>, is_item: bool) -> bool {
    let items: Vec<_> = list.members().take(FEW + 1).collect();
    let grids = items
        .iter()
        .filter(|_| (2..=FEW).contains(&items.len()))
        .filter_map(|item| grid::read(item.node));
    let (full, others): (Vec<_>, Vec<_>) =
        grids.partition(|read| kind(Some(read)) == FieldKind::Full);
    match (others.as_slice(), full.as_slice()) {
        ([_], [] | [_]) if is_item => true,
        ([Ok(puzzle)], [Ok(answer)]) => puzzle
            .givens()
            .zip(answer.givens())
            .is_some_and(|(puzzle, answer)| field::keeps_givens(&answer, &puzzle)),
        _ => false,
    }
}

/// The rows of an object whose members are the columns of a table, as pandas writes one.
pub fn table_rows<'a>(
    members: &[Member<'a>],
) -> Option<impl Iterator<Item = Vec<Member<'a>>> + use<'a>> {
    let holds_puzzles = |member: &&Member<'_>| {
        let is_column =
            member.node.is_series() || rank(&member.key) > 0 && member.key.ends_with('s');
        let is_puzzle =
            |item: Member<'_>| kind(grid::read(item.node).as_ref()) == FieldKind::Puzzle;
        is_column && !names_answer(&member.key) && member.node.members().take(FEW).any(is_puzzle)
    };
    let (scalars, columns): (Vec<_>, Vec<_>) =
        members.iter().partition(|member| member.node.is_scalar());
    let keys = |member: &Member<'a>| member.node.members().map(|item| item.key);
    let is_flat =
        |member: &Member<'_>| member.node.members().take(FEW).all(|item| item.node.is_series());
    let is_table = columns.len() > 1
        && columns.iter().copied().filter(holds_puzzles).count() == 1
        && columns.iter().all(|column| keys(column).eq(keys(columns[0])) && is_flat(column))
        && scalars.iter().all(|scalar| grid::read(scalar.node).is_none());
    let mut columns: Vec<_> =
        columns.iter().map(|column| (column.key.clone(), column.node.members())).collect();
    is_table.then_some(std::iter::from_fn(move || {
        columns
            .iter_mut()
            .map(|(key, items)| Some(Member { key: key.clone(), ..items.next()? }))
            .collect()
    }))
}

/// The error for a member that makes the puzzle beside it a variant.
pub fn rules_in(member: &Member<'_>, siblings: &[Member<'_>]) -> Option<OffsetError> {
    let is_cage = member.key == "cells"
        && !member.node.is_scalar()
        && member.node.members().nth(9).is_none()
        && siblings.iter().take(FEW).any(|other| ["sum", "total", "target"].contains(&&*other.key));
    let error = match is_cage {
        true => KILLER.error("by its cages with sums"),
        false if rank(&member.key) == 2 => return None,
        false => variant::in_field(&member.key, member.node.content().text)?,
    };
    Some(error.offset(member.node.at))
}

/// Every member but the `puzzle`.
pub fn columns(members: &[Member<'_>], puzzle: Option<usize>) -> impl Iterator<Item = Column> {
    let others = members.iter().enumerate().filter(move |(index, _)| Some(*index) != puzzle);
    others.map(|(index, Member { key, node, .. })| {
        let read =
            (!node.is_scalar() && (key.is_empty() || names_answer(key))).then(|| grid::read(*node));
        // An answer is always carried as 81 characters.
        let answer =
            read.flatten().and_then(|read| read.ok()?.givens()).map(|grid| grid.to_string());
        let json = (answer.is_none() && !node.is_string())
            .then(|| node.to_json())
            .filter(|json| !json.starts_with('"'));
        let text =
            answer.or(json.clone()).or_else(|| Some(node.scalar()?.into())).unwrap_or_default();
        let heading = match &**key {
            "" if FieldKind::of_text(&text) == FieldKind::Full => "solution",
            "" => &format!("field{}", index + 1),
            key => key,
        };
        Column { is_json: json.is_some(), ..Column::new(heading, text) }
    })
}

pub fn kind(read: Option<&grid::Read>) -> FieldKind {
    match read {
        Some(Ok(record)) => FieldKind::of_record(record),
        Some(Err(_)) => FieldKind::Damaged,
        None => FieldKind::Other,
    }
}
