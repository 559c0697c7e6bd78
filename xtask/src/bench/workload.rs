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
    /// The set `NAME`, or with `NAME:N` its first puzzles.
    pub fn shared(name: &str) -> Result<Self> {
        let (set, most) =
            name.split_once(':').map_or((name, None), |(set, most)| (set, Some(most)));
        let most = most.map_or(Ok(usize::MAX), str::parse).context("expected NAME or NAME:N")?;
        let puzzles = workspace::read_shared(&format!("puzzles/{set}.txt"))?;
        Ok(Self {
            name: set.to_owned(),
            puzzles: puzzles.split_inclusive('\n').take(most).collect(),
        })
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
