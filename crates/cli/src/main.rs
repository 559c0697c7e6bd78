//! The `ninebit` command.

mod arguments;
mod chunk;
mod commands;
mod framed;
mod input;
mod messages;
mod options;
mod output;
mod pictures;
mod pipeline;
mod progress;
mod status;
mod watchdog;

use std::io::ErrorKind;
use std::process::ExitCode;

use arguments::Cli;
use status::Status;

fn main() -> ExitCode {
    let status = match Cli::from_arguments().command.run() {
        Ok(status) => status,
        // The reader has all that it wants, as under `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Status::Success,
        Err(error) => {
            messages::print(format_args!("ninebit: {error}"));
            Status::Failure
        }
    };
    messages::summarize();
    status.into()
}
