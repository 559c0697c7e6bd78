//! What the user is told of a puzzle that was read from a picture.

use std::io::{self, IsTerminal};

use ninebit_jobs::{Notice, game_of};
use ninebit_render::terminal;

use crate::chunk::Chunk;
use crate::output::OutputBuffer;

/// Names the cells that are in doubt, and at a terminal shows the grid as it was read.
#[inline]
pub fn remark_on_picture(chunk: &Chunk, out: &mut OutputBuffer) {
    // A picture is an input of its own, with one puzzle.
    let Some(record) = chunk.records().first() else { return };
    let Some(picture) = record.picture() else { return };
    if let Ok(game) = game_of(record)
        && io::stderr().is_terminal()
    {
        let mut grid = terminal::players_grid(&game);
        if !picture.entries.filled().is_empty() {
            let entries = ninebit_candidates::phrases::and(picture.entries.filled());
            grid += &terminal::wrapped(&format!("The player has written {entries}."), 60);
        }
        out.show(chunk.source(), "this is what was read", &grid);
    }
    if let Some(notice) = Notice::on_picture(record) {
        out.message(chunk.source(), record, notice.text);
        out.raise(notice.outcome);
    }
}
