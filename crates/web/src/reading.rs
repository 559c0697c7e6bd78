//! Text and files to puzzles.

use std::borrow::Cow;

use ninebit_core::Grid;
use ninebit_formats::{Link, ReadError, ReadOptions, Reader, Record};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};

/// One record of a file.
#[derive(Serialize, Tsify)]
#[tsify(type = "{ line: number; name: string | null } & Content")]
struct Found {
    /// It is 0 for a record that is on no line.
    line: u64,
    name: Option<String>,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum Content {
    Puzzle(Readable),
    Error(Unreadable),
}

#[derive(Serialize, Tsify)]
struct Readable {
    /// 81 characters, or 729 if pencil marks define it.
    puzzle: String,
    givens: Grid,
    /// The puzzle with any progress, for `new Game`.
    link: String,
}

#[derive(Serialize, Tsify)]
struct Unreadable {
    error: String,
    hint: Option<&'static str>,
    /// The line up to the place of the error, and from it on.
    excerpt: Option<[String; 2]>,
}

/// The puzzles in a file of any text format that the command reads, up to `limit` of them. One that
/// cannot be read keeps its place, with its `error`.
#[wasm_bindgen(unchecked_return_type = "Found[]")]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] limit: &JsValue,
) -> Result {
    let limit = js::optional(limit, |limit| js::whole(limit, "limit", u32::MAX.into()))?;
    let (bytes, limit) = (js::bytes(bytes, "bytes")?, limit.unwrap_or(u64::MAX));
    let found = Reader::new(&*bytes, &ReadOptions::default()).flat_map(|batch| match batch {
        Ok(batch) => batch.records().iter().map(Found::from).collect(),
        Err(error) => vec![Found { line: 0, name: None, content: Content::from(&error) }],
    });
    js::object(&Vec::from_iter(found.take(limit.try_into().unwrap_or(usize::MAX))))
}

impl From<&Record> for Found {
    fn from(record: &Record) -> Self {
        let content = Link::of(record).map_or_else(Content::from, |link| {
            Content::Puzzle(Readable {
                puzzle: link.puzzle.to_string(),
                givens: link.puzzle.givens(),
                link: link.to_string(),
            })
        });
        let name = record.name().or(record.id()).map(|column| column.text()).map(Cow::into_owned);
        Self { line: record.line, name, content }
    }
}

impl From<&ReadError> for Content {
    fn from(error: &ReadError) -> Self {
        let excerpt = error.place.as_ref().map(|place| place.excerpt.clone());
        // Flags are the command's.
        let hint = error.hint.filter(|hint| !hint.contains("--"));
        Self::Error(Unreadable { error: error.to_string(), hint, excerpt })
    }
}
