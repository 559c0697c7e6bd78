//! The part of a JSON result that is the same for every command.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::ser::{Error, Serialize, Serializer};

use serde_json::value::RawValue;

use super::printable::is_unprintable;
use crate::record::ColumnRole;
use crate::{Clues, Column, Record};

/// Adds `value` to `out` as one line of compact JSON that is safe to show on a terminal.
///
/// # Errors
///
/// If JSON cannot express `value`. Nothing is added then.
pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) -> io::Result<()> {
    let start = out.len();
    serde_json::to_writer(&mut *out, value).inspect_err(|_| out.truncate(start))?;
    // Adding one carries DEL into the high bit. No early exit, so that it compiles to vectors.
    if out[start..].iter().fold(0, |bits, byte| bits | byte | byte.wrapping_add(1)) >= 0x80 {
        // JSON lets the controls from DEL on pass, but only within strings.
        for character in String::from_utf8_lossy(&out.split_off(start)).chars() {
            match character > '~' && is_unprintable(character) {
                true => write!(out, "\\u{:04x}", u32::from(character))?,
                false => write!(out, "{character}")?,
            }
        }
    }
    out.push(b'\n');
    Ok(())
}

/// Adds one object to `out` as a line of JSON: `puzzle`, the fields of `results`, and then the `id`,
/// `name` and `columns` of `record`.
///
/// # Errors
///
/// If JSON cannot express `results`. Nothing is added then.
pub fn write_json_record(
    record: &Record,
    results: &impl Serialize,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let [id, name] = [record.id(), record.name()].map(|column| column.map(Value));
    let puzzle = record.puzzle.as_ref().ok();
    write_json(
        &Object {
            puzzle,
            results,
            id,
            name,
            picture: record.picture(),
            columns: OtherColumns(record),
        },
        out,
    )
}

/// An object with no results, but for an `error` if there is one.
pub(super) fn write_puzzle(record: &Record, error: Option<&str>, out: &mut Vec<u8>) {
    let results = BTreeMap::from_iter(error.map(|error| ("error", error)));
    write_json_record(record, &results, out).expect("JSON can express any record");
}

#[derive(serde::Serialize)]
struct Object<'a, T> {
    puzzle: Option<&'a Clues>,
    #[serde(flatten)]
    results: &'a T,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Value<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Value<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<&'a crate::Picture>,
    /// Nested, so that no heading of the input can ever clash with a result.
    #[serde(skip_serializing_if = "OtherColumns::is_empty")]
    columns: OtherColumns<'a>,
}

/// As the string that it displays as.
impl Serialize for Clues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The value of a column.
struct Value<'a>(&'a Column);

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Column { text, is_json: true, .. } = self.0 else {
            return serializer.serialize_str(&self.0.text);
        };
        serde_json::from_str::<&RawValue>(text).map_err(S::Error::custom)?.serialize(serializer)
    }
}

struct OtherColumns<'a>(&'a Record);

impl OtherColumns<'_> {
    fn entries(&self) -> impl Iterator<Item = (&str, Value<'_>)> {
        let columns = self.0.columns().iter();
        let others =
            columns.filter(|column| !matches!(column.role, ColumnRole::Id | ColumnRole::Name));
        others.map(|column| (&*column.heading, Value(column)))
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
