//! `score`, which says how near an answer comes.

use ninebit_candidates::AnswerScore;
use ninebit_candidates::results::{Status, VerifyResult};
use ninebit_core::{Grid, Solver};
use ninebit_formats::{ReadError, Record};
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;

use crate::call::Call;
use crate::input::{Answer, Block, Puzzle};
use crate::outcome::{Row, value_error};
use crate::rows::{self, Answers, Outcomes, Pace, Piece, Sharing};
use crate::threads::Threads;

/// The fields of an [`AnswerScore`], in order.
type Scored = [u8; 6];

/// The score, its status and any cause.
#[pyfunction]
pub fn score(
    py: Python<'_>,
    puzzle: Puzzle,
    answer: Answer,
) -> PyResult<(Scored, &'static str, Option<String>)> {
    let call = Call::plain();
    let work = |piece: Piece<'_>| scores(piece, &call, |_, givens| answer.grid(givens));
    let row = rows::one(py, &puzzle, &call, Pace::Quick, work)?;
    let (status, error) = (row.status.map_or("", Status::name), row.error.clone());
    Ok((row.sound_value()?, status, error))
}

#[pyfunction]
pub fn score_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
    answers: Block<'_>,
) -> PyResult<Outcomes<'py>> {
    let (answers, call) = (answers.rows()?, Call::plain());
    if answers.len() != block.rows()?.len() {
        return Err(value_error("the answers do not fit the block"));
    }
    Sharing::quick(&call, threads).fill_array(&block, out, |piece: Piece<'_>| {
        let first = piece.places.start;
        scores(piece, &call, |place, givens| answers.answer(first + place, givens))
    })
}

/// `answer_to` reads the answer at a place in the piece, whose puzzle has these givens.
fn scores(
    piece: Piece<'_>,
    call: &Call,
    answer_to: impl Fn(usize, &Grid) -> Result<Grid, ReadError>,
) -> Answers<Scored> {
    let solver = Solver::new().with_cancel(call.token.clone());
    let mut verdicts =
        solver.check_batch(piece.records.iter().filter_map(Record::start))?.into_iter();
    let mut rows = Vec::new();
    for (place, record) in piece.records.iter().enumerate() {
        let Some((clues, verdict)) =
            record.puzzle.as_ref().ok().and_then(|it| Some((it, verdicts.next()?)))
        else {
            rows.push(Row::invalid(""));
            continue;
        };
        let answer = answer_to(place, &clues.givens()).map_err(|error| error.cause);
        let score = AnswerScore::new(clues, &verdict, answer.as_ref().unwrap_or(&Grid::EMPTY));
        let counts = [
            score.solved.into(),
            score.cells_right,
            score.blanks,
            score.blanks_right,
            score.rules_broken,
            score.givens_changed,
        ];
        let result = VerifyResult::new(clues, &verdict, Some(answer));
        let row = Row::of(&result, Some(counts.map(|count| count as u8)));
        rows.push(Row { error: result.error, ..row });
    }
    Ok(rows)
}
