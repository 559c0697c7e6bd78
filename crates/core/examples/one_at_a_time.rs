//! Solves each line of standard input with its own library call, as an app would.
//! `cargo xtask bench lone` times this. An optional argument names the instruction set.

use std::env;
use std::error::Error;
use std::io::{self, BufWriter, Write};

use ninebit_core::{Grid, InstructionSet, Solver, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new();
    if let Some(name) = env::args().nth(1) {
        let set = InstructionSet::available().find(|set| set.name() == name);
        solver = solver.with_instruction_set(set.ok_or("this CPU has no such instruction set")?);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        match solver.check(&line?.parse::<Grid>()?)? {
            Verdict::Unique(solution) => writeln!(out, "{solution}")?,
            Verdict::Multiple(solution) => writeln!(out, "{solution}\tmultiple")?,
            Verdict::None => writeln!(out, "none")?,
        }
    }
    Ok(out.flush()?)
}
