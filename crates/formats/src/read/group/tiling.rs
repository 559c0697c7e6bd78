//! Decides which rows of a run belong to which grid.
//!
//! An empty CSV row or a line of nine dashes may be a row of a grid, or a gap or a rule, and only
//! the count tells. So every way to cut the run into grids gets a cost, by how unusual it is, and
//! the cheapest wins. A grid is certain if all the cheapest ways agree on it.

use std::iter;
use std::ops::Range;

use crate::read::classify::{Row, Spacing};
use crate::read::notation::Ascii;

/// How many items a grid spans at most, with all the empty rows in it.
pub const LONGEST_GRID: usize = 40;

pub struct Item {
    pub row: Row,
    pub role: Role,
    /// The role of the line above, which has none if it is empty.
    pub above: Option<Role>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Row,
    /// A row that may be a rule or a gap.
    Empty,
    /// A row that may be column labels.
    Header,
}

/// Some consecutive items, and what they are taken for.
#[derive(Clone, Debug)]
pub struct Tile {
    pub span: Range<usize>,
    /// The items that are rows: nine for a grid, fewer for a broken one, none for a gap.
    pub rows: Vec<usize>,
    pub is_certain: bool,
    cost: usize,
}

// The costs. Only their order of size matters.
const TOUCHING_ANOTHER_ROW: usize = 1;
const DRAWN_EMPTY_AS_ROW: usize = 1;
const EMPTY_AS_ROW: usize = 3;
const HEADER_AS_ROW: usize = 6;
const STRAY_GAPS: usize = 20;
const MIXED_STYLES: usize = 40;
const FLAWED_ROW: usize = 60;
const BROKEN_GRID: usize = 100;

/// Where a grid usually has gaps: nowhere, between bands or between rows. Bit `n` is after `n` rows.
const USUAL_GAPS: [u16; 3] = [0, 0b100_1000, 0b1_1111_1110];

/// The grids and broken grids of a run, in order. Among equals, a grid starts as early as it can.
pub fn tile(items: &[Item]) -> Vec<Tile> {
    let mut tiles: Vec<_> = (0..items.len()).flat_map(|at| tiles_from(items, at)).collect();
    let mut cost_from = [vec![usize::MAX; items.len()], vec![0]].concat();
    for Tile { span, cost, .. } in tiles.iter().rev() {
        cost_from[span.start] = cost_from[span.start].min(cost + cost_from[span.end]);
    }
    // Keep the tiles that are on some cheapest way.
    let mut is_reached = Vec::from_iter((0..=items.len()).map(|at| at == 0));
    tiles.retain(|Tile { span, cost, .. }| {
        let is_kept = is_reached[span.start] && cost + cost_from[span.end] == cost_from[span.start];
        is_reached[span.end] |= is_kept;
        is_kept
    });
    let first_from = |at: usize| tiles.iter().find(|tile| tile.span.start == at);
    let way = iter::successors(first_from(0), |tile| first_from(tile.span.end));
    let judged = |tile: &Tile| {
        let Range { start, end } = tile.span;
        let overlapping = tiles.iter().filter(|it| it.span.start < end && start < it.span.end);
        Tile { is_certain: tile.is_certain && overlapping.count() == 1, ..tile.clone() }
    };
    way.filter(|tile| !tile.rows.is_empty()).map(judged).collect()
}

/// The grid that starts at the first row, if nothing in or before it is in doubt.
pub fn plain_grid(items: &[Item]) -> Option<Tile> {
    let start = items.iter().position(|item| item.role == Role::Row)?;
    let is_clear = |Item { row, role, .. }: &Item| {
        *role == Role::Row || *role == Role::Empty && !fits_in(row, &items[start..])
    };
    grid_from(items, start, Some(0)).filter(|tile| tile.cost == 0 && items.iter().all(is_clear))
}

