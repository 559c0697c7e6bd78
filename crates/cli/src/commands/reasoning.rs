//! What the commands that reason about candidates have in common.

use std::io;

use clap::Args;
use ninebit_candidates::{Explainer, Position};

use crate::input::{Content, Record};

#[derive(Debug, Args)]
pub struct TechniqueArgs {
    /// Use only these techniques or families, or `default` or `all` (see `ninebit techniques`)
    #[arg(long, visible_alias = "technique", value_name = "NAME,...", value_delimiter = ',', value_parser = known_name)]
    techniques: Vec<String>,

    /// Do not use these techniques or families, such as `uniqueness`
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = known_name)]
    without: Vec<String>,
}

impl TechniqueArgs {
    /// The chosen techniques, which are `usual` if none are named.
    pub fn explainer(&self, usual: &[&str]) -> io::Result<Explainer> {
        let chosen = if self.techniques.is_empty() {
            Explainer::new().only(usual)
        } else {
            Explainer::new().only(&self.techniques)
        };
        chosen.and_then(|explainer| explainer.without(&self.without)).map_err(io::Error::other)
    }
}

/// Accepts `Naked Pair` and `naked_pair` for `naked-pair`.
fn known_name(text: &str) -> Result<String, String> {
    let name = text.trim().to_lowercase().replace([' ', '_'], "-");
    match Explainer::new().only([&name]) {
        Ok(_) => Ok(name),
        Err(_) => {
            Err("no technique or family has this name; `ninebit techniques` lists them".into())
        }
    }
}

/// The start of the record's puzzle, if it could be read.
pub fn puzzle_of(record: &Record) -> Option<Position> {
    match &record.content {
        Content::Givens(grid) => Some(grid.into()),
        Content::Marks(marks) => Some(Position::from(&**marks)),
        Content::Invalid(_) => None,
    }
}

/// The puzzle as far as its player has come.
pub fn position_of(record: &Record) -> Option<Position> {
    let start = puzzle_of(record)?;
    Some(record.progress().map_or(start, |game| start.with_progress(&game.filled, &game.marks)))
}

/// A technique's name within a sentence: `naked pair`, `finned x-wing`.
pub fn in_prose(technique: &str) -> String {
    let keeps_hyphen =
        |word| matches!(word, "x-" | "xy-" | "xyz-" | "w-" | "als-" | "two-" | "multi-");
    let words = technique.split_inclusive('-');
    words
        .map(|word| if keeps_hyphen(word) { word.to_owned() } else { word.replace('-', " ") })
        .collect()
}

/// `1 blank`, `2 passes`
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}
