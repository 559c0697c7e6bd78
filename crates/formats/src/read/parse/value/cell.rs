//! One value as a cell: a scalar, a wrapped one such as `Some(5)`, or an object.

use std::borrow::Cow;

use super::node::Node;
use crate::read::notation::{CellText, Written, digit};

// The keys of an object, in lower case and without `is`, `_` or a final `s`.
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
        Self { at, cell: Written::new(&text).cell, text, is_flagged: false, row: None }
    }

    pub fn of(node: Node<'a>) -> Option<Self> {
        let scalar = |node: Node<'a>| Some(Self::new(node.at, node.scalar()?));
        if node.is_scalar() {
            return scalar(node);
        }
        let members: Vec<_> = node.members().take(MOST_KEYS).collect();
        let find = |keys: &[&str]| {
            let mut keyed = members.iter().filter(|member| !member.key.is_empty());
            let found = keyed.find(|member| {
                let key = member.key.to_ascii_lowercase().replace('_', "");
                keys.contains(&key.trim_start_matches("is").trim_end_matches('s'))
            });
            found.map(|member| member.node)
        };
        let is_true = |flag: Node<'_>| flag.text.eq_ignore_ascii_case("true");
        let is_set = |flag: Node<'_>| {
            is_true(flag) || flag.text.parse::<u8>().is_ok_and(|number| number > 0)
        };
        let is_given = find(IS_GIVEN).map(is_set).or(find(IS_ENTRY).map(|flag| !is_set(flag)));
        let notes = find(NOTES).filter(|notes| !notes.text.contains(char::is_alphabetic));
        let mut cell = match (find(VALUE), members.as_slice()) {
            (Some(value), _) => scalar(value)?,
            (_, [only]) if notes.is_none() && is_given != Some(false) => scalar(only.node)?,
            _ if members.is_empty() || notes.is_some() || is_given == Some(false) => {
                Self::new(node.at, "".into())
            }
            _ => return None,
        };
        cell.cell = match (cell.cell, notes) {
            (CellText::Given(digit), _) if is_given == Some(false) => CellText::Entry(digit),
            (CellText::Blank(_), Some(notes)) => {
                CellText::Notes(notes.text.bytes().filter_map(digit).collect())
            }
            (cell, _) => cell,
        };
        cell.is_flagged = is_given.is_none() && members.iter().any(|member| is_true(member.node));
        cell.row = find(ROW)
            .and_then(|row| row.members().next().map_or(row, |first| first.node).text.parse().ok());
        Some(cell)
    }
}
