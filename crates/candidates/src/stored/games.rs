//! Games, in the present format and in version 1, which had one kind of marks.

use std::fmt;

use ninebit_core::{Cell, Digit, DigitSet, Grid, MarkKind, Marks, Progress};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::positions::PuzzleForm;
use crate::Game;
use crate::play::sheet::{Move, Sheet, Written};

/// The format of the games that this release stores. It reads every one up to this.
const VERSION: u32 = 2;

const FIELDS: &[&str] =
    &["version", "puzzle", "entries", "notes", "candidates", "covered", "undo", "redo"];

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    version: Version,
    puzzle: PuzzleForm,
    entries: Grid,
    /// Version 1 has only `marks`.
    #[serde(alias = "marks")]
    notes: Marks,
    #[serde(default = "no_marks")]
    candidates: Marks,
    #[serde(default = "no_marks")]
    covered: Marks,
    undo: Vec<Move>,
    redo: Vec<Move>,
}

fn no_marks() -> Marks {
    Marks::EMPTY
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version(u32);

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        match version {
            1..=VERSION => Ok(Self(version)),
            _ => Err(format!(
                "the game has format version {version}, and this release reads only up to {VERSION}"
            )),
        }
    }
}

impl From<Version> for u32 {
    fn from(Version(version): Version) -> Self {
        version
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let marks = |of: fn(&Written) -> DigitSet| {
            Marks::from_fn(|cell| of(&self.sheet.cells[cell.index()]))
        };
        let form = GameForm {
            version: Version(VERSION),
            puzzle: PuzzleForm(self.sheet.puzzle),
            entries: self.entries(),
            notes: marks(|written| written.notes),
            candidates: marks(|written| written.candidates),
            covered: marks(|written| written.covered),
            undo: self.undo.clone(),
            redo: self.redo.clone(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = deserializer.deserialize_struct("Game", FIELDS, FormVisitor)?;
        let written = |cell| Written {
            cell,
            entry: form.entries.get(cell),
            notes: form.notes[cell],
            candidates: form.candidates[cell],
            covered: form.covered[cell],
        };
        let sheet = Sheet { puzzle: form.puzzle.0, cells: Cell::ALL.map(written) };
        if form.version.0 > 1 {
            return Ok(Self { sheet, undo: form.undo, redo: form.redo });
        }
        let [undo, redo] = [form.undo, form.redo].map(|moves| migrated_moves(&sheet, moves));
        Ok(Self { sheet: migrated(&sheet), undo, redo })
    }
}

/// A sheet of version 1, whose marks were all read as notes, with the kind that they seem to be.
fn migrated(old: &Sheet) -> Sheet {
    let marks = Marks::from_fn(|cell| old.cells[cell.index()].notes);
    let progress = Progress::new(Grid::from_fn(|cell| old.digit(cell))).with_marks(&marks);
    if progress.candidates == Marks::EMPTY {
        return old.clone();
    }
    let mut new = old.clone();
    for cell in Cell::ALL {
        // Marks under an entry are moved too, and it is lifted for that.
        new.cells[cell.index()] = Written::blank(cell);
        new.set_marks(cell, MarkKind::Candidates, marks[cell]);
        new.cells[cell.index()].entry = old.cells[cell.index()].entry;
    }
    new
}

/// Plays `moves` from the last, and gives each sheet on the way the kind of marks that it had then.
fn migrated_moves(start: &Sheet, moves: Vec<Move>) -> Vec<Move> {
    let (mut old, mut new) = (start.clone(), migrated(start));
    let mut migrated_moves = Vec::with_capacity(moves.len());
    for cells in moves.into_iter().rev() {
        old.restore(cells);
        let next = migrated(&old);
        migrated_moves.push(new.move_to(&next));
        new = next;
    }
    migrated_moves.reverse();
    migrated_moves
}

/// Reads either version. A format that stores no keys, such as bincode, has only the number to go by.
struct FormVisitor;

impl<'de> Visitor<'de> for FormVisitor {
    type Value = GameForm;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<GameForm, A::Error> {
        GameForm::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<GameForm, A::Error> {
        type OldMoves = Vec<Vec<(Cell, Option<Digit>, DigitSet)>>;

        let version: Version = fields.next_element()?.ok_or(A::Error::missing_field("version"))?;
        let rest = SeqAccessDeserializer::new(fields);
        if version.0 > 1 {
            let (puzzle, entries, notes, candidates, covered, undo, redo) =
                Deserialize::deserialize(rest)?;
            return Ok(GameForm {
                version,
                puzzle,
                entries,
                notes,
                candidates,
                covered,
                undo,
                redo,
            });
        }
        let (puzzle, entries, notes, undo, redo): (_, _, _, OldMoves, OldMoves) =
            Deserialize::deserialize(rest)?;
        let written = |(cell, entry, notes)| Written { entry, notes, ..Written::blank(cell) };
        let [undo, redo] = [undo, redo].map(|moves| {
            moves.into_iter().map(|cells| cells.into_iter().map(written).collect()).collect()
        });
        let (candidates, covered) = (no_marks(), no_marks());
        Ok(GameForm { version, puzzle, entries, notes, candidates, covered, undo, redo })
    }
}
