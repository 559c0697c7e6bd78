//! Decides which rows of a run belong to which grid.
//!
//! An empty CSV row or a line of nine dashes may be a row of a grid, or a gap or a rule, and only
//! the count tells. So every way to cut the run into grids gets a cost, by how unusual it is, and
//! the cheapest wins. A grid is certain if all the cheapest ways agree on it.

use std::iter;
use std::ops::Range;

use crate::read::classify::{Row, Spacing};

/// How many items a grid spans at most, with all the gaps in it.
pub const LONGEST_GRID: usize = 40;

pub enum Item {
    Row(Row),
    /// A row that may be a rule or a gap.
    Empty(Row),
    /// A row that may be column labels.
    Header(Row),
    /// An empty line.
    Gap,
}

impl Item {
    pub fn row(&self) -> Option<&Row> {
        match self {
            Self::Row(row) | Self::Empty(row) | Self::Header(row) => Some(row),
            Self::Gap => None,
        }
    }

    pub fn into_row(self) -> Option<Row> {
        let (Self::Row(row) | Self::Empty(row) | Self::Header(row)) = self else { return None };
        Some(row)
    }

    pub fn is_row(&self) -> bool {
        matches!(self, Self::Row(_))
    }
}

/// Some consecutive items, and what they are taken for.
#[derive(Clone, Debug)]
pub struct Tile {
    pub span: Range<usize>,
    /// The items that are rows: nine for a grid, fewer for a broken one, none for a gap.
    pub rows: Vec<usize>,
    pub is_certain: bool,
    cost: u32,
}

// The costs. Only their order of size matters.
const TOUCHING_ANOTHER_ROW: u32 = 1;
const DRAWN_EMPTY_AS_ROW: u32 = 1;
const EMPTY_AS_ROW: u32 = 3;
const HEADER_AS_ROW: u32 = 6;
const STRAY_GAPS: u32 = 20;
const FLAWED_ROW: u32 = 60;
const BROKEN_GRID: u32 = 100;

/// Which of the items that may be nothing are taken for nothing.
#[derive(Clone, Copy, PartialEq)]
enum Skipping {
    None,
    BetweenBands,
    BetweenRows,
    All,
}

/// The grids and broken grids of a run, in order. Among equals, a grid starts as early as it can.
pub fn tile(items: &[Item], follows_row: bool) -> Vec<Tile> {
    let all = (0..items.len()).flat_map(|at| tiles_from(items, at, follows_row));
    let (mut tiles, mut cost_from) = (Vec::from_iter(all), vec![u32::MAX; items.len()]);
    cost_from.push(0);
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
    let rivals = |Range { start, end }| {
        tiles.iter().filter(|t| t.span.start < end && start < t.span.end).count() - 1
    };
    let judged = |tile: &Tile| Tile { is_certain: rivals(tile.span.clone()) == 0, ..tile.clone() };
    way.filter(|tile| !tile.rows.is_empty()).map(judged).collect()
}

/// The grid that starts at the first row, if nothing in or before it is in doubt.
pub fn plain_grid(items: &[Item]) -> Option<Tile> {
    let start = items.iter().position(Item::is_row)?;
    let tile = grid_from(items, start, Skipping::None)?;
    let blank = blank_of(items, &tile.rows);
    let is_doubtful = |item: &Item| match item {
        Item::Empty(row) => fits_in(row, blank, items[start].row()),
        Item::Header(_) => true,
        Item::Row(_) | Item::Gap => false,
    };
    (tile.cost == 0 && !items.iter().any(is_doubtful)).then_some(Tile { is_certain: true, ..tile })
}

