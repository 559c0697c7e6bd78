//! `ninebit man`

use std::path::PathBuf;
use std::{fs, io};

use clap::Args;

use crate::context::Context;
use crate::exit::Exit;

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
    pub fn run(&self, context: &Context) -> io::Result<Exit> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| clap_mangen::generate_to(context.describe(), &self.folder))
            .map_err(|error| io::Error::other(format!("{}: {error}", self.folder.display())))?;
        Ok(Exit::Success)
    }
}
