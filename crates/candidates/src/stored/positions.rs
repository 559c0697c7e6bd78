//! Puzzles and positions.

use ninebit_core::{Cell, Grid, Marks};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Position;
use crate::model::allowed_by;

/// What a puzzle allows in each cell: as 81 characters, or as 729 if it is more than givens.
#[derive(Debug)]
pub(crate) struct PuzzleForm(pub Marks);

impl Serialize for PuzzleForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.singles() {
            givens if allowed_by(&givens) == self.0 => givens.serialize(serializer),
            _ => self.0.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for PuzzleForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let marks = match String::deserialize(deserializer)? {
            text if text.len() == 729 => text.parse(),
            text => text.parse().map(|givens| allowed_by(&givens)),
        };
        marks.map(Self).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position")]
struct PositionForm {
    puzzle: PuzzleForm,
    grid: Grid,
    marks: Marks,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PositionForm { puzzle: PuzzleForm(self.puzzle()), grid: *self.grid(), marks: self.marks() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let PositionForm { puzzle, grid, marks } = PositionForm::deserialize(deserializer)?;
        let mut position = Self::from(&puzzle.0).with_progress(&grid, &Marks::ALL);
        for cell in position.blanks() {
            (!marks[cell]).iter().for_each(|digit| position.remove(cell, digit));
        }
        let read = position.marks();
        let differs = |&c: &Cell| position.grid().get(c) != grid.get(c) || read[c] != marks[c];
        match Cell::ALL.into_iter().find(differs) {
            Some(cell) => Err(D::Error::custom(format_args!(
                "the puzzle, the grid and the marks disagree at {cell}"
            ))),
            None => Ok(position),
        }
    }
}
