//! Text and files to puzzles.

use std::borrow::Cow;

use ninebit_candidates::Game;
use ninebit_core::Grid;
use ninebit_formats::{Link, ReadError, ReadOptions, Reader, Record};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};

#[derive(Serialize)]
struct Found {
    line: u64,
    name: Option<String>,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content {
    Puzzle { puzzle: String, givens: Grid, link: String },
    Error { error: String, hint: Option<&'static str>, excerpt: Option<[String; 2]> },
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

/// The one puzzle in `text`, as far as its player has come.
pub fn link_in(text: &JsValue) -> Result<Link> {
    let text = js::text(text, "text")?;
    // The site names each position by its link, which needs no reader.
    let read = |_| Link::of(&ninebit_formats::read_one(&text)).map_err(Clone::clone);
    Ok(text.parse().or_else(read)?)
}

pub fn game_of(link: &Link) -> Game {
    Game::new(&link.puzzle).with_progress(&link.progress)
}

impl From<&Record> for Found {
    fn from(record: &Record) -> Self {
        let content = Link::of(record).map_or_else(Content::from, |link| Content::Puzzle {
            puzzle: link.puzzle.to_string(),
            givens: link.puzzle.givens(),
            link: link.to_string(),
        });
        let name = record.name().or(record.id()).map(|column| column.text()).map(Cow::into_owned);
        Self { line: record.line, name, content }
    }
}

impl From<&ReadError> for Content {
    fn from(error: &ReadError) -> Self {
        let excerpt = error.place.as_ref().map(|place| place.excerpt.clone());
        Self::Error { error: error.to_string(), hint: error.hint, excerpt }
    }
}
