//! One value as a cell: a scalar, a wrapped one such as `Some(5)`, or an object.

use std::borrow::Cow;

use super::node::Node;
use crate::read::notation::{CellText, digit};

// The keys of an object, each made `bare`.
const VALUE: &[&str] = &["value", "val", "v", "digit", "number", "num", "n"];
const IS_GIVEN: &[&str] = &["given", "fixed", "clue", "locked", "readonly", "initial", "original"];
const IS_ENTRY: &[&str] = &["editable", "user", "mutable"];
const NOTES: &[&str] = &["note", "candidate", "mark", "pencilmark"];
const ROW: &[&str] = &["row", "r", "y", "position"];

/// An object with more keys is no cell.
const MOST_KEYS: usize = 16;

pub struct Cell<'a> {
    pub at: usize,
    pub text: Cow<'a, str>,
    pub cell: CellText,
    /// Whether it has a flag whose meaning is not known, and none that says whether it is given.
    pub is_flagged: bool,
    /// The row that it says it is in.
    pub row: Option<usize>,
}

impl<'a> Cell<'a> {
    pub fn new(at: usize, text: Cow<'a, str>) -> Self {
        Self { at, cell: CellText::of_text(&text), text, is_flagged: false, row: None }
    }

    pub fn of(node: Node<'a>) -> Option<Self> {
        if let Some(text) = node.scalar() {
            return Some(Self::new(node.at, text));
        }
        let members = node.members().take(MOST_KEYS);
        let members: Vec<_> = members.map(|member| (bare(&member.key), member.node)).collect();
        let find = |keys: &[&str]| Some(members.iter().find(|(key, _)| keys.contains(&&**key))?.1);
        let is_true = |flag: Node<'_>| flag.text.eq_ignore_ascii_case("true");
        let is_set = |flag: Node<'_>| is_true(flag) || matches!(flag.text.parse::<u8>(), Ok(1..));
        let is_given = find(IS_GIVEN).map(is_set).or(find(IS_ENTRY).map(|flag| !is_set(flag)));
        let notes = find(NOTES).filter(|notes| !notes.text.contains(char::is_alphabetic));
        let is_blank = members.is_empty() || notes.is_some() || is_given == Some(false);
        let mut cell = match (find(VALUE), members.as_slice()) {
            (None, _) if is_blank => Self::new(node.at, "".into()),
            (Some(value), _) | (_, &[(_, value)]) => Self::new(value.at, value.scalar()?),
            _ => return None,
        };
        let notes = notes.map(|notes| notes.text.bytes().filter_map(digit).collect());
        cell.cell = match cell.cell {
            CellText::Given(digit) if is_given == Some(false) => CellText::Entry(digit),
            blank @ CellText::Blank(_) => notes.map_or(blank, CellText::Notes),
            other => other,
        };
        let row = find(ROW).map(|row| row.members().next().map_or(row, |first| first.node));
        let is_flagged = is_given.is_none() && members.iter().any(|(_, flag)| is_true(*flag));
        Some(Self { is_flagged, row: row.and_then(|row| row.text.parse().ok()), ..cell })
    }
}

fn bare(key: &str) -> String {
    key.to_ascii_lowercase().replace('_', "").trim_start_matches("is").trim_end_matches('s').into()
}
