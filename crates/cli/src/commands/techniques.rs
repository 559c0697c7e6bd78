//! `ninebit techniques`

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::results::TechniqueList;

use crate::context::Context;
use crate::exit::Exit;
use crate::output::OutputArgs;

/// List the solving techniques, simplest first
///
/// Prints each one's name, family and idea. --techniques and --without take names and families.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit techniques")]
pub struct Techniques {
    /// How to print the list
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Format {
    /// One line per technique
    #[default]
    Text,
    /// One JSON object per line
    Json,
}

impl Techniques {
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        let list = TechniqueList::new(&context.explainer());
        self.output.open()?.write_once(|out| match self.format {
            Format::Text => write!(out, "{list}"),
            Format::Json => list.entries.iter().for_each(|entry| out.json_line(entry)),
        })
    }
}
