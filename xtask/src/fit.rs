//! Fits the model of minutes to timed puzzles, and says how well it does on those that it has not seen.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::workspace;

/// The puzzles are dealt into so many piles. Each is predicted by a fit to the others.
const FOLDS: usize = 5;

/// Puzzles with this much work on patterns are predicted, but not fitted to. They are few, and only
/// those who finished them were timed.
const HARD_PATTERN: f64 = 55.0;

/// One number for each term of the model: digits, scanning and patterns.
type Terms = [f64; 3];

/// What `ninebit rate` says of a puzzle.
#[derive(Deserialize)]
pub struct Rated {
    pub er: f64,
    pub minutes: f64,
    work: Work,
}

#[derive(Deserialize)]
struct Work {
    digits: f64,
    scanning: f64,
    patterns: f64,
}

impl Rated {
    fn terms(&self) -> Terms {
        [self.work.digits, self.work.scanning / 100.0, self.work.patterns.sqrt()]
    }
}

/// How well the model does on the timed puzzles.
pub struct Fit {
    /// Spearman's correlation with the times, for puzzles that were left out of the fit.
    pub held_out: f64,
    /// The most by which the minutes of `ninebit rate` differ from those of a fit to all the puzzles.
    pub drift: f64,
}

/// Prints the weights, and how good they are.
pub fn run() -> Result<Fit> {
    let mut timed = Vec::new();
    for (rated, seconds) in rate_table("cloud-sudoku.tsv")? {
        timed.push((rated, seconds.parse::<f64>()?));
    }
    let weights = least_squares(timed.iter());
    let mut predicted = vec![0.0; timed.len()];
    for fold in 0..FOLDS {
        let others = timed.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let weights = least_squares(others.map(|(_, puzzle)| puzzle));
        for index in (fold..timed.len()).step_by(FOLDS) {
            predicted[index] = dot(weights, timed[index].0.terms());
        }
    }
    let seconds: Vec<_> = timed.iter().map(|(_, seconds)| *seconds).collect();
    let ers: Vec<_> = timed.iter().map(|(rated, _)| rated.er).collect();
    let mut errors: Vec<_> =
        predicted.iter().zip(&seconds).map(|(ours, real)| (ours / real - 1.0).abs()).collect();
    errors.sort_by(f64::total_cmp);
    let percent_at = |share: usize| 100.0 * errors[errors.len() * share / 100];

    let held_out = spearman(&predicted, &seconds);
    println!("seconds for a digit, for scanning and for patterns: {weights:.2?}");
    println!("on {} timed puzzles, each left out of its fit:", timed.len());
    println!(
        "  Spearman's correlation is {held_out:.3}, and that of ER {:.3}",
        spearman(&ers, &seconds)
    );
    println!(
        "  half are within {:.0}%, and nine in ten within {:.0}%",
        percent_at(50),
        percent_at(90)
    );
    let drift =
        |(rated, _): &(Rated, f64)| (rated.minutes - dot(weights, rated.terms()) / 60.0).abs();
    Ok(Fit { held_out, drift: timed.iter().map(drift).fold(0.0, f64::max) })
}

/// The rating of each proper puzzle of a table in `../shared/difficulty`, with its last field.
pub fn rate_table(name: &str) -> Result<Vec<(Rated, String)>> {
    let table = workspace::read_shared(&format!("difficulty/{name}"))?;
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let input = workspace::target_dir().join("difficulty.txt");
    fs::write(&input, rows.iter().map(|row| row[0]).collect::<Vec<_>>().join("\n"))?;
    let output = Command::new(workspace::release_binary()?)
        .args(["rate", "--format", "json"])
        .arg(&input)
        .output()?;
    let lines: Vec<_> = str::from_utf8(&output.stdout)?.lines().collect();
    ensure!(lines.len() == rows.len(), "{name}: not every puzzle has a result");
    let mut rated = Vec::new();
    for (line, row) in
        lines.into_iter().zip(rows).filter(|(line, _)| line.contains(r#""status":"rated""#))
    {
        rated.push((serde_json::from_str(line)?, row.last().context("an empty row")?.to_string()));
    }
    Ok(rated)
}

/// The weights that make the squares of the relative errors least, so that no slow puzzle rules them.
fn least_squares<'a>(timed: impl Iterator<Item = &'a (Rated, f64)>) -> Terms {
    // The normal equations, each with its right-hand side.
    let mut equations = [[0.0; 4]; 3];
    for (rated, seconds) in timed.filter(|(rated, _)| rated.work.patterns < HARD_PATTERN) {
        let [a, b, c] = rated.terms().map(|term| term / seconds);
        for (equation, own) in equations.iter_mut().zip([a, b, c]) {
            equation.iter_mut().zip([a, b, c, 1.0]).for_each(|(sum, other)| *sum += own * other);
        }
    }
    for pivot in 0..3 {
        let known = equations[pivot].map(|it| it / equations[pivot][pivot]);
        for equation in &mut equations {
            let factor = equation[pivot];
            equation.iter_mut().zip(known).for_each(|(it, known)| *it -= factor * known);
        }
        equations[pivot] = known;
    }
    equations.map(|equation| equation[3])
}

fn dot(weights: Terms, terms: Terms) -> f64 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum()
}

/// The correlation of the ranks. Equal values share the mean of their ranks.
pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let rank = |own: &f64| {
            let below = values.iter().filter(|&other| other < own).count();
            let above = values.iter().filter(|&other| other > own).count();
            below as f64 - above as f64
        };
        values.iter().map(rank).collect()
    };
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    product(&a, &b) / (product(&a, &a) * product(&b, &b)).sqrt()
}
