//! Where each technique stands in the course, and how to find it by name.

use super::{CHAPTERS, Chapter};
use crate::explain::explainer::letters;
use crate::search::techniques::{CATALOGUE, row_of};

/// The chapter that teaches the built-in `technique`, or that has it as a variant.
pub fn chapter_for(technique: &str) -> Option<&'static Chapter> {
    let row = row_of(technique)?;
    let by_name =
        |chapter: &&Chapter| chapter.technique == row.name || chapter.adopts.contains(&row.name);
    let by_family = |chapter: &&Chapter| chapter.adopts.contains(&row.family.name);
    CHAPTERS.iter().find(by_name).or_else(|| CHAPTERS.iter().find(by_family))
}

impl Chapter {
    /// The names of the rarer techniques that build on this one, simplest first.
    pub fn variants(&self) -> Vec<&'static str> {
        let others = CATALOGUE.iter().map(|row| row.name).filter(|&name| name != self.technique);
        others.filter(|name| chapter_for(name) == Some(self)).collect()
    }
}

/// The built-in techniques that have `query` in one of their usual names, or in that of their family.
/// Case, spaces and signs make no difference. Those that have a chapter come first, in its order.
pub fn search(query: &str) -> Vec<&'static str> {
    let wanted = letters(query).replace("color", "colour");
    let is_match = |name: &&str| {
        let Some(row) = row_of(name) else { return false };
        let names =
            [&[row.name, row.family.name], row.other_names, row.family.other_names].concat();
        names.into_iter().map(letters).any(|name| format!("{name}s").contains(&wanted))
    };
    let core = CHAPTERS.iter().map(|chapter| chapter.technique);
    core.chain(CHAPTERS.iter().flat_map(Chapter::variants)).filter(is_match).collect()
}
