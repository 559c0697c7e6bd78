//! From the arguments of the process to one command and its flags.

use std::ffi::OsString;
use std::slice;

use clap::ArgMatches;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::context::{Command, Context};
use crate::input::unlike_a_flag;

/// The command that `arguments` choose, and its flags.
pub fn parse(
    arguments: &[OsString],
    context: &Context<'_>,
) -> Result<(Command, ArgMatches), clap::Error> {
    let named = |name: &str| context.commands.iter().find(|command| command.name == name);
    // Describing every command to clap takes longer than solving a puzzle does.
    let described = match arguments.get(1).and_then(|name| named(name.to_str()?)) {
        Some(chosen) => Context { commands: slice::from_ref(chosen), ..*context },
        None => *context,
    };
    let mut matches = match described.describe().try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(_) => {
            let with_puzzles = arguments.iter().cloned().map(unlike_a_flag);
            let matches = described.describe().try_get_matches_from(with_puzzles);
            matches.map_err(|error| with_tip(error, context.name))?
        }
    };
    let chosen =
        matches.remove_subcommand().and_then(|(name, flags)| Some((*named(&name)?, flags)));
    chosen.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))
}

/// What is like no command is probably a puzzle or a file.
fn with_tip(mut error: clap::Error, program: &str) -> clap::Error {
    if error.kind() == ErrorKind::InvalidSubcommand
        && error.get(ContextKind::SuggestedSubcommand).is_none()
    {
        let tip = format!(
            "a puzzle or a file comes after a command, as in '{program} solve puzzles.txt'"
        );
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
