//! The flags that say what a booklet looks like.

use clap::{Args, ValueEnum};

use super::font::Font;

/// A longer title would be too small to read at the head of a page.
const LONGEST_TITLE: usize = 100;

#[derive(Debug, Args)]
pub struct Design {
    /// The title, in Latin, Greek or Cyrillic letters, for a title page and the head of each page
    #[arg(long, value_name = "TEXT", value_parser = title)]
    pub title: Option<String>,

    /// The size of the paper
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub paper: Paper,

    /// How many puzzles a page holds
    #[arg(long, value_enum, value_name = "N", default_value_t)]
    pub per_page: PerPage,

    /// Print the candidates in each blank cell
    #[arg(long)]
    pub pencil_marks: bool,

    /// Leave out the title page
    #[arg(long)]
    pub no_title_page: bool,

    /// Leave out the solutions
    #[arg(long)]
    pub no_solutions: bool,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[default]
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

fn title(text: &str) -> Result<String, String> {
    let title = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let font = Font::bold();
    if let Some(sign) = title.chars().find(|&sign| !font.has(sign)) {
        return Err(format!(
            "the booklet's font cannot show {sign:?} (U+{:04X}); it has Latin, Greek and Cyrillic \
             letters and common punctuation",
            u32::from(sign)
        ));
    }
    match title.chars().count() {
        1..=LONGEST_TITLE => Ok(title),
        count => Err(format!("expected 1 to {LONGEST_TITLE} characters, found {count}")),
    }
}
