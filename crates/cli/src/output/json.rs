//! The part of a JSON result that is the same for every command.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::ser::Formatter;

use crate::input::{Content, Record, Role};
use crate::messages;

/// Writes compact JSON that is safe to show on a terminal.
pub fn write(value: &impl Serialize, out: &mut Vec<u8>) {
    let mut serializer = serde_json::Serializer::with_formatter(out, EscapeControls);
    value.serialize(&mut serializer).expect("our output has only string keys");
}

/// Escapes also those control characters that JSON would let pass.
struct EscapeControls;

impl Formatter for EscapeControls {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() && !text.contains('\x7f') {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|character| match messages::is_unprintable(character) {
            true => write!(out, "\\u{:04x}", u32::from(character)),
            false => write!(out, "{character}"),
        })
    }
}

#[derive(Serialize)]
struct Object<'a, T> {
    puzzle: PuzzleText<'a>,
    #[serde(flatten)]
    results: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a Value>,
    /// Nested, so that no heading of the input can ever clash with a result.
    #[serde(skip_serializing_if = "OtherColumns::is_empty")]
    columns: OtherColumns<'a>,
}

pub fn object<'a>(record: &'a Record, results: &'a impl Serialize) -> impl Serialize {
    let [id, name] = [Role::Id, Role::Name].map(|role| Some(&record.column(role)?.value));
    Object { puzzle: PuzzleText(&record.content), results, id, name, columns: OtherColumns(record) }
}

struct PuzzleText<'a>(&'a Content);

impl Serialize for PuzzleText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Content::Givens(grid) => grid.serialize(serializer),
            Content::Marks(marks) => marks.serialize(serializer),
            Content::Invalid(_) => serializer.serialize_none(),
        }
    }
}

struct OtherColumns<'a>(&'a Record);

impl OtherColumns<'_> {
    fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        let columns = self.0.columns().iter();
        let others = columns.filter(|column| !matches!(column.role, Role::Id | Role::Name));
        others.map(|column| (&*column.heading, &column.value))
    }

    fn is_empty(&self) -> bool {
        self.entries().next().is_none()
    }
}

impl Serialize for OtherColumns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.entries())
    }
}
