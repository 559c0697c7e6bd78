//! Gathers rows until it is clear which grids they make.

use super::cutting::Spacing;
use super::nine_rows::{NineRows, wrong_width};
use super::odd_rows::OddRows;
use super::row::Row;
use super::sink::Sink;
use super::tiling::{self, Item, Tile};
use crate::read::cell::other_size;
use crate::read::options::Layout;
use crate::{ReadError, Record};

/// How many items wait at most. The first half are then settled, so that memory stays flat.
const WINDOW: usize = 256;

#[derive(Default)]
pub struct Grids {
    items: Vec<Item>,
    /// Whether the line before the first item was a row of a grid.
    follows_row: bool,
    /// Whether rows have gone missing, so that their count no longer tells an empty row from a gap.
    has_lost_count: bool,
    odd: OddRows,
}

impl Grids {
    /// Whether some rows are waiting for the rest of their grid.
    pub fn is_mid_grid(&self) -> bool {
        self.items.iter().filter(|item| item.is_row()).count() % 9 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.odd.is_empty()
    }

    pub fn push_row(&mut self, row: Row, sink: &mut Sink) {
        if row.may_be_nothing() {
            return self.push(Item::Empty(row), sink);
        }
        let is_odd = !row.is_about_nine() && !self.is_mid_grid() || self.odd.goes_on_with(&row);
        if is_odd {
            self.settle(self.items.len(), sink);
            return self.odd.push(row, sink);
        }
        if let Some(first) = self.odd.yield_to_grid(sink) {
            self.push(Item::Row(first), sink);
        }
        let is_header = row.may_be_labels() && !self.is_mid_grid();
        self.push(if is_header { Item::Header(row) } else { Item::Row(row) }, sink);
    }

    pub fn push_gap(&mut self, sink: &mut Sink) {
        self.follows_row &= !self.items.is_empty();
        if self.items.last().is_some_and(|item| item.row().is_some()) {
            self.push(Item::Gap, sink);
        }
    }

    /// Takes note of a rule. Under a lone row, that of a Markdown table makes the row its header.
    pub fn push_rule(&mut self, rule: &[u8]) {
        let is_markdown = rule.iter().filter(|&&byte| byte == b'|').count() >= 8;
        let is_lone = matches!(self.items.as_slice(), [_] | [.., Item::Gap, _]);
        if is_markdown
            && is_lone
            && let Some(Item::Row(row) | Item::Empty(row)) =
                self.items.pop_if(|item| matches!(item, Item::Row(_) | Item::Empty(_)))
        {
            self.items.push(Item::Header(row));
        }
    }

    /// Ends the run: no later row belongs with these.
    pub fn flush(&mut self, sink: &mut Sink) {
        self.odd.flush(sink);
        self.settle(self.items.len(), sink);
        self.follows_row = false;
    }

    fn push(&mut self, item: Item, sink: &mut Sink) {
        let is_filler = |item: &Item| matches!(item, Item::Empty(_) | Item::Gap);
        let fillers = self.items.iter().rev().take_while(|item| is_filler(item)).count();
        if is_filler(&item) && fillers >= 18 {
            return;
        }
        let may_end_grid = item.is_row() && (9..40).contains(&(self.items.len() + 1));
        self.items.push(item);
        if may_end_grid && let Some(tile) = tiling::plain_grid(&self.items) {
            self.emit(&tile, sink);
            self.items.drain(..tile.span.end);
            self.follows_row = true;
        } else if self.items.len() >= WINDOW {
            self.settle(WINDOW / 2, sink);
        }
    }

    /// Emits the grids that start among the first `len` items.
    fn settle(&mut self, len: usize, sink: &mut Sink) {
        if len == 0 {
            return;
        }
        let tiles = tiling::tile(&self.items, self.follows_row);
        self.has_lost_count |=
            tiles.iter().any(|tile| tile.span.start < len && tile.rows.len() < 9);
        let mut done = len;
        for tile in tiles.iter().take_while(|tile| tile.span.start < len) {
            self.emit(tile, sink);
            done = done.max(tile.span.end);
        }
        self.follows_row = self.items[done - 1].is_row();
        self.items.drain(..done);
    }

    fn emit(&self, tile: &Tile, sink: &mut Sink) {
        let rows: Vec<_> = tile.rows.iter().filter_map(|&at| self.items[at].row()).collect();
        let (first, last) = (&rows[0].line, &rows[rows.len() - 1].line);
        let is_certain = tile.is_certain
            && !(self.has_lost_count && rows.iter().any(|row| row.may_be_nothing()));
        let grid = match <[&Row; 9]>::try_from(rows.as_slice()) {
            Err(_) => Err(too_few(&rows)),
            Ok(_) if !is_certain && sink.options.layout != Layout::Grid => {
                let cause = format!(
                    "cannot tell which nine rows near lines {} to {} are the grid",
                    first.number, last.number
                );
                let hint = "write 0 in each cell of an empty row; or --from grid takes the first \
                            nine that fit";
                Err(first.place(ReadError::new(cause).hint(hint).offset(0)))
            }
            Ok(rows) => NineRows::new(rows),
        };
        match grid {
            Ok(grid) => sink.push_grid(&grid, first),
            Err(error) => sink.push(Record::invalid(error).on_line(first.number)),
        }
    }
}

fn too_few(rows: &[&Row]) -> ReadError {
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let is_miscounted = |row: &&&Row| row.width() != 9 && row.spacing != Spacing::Fields;
    if rows.iter().all(|row| row.width() == rows.len()) {
        return first.line.place(other_size(rows.len()).offset(0));
    }
    if let Some(row) = rows.iter().find(is_miscounted) {
        return wrong_width(row, row.width());
    }
    let (start, found) = (first.line.number, rows.len());
    let rows = if found == 1 { "row" } else { "rows" };
    let cause = format!("the grid that starts at line {start} ends after {found} {rows}, 9 needed");
    last.line.place(ReadError::new(cause).offset(last.line.ascii().len()))
}
