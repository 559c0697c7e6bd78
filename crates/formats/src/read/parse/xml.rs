//! OpenSudoku's collections and saved games, and XML like them. Any other gets a message.

use ninebit_core::{Digit, DigitSet};

use crate::read::notation::xml::{self, Piece, Tag};
use crate::read::notation::{CellText, Parsed, cell, field, variant};
use crate::read::{Finding, Passage, ReadOptions, limits};
use crate::{Column, Record, brief};

/// The attributes in which one version of OpenSudoku or another keeps the cells, the fullest first.
const CELL_ATTRIBUTES: [&str; 3] = ["cells_data", "data", "original_values"];

/// The most characters of a collection's name.
const LONGEST_NAME: usize = 200;

pub fn games(document: &Passage, options: &ReadOptions, found: &mut impl FnMut(Finding)) {
    let (mut cursor, mut games, mut errors) = (document.cursor(), 0, 0);
    // What the collection says of all its puzzles, and which of that the next text is.
    let mut shared = ["collection", "level"].map(|key| (key.to_owned(), String::new()));
    let (mut root, mut reading, mut size) = (None, None, 0);
    let shortened = |name: &str| format!("{name:.LONGEST_NAME$}");
    let read = xml::read(&document.text, |piece| {
        match piece {
            Piece::Open(tag) if is_game(&tag, root.as_deref()) => {
                let (line, parsed) = (cursor.advance_to(tag.at).line, game(&tag, &document.text));
                (games, errors) = (games + 1, errors + usize::from(parsed.is_err()));
                let record = parsed.unwrap_or_else(|error| Record::invalid(cursor.place(error)));
                let all = tag.attributes.iter().chain(&shared).filter(|_| options.keep_columns);
                let columns = Column::settle(all.filter_map(column).collect());
                size += shared[0].1.len() + shared[1].1.len();
                found(Finding::puzzle(record.on_line(line).with_columns(columns)));
            }
            Piece::Open(tag) => {
                reading = ["name", "level"].iter().position(|name| *name == tag.name);
                if let Some(index) = reading.or((tag.name == "folder").then_some(0)) {
                    shared[index].1 = shortened(tag.get("name").unwrap_or_default());
                }
                root.get_or_insert(tag.name);
            }
            Piece::Text(text) => {
                reading.inspect(|&at| shared[at].1 = shortened(&(shared[at].1.clone() + &text)));
            }
            Piece::Close => reading = None,
        }
        // Each game has its own copy of what is shared.
        (size <= limits::DOCUMENT).then_some(()).ok_or_else(limits::too_large)?;
        (errors <= limits::ERRORS).then_some(()).ok_or_else(limits::too_many_errors)
    });
    let kind = root.filter(|root| games == 0 && root != "opensudoku").map(|root| brief(&root));
    let unknown = |kind| error!("no puzzle found in XML of the kind `{kind}`, which is not read");
    // The puzzles before any damage are still good.
    if let Some(error) = read.err().or(kind.map(unknown)) {
        found(cursor.place(error).into());
    }
}

fn column((key, text): &(String, String)) -> Option<Column> {
    let is_kept = !text.trim().is_empty() && !CELL_ATTRIBUTES.contains(&key.as_str());
    is_kept.then(|| Column::new(key, text.trim()))
}

fn is_game(tag: &Tag, root: Option<&str>) -> bool {
    let is_grid = |data: &str| tag.name == "game" || field::resembles_puzzle(data.as_bytes());
    cells(tag).map_or(tag.name == "game" && root == Some("opensudoku"), is_grid)
}

fn cells(tag: &Tag) -> Option<&str> {
    CELL_ATTRIBUTES.into_iter().find_map(|name| tag.get(name).filter(|data| !data.is_empty()))
}

fn game(tag: &Tag, document: &str) -> Parsed {
    let data = cells(tag).ok_or_else(|| error!("a game has no data").at(tag.at))?;
    let miscounted = || error!("expected 81 cells of a saved game, each as value|marks|editable|");
    let mut others = tag.attributes.iter().filter(|(_, text)| text != data);
    let rules = others.find_map(|(key, text)| variant::in_field(key, text));
    let parsed = match (rules, data.strip_prefix("version:")) {
        (Some(error), _) => Err(error),
        (None, Some(cells)) => saved_game(cells).ok_or_else(miscounted),
        (None, None) => field::parse(data),
    };
    parsed.map_err(|error| {
        let source = &document.as_bytes()[tag.at..document.len().min(tag.at + 4096)];
        let at = memchr::memmem::find(source, data.as_bytes()).map_or(0, |at| at + error.offset);
        error.at(tag.at + at)
    })
}

/// A game in progress: a version number, then `value|marks|editable|` 81 times.
///
/// Later versions have two fields of marks, for the corner and the centre of a cell, and may have one
/// more field before `editable`. A digit in either field of marks is a candidate.
fn saved_game(text: &str) -> Option<Record> {
    let (_version, cells) = text.trim_start().split_once(char::is_whitespace)?;
    // Some versions double the bar after the marks.
    let fields = Vec::from_iter(cells.trim().split('|').filter(|f| !f.is_empty()).take(81 * 6));
    let per_cell = (3..=5).find(|count| 81 * count == fields.len())?;
    let cell = |fields: &[&str]| {
        let [value, notes @ .., editable @ ("0" | "1")] = fields else { return None };
        Some(match Digit::new(value.parse().ok().filter(|&value: &u8| value <= 9)?) {
            Some(digit) if *editable == "0" => CellText::Given(digit),
            Some(digit) => CellText::Entry(digit),
            None => CellText::Notes(marks(notes[0])? | marks(notes.get(1).unwrap_or(&"-"))?),
        })
    };
    let cells: Vec<_> = fields.chunks(per_cell).map(cell).collect::<Option<_>>()?;
    Some(cell::game(&cells.try_into().ok()?))
}

/// Reads `-` for none, a list of digits with commas, or a mask in decimal.
fn marks(field: &str) -> Option<DigitSet> {
    match field.split_once(',') {
        Some(_) => field.split_terminator(',').map(|d| Digit::new(d.parse().ok()?)).collect(),
        None if field == "-" => Some(DigitSet::EMPTY),
        None => field.parse().ok().map(DigitSet::from_bits_truncate),
    }
}
