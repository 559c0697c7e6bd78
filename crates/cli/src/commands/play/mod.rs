//! `ninebit play`: one game, line by line.

mod order;
mod saving;
mod session;

use std::fmt::{self, Write as _};
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{ArgMatches, Args};
use ninebit_candidates::Game;
use ninebit_candidates::rating::Grade;
use ninebit_formats::printable;
use ninebit_jobs::{Needs, Outcome, Seed, game_of};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use super::job;
use crate::context::Context;
use crate::input::{InputArgs, remark_on_picture};
use crate::messages;
use crate::output::Output;
use crate::pipeline::for_each_chunk;
use crate::printer::{Style, TextPage};
use order::{Order, View};
use saving::Saving;
use session::Session;

#[derive(Debug, Args)]
#[command(mut_arg("inputs", |arg| arg.help("A puzzle, or a file with one or with a saved game [default: a new puzzle]")))]
pub struct Play {
    #[command(flatten)]
    input: InputArgs,

    /// The grade of a new puzzle: easy, medium, hard, expert or extreme
    #[arg(long, default_value_t = Grade::Easy, conflicts_with = "inputs")]
    grade: Grade,

    /// How to show the game at first
    #[arg(long, value_enum, default_value_t = View::Grid)]
    view: View,
}

pub fn run(flags: &ArgMatches, context: &Context<'_>) -> io::Result<Outcome> {
    let play: Play = job::read(flags)?;
    let Some((game, path)) = play.game()? else { return Ok(Outcome::Failure) };
    if let Some(diagnosis) = game.diagnose().filter(|diagnosis| diagnosis.flaw().is_some()) {
        reply(|page| writeln!(page, "{diagnosis}"))?;
        return Ok(Outcome::Negative);
    }
    let mut saving = Saving::new(&game, path);
    let mut session = Session::new(game, play.view, context.setting().explainer());
    reply(|page| session.obey(&Order::Show(None), page))?;
    reply(|page| writeln!(page, "Type a move such as r9c7=5, or help."))?;

    let mut editor = DefaultEditor::new().map_err(io::Error::other)?;
    let mut has_warned = false;
    loop {
        let order = match editor.readline("> ") {
            Ok(line) => {
                let _ = editor.add_history_entry(&line);
                line.parse()
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Order::Quit),
            Err(error) => return Err(io::Error::other(error)),
        };
        let is_quit = order == Ok(Order::Quit);
        let said = match order {
            Ok(Order::Quit)
                if saving.would_lose(&session.game) && !has_warned && io::stdin().is_terminal() =>
            {
                "Your moves are not saved. Type save FILE, or quit again.".to_owned()
            }
            Ok(Order::Quit) => return Ok(Outcome::Success),
            Ok(Order::Save(name)) => match saving.save(&session.game, name) {
                Ok(path) => {
                    format!("Saved. To go on later: {} play {}", context.name, path.display())
                }
                Err(error) => format!("Not saved: {error}."),
            },
            Ok(order) => reply(|page| session.obey(&order, page)).map(|()| String::new())?,
            Err(why) => why,
        };
        if !said.is_empty() {
            reply(|page| writeln!(page, "{}", printable(&said)))?;
        }
        has_warned = is_quit;
    }
}

impl Play {
    /// The game, and its file if it was saved here. `None` if the input is unreadable, which has been said.
    fn game(&self) -> io::Result<Option<(Game, Option<PathBuf>)>> {
        if self.input.is_empty() {
            let made = ninebit_candidates::generate(self.grade, Seed::drawn().0);
            return Ok(Some((Game::new(&made.puzzle), None)));
        }
        if let [name] = &self.input.names()[..]
            && let Some(game) = saving::open(name.as_ref())
        {
            return Ok(Some((game, Some(name.into()))));
        }
        let mut first = None;
        let _ = for_each_chunk(
            self.input.inputs(Needs::GAMES),
            &mut Output::of_series(),
            |chunk, out, _| {
                let Some(record) = chunk.records().first() else {
                    return Ok(ControlFlow::Continue(()));
                };
                remark_on_picture(chunk, out);
                match game_of(record) {
                    Ok(game) => first = Some((game, None)),
                    Err(error) => out.message(chunk.source(), record, &error.cause),
                }
                if chunk.records().len() > 1 {
                    messages::say("there are several puzzles, and this is the first");
                }
                Ok(ControlFlow::Break(()))
            },
        )?;
        Ok(first)
    }
}

/// Prints what `write` writes, as it suits the screen just now.
fn reply(write: impl FnOnce(&mut TextPage<'_>) -> fmt::Result) -> io::Result<()> {
    let (style, mut text) = (Style::of_dialogue(), Vec::new());
    write(&mut TextPage::new(&style, &mut text)).map_err(io::Error::other)?;
    io::stdout().write_all(&text)
}
