//! The values of `--format`, and which of them suit which reports.

use std::path::Path;

use ninebit_candidates::phrases;
use ninebit_jobs::Shape;

/// The endings of files that hold more than plain text, each with the name of its format.
const ENDINGS: [(&str, &str); 9] = [
    ("html", "html"),
    ("htm", "html"),
    ("svg", "svg"),
    ("json", "json"),
    ("jsonl", "json"),
    ("csv", "csv"),
    ("pdf", "pdf"),
    ("png", "png"),
    ("xlsx", "xlsx"),
];

/// A way to print reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The plainest text: a line for a puzzle, a sentence for a step.
    Text,
    /// Text with grids in frames.
    Grid,
    /// 729 characters of pencil marks.
    Sukaku,
    /// A rating as the forums write it.
    Serate,
    /// The input's own lines.
    Input,
    Json,
    Csv,
    Svg,
    Png,
    Html,
    Link,
}

impl Format {
    /// Whether it has a place for a record's columns, or at least for its name.
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Json | Self::Csv | Self::Html | Self::Input | Self::Serate)
            || self.is_picture()
    }

    /// Whether a file of it holds one picture.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

/// A format, as a command offers it.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub format: Format,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub help: &'static str,
}

const fn offer(format: Format, name: &'static str, help: &'static str) -> Offer {
    Offer { format, name, aliases: &[], help }
}

const fn line(help: &'static str) -> Offer {
    Offer { aliases: &["text"], ..offer(Format::Text, "line", help) }
}

const LINE: Offer = line("One line of text per result");
const SOLUTION: Offer = line("81 digits on one line");
const GIVENS: Offer = line("The givens as 81 characters, with `.` for a blank");
const FRAMED: Offer = offer(Format::Grid, "grid", "Nine rows in a frame");
const SUKAKU: Offer =
    offer(Format::Sukaku, "sukaku", "The position's pencil marks as 729 characters");
const JSON: Offer = offer(Format::Json, "json", "One JSON object per line");
const CSV: Offer = offer(Format::Csv, "csv", "A header row, then one row per result");
const SVG: Offer = offer(Format::Svg, "svg", "One picture");
const PNG: Offer = offer(Format::Png, "png", "One picture, 1800 pixels wide");
const HTML: Offer = offer(Format::Html, "html", "A page of pictures for a browser");
const LINK: Offer =
    offer(Format::Link, "link", "An address that plays the puzzle on the site at --site");
const SERATE: Offer = offer(Format::Serate, "serate", "As the forums do: PUZZLE ED=7.1/1.2/1.2");
const INPUT: Offer = offer(
    Format::Input,
    "input",
    "Each record that is kept as it came, with the header and comments",
);
const BITS: Offer =
    Offer { aliases: &["text"], ..offer(Format::Text, "bits", "Nine bits for each blank") };
const DIGITS: Offer =
    Offer { aliases: &["grid"], ..offer(Format::Grid, "digits", "The usual pencil-mark grid") };
const SENTENCES: Offer = Offer { aliases: &["line"], ..offer(Format::Text, "text", "Text alone") };
const ILLUSTRATED: Offer = offer(Format::Grid, "grid", "Text with marked pencil-mark grids");
const LESSON: Offer = Offer {
    aliases: &["line", "grid"],
    ..offer(Format::Grid, "text", "One line per technique, or a lesson")
};

/// The formats that suit reports of this `shape`. The first is the default.
pub fn offers(shape: Shape) -> &'static [Offer] {
    match shape {
        Shape::Fields | Shape::Summary => &[LINE, JSON, CSV],
        Shape::Proofs => &[LINE, JSON],
        Shape::Solution => &[SOLUTION, FRAMED, JSON, CSV, SVG, PNG, HTML],
        Shape::Solutions => &[SOLUTION, FRAMED, JSON, CSV],
        Shape::Puzzles => &[GIVENS, FRAMED, JSON, CSV, SUKAKU, SVG, PNG, HTML, LINK],
        Shape::Kept => &[GIVENS, FRAMED, JSON, CSV, SUKAKU, SVG, PNG, HTML, LINK, INPUT],
        Shape::Clues => &[LINE, FRAMED, JSON, CSV, SUKAKU],
        Shape::Rating => &[LINE, JSON, CSV, SERATE, INPUT],
        Shape::SortedRatings => &[LINE, JSON, CSV, SERATE],
        Shape::Analysis => &[LINE, JSON, CSV, INPUT],
        Shape::Candidates => &[BITS, DIGITS, SUKAKU, JSON, HTML, SVG, PNG],
        Shape::Steps => &[SENTENCES, ILLUSTRATED, JSON, CSV, HTML, SVG, PNG],
        Shape::Hint => &[ILLUSTRATED, SENTENCES, JSON, CSV, HTML, SVG, PNG],
        Shape::Picture => &[SVG, PNG],
        Shape::Lessons => &[LESSON, JSON, HTML, SVG, PNG],
    }
}

/// Whether reports of this `shape` can be printed in `format`.
pub fn is_offered(shape: Shape, format: Format) -> bool {
    offers(shape).iter().any(|offer| offer.format == format)
}

/// The names of the formats of `shape`, as `line, json or csv`.
pub fn names(shape: Shape) -> String {
    phrases::or(offers(shape).iter().map(|offer| offer.name))
}

/// A warning, if the name of `output` promises a format, where none was asked for.
pub fn unlike_its_name(output: &Path, command: &str, shape: Shape) -> Option<String> {
    let ending = output.extension()?.to_ascii_lowercase();
    let &(_, promised) = ENDINGS.iter().find(|(known, _)| ending == *known)?;
    let advice = if offers(shape).iter().any(|offer| offer.name == promised) {
        format!("add --format {promised}")
    } else {
        format!("{command} has no --format {promised}")
    };
    Some(format!(
        "warning: {} is written as plain text, whatever its name; {advice}",
        output.display()
    ))
}
