//! The puzzles that programs are timed on.

use std::fmt::Write;

use anyhow::{Context, Result};
use ninebit_core::{Grid, Solver, Transform};

use crate::workspace;

pub struct Workload {
    pub name: String,
    /// One per line.
    pub puzzles: String,
}

impl Workload {
    /// The set `NAME`, with `NAME:N` its first puzzles, or with `NAME/N` every Nth. A name with its own
    /// ending is a table, whose rows begin with the puzzles.
    pub fn shared(name: &str) -> Result<Self> {
        let number_after = |sign| {
            name.rsplit_once(sign).and_then(|(set, it)| Some((set, it.parse::<usize>().ok()?)))
        };
        let (set, most, step) = match (number_after(':'), number_after('/')) {
            (Some((set, most)), _) => (set, most, 1),
            (_, Some((set, step))) => (set, usize::MAX, step.max(1)),
            _ => (name, usize::MAX, 1),
        };
        let (ending, header) = if set.ends_with(".tsv") { ("", 1) } else { (".txt", 0) };
        let text = workspace::read_shared(&format!("puzzles/{set}{ending}"))?;
        let puzzles = text.lines().skip(header).filter_map(|line| line.split('\t').next());
        let lines = puzzles.step_by(step).take(most).flat_map(|puzzle| [puzzle, "\n"]);
        Ok(Self { name: set.to_owned(), puzzles: lines.collect() })
    }

    /// The puzzles `copies` times over, each under its own random symmetry.
    pub fn shuffled(&self, copies: usize, seed: u64) -> Result<String> {
        let mut text = String::new();
        for (index, line) in (0..).zip((0..copies).flat_map(|_| self.puzzles.lines())) {
            let transform = Transform::random(seed, index);
            match line.len() {
                729 => writeln!(text, "{}", transform.marks(&line.parse()?))?,
                _ => writeln!(text, "{}", transform.grid(&line.parse()?))?,
            }
        }
        Ok(text)
    }

    /// `puzzles` as a data set in CSV.
    pub fn with_answers(puzzles: &str) -> Result<String> {
        let grids: Vec<Grid> = puzzles.lines().map(str::parse).collect::<Result<_, _>>()?;
        let mut text = "puzzle,solution\n".to_owned();
        for (grid, solution) in grids.iter().zip(Solver::new().solve_batch(&grids)?) {
            writeln!(text, "{grid},{}", solution.context("a puzzle has no solution")?)?;
        }
        Ok(text)
    }
}
