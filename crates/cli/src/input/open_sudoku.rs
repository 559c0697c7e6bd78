//! OpenSudoku's XML: one `<game data="...">` for each puzzle.

use encoding_rs::{Encoding, WINDOWS_1252};
use ninebit_core::{Cell, Digit, DigitSet, Grid};

use super::cursor::Cursor;
use super::options::ReadOptions;
use super::problem::Fault;
use super::shadow::Shadowed;
use super::xml::{self, Piece, Tag};
use super::{Column, Content, Position, Problem, Record, field, limits};

pub fn records(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Record>, Problem> {
    let text = str::from_utf8(bytes).map_or_else(|_| declared(bytes).decode(bytes).0, Into::into);
    let text = text.trim_start_matches('\u{feff}');
    let mut cursor = Cursor::new(text, 1, 0);
    let (mut records, mut problems) = (Vec::new(), 0);
    // What the collection says of all its puzzles, and the tag whose text is being read.
    let mut shared = [("name", String::new()), ("level", String::new())];
    let mut reading = None;
    let read = xml::read(text, |piece| {
        match piece {
            Piece::Open(tag) if tag.name() == "game" => {
                let line = cursor.line_of(tag.at);
                let mut record = game(&tag, text, &shared, options).unwrap_or_else(|fault| {
                    problems += 1;
                    Record::invalid(cursor.place(fault))
                });
                if problems > limits::PROBLEMS {
                    let cause = format!("more than {} unreadable puzzles", limits::PROBLEMS);
                    return Err(Problem::new(cause).offset(tag.at));
                }
                if options.position {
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
    match read.map_err(|fault| cursor.place(fault)) {
        Err(problem) if records.is_empty() || problems > limits::PROBLEMS => return Err(problem),
        // The puzzles before the damage are still good.
        Err(problem) => records.push(Record::invalid(problem)),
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
) -> Result<Record, Fault> {
    let mut attributes = tag.attributes()?;
    let data = attributes.iter().position(|(key, _)| key == "data");
    let (_, data) =
        attributes.remove(data.ok_or_else(|| Problem::new("a game has no data").offset(tag.at))?);
    let record = match data.strip_prefix("version:") {
        Some(cells) => saved_game(cells).ok_or_else(|| {
            Problem::new("expected 81 cells of a saved game, each as value|marks|editable|")
                .offset(0)
        }),
        None => field::parse(&Shadowed::new(&*data)),
    };
    let record = record.map_err(|fault| {
        let source = document.as_bytes().get(tag.at..).unwrap_or_default();
        let start = memchr::memmem::find(&source[..source.len().min(4096)], data.as_bytes());
        Fault { at: tag.at + start.map_or(0, |start| start + fault.at), ..fault }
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

/// Reads a version number, then `value|marks|editable|` for each cell. Marks are a list of digits
/// with commas, or a mask in decimal.
fn saved_game(text: &str) -> Option<Record> {
    let (_version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    let fields: Vec<_> = cells.trim().trim_end_matches('|').split('|').take(3 * 81 + 1).collect();
    let cells: &[[&str; 3]; 81] =
        Some(fields.as_chunks()).filter(|(_, rest)| rest.is_empty())?.0.try_into().ok()?;
    let (mut givens, mut filled) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, [value, _, editable]) in Cell::ALL.into_iter().zip(cells) {
        let digit = Digit::new(value.parse().ok().filter(|&value: &u8| value <= 9)?);
        filled.set(cell, digit);
        givens.set(cell, digit.filter(|_| *editable == "0"));
    }
    let mut position = Position::from(filled);
    for cell in !filled.filled() {
        let marks = match cells[cell.index()][1] {
            "-" | "0" | "" => continue,
            list if list.contains(',') => {
                let digits =
                    list.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?));
                digits.collect::<Option<_>>()?
            }
            mask => DigitSet::from_bits_truncate(mask.parse().ok()?),
        };
        position.marks[cell] = marks;
    }
    Some(Record::new(0, Content::Givens(givens)).with_progress(position))
}
