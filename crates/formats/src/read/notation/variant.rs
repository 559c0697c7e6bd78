//! The signs that a puzzle has more rules than classic Sudoku, and so must not be solved as one.

use std::collections::HashMap;
use std::fmt::Display;

use super::folded::{self, digits, is_separator};
use crate::ReadError;

/// The name of a kind of Sudoku.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant(pub &'static str);

pub const KILLER: Variant = Variant("killer");
pub const JIGSAW: Variant = Variant("jigsaw");
pub const DIAGONAL: Variant = Variant("diagonal");

/// What each variant, or the thing that it adds, is called.
const WORDS: [(&[&str], Variant); 11] = [
    (&["killer", "cage"], KILLER),
    (&["jigsaw", "irregular", "squiggly", "region"], JIGSAW),
    (&["diagonal", "sudokux"], DIAGONAL),
    (&["thermo"], Variant("thermometer")),
    (&["arrow"], Variant("arrow")),
    (&["sandwich"], Variant("sandwich")),
    (&["kropki"], Variant("Kropki")),
    (&["whisper", "renban", "palindrome"], Variant("line")),
    (&["windoku", "hypersudoku"], Variant("hyper")),
    (&["antiknight", "antiking"], Variant("chess")),
    (&["consecutive"], Variant("consecutive")),
];

/// The endings of a heading whose value says which kind of Sudoku this is.
const KIND_HEADINGS: [&str; 6] = ["variant", "variants", "type", "kind", "rules", "constraints"];

/// In a map of regions or cages at least this many neighbours are alike. In a puzzle only blanks are.
const FEWEST_LIKE_NEIGHBOURS: usize = 36;

impl Variant {
    pub fn named_in(text: &str) -> Option<Self> {
        let letters = letters(text);
        let is_named = |words: &[&str]| words.iter().any(|word| letters.contains(word));
        WORDS.iter().find(|(words, _)| is_named(words)).map(|(_, variant)| *variant)
    }

    pub fn error(self, evidence: impl Display) -> ReadError {
        let article = if self.0.starts_with('a') { "an" } else { "a" };
        ReadError::new(format_args!(
            "{article} {} Sudoku, {evidence}; only classic Sudoku is supported",
            self.0
        ))
    }
}

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a column with this heading can hold the rules of a variant.
pub fn is_telling(heading: &str) -> bool {
    Variant::named_in(heading).is_some() || says_kind(heading)
}

fn says_kind(heading: &str) -> bool {
    let heading = letters(heading);
    KIND_HEADINGS.iter().any(|ending| heading.ends_with(ending))
}

/// The error for a field that adds rules to the puzzle beside it.
pub fn in_field(heading: &str, value: &str) -> Option<ReadError> {
    let value = value.trim();
    if let Some(map) = map_in(value) {
        return map.error();
    }
    // A `region` may as well be a part of the world.
    let is_data = match value.as_bytes() {
        list @ [b'[' | b'{' | b'(', ..] => digits(list) > 0,
        text => text.len() >= 8 && digits(text) >= 4 || text.eq_ignore_ascii_case(b"true"),
    };
    let by_heading = is_data.then(|| Variant::named_in(heading)).flatten();
    let by_value = || says_kind(heading).then(|| Variant::named_in(value)).flatten();
    let variant = by_heading.or_else(by_value)?;
    Some(variant.error(format_args!("by its `{}`", crate::error::brief(heading.trim()))))
}

/// The error for words such as `Cages:` or `thermo r1c1 r1c2`.
pub fn in_words(text: &str) -> Option<ReadError> {
    let (heading, value) =
        text.split_once([':', '=']).or(text.trim().split_once(' ')).unwrap_or((text, ""));
    if heading.split_whitespace().count() > 2 {
        return None;
    }
    let is_heading = value.trim().is_empty() && letters(heading).ends_with('s');
    let has_cells = text.contains([':', '=']) || value.contains(['c', 'C', ',']);
    match Variant::named_in(heading) {
        Some(variant) if is_heading && !letters(heading).contains("sudoku") => {
            Some(variant.error("by this heading"))
        }
        _ => in_field(heading, value).filter(|_| has_cells && !letters(heading).contains("sudoku")),
    }
}

/// 81 symbols that say which region or cage each cell is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Map {
    Boxes,
    Of(Variant),
}

impl Map {
    pub fn of(symbols: &[&[u8]]) -> Option<Self> {
        let is_like = |at: usize, other: usize| symbols.get(other) == Some(&symbols[at]);
        let like = |at: usize| {
            usize::from(at % 9 < 8 && is_like(at, at + 1)) + usize::from(is_like(at, at + 9))
        };
        if symbols.len() != 81 || (0..81).map(like).sum::<usize>() < FEWEST_LIKE_NEIGHBOURS {
            return None;
        }
        let mut sizes = HashMap::<_, usize>::new();
        let mut add = |symbol| *sizes.entry(symbol).and_modify(|size| *size += 1).or_insert(1);
        if symbols.iter().any(|symbol| add(symbol) > 9) {
            return None;
        }
        let corner_of_box = |at: usize| at / 27 * 27 + at % 9 / 3 * 3;
        Some(match sizes.len() {
            9 if (0..81).all(|at| is_like(at, corner_of_box(at))) => Self::Boxes,
            9 => Self::Of(JIGSAW),
            _ => Self::Of(KILLER),
        })
    }

    pub fn error(self) -> Option<ReadError> {
        let Self::Of(variant) = self else { return None };
        let parts = if variant == JIGSAW { "irregular regions" } else { "cages" };
        Some(variant.error(format_args!("by its map of {parts}")))
    }
}

/// The map that `text` is, with a word or a character for each cell.
pub fn map_in(text: &str) -> Option<Map> {
    let text = text.as_bytes();
    if !(81..4000).contains(&text.len()) {
        return None;
    }
    let words: Vec<_> = folded::words(text, is_separator).map(|word| &text[word]).collect();
    match words.len() {
        81 => Map::of(&words),
        _ => Map::of(&Vec::from_iter(words.iter().flat_map(|word| word.chunks(1)))),
    }
}
