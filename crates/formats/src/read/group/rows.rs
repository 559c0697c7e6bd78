//! Gathers rows until it is clear which grids they make.

use std::mem;

use super::block::Block;
use super::tiling::{self, Item, Role, Tile};
use crate::read::classify::Row;
use crate::read::notation::{Ascii, DIGIT};

/// How many items wait at most. The first half are then settled, so that memory stays flat.
const WINDOW: usize = 256;

/// More empty rows together than two grids could use say nothing new.
const MOST_EMPTY_ROWS: usize = 18;

#[derive(Default)]
pub struct Rows {
    /// Rows of about nine cells.
    items: Vec<Item>,
    /// The role of the latest line, which has none if it was empty.
    latest: Option<Role>,
    /// Whether rows have gone missing, so that their count no longer tells an empty row from a gap.
    has_lost_count: bool,
    /// Rows of any other width: a count, 81 cells over any number of lines, or another size of grid.
    odd: Vec<Row>,
    /// Whether lone numbers have just made a puzzle, so that one left over is no count or title.
    follows_numbers: bool,
}

impl Rows {
    pub fn push(&mut self, row: Row, blocks: &mut Vec<Block>) {
        let is_mid_grid = self.items.iter().filter(|item| item.role == Role::Row).count() % 9 != 0;
        let cells: usize = self.odd.iter().map(Row::width).sum();
        let are_integers = self.odd.iter().chain([&row]).all(Row::is_integers);
        let is_more = are_integers && cells > 11 && cells + row.width() <= 81;
        if row.may_be_nothing() {
            return self.push_item(row, Role::Empty, blocks);
        } else if is_more || !row.is_about_nine() && !is_mid_grid {
            self.settle(self.items.len(), blocks);
            return self.push_odd(row, cells, blocks);
        }
        // A lone odd row may be the first of this grid.
        let is_second = matches!(self.odd.as_slice(), [only] if !only.may_be_number());
        if is_second && let Some(first) = self.odd.pop() {
            self.push_item(first, Role::Row, blocks);
        }
        self.end_odd(blocks);
        let is_header = row.may_be_labels() && !is_mid_grid && !is_second;
        self.push_item(row, if is_header { Role::Header } else { Role::Row }, blocks);
    }

    pub fn push_gap(&mut self) {
        self.latest = None;
    }

    /// Takes note of a rule. Under a lone row, that of a Markdown table makes the row its header.
    pub fn push_rule(&mut self, rule: &[u8]) {
        if let [only] | [.., only @ Item { above: None, .. }] = self.items.as_mut_slice()
            && rule.count("|") >= 8
        {
            (only.role, self.latest) = (Role::Header, Some(Role::Header));
        }
    }

    pub fn finish(mut self, blocks: &mut Vec<Block>) {
        self.end_odd(blocks);
        self.settle(self.items.len(), blocks);
    }

    fn push_item(&mut self, row: Row, role: Role, blocks: &mut Vec<Block>) {
        let empty = self.items.iter().rev().take_while(|item| item.role == Role::Empty).count();
        if role != Role::Empty || empty < MOST_EMPTY_ROWS {
            self.items.push(Item { row, role, above: self.latest.replace(role) });
        }
        let is_near = (9..=tiling::LONGEST_GRID).contains(&self.items.len());
        if is_near && let Some(tile) = tiling::plain_grid(&self.items) {
            self.emit(&[tile], 0, blocks);
        } else if self.items.len() >= WINDOW {
            self.settle(WINDOW / 2, blocks);
        }
    }

    /// Emits the grids that start among the first `len` items.
    fn settle(&mut self, len: usize, blocks: &mut Vec<Block>) {
        let mut tiles = tiling::tile(&self.items);
        tiles.retain(|tile| tile.span.start < len);
        self.emit(&tiles, len, blocks);
    }

    /// Emits `tiles`, and forgets the items up to their end, or the first `len` if those are more.
    fn emit(&mut self, tiles: &[Tile], len: usize, blocks: &mut Vec<Block>) {
        let done = tiles.last().map_or(len, |last| last.span.end.max(len));
        self.has_lost_count |= tiles.iter().any(|tile| tile.rows.len() < 9);
        let mut items: Vec<_> = self.items.drain(..done).map(|item| Some(item.row)).collect();
        for tile in tiles {
            let rows: Vec<_> = tile.rows.iter().filter_map(|&at| items[at].take()).collect();
            let may_be_short = self.has_lost_count && rows.iter().any(Row::may_be_nothing);
            blocks.push(match rows.len() {
                // Nine digits in a line of code are no more a grid than a colour is.
                ..=2 if rows.iter().all(Row::is_labelled) => Block::title(""),
                9 if may_be_short || !tile.is_certain => Block::DoubtfulGrid(rows),
                _ => Block::Grid(rows),
            });
        }
    }

    /// Adds `row` to the odd ones, which have so many `cells`.
    fn push_odd(&mut self, row: Row, cells: usize, blocks: &mut Vec<Block>) {
        let is_even = self.odd.iter().all(|other| other.width() == row.width());
        // One number before longer rows is a count or a title.
        let follows_count = matches!(self.odd.as_slice(), [first] if first.may_be_number());
        let (cells, width) = (cells + row.width(), row.width());
        if !is_even && (follows_count || cells > 81) {
            self.end_odd(blocks);
            return self.odd.push(row);
        }
        self.odd.push(row);
        if cells == 81 && (is_even || self.odd.iter().all(Row::is_integers)) {
            self.follows_numbers = self.odd.iter().all(Row::may_be_number);
            blocks.push(Block::Cells(mem::take(&mut self.odd)));
        } else if is_even && width >= 4 && self.odd.len() == width || self.odd.len() > 81 {
            self.end_odd(blocks);
        }
    }

    fn end_odd(&mut self, blocks: &mut Vec<Block>) {
        let (rows, is_left_over) = (mem::take(&mut self.odd), mem::take(&mut self.follows_numbers));
        let is_title = rows.len() <= 2 && rows.iter().all(Row::may_be_number) && !is_left_over;
        match rows.last() {
            Some(last) if is_title => blocks.push(Block::title(last.line.text.trim())),
            // Without a digit they are only a drawing, as in code that prints a rule.
            Some(_) if rows.iter().any(|row| row.line.has(DIGIT)) => {
                blocks.push(Block::Cells(rows))
            }
            _ => {}
        }
    }
}