fn tiles_from(items: &[Item], start: usize, follows_row: bool) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    for skipping in [Skipping::None, Skipping::BetweenBands, Skipping::BetweenRows, Skipping::All] {
        if let Some(mut tile) = grid_from(items, start, skipping)
            && tiles.iter().all(|seen| seen.rows != tile.rows)
        {
            let above = start.checked_sub(1).map_or(follows_row, |above| items[above].is_row());
            let below = items.get(tile.span.end).is_some_and(Item::is_row);
            tile.cost += TOUCHING_ANOTHER_ROW * (u32::from(above) + u32::from(below));
            tiles.push(tile);
        }
    }
    let tile = |span, rows, cost| Tile { span, rows, cost, is_certain: false };
    if !items[start].is_row() {
        tiles.push(tile(start..start + 1, Vec::new(), 0));
        return tiles;
    }
    let rows: Vec<_> = (start..items.len()).filter(|&at| items[at].is_row()).take(8).collect();
    for len in (1..=rows.len()).rev() {
        let span = start..rows[len - 1] + 1;
        let cost = BROKEN_GRID + (span.len() - len) as u32;
        tiles.push(tile(span, rows[..len].to_vec(), cost));
    }
    tiles
}

fn grid_from(items: &[Item], start: usize, skipping: Skipping) -> Option<Tile> {
    items[start].row()?;
    let nearby: Vec<_> = (start..items.len()).take(18).filter(|&at| items[at].is_row()).collect();
    let blank = blank_of(items, &nearby[..nearby.len().min(6)]);
    let model = nearby.first().and_then(|&at| items[at].row());
    let (mut rows, mut cost) = (Vec::with_capacity(9), 0);
    // Bit `n` is set where something was skipped after `n` rows.
    let mut skipped = 0_u16;
    for (at, item) in items.iter().enumerate().skip(start).take(LONGEST_GRID) {
        let after_rows = 1 << rows.len();
        let is_skipped = !rows.is_empty()
            && match skipping {
                Skipping::None => false,
                Skipping::BetweenBands => rows.len() % 3 == 0 && skipped & after_rows == 0,
                Skipping::BetweenRows => skipped & after_rows == 0,
                Skipping::All => true,
            };
        match item {
            Item::Gap => skipped |= after_rows,
            Item::Empty(row) if !fits_in(row, blank, model) => {
                rows.first()?;
                skipped |= if row.blank() == Some(b' ') { after_rows } else { 0 };
            }
            Item::Empty(_) if is_skipped => skipped |= after_rows,
            Item::Empty(row) => {
                let is_drawn = row.line.sheet.is_some() && row.line.text.contains(' ');
                cost += if is_drawn { DRAWN_EMPTY_AS_ROW } else { EMPTY_AS_ROW };
                rows.push(at);
            }
            Item::Header(_) => {
                cost += HEADER_AS_ROW;
                rows.push(at);
            }
            Item::Row(_) => rows.push(at),
        }
        if rows.len() == 9 {
            let width = |at: &usize| items[*at].row().map(Row::width);
            let is_even = rows.iter().all(|at| width(at) == width(&start));
            let is_regular = matches!(skipped, 0 | 0b100_1000 | 0b1_1111_1110);
            cost += if is_even { 0 } else { FLAWED_ROW } + if is_regular { 0 } else { STRAY_GAPS };
            // Empty rows after three and three more are the gaps between a broken grid's bands.
            let is_empty = |row: usize| matches!(items[rows[row]], Item::Empty(_));
            cost += if is_empty(3) && is_empty(7) { BROKEN_GRID } else { 0 };
            let has_row = rows.iter().any(|&at| !matches!(items[at], Item::Empty(_)));
            return has_row.then_some(Tile { span: start..at + 1, rows, cost, is_certain: false });
        }
    }
    None
}

/// Whether `empty` is written like the rows of a grid: with its `blank`, and cut as `model` is.
fn fits_in(empty: &Row, blank: Option<u8>, model: Option<&Row>) -> bool {
    let has_fields = |row: &Row| row.spacing == Spacing::Fields;
    blank.is_none_or(|blank| empty.blank() == Some(blank))
        && model.is_none_or(|model| has_fields(model) == has_fields(empty))
}

/// The blank sign of the first of these rows that has one.
fn blank_of(items: &[Item], rows: &[usize]) -> Option<u8> {
    rows.iter().filter(|&&at| items[at].is_row()).find_map(|&at| items[at].row()?.blank())
}