fn tiles_from(items: &[Item], start: usize) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    let ways = USUAL_GAPS.map(Some).into_iter().chain([None]);
    for mut tile in ways.filter_map(|gaps| grid_from(items, start, gaps)) {
        let below = items.get(tile.span.end).and_then(|item| item.above.and(Some(item.role)));
        let touches = |role| TOUCHING_ANOTHER_ROW * usize::from(role == Some(Role::Row));
        tile.cost += touches(items[start].above) + touches(below);
        tiles.extend(tiles.iter().all(|seen| seen.rows != tile.rows).then_some(tile));
    }
    let tile = |end, rows, cost| Tile { span: start..end, rows, cost, is_certain: false };
    let rows = Vec::from_iter((start..items.len()).filter(|&i| items[i].role == Role::Row).take(8));
    let broken = (1..=rows.len()).rev().map(|len| {
        let inside = &items[start + 1..=rows[len - 1]];
        let gaps = inside.iter().filter(|item| item.above != Some(Role::Row)).count();
        tile(rows[len - 1] + 1, rows[..len].to_vec(), BROKEN_GRID + gaps)
    });
    match items[start].role {
        Role::Row => tiles.extend(broken),
        Role::Empty | Role::Header => tiles.push(tile(start + 1, Vec::new(), 0)),
    }
    tiles
}

/// The nine rows from `start` on. One empty row is skipped in each of these `gaps`, or else all are.
fn grid_from(items: &[Item], start: usize, gaps: Option<u16>) -> Option<Tile> {
    let (mut rows, mut cost, mut skipped) = (Vec::with_capacity(9), 0, 0_u16);
    let mut rest = items.iter().enumerate().skip(start).take(LONGEST_GRID);
    while rows.len() < 9 {
        let (at, Item { row, role, above }) = rest.next()?;
        let here = if rows.is_empty() { 0 } else { 1 << rows.len() };
        skipped |= if above.is_none() { here } else { 0 };
        cost += match role {
            Role::Empty if !fits_in(row, &items[start..]) => {
                skipped |= if row.blank == Some(b' ') { here } else { 0 };
                rows.first()?;
                continue;
            }
            Role::Empty if gaps.map_or(here, |gaps| gaps & here & !skipped) != 0 => {
                skipped |= here;
                continue;
            }
            Role::Empty if row.line.sheet.is_some() && row.line.has(" ") => DRAWN_EMPTY_AS_ROW,
            Role::Empty => EMPTY_AS_ROW,
            Role::Header => HEADER_AS_ROW,
            Role::Row => 0,
        };
        rows.push(at);
    }
    let (first, all) = (&items[start].row, || rows.iter().map(|&at| &items[at].row));
    let style = |row: &Row| (row.is_labelled(), row.spacing == Spacing::Fields);
    let is_empty = |row: usize| items[rows[row]].role == Role::Empty;
    let is_flawed = all().any(|row| row.width() != first.width());
    cost += FLAWED_ROW * usize::from(is_flawed)
        + MIXED_STYLES * usize::from(all().any(|row| style(row) != style(first)))
        + STRAY_GAPS * usize::from(!USUAL_GAPS.contains(&skipped))
        // Empty rows after three and three more are the gaps between a broken grid's bands.
        + BROKEN_GRID * usize::from(is_empty(3) && is_empty(7));
    let has = |spacing| all().any(|row| row.spacing == spacing);
    let is_certain = is_flawed || !(has(Spacing::Fields) && has(Spacing::Packed));
    (!(0..9).all(is_empty)).then(|| Tile { span: start..rows[8] + 1, rows, cost, is_certain })
}

/// Whether `empty` is written like the first rows among `items`: with their blank, and cut alike.
fn fits_in(empty: &Row, items: &[Item]) -> bool {
    let rows = || items.iter().take(18).filter(|item| item.role == Role::Row).map(|item| &item.row);
    let has_fields = |row: &Row| row.spacing == Spacing::Fields;
    rows().take(6).find_map(|row| row.blank).is_none_or(|blank| empty.blank == Some(blank))
        && rows().next().is_none_or(|model| has_fields(model) == has_fields(empty))
}
