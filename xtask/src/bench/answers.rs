//! Checks on our answers, where they are more than a solution on each line.

use anyhow::{Result, ensure};
use ninebit_core::{Cell, Grid, Minimizer, canonical_form};

pub fn check_minimal(puzzles: &str, count: usize) -> Result<()> {
    ensure!(puzzles.lines().count() == count, "expected {count} puzzles");
    for line in puzzles.lines() {
        let redundant = Minimizer::new().redundant(&line.parse()?)?;
        ensure!(redundant == Some(Vec::new()), "not a minimal puzzle: {line}");
    }
    Ok(())
}

/// `shuffled` holds copies of `originals`, and each copy must get the form of its original.
pub fn check_forms(originals: &str, shuffled: &str, forms: &str) -> Result<()> {
    ensure!(forms.lines().count() == shuffled.lines().count(), "some forms are missing");
    for (original, form) in originals.lines().cycle().zip(forms.lines()) {
        ensure!(canonical_form(&original.parse()?) == form.parse()?, "wrong form of {original}");
    }
    Ok(())
}

/// The 81 characters after `marker` in each line that has it, one to a line.
pub fn grids_after(marker: &str, output: &str) -> String {
    let grids = output.lines().filter_map(|line| line.split_once(marker)?.1.get(..81));
    grids.flat_map(|grid| [grid, "\n"]).collect()
}

/// The table of each puzzle must be among the reports, in order.
pub fn check_tables(puzzles: &str, reports: &str) -> Result<()> {
    let mut paragraphs = reports.split("\n\n");
    for puzzle in puzzles.lines() {
        let grid: Grid = puzzle.parse()?;
        let field = |cell: Cell| {
            let seen = cell.peers().iter().filter_map(|peer| grid.get(peer));
            let mask = seen.fold(0x1ff, |mask, digit| mask & !(1 << digit.index()));
            grid.get(cell).map_or_else(|| format!(" {mask:09b}"), |digit| format!("{digit:>10}"))
        };
        let fields = Cell::ALL.map(field);
        let table = Vec::from_iter(fields.chunks(9).map(<[_]>::concat)).join("\n");
        ensure!(paragraphs.any(|paragraph| paragraph == table), "no table of {puzzle}");
    }
    Ok(())
}

/// Each puzzle must have a rating. `cargo xtask conformance rating` checks that they are right.
pub fn check_rated(puzzles: &str, ratings: &str) -> Result<()> {
    let rated = ratings.lines().filter(|line| line.split('\t').count() == 6);
    ensure!(
        rated.filter_map(|line| line.get(..81)).eq(puzzles.lines()),
        "some ratings are missing"
    );
    Ok(())
}

/// Each puzzle must have a line with `marker`. `cargo xtask conformance` checks that such lines are right.
pub fn check_each_has(marker: &str, puzzles: &str, output: &str) -> Result<()> {
    let answered = output.lines().filter(|line| line.contains(marker)).count();
    ensure!(answered == puzzles.lines().count(), "some answers have no {marker}");
    Ok(())
}
