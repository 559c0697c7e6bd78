//! Flags that several commands share, so that each means the same everywhere.

use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};
use ninebit_core::{Engine, InstructionSet, Solver};

use crate::pipeline::Workers;

/// Reached by the empty grid in a few hundredths of a second.
pub const DEFAULT_LIMIT: u64 = 100_000;

#[derive(Debug, Args)]
pub struct ThreadArgs {
    /// Use N threads [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn workers(&self) -> Workers {
        Workers::new(self.threads.and_then(|threads| NonZeroUsize::new(threads.into())))
    }
}

#[derive(Debug, Args)]
pub struct SearchArgs {
    /// The way to search
    #[arg(long, value_enum, default_value_t)]
    engine: EngineName,

    /// Force an instruction set: avx512, avx2, sse4.2, sse2, neon or portable [default: the fastest]
    #[arg(long, value_name = "NAME", value_parser = instruction_set)]
    simd: Option<InstructionSet>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum EngineName {
    /// The fast engine, with one puzzle in each SIMD lane
    #[default]
    Lanes,
    /// The article's plain search, which some sparse grids keep busy for minutes
    Article,
}

impl SearchArgs {
    pub fn solver(&self) -> Solver {
        let engine = match self.engine {
            EngineName::Lanes => Engine::Lanes,
            EngineName::Article => Engine::Article,
        };
        Solver::new().with_engine(engine).with_instruction_set(self.simd.unwrap_or_default())
    }

    /// The engine in words, for statistics.
    pub fn describe(&self) -> String {
        match self.engine {
            EngineName::Lanes => format!("lanes on {}", self.simd.unwrap_or_default()),
            EngineName::Article => "article".to_owned(),
        }
    }
}

fn instruction_set(name: &str) -> Result<InstructionSet, String> {
    let letters = |name: &str| name.to_ascii_lowercase().replace(['-', '_', '.'], "");
    InstructionSet::available().find(|set| letters(set.name()) == letters(name)).ok_or_else(|| {
        let offered: Vec<_> = InstructionSet::available().map(InstructionSet::name).collect();
        format!("this CPU offers {}", offered.join(", "))
    })
}
