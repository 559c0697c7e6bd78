//! The kinds of line, and the order in which they are tried.

use ninebit_core::Cell;

use super::parts::Parts;
use super::prose;
use super::row::Row;
use super::value::value_start;
use crate::ReadError;
use crate::read::notation::{
    cell, count, has_space_blanks, is_cell, is_letter, link, resembles_puzzle, variant,
};
use crate::read::{Layout, Line, Note, Section};

pub enum Kind {
    /// An empty line, or the fence around code.
    Gap,
    /// With the title that it gives, if any.
    Comment(Option<String>),
    /// The word with which the input of a contest ends.
    End,
    Note(Note),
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
    let (ascii, text) = (line.ascii(), line.text.trim());
    let value = || value_start(&line.text, layout == Layout::Json).map(|_| Kind::Value);
    if is_xml(text) {
        return Kind::Xml;
    } else if prose::is_comment(ascii) {
        return Kind::Comment(prose::title_in_comment(text).map(Into::into));
    } else if line.is_cut {
        return value().filter(|_| layout != Layout::Line).unwrap_or(Kind::Words);
    } else if text.is_empty() && !Row::is_all_spaces(ascii)
        || text.starts_with("```") && text.len() < 20
    {
        return Kind::Gap;
    } else if line.text.trim_end().eq_ignore_ascii_case("end") {
        return Kind::End;
    } else if let Some(section) = section(text) {
        return Kind::Note(Note::Section(section));
    }
    match layout {
        Layout::Line => Kind::Puzzle(
            Parts::with_grid(line)
                .or_else(|| Parts::with_damage(line))
                .unwrap_or_else(|| Parts::whole(line)),
        ),
        Layout::Json => value().unwrap_or_else(|| {
            let error = ReadError::new("expected JSON: a line that starts with { or [");
            Kind::Note(Note::Unreadable(line.blame(error)))
        }),
        Layout::Sukaku => match Parts::with_grid(line).filter(|_| count(ascii, is_cell) >= 729) {
            Some(parts) => Kind::Puzzle(parts),
            None if prose::is_wording(ascii) => Kind::Comment(None),
            None => Kind::Marks,
        },
        _ => match value() {
            // A field of CSV may be a list too.
            Some(value) => Parts::of_fields(line).map_or(value, Kind::Puzzle),
            None => cells_or_words(line, layout),
        },
    }
}

fn cells_or_words(line: &Line, layout: Layout) -> Kind {
    let (ascii, text) = (line.ascii(), line.text.trim());
    if let Some(parts) = (layout != Layout::Grid).then(|| Parts::with_grid(line)).flatten() {
        return Kind::Puzzle(parts);
    } else if let Some(note) =
        played_move(line).or_else(|| Some(Note::Variant(line.blame(variant::in_words(text)?))))
    {
        return Kind::Note(note);
    }
    let is_trimmed_puzzle = has_space_blanks(ascii) && text.split_whitespace().count() > 10;
    if let Some(row) = Row::of(line).filter(|_| !is_trimmed_puzzle && !prose::is_date(ascii)) {
        return Kind::Row(row);
    }
    let body = &ascii[..prose::remark_start(ascii)];
    if !body.iter().any(|&byte| is_letter(byte) || byte.is_ascii_digit()) && !resembles_puzzle(body)
    {
        return Kind::Rule;
    }
    match Parts::with_damage(line) {
        Some(parts) => Kind::Puzzle(parts),
        // We write this word in the place of an unreadable puzzle.
        None if text == "invalid" || link::find(text).is_some_and(link::hides_puzzle) => {
            Kind::Puzzle(Parts::whole(line))
        }
        None => Kind::Words,
    }
}

fn is_xml(text: &str) -> bool {
    let starts_with =
        |tag: &str| text.get(..tag.len()).is_some_and(|s| s.eq_ignore_ascii_case(tag));
    starts_with("<?xml")
        || starts_with("<opensudoku")
        || starts_with("<!DOCTYPE") && !starts_with("<!DOCTYPE html")
}

fn section(text: &str) -> Option<Section> {
    Some(match text.strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase().as_str() {
        "puzzle" => Section::Puzzle,
        "state" => Section::State,
        "pencilmarks" => Section::PencilMarks,
        "solution" => Section::Solution,
        "colours" | "colors" | "pencilmarkcolours" | "pencilmarkcolors" => Section::Colours,
        _ => return None,
    })
}

/// `I388` enters 8 in the cell with the index 38, and `E78007` takes 7 off the marks of cell 78.
fn played_move(line: &Line) -> Option<Note> {
    let (&[b'I', tens, ones, digit] | &[b'E', tens, ones, b'0', b'0', digit]) =
        line.ascii().trim_ascii()
    else {
        return None;
    };
    let cell = *Cell::ALL.get(str::from_utf8(&[tens, ones]).ok()?.parse::<usize>().ok()?)?;
    Some(Note::Move {
        line: line.number,
        cell,
        digit: cell::digit(digit)?,
        is_entered: line.text.contains('I'),
    })
}
