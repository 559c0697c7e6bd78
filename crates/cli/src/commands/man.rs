//! `ninebit man`

use std::path::PathBuf;
use std::{fs, io};

use clap::{ArgMatches, Args};
use ninebit_jobs::Outcome;

use super::job;
use crate::context::Context;

#[derive(Debug, Args)]
pub struct Man {
    /// The folder to write them to, which is made if need be
    folder: PathBuf,
}

pub fn run(flags: &ArgMatches, context: &Context<'_>) -> io::Result<Outcome> {
    let Man { folder } = job::read(flags)?;
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(context.describe(), &folder))
        .map_err(|error| io::Error::other(format!("{}: {error}", folder.display())))?;
    Ok(Outcome::Success)
}
