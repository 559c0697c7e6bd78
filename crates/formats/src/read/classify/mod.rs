//! The second stage: what one line is, whatever stands above or below it.

mod cutting;
mod parts;
pub mod prose;
mod row;
pub mod value;

use ninebit_core::Cell;

use crate::read::notation::signs::{CELL, DIGIT, LETTER};
use crate::read::notation::{Ascii, digit, field, link, resembles_puzzle, variant};
use crate::read::{Finding, Layout, Line, Move, Section};
pub use cutting::Spacing;
pub use parts::{Part, Parts};
pub use row::Row;

const NOT_JSON: &str = "expected JSON: a line that starts with { or [";

pub enum Kind {
    /// An empty line, or the fence around code.
    Gap,
    Comment,
    /// A comment that names the next puzzle.
    Heading(String),
    /// The word with which the input of a contest ends.
    End,
    /// It needs no more reading.
    Found(Finding),
    /// The start of an XML document.
    Xml,
    /// A bracketed value starts on it.
    Value,
    /// A whole puzzle, readable or not, and whatever stands around it.
    Puzzle(Parts),
    /// Some of the 729 marks of a puzzle.
    Marks,
    Row(Row),
    /// Part of a frame.
    Rule,
    Words,
}

pub fn classify(line: &Line, layout: Layout) -> Kind {
    let text = line.text.trim();
    let has_value = || value::start(&line.text, layout == Layout::Json).is_some();
    let parts = || Parts::with_grid(line).or_else(|| Parts::with_damage(line));
    match layout {
        _ if is_xml(text) => Kind::Xml,
        _ if prose::is_comment(line) => prose::heading(text).map_or(Kind::Comment, Kind::Heading),
        _ if line.is_cut && layout != Layout::Line && has_value() => Kind::Value,
        _ if line.is_cut => Kind::Words,
        _ if text.is_empty() && !Row::is_all_spaces(line) => Kind::Gap,
        _ if text.starts_with("```") && text.len() < 20 => Kind::Gap,
        _ if line.text.trim_end().eq_ignore_ascii_case("end") => Kind::End,
        _ if section(text).is_some() => section(text).map_or(Kind::Words, Kind::Found),
        Layout::Line => Kind::Puzzle(parts().unwrap_or_else(|| Parts::whole(line))),
        Layout::Sukaku => match Parts::with_grid(line).filter(|_| line.count(CELL) >= 729) {
            Some(parts) => Kind::Puzzle(parts),
            None if prose::is_wording(line) => Kind::Comment,
            None => Kind::Marks,
        },
        Layout::Json if has_value() => Kind::Value,
        Layout::Json => Kind::Found(line.place(error!("{NOT_JSON}")).into()),
        _ if text.starts_with("{\"") && has_value() => Kind::Value,
        // A field of CSV may be a list too.
        _ if has_value() => Parts::of_fields(line).map_or(Kind::Value, Kind::Puzzle),
        _ => cells_or_words(line, layout).unwrap_or(Kind::Words),
    }
}

fn cells_or_words(line: &Line, layout: Layout) -> Option<Kind> {
    let (text, body) = (line.text.trim(), &line[..prose::remark_start(line)]);
    let rules = || Some(Finding::Variant(line.place(variant::in_words(text)?)));
    let is_trimmed_puzzle = field::has_space_blanks(line) && text.split_whitespace().count() > 10;
    let may_be_row = !is_trimmed_puzzle && !prose::is_date(line);
    let is_rule = || !body.has(LETTER) && !body.has(DIGIT) && !resembles_puzzle(body);
    // We write `invalid` in the place of an unreadable puzzle.
    let is_unread = || text == "invalid" || link::find(text).is_some_and(link::hides_puzzle);
    (Parts::with_grid(line).filter(|_| layout != Layout::Grid).map(Kind::Puzzle))
        .or_else(|| played_move(line).or_else(rules).map(Kind::Found))
        .or_else(|| Row::of(line).filter(|_| may_be_row).map(Kind::Row))
        .or_else(|| is_rule().then_some(Kind::Rule))
        .or_else(|| Parts::with_damage(line).map(Kind::Puzzle))
        .or_else(|| is_unread().then(|| Kind::Puzzle(Parts::whole(line))))
}

fn is_xml(text: &str) -> bool {
    let starts = |tag: &str| text.get(..tag.len()).is_some_and(|s| s.eq_ignore_ascii_case(tag));
    starts("<?xml") || starts("<opensudoku") || starts("<!DOCTYPE") && !starts("<!DOCTYPE html")
}

fn section(text: &str) -> Option<Finding> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
    Some(Finding::Section(match name.as_str() {
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "pencilmarks" => Section::PencilMarks,
        "solution" => Section::Solution,
        "colours" | "colors" | "pencilmarkcolours" | "pencilmarkcolors" => Section::Colours,
        _ => return None,
    }))
}

/// `I388` enters 8 in the cell with the index 38, and `E78007` takes 7 off the marks of cell 78.
fn played_move(line: &Line) -> Option<Finding> {
    let text = line.trim_ascii();
    let (&[b'I', _, _, last] | &[b'E', _, _, b'0', b'0', last]) = text else { return None };
    let cell = *Cell::ALL.get(str::from_utf8(&text[1..3]).ok()?.parse::<usize>().ok()?)?;
    let is_entered = text[0] == b'I';
    Some(Finding::Move(Move { line: line.number, cell, digit: digit(last)?, is_entered }))
}
