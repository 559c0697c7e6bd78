//! OpenSudoku's XML: one `<game data="...">` for each puzzle.

mod saved_game;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::cursor::Cursor;
use super::folded::Folded;
use super::options::ReadOptions;
use super::xml::{self, Piece, Tag};
use super::{field, limits};
use crate::error::OffsetError;
use crate::{Column, ReadError, Record};

/// The attributes in which one version or another keeps a game's cells, the fullest first.
const CELL_ATTRIBUTES: [&str; 3] = ["cells_data", "data", "original_values"];

pub fn records(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Record>, ReadError> {
    let text = str::from_utf8(bytes).map_or_else(|_| declared(bytes).decode(bytes).0, Into::into);
    let text = text.trim_start_matches('\u{feff}');
    let mut cursor = Cursor::new(text, 1, 0);
    let (mut records, mut errors) = (Vec::new(), 0);
    // What the collection says of all its puzzles, and the tag whose text is being read.
    let mut shared = [("name", String::new()), ("level", String::new())];
    let mut reading = None;
    let read = xml::read(text, |piece| {
        match piece {
            Piece::Open(tag) if tag.name() == "game" => {
                let line = cursor.line_of(tag.at);
                let mut record = game(&tag, text, &shared, options).unwrap_or_else(|error| {
                    errors += 1;
                    Record::invalid(cursor.place(error))
                });
                if errors > limits::ERRORS {
                    let cause = format!("more than {} unreadable puzzles", limits::ERRORS);
                    return Err(ReadError::new(cause).offset(tag.at));
                }
                if options.from_progress {
                    record.start_from_progress();
                }
                records.push(record.on_line(line));
            }
            Piece::Open(tag) => {
                reading = shared.iter().position(|(name, _)| *name == tag.name());
                reading.iter().for_each(|&index| shared[index].1.clear());
                if tag.name() == "folder" {
                    let name = tag.attributes()?.into_iter().find(|(key, _)| key == "name");
                    shared[0].1 =
                        name.map(|(_, name)| name.chars().take(200).collect()).unwrap_or_default();
                }
            }
            Piece::Text(text) => {
                if let Some((_, value)) = reading.map(|index| &mut shared[index]) {
                    value.extend(text.chars().take(200_usize.saturating_sub(value.len())));
                }
            }
            Piece::Close => reading = None,
        }
        Ok(())
    });
    match read.map_err(|error| cursor.place(error)) {
        Err(error) if records.is_empty() || errors > limits::ERRORS => return Err(error),
        // The puzzles before the damage are still good.
        Err(error) => records.push(Record::invalid(error)),
        Ok(()) => {}
    }
    Ok(records)
}

/// The encoding that the document declares.
fn declared(bytes: &[u8]) -> &'static Encoding {
    let mut quoted = bytes[..bytes.len().min(100)].split(|byte| b"\"'".contains(byte));
    let label = quoted.find(|part| part.ends_with(b"encoding=")).and_then(|_| quoted.next());
    let encoding = label.and_then(Encoding::for_label).filter(|found| found.is_ascii_compatible());
    encoding.unwrap_or(WINDOWS_1252)
}

fn game(
    tag: &Tag<'_>,
    document: &str,
    shared: &[(&str, String); 2],
    options: &ReadOptions,
) -> Result<Record, OffsetError> {
    let mut attributes = tag.attributes()?;
    let value_of = |name| attributes.iter().find(|(key, value)| key == name && !value.is_empty());
    let (_, data) = (CELL_ATTRIBUTES.into_iter().find_map(value_of).cloned())
        .ok_or_else(|| ReadError::new("a game has no data").offset(tag.at))?;
    attributes.retain(|(key, _)| !CELL_ATTRIBUTES.contains(&key.as_str()));
    let record = match data.strip_prefix("version:") {
        Some(cells) => saved_game::record(cells).ok_or_else(|| {
            ReadError::new("expected 81 cells of a saved game, each as value|marks|editable|")
                .offset(0)
        }),
        None => field::parse(&Folded::new(&*data)),
    };
    let record = record.map_err(|error| {
        let source = document.as_bytes().get(tag.at..).unwrap_or_default();
        let start = memchr::memmem::find(&source[..source.len().min(4096)], data.as_bytes());
        OffsetError { at: tag.at + start.map_or(0, |start| start + error.at), ..error }
    })?;
    if !options.keep_columns {
        return Ok(record);
    }
    let shared = ["collection", "level"]
        .into_iter()
        .zip(shared)
        .map(|(key, (_, value))| (key, value.trim()));
    let all = attributes.iter().map(|(key, value)| (key.as_str(), value.as_str())).chain(shared);
    let mut columns: Vec<_> = all
        .filter(|(_, value)| !value.is_empty())
        .map(|(key, value)| Column::new(key, value))
        .collect();
    Column::settle(&mut columns);
    Ok(record.with_columns(columns))
}
