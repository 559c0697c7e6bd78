//! Checks on the answers of the tasks that make puzzles.

use anyhow::{Result, ensure};
use ninebit_core::{Minimizer, canonical_form};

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
