//! The file that a game is saved in.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use ninebit_candidates::Game;

use crate::output::write_file;

/// Where a game was last saved or opened, and how it stood then.
pub struct Saving {
    path: Option<PathBuf>,
    kept: Game,
}

/// The game that `save` has written to `path`, with its moves.
pub fn open(path: &Path) -> Option<Game> {
    // A pipe can be read only once, and it may hold a plain puzzle.
    let file = path.is_file().then(|| File::open(path).ok())??;
    serde_json::from_reader(BufReader::new(file)).ok()
}

impl Saving {
    pub fn new(game: &Game, path: Option<PathBuf>) -> Self {
        Self { path, kept: game.clone() }
    }

    /// Whether to stop now would lose a move that is still worth having.
    pub fn would_lose(&self, game: &Game) -> bool {
        game.progress() != self.kept.progress() && !game.is_won()
    }

    /// Saves `game` as `name`, or where it was saved before, and returns the path.
    pub fn save(&mut self, game: &Game, name: Option<PathBuf>) -> io::Result<&Path> {
        let path = name
            .or(self.path.clone())
            .ok_or(io::Error::other("name a file, as in: save game.json"))?;
        if path.exists() && open(&path).is_none_or(|old| old.puzzle() != game.puzzle()) {
            return Err(io::Error::other(format!(
                "{} holds something else; choose another name",
                path.display()
            )));
        }
        write_file(&path, &serde_json::to_vec(game)?)?;
        self.kept = game.clone();
        Ok(self.path.insert(path))
    }
}
