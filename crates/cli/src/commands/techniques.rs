//! `ninebit techniques`

use std::io;

use clap::{Args, ValueEnum};
use ninebit_candidates::Explainer;
use serde::Serialize;

use crate::output::OutputArgs;
use crate::status::Status;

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

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    family: &'static str,
    summary: &'static str,
    default: bool,
}

impl Techniques {
    pub fn run(&self) -> io::Result<Status> {
        let (usual, all) =
            (Explainer::new(), Explainer::new().only(["all"]).map_err(io::Error::other)?);
        let width = all.techniques().map(|technique| technique.name().len()).max().unwrap_or(0);
        let mut output = self.output.open()?;
        let mut answers = output.begin(None)?;
        for technique in all.techniques() {
            let (name, family, summary) =
                (technique.name(), technique.family(), technique.summary());
            let default = usual.techniques().any(|usual| usual.name() == name);
            let remark = if default { "" } else { " (off by default)" };
            match self.format {
                Format::Text => writeln!(answers, "{name:width$}  {family:13}  {summary}{remark}"),
                Format::Json => answers.json_line(&Entry { name, family, summary, default }),
            }
        }
        output.write(&mut answers)?;
        output.finish()
    }
}
