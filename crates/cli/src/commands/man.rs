//! `ninebit man`

use std::path::PathBuf;
use std::{fs, io};

use clap::{Args, CommandFactory};

use crate::arguments::Cli;
use crate::status::Status;

/// Write the man pages
///
/// There is one for ninebit and one for each command. `man` finds them in ~/.local/share/man/man1.
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  ninebit man man1")]
pub struct Man {
    /// The folder to write them to, which is made if need be
    folder: PathBuf,
}

impl Man {
    pub fn run(&self) -> io::Result<Status> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.folder))
            .map_err(|error| io::Error::other(format!("{}: {error}", self.folder.display())))?;
        Ok(Status::Success)
    }
}
