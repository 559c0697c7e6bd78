//! The command line as a whole.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgMatches, FromArgMatches, Parser};

use crate::commands::Command;
use crate::context::Context;
use crate::input::unlike_a_flag;

const EXAMPLES: &str = "Examples:
  ninebit solve 6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2
  ninebit generate --grade hard --output puzzle.txt
  ninebit explain puzzle.txt";

/// The flags that name techniques, which differ from one command line to another.
const TECHNIQUE_FLAGS: [&str; 3] = ["techniques", "without", "requires"];

/// Solve classic 9x9 Sudoku, and see why each digit goes where it does
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

/// Describes only the chosen command to clap, since describing all of them takes longer than
/// solving a puzzle. Help and usage errors do need them all.
pub fn parse(arguments: &[OsString], context: &Context) -> Result<Command, clap::Error> {
    let with_puzzles = || arguments.iter().cloned().map(unlike_a_flag);
    let quickly = (context.describe().try_get_matches_from(arguments))
        .or_else(|_| context.describe().try_get_matches_from(with_puzzles()));
    let mut matches = match quickly {
        Ok(matches) if knows_each_technique(context, &matches) => matches,
        _ => describe_fully(context).try_get_matches_from(with_puzzles()).map_err(with_tip)?,
    };
    Ok(Arguments::from_arg_matches_mut(&mut matches)?.command)
}

fn knows_each_technique(context: &Context, matches: &ArgMatches) -> bool {
    let Some((_, flags)) = matches.subcommand() else { return true };
    let values = |flag| flags.try_get_many::<String>(flag).ok()?;
    let mut names = TECHNIQUE_FLAGS.into_iter().filter_map(values).flatten();
    names.all(|name| context.explainer().resolve(name).is_ok())
}

fn describe_fully(context: &Context) -> clap::Command {
    let checked = |flag: Arg| {
        if !TECHNIQUE_FLAGS.contains(&flag.get_id().as_str()) {
            return flag;
        }
        let explainer = context.explainer();
        let unknown = format!(
            "no technique or family has this name; `{} techniques` lists them",
            context.name
        );
        flag.value_parser(move |name: &str| {
            explainer.resolve(name).map(String::from).map_err(|_| unknown.clone())
        })
    };
    let mut command = context.describe();
    command.build();
    command.mut_subcommands(|subcommand| subcommand.mut_args(checked))
}

/// What is like no command is probably a puzzle or a file.
fn with_tip(mut error: clap::Error) -> clap::Error {
    if error.kind() == ErrorKind::InvalidSubcommand
        && error.get(ContextKind::SuggestedSubcommand).is_none()
    {
        let tip = "a puzzle or a file comes after a command, as in 'ninebit solve puzzles.txt'";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
