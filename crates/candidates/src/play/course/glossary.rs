//! The words that steps and lessons use.

/// A word, and what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Term {
    /// The word.
    pub word: &'static str,
    /// Its other forms, such as its plural.
    pub forms: &'static [&'static str],
    /// What it means.
    pub meaning: &'static str,
}

impl Term {
    /// Whether `text` has this term as a whole word, in any of its forms.
    pub fn is_used_in(&self, text: &str) -> bool {
        let spaced =
            format!(" {} ", text.to_lowercase()).replace(|it: char| !it.is_alphabetic(), " ");
        self.forms.iter().chain([&self.word]).any(|form| spaced.contains(&format!(" {form} ")))
    }
}

/// The terms, in the order in which the course meets them.
pub static GLOSSARY: &[Term] = &[
    Term {
        word: "cell",
        forms: &[],
        meaning: "One of the 81 squares. r5c9 is the cell in row 5, counted from the top, and \
            column 9, counted from the left.",
    },
    Term {
        word: "box",
        forms: &["boxes"],
        meaning: "One of the nine blocks of three by three cells. They are numbered 1 to 9 as \
            you would read them, from the top left.",
    },
    Term { word: "line", forms: &["lines"], meaning: "A row or a column." },
    Term {
        word: "unit",
        forms: &["units"],
        meaning: "A row, a column or a box. Each holds every digit from 1 to 9 once.",
    },
    Term { word: "given", forms: &["givens"], meaning: "A digit that the puzzle starts with." },
    Term { word: "blank", forms: &["blanks"], meaning: "A cell that has no digit yet." },
    Term {
        word: "sees",
        forms: &["see"],
        meaning: "Two cells see each other if they share a row, a column or a box. Then they \
            cannot have the same digit.",
    },
    Term {
        word: "candidate",
        forms: &["candidates"],
        meaning: "A digit that a blank may still take, since nothing has ruled it out.",
    },
    Term {
        word: "place",
        forms: &["places"],
        meaning: "A blank that has a digit as a candidate is a place for that digit.",
    },
    Term {
        word: "note",
        forms: &["notes"],
        meaning: "A small digit that you write as a reminder. Unlike a list of candidates, notes \
            need not be complete.",
    },
    Term {
        word: "single",
        forms: &["singles"],
        meaning: "A cell that can be filled at once: the last blank of a unit, the only place \
            for a digit, or a cell with one candidate.",
    },
    Term {
        word: "mask",
        forms: &["masks"],
        meaning: "A set of digits as nine bits, with that of 9 on the left and that of 1 on the \
            right.",
    },
    Term {
        word: "subset",
        forms: &["subsets"],
        meaning: "A pair, a triple or a quad: some cells of a unit and as many digits, which are \
            bound to each other.",
    },
    Term {
        word: "fish",
        forms: &[],
        meaning: "A pattern for one digit, in which some units use up that digit in as many \
            others. An X-wing is the smallest.",
    },
    Term {
        word: "base",
        forms: &[],
        meaning: "The units of a fish that each need the digit. In an exocet, it is the two \
            cells that the pattern starts from.",
    },
    Term {
        word: "cover",
        forms: &[],
        meaning: "The units of a fish in which all the places of its base lie.",
    },
    Term {
        word: "fin",
        forms: &["fins"],
        meaning: "A place in the base of a fish that lies outside its cover.",
    },
    Term {
        word: "pivot",
        forms: &[],
        meaning: "The middle cell of a wing, which sees both pincers.",
    },
    Term { word: "pincer", forms: &["pincers"], meaning: "One of the two outer cells of a wing." },
    Term {
        word: "floor",
        forms: &[],
        meaning: "The cells of a unique rectangle or loop that have only its two digits.",
    },
    Term {
        word: "roof",
        forms: &[],
        meaning: "The cells of a unique rectangle or loop that have extra candidates.",
    },
    Term {
        word: "extra",
        forms: &["extras"],
        meaning: "A candidate that keeps a pattern from being impossible. At least one of a \
            pattern's extras is true.",
    },
    Term {
        word: "strong link",
        forms: &["strong links"],
        meaning: "Two candidates of which at least one is true: the only two of a cell, or the \
            only two places of a digit in a unit.",
    },
    Term {
        word: "weak link",
        forms: &["weak links"],
        meaning: "Two candidates of which at most one is true: two digits of one cell, or one \
            digit in two cells that see each other.",
    },
    Term {
        word: "clash",
        forms: &["clashes"],
        meaning: "Two candidates clash if they cannot both be true.",
    },
    Term {
        word: "chain",
        forms: &["chains"],
        meaning: "Strong and weak links in turn, with a strong one at each end. At least one of \
            its two ends is true.",
    },
    Term {
        word: "almost locked set",
        forms: &["almost locked sets"],
        meaning: "Some cells of a unit that have one digit more between them than there are \
            cells.",
    },
    Term {
        word: "contradiction",
        forms: &[],
        meaning: "A cell with no candidate, or a unit with no place for a digit that it needs. \
            It shows that what was supposed is false.",
    },
    Term {
        word: "net",
        forms: &["nets"],
        meaning: "All that follows from supposing one thing, where a step may rest on several \
            earlier ones.",
    },
];
