//! A player's position, from one record or from two.

use ninebit_candidates::{Mistake, Position};
use ninebit_core::{DigitSet, Marks};

use crate::commands::shared::fault::Fault;
use crate::commands::shared::reasoning::puzzle_of;
use crate::input::{Content, Reader, Record};

/// If the input is just a puzzle and then progress in it, returns that second record.
pub fn find_progress(reader: &mut Reader) -> Option<Record> {
    let is_one_input = reader.inputs().len() == 1;
    let (mut batches, mut records) = (Vec::new(), Vec::<Record>::new());
    while let Some(batch) = reader.next() {
        records.extend(batch.iter().flat_map(|batch| batch.records()).take(3).cloned());
        batches.push(batch);
        // A program that has written one line and waits for its hint will not write a second.
        if records.len() > 2 || is_one_input && reader.inputs()[0] == "-" && records.len() == 1 {
            break;
        }
    }
    let progress = match records.as_slice() {
        [puzzle, progress] if continues(puzzle, progress) => Some(progress.clone()),
        _ => None,
    };
    reader.put_back(batches);
    progress
}

/// Whether `later` is `puzzle` with more filled in, or holds only cells that `puzzle` leaves blank.
fn continues(puzzle: &Record, later: &Record) -> bool {
    let (Some(givens), Some(later), None) = (puzzle.givens(), later.position(), puzzle.progress())
    else {
        return false;
    };
    let kept =
        givens.digits().filter(|&(cell, digit)| later.filled.get(cell) == Some(digit)).count();
    let (given, filled) = (givens.filled(), later.filled.filled());
    // A slip or two in copying the givens is the player's mistake, and not another puzzle.
    kept == given.len()
        || kept + 2 >= given.len() && (given.is_subset(filled) || filled.len() > given.len())
        || !given.intersects(filled)
}

/// The position to give a hint in.
pub fn position(record: &Record, progress: Option<&Record>) -> Result<Position, Fault> {
    let start = match &record.content {
        Content::Marks(marks) => Position::from(&Marks::from_fn(|cell| {
            if marks[cell].is_empty() { DigitSet::ALL } else { marks[cell] }
        })),
        _ => puzzle_of(record).ok_or(Fault::Invalid)?,
    };
    let Some(game) = progress.and_then(Record::position).or(record.progress().copied()) else {
        return Fault::check(Some(start));
    };
    let position = start.with_progress(&game.filled, &game.marks);
    let overwritten = game
        .filled
        .digits()
        .filter(|&(cell, digit)| start.grid().get(cell).is_some_and(|given| given != digit));
    let mut mistakes: Vec<_> = overwritten.map(|(cell, _)| Mistake::WrongDigit(cell)).collect();
    match Fault::check(Some(position)) {
        Ok(_) | Err(Fault::Mistaken(..)) if !mistakes.is_empty() => {
            mistakes.sort_by_key(|mistake| mistake.cell());
            Err(Fault::Mistaken(Box::new(position), mistakes))
        }
        checked => checked,
    }
}
