//! The `ninebit` command as a library, for a command line of your own with more techniques or more
//! commands.
//!
//! ```no_run
//! use ninebit::CommandLine;
//! use ninebit_candidates::Explainer;
//!
//! fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
//!     let explainer = Explainer::new().without(["uniqueness"])?;
//!     Ok(CommandLine::new().with_name("purist").with_explainer(explainer).run())
//! }
//! ```
//!
//! `examples/custom_command_line.rs` adds a technique, and `examples/custom_command.rs` a command.
//!
//! This crate holds only flags, files, threads, progress and exit codes. For anything else, use the
//! crates that it is built on: `ninebit-core`, `ninebit-candidates`, `ninebit-formats`,
//! `ninebit-render` and `ninebit-jobs`.
//!
//! # Debug builds
//!
//! Solving and finding steps are tens of times slower unless the `Cargo.toml` at the root of your
//! workspace has this:
//!
//! ```toml
//! [profile.dev.package.ninebit-core]
//! opt-level = 3
//!
//! [profile.dev.package.ninebit-candidates]
//! opt-level = 2
//! ```

mod arguments;
mod chunk;
mod commands;
mod context;
mod input;
mod messages;
mod output;
mod pipeline;
mod printer;
mod progress;
mod signals;

use std::env;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use ninebit_candidates::Explainer;
pub use ninebit_jobs::{CustomJob, CustomReport, Outcome};

use context::{Command, Context};

/// Every command of `ninebit`, on the standard streams of this process.
#[derive(Clone, Debug)]
pub struct CommandLine {
    name: Option<&'static str>,
    explainer: Option<Explainer>,
    commands: Vec<Command>,
}

impl Default for CommandLine {
    fn default() -> Self {
        Self { name: None, explainer: None, commands: commands::built_in() }
    }
}

impl CommandLine {
    /// The command line of `ninebit` itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes by `name` in its help, its messages, its completions and its man pages. Without this, it
    /// goes by the name of its file.
    #[must_use]
    pub fn with_name(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Has the techniques of `explainer`. Those that are switched on are used unless flags choose
    /// others. Ratings stay those of the fixed scale.
    #[must_use]
    pub fn with_explainer(self, explainer: Explainer) -> Self {
        Self { explainer: Some(explainer), ..self }
    }

    /// Has the command `name`, in the place of any that has that name already.
    ///
    /// The fields of `C` are its own flags, and the doc comment of `C` is its help. It also gets the
    /// inputs, `--threads`, `--output` and `--format` that the other commands have.
    #[must_use]
    pub fn with_command<C: CustomJob + clap::Args>(mut self, name: &'static str) -> Self {
        self.commands.retain(|command| command.name != name);
        self.commands.push(commands::custom::<C>(name));
        self
    }

    /// Does what the arguments of this process say.
    pub fn run(&self) -> ExitCode {
        self.run_with(env::args_os()).into()
    }

    /// Does what `arguments` say, of which the first is the program, and returns the exit code.
    ///
    /// From the first `--output FILE` or `generate` on, a thread may watch for SIGINT, SIGTERM and
    /// SIGHUP for as long as the process lives. Such a signal removes any unfinished file, lets
    /// `generate` keep what it has found, and then ends the process as it would by default. So this
    /// function does not return from it, whatever handler the caller has. On Linux, a signal that
    /// was ignored until then stays ignored.
    pub fn run_with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
        let arguments: Vec<_> = arguments.into_iter().map(Into::into).collect();
        let file_name =
            arguments.first().and_then(|program| Path::new(program).file_stem()?.to_str());
        let name = self.name.or(file_name).unwrap_or("ninebit");
        messages::go_by(name);
        let context = Context {
            name,
            explainer: self.explainer.as_ref(),
            commands: &self.commands,
            command: "",
        };

        let (command, flags) = match arguments::parse(&arguments, &context) {
            Ok(chosen) => chosen,
            Err(usage) => {
                // There is nowhere left to report a failure to print it.
                let _ = usage.print();
                return exit_code(if usage.use_stderr() {
                    Outcome::Failure
                } else {
                    Outcome::Success
                });
            }
        };
        let result = (command.run)(&flags, &Context { command: command.name, ..context });
        signals::obey();
        let outcome = match result {
            Ok(outcome) => outcome,
            // The reader has all that it wants, as under `| head`.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Outcome::Success,
            Err(error) => {
                messages::say(error);
                Outcome::Failure
            }
        };
        messages::summarize();
        exit_code(outcome)
    }
}

fn exit_code(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::Success => 0,
        Outcome::Negative => 1,
        Outcome::Failure => 2,
    }
}
