//! Gathers rows until it is clear which grids they make.

use std::mem;

use super::block::Block;
use super::tiling::{self, Item, Tile};
use crate::read::classify::Row;
use crate::read::notation::count;

/// How many items wait at most. The first half are then settled, so that memory stays flat.
const WINDOW: usize = 256;

/// More empty rows and gaps together than two grids could use say nothing new.
const MOST_FILLERS: usize = 18;

#[derive(Default)]
pub struct Rows {
    /// Rows of about nine cells, and what stands between them.
    items: Vec<Item>,
    /// Whether the line before the first item was a row of a grid.
    follows_row: bool,
    /// Whether rows have gone missing, so that their count no longer tells an empty row from a gap.
    has_lost_count: bool,
    /// Rows of any other width: a count, 81 cells over any number of lines, or another size of grid.
    odd: Vec<Row>,
    /// Whether lone numbers have just made a puzzle, so that one left over is no count or title.
    follows_numbers: bool,
}

impl Rows {
    pub fn push(&mut self, row: Row, blocks: &mut Vec<Block>) {
        let is_mid_grid = self.items.iter().filter(|item| item.is_row()).count() % 9 != 0;
        let cells = self.odd_cells();
        let is_more = cells > 11
            && cells + row.width() <= 81
            && self.odd.iter().chain([&row]).all(Row::is_integers);
        if row.may_be_nothing() {
            return self.push_item(Item::Empty(row), blocks);
        } else if is_more || !row.is_about_nine() && !is_mid_grid {
            self.settle(self.items.len(), blocks);
            return self.push_odd(row, blocks);
        }
        // A lone odd row may be the first of this grid.
        let first = matches!(self.odd.as_slice(), [only] if !only.may_be_number())
            .then(|| self.odd.remove(0));
        self.end_odd(blocks);
        let is_header = row.may_be_labels() && !is_mid_grid && first.is_none();
        self.items.extend(first.map(Item::Row));
        self.push_item(if is_header { Item::Header(row) } else { Item::Row(row) }, blocks);
    }

    pub fn push_gap(&mut self, blocks: &mut Vec<Block>) {
        self.follows_row &= !self.items.is_empty();
        if self.items.last().is_some_and(|item| item.row().is_some()) {
            self.push_item(Item::Gap, blocks);
        }
    }

    /// Takes note of a rule. Under a lone row, that of a Markdown table makes the row its header.
    pub fn push_rule(&mut self, rule: &[u8]) {
        if count(rule, |byte| byte == b'|') >= 8
            && let [only] | [.., Item::Gap, only] = self.items.as_mut_slice()
            && let Some(row) = only.row()
        {
            *only = Item::Header(row.clone());
        }
    }

    pub fn finish(mut self, blocks: &mut Vec<Block>) {
        self.end_odd(blocks);
        self.settle(self.items.len(), blocks);
    }

    fn push_item(&mut self, item: Item, blocks: &mut Vec<Block>) {
        let is_filler = |item: &Item| matches!(item, Item::Empty(_) | Item::Gap);
        let fillers = self.items.iter().rev().take_while(|item| is_filler(item)).count();
        if is_filler(&item) && fillers >= MOST_FILLERS {
            return;
        }
        let may_end_grid = item.is_row() && (8..tiling::LONGEST_GRID).contains(&self.items.len());
        self.items.push(item);
        if let Some(tile) = may_end_grid.then(|| tiling::plain_grid(&self.items)).flatten() {
            self.emit(&[tile], 0, blocks);
        } else if self.items.len() >= WINDOW {
            self.settle(WINDOW / 2, blocks);
        }
    }

    /// Emits the grids that start among the first `len` items.
    fn settle(&mut self, len: usize, blocks: &mut Vec<Block>) {
        if len > 0 {
            let mut tiles = tiling::tile(&self.items, self.follows_row);
            tiles.retain(|tile| tile.span.start < len);
            self.emit(&tiles, len, blocks);
        }
    }

    /// Emits `tiles`, and forgets the items up to their end, or the first `len` if those are more.
    fn emit(&mut self, tiles: &[Tile], len: usize, blocks: &mut Vec<Block>) {
        let done = tiles.last().map_or(len, |last| last.span.end.max(len));
        self.follows_row = self.items[done - 1].is_row();
        self.has_lost_count |= tiles.iter().any(|tile| tile.rows.len() < 9);
        let mut items: Vec<_> = self.items.drain(..done).map(Item::into_row).collect();
        for tile in tiles {
            let rows: Vec<_> = tile.rows.iter().filter_map(|&at| items[at].take()).collect();
            let is_certain =
                tile.is_certain && !(self.has_lost_count && rows.iter().any(Row::may_be_nothing));
            // Nine digits in a line of code are no more a grid than a colour is.
            let is_code = rows.len() <= 2 && rows.iter().all(Row::is_labelled);
            blocks.push(if is_code { Block::title("") } else { Block::Grid { rows, is_certain } });
        }
    }

    fn push_odd(&mut self, row: Row, blocks: &mut Vec<Block>) {
        let is_even = self.odd.iter().all(|other| other.width() == row.width());
        // One number before longer rows is a count or a title.
        let follows_count = matches!(self.odd.as_slice(), [first] if first.may_be_number());
        if !is_even && (follows_count || self.odd_cells() + row.width() > 81) {
            self.end_odd(blocks);
        }
        let is_square = is_even && row.width() >= 4 && self.odd.len() + 1 == row.width();
        self.odd.push(row);
        let is_whole = self.odd_cells() == 81 && (is_even || self.odd.iter().all(Row::is_integers));
        if is_whole {
            self.follows_numbers = self.odd.iter().all(Row::may_be_number);
            blocks.push(Block::Cells(mem::take(&mut self.odd)));
        } else if is_square || self.odd.len() > 81 {
            self.end_odd(blocks);
        }
    }

    fn end_odd(&mut self, blocks: &mut Vec<Block>) {
        let (rows, is_left_over) = (mem::take(&mut self.odd), mem::take(&mut self.follows_numbers));
        let is_title = rows.len() <= 2 && rows.iter().all(Row::may_be_number) && !is_left_over;
        match rows.last() {
            Some(last) if is_title => blocks.push(Block::title(last.line.text.trim())),
            Some(_) => blocks.push(Block::Cells(rows)),
            None => {}
        }
    }

    fn odd_cells(&self) -> usize {
        self.odd.iter().map(Row::width).sum()
    }
}
