//! The minutes agree with real times and with publishers' labels.

use anyhow::{Context, Result, ensure};

use crate::fit::{self, spearman};

/// The labels of each publisher, from the easiest.
const PUBLISHERS: [(&str, &[&str]); 2] = [
    ("sudoku-org-uk.tsv", &["gentle", "moderate", "tough", "diabolical"]),
    ("sudokuoftheday.tsv", &["beginner", "easy", "medium", "tricky", "fiendish", "diabolical"]),
];

pub fn check() -> Result<()> {
    let fit = fit::run()?;
    ensure!(fit.held_out >= 0.68, "the minutes follow the times too loosely");
    ensure!(fit.drift <= 0.1, "the weights in the code are not those of the fit");
    for (table, labels) in PUBLISHERS {
        let (mut minutes, mut ers, mut levels) = (Vec::new(), Vec::new(), Vec::new());
        for (rated, label) in fit::rate_table(table)? {
            let level = labels.iter().position(|&known| known == label);
            levels.push(level.with_context(|| format!("{table} has the label {label}"))? as f64);
            minutes.push(rated.minutes);
            ers.push(rated.er);
        }
        let (ours, of_er) = (spearman(&minutes, &levels), spearman(&ers, &levels));
        println!("{table}: Spearman's correlation is {ours:.3}, and that of ER {of_er:.3}");
        ensure!(ours >= of_er, "ER follows these labels better");
    }
    Ok(())
}
