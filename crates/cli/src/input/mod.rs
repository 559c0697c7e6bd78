//! The flags that say what to read. Commands see only [`Inputs`], and the chunks that it yields.

mod inputs;
mod pair;
mod picture;
mod reference;
mod source;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;
use ninebit_jobs::{Needs, Reading};

pub use inputs::Inputs;
pub use pair::Pair;
pub use picture::remark_on_picture;
pub use source::{InputError, open_text, unlike_a_flag};

const PROMPT: &str = "Type or paste a puzzle: 81 characters or nine rows of nine, with . for a blank.\n\
    Finish with Ctrl-D or the word end. To read a file instead, give its name.";

#[derive(Debug, Args)]
pub struct InputArgs {
    /// Files, `-` for standard input (the default), or a puzzle itself, whole or as nine rows
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    #[command(flatten)]
    pub reading: Reading,
}

impl InputArgs {
    /// Whether no input is named.
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    pub fn names(&self) -> Vec<OsString> {
        if self.inputs.is_empty() {
            vec!["-".into()]
        } else {
            source::with_rows_joined(&self.inputs)
        }
    }

    /// The records of all inputs, for a job with these `needs`.
    pub fn inputs(&self, needs: Needs) -> Inputs {
        let inputs = Inputs::new(self.names(), self.reading.options(needs));
        if self.inputs.is_empty() && inputs.is_interactive() {
            // There is nowhere left to report a failure of standard error.
            let _ = writeln!(io::stderr(), "{PROMPT}");
        }
        inputs
    }
}
