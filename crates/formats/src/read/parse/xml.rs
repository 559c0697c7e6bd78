//! XML: OpenSudoku's collections and saved games, and any other that has puzzles in plain sight.

use ninebit_core::{Digit, DigitSet};

use super::finding::{Finding, Standing};
use crate::read::notation::xml::{self, Piece, Tag};
use crate::read::notation::{
    CellText, Choice, FieldKind, Folded, cell, choice, field, resembles_puzzle, variant,
};
use crate::read::{Note, Passage, ReadOptions, limits};
use crate::{Column, OffsetError, ReadError, Record, brief};

/// The attributes in which one version of OpenSudoku or another keeps the cells, the fullest first.
const CELL_ATTRIBUTES: [&str; 3] = ["cells_data", "data", "original_values"];

/// The most characters of a collection's name.
const LONGEST_NAME: usize = 200;

pub fn games(document: &Passage, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    let (mut cursor, mut games, mut errors) = (document.cursor(), 0, 0);
    // The outermost tag, and the one whose text is being read with its offset.
    let (mut root, mut reading) = (String::new(), (String::new(), 0));
    let mut shared = [("collection", String::new()), ("level", String::new())];
    let read = xml::read(&document.text, |piece| {
        let (puzzle, standing) = match piece {
            Piece::Open(tag) => {
                let (name, attributes) = (tag.name(), tag.attributes()?);
                root.extend(root.is_empty().then_some(name.as_str()));
                match name.as_str() {
                    "folder" | "name" => {
                        shared[0].1 = attributes
                            .iter()
                            .filter(|(key, _)| key == "name")
                            .map(|(_, name)| name.chars().take(LONGEST_NAME).collect::<String>())
                            .collect()
                    }
                    "level" => shared[1].1.clear(),
                    _ => {}
                }
                let is_game = name == "game" && root == "opensudoku";
                reading = (name, tag.at);
                let shared =
                    shared.iter().map(|(key, text)| (key.to_string(), text.trim().to_owned()));
                let all = attributes.into_iter().chain(shared).filter(|(_, text)| !text.is_empty());
                (game(&tag, all.collect(), is_game, &document.text, options), Standing::Puzzle)
            }
            Piece::Text(text) if resembles_puzzle(text.trim().as_bytes()) => {
                let puzzle =
                    field::parse(&Folded::new(text.trim())).map_err(|e| e.inner.offset(reading.1));
                (Some(puzzle), Standing::MaybeAnswer)
            }
            Piece::Text(text) => {
                if let Some(index) = ["name", "level"].iter().position(|name| *name == reading.0) {
                    let room = LONGEST_NAME.saturating_sub(shared[index].1.len());
                    shared[index].1.extend(text.chars().take(room));
                }
                return Ok(());
            }
            Piece::Close => return Ok(reading.0.clear()),
        };
        let Some(puzzle) = puzzle else { return Ok(()) };
        (games, errors) = (games + 1, errors + usize::from(puzzle.is_err()));
        if errors > limits::ERRORS {
            return Err(limits::too_many_errors().offset(reading.1));
        }
        let line = cursor.advance_to(reading.1).line;
        let record = puzzle.unwrap_or_else(|error| Record::invalid(cursor.place(error)));
        found(Finding::Grid(record.on_line(line), standing.labelled(&reading.0)));
        Ok(())
    });
    let cause = format!("no puzzle found in XML of the kind `{}`, which is not read", brief(&root));
    let unknown = (games == 0 && root != "opensudoku").then(|| ReadError::new(cause).offset(0));
    // The puzzles before any damage are still good.
    read.err()
        .or(unknown)
        .into_iter()
        .for_each(|error| found(Finding::Note(Note::Unreadable(cursor.place(error)))));
}

/// The puzzle among the attributes of `tag`, if there is one or it `is_game` and has to have one.
fn game(
    tag: &Tag<'_>,
    mut attributes: Vec<(String, String)>,
    is_game: bool,
    document: &str,
    options: &ReadOptions,
) -> Option<Result<Record, OffsetError>> {
    let named = |name| attributes.iter().position(|(key, _)| is_game && key == name);
    let choices =
        attributes.iter().map(|(heading, text)| Choice { heading, kind: FieldKind::of_text(text) });
    let chosen = match CELL_ATTRIBUTES.into_iter().find_map(named) {
        None if is_game => Err(ReadError::new("a game has no data")),
        None if choices.clone().all(|choice| choice.kind == FieldKind::Other) => return None,
        None => choice::choose(&choices.collect::<Vec<_>>(), options.column.as_deref()),
        index => Ok(index),
    };
    let data = match chosen.transpose()? {
        Ok(index) => attributes.remove(index).1,
        Err(error) => return Some(Err(error.offset(tag.at))),
    };
    attributes.retain(|(key, _)| !CELL_ATTRIBUTES.contains(&key.as_str()));
    let miscounted =
        || ReadError::new("expected 81 cells of a saved game, each as value|marks|editable|");
    let record = match (
        attributes.iter().find_map(|(key, text)| variant::in_field(key, text)),
        data.strip_prefix("version:"),
    ) {
        (Some(error), _) => Err(error.offset(0)),
        (None, Some(cells)) => saved_game(cells).ok_or_else(|| miscounted().offset(0)),
        (None, None) => field::parse(&Folded::new(&*data)),
    };
    let columns = attributes
        .into_iter()
        .filter(|_| options.keep_columns)
        .map(|(key, text)| Column::new(&key, text));
    Some(record.map(|record| record.with_columns(Column::settle(columns.collect()))).map_err(
        |error| {
            let source = &document.as_bytes()[tag.at..document.len().min(tag.at + 4096)];
            let start = memchr::memmem::find(source, data.as_bytes());
            OffsetError { at: tag.at + start.map_or(0, |start| start + error.at), ..error }
        },
    ))
}

/// A game in progress: a version number, then `value|marks|editable|` 81 times.
///
/// Later versions have two fields of marks, for the corner and the centre of a cell, and may have one
/// more field before `editable`. A digit in either field of marks is a candidate.
fn saved_game(text: &str) -> Option<Record> {
    const MOST_FIELDS: usize = 5;
    let (_version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    // Some versions double the bar after the marks.
    let fields = cells.trim().split('|').filter(|field| !field.is_empty());
    let fields: Vec<_> = fields.take(81 * MOST_FIELDS + 1).collect();
    let per_cell = (3..=MOST_FIELDS).find(|count| 81 * count == fields.len())?;
    let cell = |fields: &[&str]| {
        let [value, notes @ .., editable @ ("0" | "1")] = fields else { return None };
        let marks = notes
            .iter()
            .take(2)
            .try_fold(DigitSet::EMPTY, |all, notes| Some(all | marks(notes)?))?;
        Some(match Digit::new(value.parse().ok().filter(|&value: &u8| value <= 9)?) {
            Some(digit) if *editable == "0" => CellText::Given(digit),
            Some(digit) => CellText::Entry(digit),
            None => CellText::Marks(marks),
        })
    };
    Some(cell::game(
        &fields.chunks(per_cell).map(cell).collect::<Option<Vec<_>>>()?.try_into().ok()?,
    ))
}

/// Reads `-` for none, a list of digits with commas, or a mask in decimal.
fn marks(field: &str) -> Option<DigitSet> {
    match field {
        "-" => Some(DigitSet::EMPTY),
        list if list.contains(',') => {
            list.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect()
        }
        mask => mask.parse().ok().map(DigitSet::from_bits_truncate),
    }
}
