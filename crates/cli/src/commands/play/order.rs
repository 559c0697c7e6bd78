//! What a player can type.

use std::path::PathBuf;
use std::str::FromStr;

use clap::ValueEnum;
use ninebit_candidates::Question;
use ninebit_core::{Cell, Digit, DigitSet};

pub const HELP: &str = "\
r9c7=5         Write 5 in row 9, column 7
erase r9c7     Erase its digit, or else its marks
note r9c7 45   Note 4 and 5 there, or take them off
fill           Write the candidates of every blank
r9c7           Show the masks of its row, column and box
grid           Show the digits alone
marks          Show your notes and candidates too
masks          Show the nine-bit report
undo, redo     Take a move back, or make it again
check          Say whether anything is wrong so far
hint           Say where to look; again for more
hint r4c4      Help with that cell
why r4c4 5     Say why that cell is not 5
apply          Take the steps of the hint
save FILE      Save the game; just save the next time
quit           Stop
";

/// How the game is shown.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum View {
    /// The digits alone.
    Grid,
    /// The digits, and the player's notes and candidates.
    Marks,
    /// The nine-bit report.
    Masks,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Place(Cell, Digit),
    Erase(Cell),
    Note(Cell, DigitSet),
    Fill,
    Undo,
    Redo,
    Apply,
    Show(Option<View>),
    ShowCell(Cell),
    Check,
    Hint(Option<Question>),
    Save(Option<PathBuf>),
    Help,
    Quit,
}

impl FromStr for Order {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let (first, rest) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        if first.eq_ignore_ascii_case("save") {
            return Ok(Self::Save(
                Some(rest.trim()).filter(|name| !name.is_empty()).map(PathBuf::from),
            ));
        }
        let line = line.to_lowercase().replace(['=', ','], " ");
        Ok(match &Vec::from_iter(line.split_whitespace())[..] {
            [] | ["show"] => Self::Show(None),
            ["grid"] => Self::Show(Some(View::Grid)),
            ["marks" | "notes"] => Self::Show(Some(View::Marks)),
            ["masks" | "bits" | "report"] => Self::Show(Some(View::Masks)),
            ["fill"] => Self::Fill,
            ["undo" | "u"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["apply"] => Self::Apply,
            ["check"] => Self::Check,
            ["help" | "?"] => Self::Help,
            ["quit" | "q" | "exit" | "end"] => Self::Quit,
            ["hint" | "h"] => Self::Hint(None),
            ["hint" | "h" | "why", name] => Self::Hint(Some(Question::new(cell(name)?, None))),
            ["hint" | "why", name, not] | ["why", name, "not", not] => {
                Self::Hint(Some(Question::new(cell(name)?, Some(digit(not)?))))
            }
            ["erase", name] | [name, "0" | "."] => Self::Erase(cell(name)?),
            ["note" | "n", name, noted @ ..] if !noted.is_empty() => {
                let digits = noted
                    .concat()
                    .chars()
                    .map(|sign| digit(&sign.to_string()))
                    .collect::<Result<_, _>>();
                Self::Note(cell(name)?, digits?)
            }
            ["note" | "erase" | "why", ..] => {
                return Err(format!("`{first}` needs more; type help to see how."));
            }
            [name] if looks_like_a_cell(name) => Self::ShowCell(cell(name)?),
            [name, value] if looks_like_a_cell(name) => Self::Place(cell(name)?, digit(value)?),
            _ => {
                return Err(
                    "That is no move. One looks like r9c7=5, and help lists the rest.".into()
                );
            }
        })
    }
}

fn looks_like_a_cell(word: &str) -> bool {
    word.starts_with('r') && word.contains(|sign: char| sign.is_ascii_digit())
}

fn cell(word: &str) -> Result<Cell, String> {
    word.parse().map_err(|_| format!("`{word}` is no cell. They go from r1c1 to r9c9."))
}

fn digit(word: &str) -> Result<Digit, String> {
    word.parse()
        .ok()
        .and_then(Digit::new)
        .ok_or_else(|| format!("`{word}` is no digit from 1 to 9."))
}
