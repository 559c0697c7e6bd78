//! The signs that a puzzle has more rules than classic Sudoku, and so must not be solved as one.

use std::fmt::Display;
use std::sync::LazyLock;

use super::signs::{Ascii, DIGIT, LETTER, SEPARATOR};
use crate::record::ColumnRole;
use crate::{ReadError, brief};

/// The name of a kind of Sudoku.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant(pub &'static str);

pub const KILLER: Variant = Variant("killer");
pub const JIGSAW: Variant = Variant("jigsaw");
pub const DIAGONAL: Variant = Variant("diagonal");

const ONLY_CLASSIC: &str = "only classic Sudoku is supported";

/// What each variant, or the thing that it adds, is called.
const WORDS: [(&[&str], Variant); 11] = [
    (&["killer", "cage"], KILLER),
    (&["jigsaw", "irregular", "squiggly", "region"], JIGSAW),
    (&["diagonal", "sudokux", "xsudoku"], DIAGONAL),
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
        static ALPHABETS: LazyLock<Vec<u32>> =
            LazyLock::new(|| WORDS.iter().flat_map(|it| it.0).map(|it| alphabet(it)).collect());
        // Most texts lack a letter of each word, which is far quicker to see.
        let missing = !alphabet(text);
        let letters = ALPHABETS.iter().any(|word| word & missing == 0).then(|| letters(text))?;
        Some(WORDS.iter().find(|(words, _)| words.iter().any(|word| letters.contains(word)))?.1)
    }

    pub fn error(self, evidence: impl Display) -> ReadError {
        let article = if self.0.starts_with('a') { "an" } else { "a" };
        error!("{article} {} Sudoku, {evidence}; {ONLY_CLASSIC}", self.0)
    }
}

/// A bit for each letter that `text` has, in either case.
fn alphabet(text: &str) -> u32 {
    text.bytes().fold(0, |bits, byte| bits | u32::from(byte.is_ascii_alphabetic()) << (byte % 32))
}

fn letters(text: &str) -> String {
    let mut letters = text.to_ascii_lowercase();
    letters.retain(|sign| sign.is_ascii_lowercase());
    letters
}

/// Whether a column with this heading, and this for a value, can hold the rules of a variant.
pub fn is_telling(heading: &str, value: &str) -> bool {
    Variant::named_in(heading).is_some()
        || says_kind(heading)
        || in_field(heading, value).is_some()
        || Map::in_text(value).is_some()
}

fn says_kind(heading: &str) -> bool {
    let heading = letters(heading);
    KIND_HEADINGS.iter().any(|ending| heading.ends_with(ending))
}

/// The error for a field that adds rules to the puzzle beside it.
pub fn in_field(heading: &str, value: &str) -> Option<ReadError> {
    let value = value.trim();
    if let Some(map) = Map::in_text(value) {
        return map.error();
    }
    if ColumnRole::of(heading) == ColumnRole::Name {
        return in_title(value);
    }
    // A `region` may as well be a part of the world.
    let is_data = || match value.starts_with(['[', '{', '(']) {
        true => value.has(DIGIT),
        false => value.len() >= 8 && value.count(DIGIT) >= 4 || value.eq_ignore_ascii_case("true"),
    };
    let by_value = || says_kind(heading).then(|| Variant::named_in(value))?;
    let variant = Variant::named_in(heading).filter(|_| is_data()).or_else(by_value)?;
    let heading = brief(heading.trim());
    Some(match variant {
        JIGSAW if !says_kind(&heading) => {
            error!("its `{heading}` are not read, and may make it a jigsaw Sudoku; {ONLY_CLASSIC}")
        }
        _ => variant.error(format_args!("by its `{heading}`")),
    })
}

/// The error for a title such as `Killer Sudoku 12`, or `Both diagonals must hold 1 to 9`.
pub fn in_title(text: &str) -> Option<ReadError> {
    let named = Variant::named_in(text)?;
    let lower = text.to_lowercase();
    let words: Vec<_> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    // A classic puzzle may have a diagonal symmetry or need an X-wing, and its boxes are regions.
    let is_classic =
        ["symmetr", "wing", "chain", "region", "://"].iter().any(|it| lower.contains(it));
    let names_kind =
        |word: &str| matches!(word, "x" | "hyper") || Variant::named_in(word).is_some();
    let is_kind_of_sudoku = |pair: &[&str]| match *pair {
        ["sudoku", other] | [other, "sudoku"] => names_kind(other),
        _ => false,
    };
    let is_rule = words.contains(&"must") || words.contains(&"windoku");
    let is_variant = !is_classic && (is_rule || words.windows(2).any(is_kind_of_sudoku));
    is_variant.then(|| named.error("by its title"))
}

/// The error for words such as `Cages:` or `thermo r1c1 r1c2`.
pub fn in_words(text: &str) -> Option<ReadError> {
    let split = text.split_once([':', '=']).or(text.trim().split_once(' '));
    let (heading, value) = split.unwrap_or((text, ""));
    let is_term = heading.has(LETTER) && !heading.has(",;\t|") && heading.words(" ").count() <= 2;
    if !is_term || letters(heading).contains("sudoku") {
        None
    } else if value.trim().is_empty() && letters(heading).ends_with('s') {
        Some(Variant::named_in(heading)?.error("by this heading"))
    } else {
        in_field(heading, value).filter(|_| text.has(":=") || value.has("cC,"))
    }
}

/// 81 symbols that say which region or cage each cell is in. Plain boxes make no variant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Map(Option<Variant>);

impl Map {
    pub fn of<T: PartialEq>(symbols: &[T]) -> Option<Self> {
        let symbols: &[T; 81] = symbols.try_into().ok()?;
        let is_like = |at: usize, other: usize| symbols.get(other) == Some(&symbols[at]);
        let like = |step| symbols.iter().zip(&symbols[step..]).filter(|(a, b)| a == b).count();
        let sizes = || (0..81).map(|at| (0..81).filter(|&other| is_like(at, other)).count());
        let (across, down) = (like(1), like(9));
        // Nine rows or columns that are all the same are a puzzle with conflicts.
        let is_patchy = across + down >= FEWEST_LIKE_NEIGHBOURS && (18..72).contains(&across);
        let is_map = is_patchy && sizes().all(|size| size <= 9);
        is_map.then(|| match sizes().all(|size| size == 9) {
            true if (0..81).all(|at| is_like(at, at / 27 * 27 + at % 9 / 3 * 3)) => Self(None),
            is_even => Self(Some(if is_even { JIGSAW } else { KILLER })),
        })
    }

    /// The map that `text` is, with a word or a character for each cell.
    pub fn in_text(text: &str) -> Option<Self> {
        let text = (81..4000).contains(&text.len()).then_some(text.as_bytes())?;
        if text.len() == 81 || text.contains(&b':') {
            return Self::of(text).filter(|_| !text.contains(&b'.'));
        }
        let words: Vec<_> = text.words(SEPARATOR).map(|word| &text[word]).collect();
        let signs = words.concat();
        if signs.len() == 81 { Self::of(&signs) } else { Self::of(&words) }
    }

    pub fn error(self) -> Option<ReadError> {
        let parts = if self.0? == JIGSAW { "irregular regions" } else { "cages" };
        Some(self.0?.error(format_args!("by its map of {parts}")))
    }
}
