//! The jobs that give digits or numbers: `solve`, `count`, `candidates`, `rate` and `score`.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use ninebit_candidates::rating::{Rater, Rating};
use ninebit_candidates::results::{
    CandidatesResult, CountResult, RateResult, SolveResult, Status, VerifyResult,
};
use ninebit_candidates::{AnswerScore, Position};
use ninebit_core::{CancelToken, Cancelled, Grid, Solver, Start, Verdict};
use ninebit_formats::{Clues, ReadError, Record};
use numpy::PyReadwriteArray2;
use pyo3::prelude::*;

use crate::input::{Answer, Block, Puzzle, Rows};
use crate::outcome::{Row, code, value_error};
use crate::position;
use crate::run::{self, Answers, Noted, Outcomes, Pace, Piece};
use crate::threads::Threads;

/// The empty grid reaches this many solutions in a millisecond.
const QUICK_LIMIT: u64 = 1000;

/// ER, EP, ED, the grade and the hardest technique.
type Rated = (f64, f64, f64, String, Option<&'static str>);

/// The fields of an [`AnswerScore`], in order.
type Scored = [u8; 6];

#[pyfunction]
pub fn solve(py: Python<'_>, puzzle: Puzzle) -> PyResult<String> {
    let solution =
        run::one(py, &puzzle.0, Pace::Quick, |piece: Piece<'_>| solutions(piece, |it| it));
    Ok(solution?.sound_value()?.to_string())
}

#[pyfunction]
pub fn solve_block<'py>(
    block: Block<'_>,
    mut out: PyReadwriteArray2<'py, u8>,
    threads: Threads,
) -> PyResult<Outcomes<'py>> {
    let (py, sharing) = (out.py(), (Pace::Quick, threads));
    let rows @ Rows::Digits(digits) = block.rows()? else {
        let job = |piece: Piece<'_>| solutions(piece, |grid| *grid.values());
        return run::into_array(&block, out, sharing, job);
    };
    run::share(py, rows, out.as_slice_mut()?.as_chunks_mut().0, sharing, |places, out, token| {
        solve_digits(&digits[places.clone()], places.start, out, token)
    })
}

/// Making a record, a verdict and a row of each would slow the easiest puzzles by a quarter.
fn solve_digits(
    digits: &[[u8; 81]],
    first: usize,
    out: &mut [[u8; 81]],
    token: &CancelToken,
) -> Result<Noted, Cancelled> {
    // The cells were checked, so only another thread can have spoiled one.
    let grids = Vec::from_iter(digits.iter().map(|&it| Grid::from_values(it).unwrap_or_default()));
    let (mut codes, mut errors) = (vec![code(None); out.len()], Vec::new());
    let [unsolved, unique, multiple] =
        [None, Some(Status::Unique), Some(Status::Multiple)].map(code);
    Solver::new().with_cancel(token.clone()).for_each_solution_batch(
        &grids,
        |place, solution| {
            if codes[place] == unique {
                codes[place] = multiple;
                return ControlFlow::Break(());
            }
            (codes[place], out[place]) = (unique, *solution.grid().values());
            ControlFlow::Continue(())
        },
    )?;
    for (place, slot) in codes.iter_mut().enumerate().filter(|(_, slot)| **slot == unsolved) {
        let SolveResult { status, error, .. } = SolveResult::new(&grids[place], &Verdict::None);
        *slot = code(Some(status));
        errors.extend(error.map(|error| (first + place, error)));
    }
    Ok((codes, errors))
}

fn solutions<T>(piece: Piece<'_>, value_of: impl Fn(Grid) -> T) -> Answers<T> {
    let verdicts = piece.solver().check_batch(starts(&piece))?;
    with_found(&piece, &verdicts, |_, clues, verdict| {
        let result = SolveResult::new(clues, verdict);
        Row::of(&result, result.solution.map(|solution| value_of(solution.into())))
    })
}

#[pyfunction]
pub fn count(py: Python<'_>, puzzle: Puzzle, limit: NonZeroU64) -> PyResult<u64> {
    let job = |piece: Piece<'_>| counts(piece, limit);
    Ok(run::one(py, &puzzle.0, counting_pace(limit), job)?.any_value()?[0])
}

#[pyfunction]
pub fn count_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u64>,
    threads: Threads,
    limit: NonZeroU64,
) -> PyResult<Outcomes<'py>> {
    let job = |piece: Piece<'_>| counts(piece, limit);
    run::into_array(&block, out, (counting_pace(limit), threads), job)
}

fn counting_pace(limit: NonZeroU64) -> Pace {
    if limit.get() <= QUICK_LIMIT { Pace::Quick } else { Pace::Slow }
}

fn counts(piece: Piece<'_>, limit: NonZeroU64) -> Answers<[u64; 1]> {
    let counts = piece.solver().count_batch(starts(&piece), limit.get())?;
    with_found(&piece, &counts, |_, clues, &count| {
        Row::of(&CountResult::new(clues, count, limit.get()), Some([count]))
    })
}

#[pyfunction]
pub fn candidates(puzzle: Puzzle) -> PyResult<position::Position> {
    table(&puzzle.0, |position| position::Position(*position)).sound_value()
}

#[pyfunction]
pub fn candidates_block<'py>(
    block: Block<'_>,
    out: PyReadwriteArray2<'py, u16>,
    threads: Threads,
) -> PyResult<Outcomes<'py>> {
    let job = |piece: Piece<'_>| piece.each(|record| table(record, position::masks));
    run::into_array(&block, out, (Pace::Quick, threads), job)
}

fn table<T>(record: &Record, value_of: impl Fn(&Position) -> T) -> Row<T> {
    Row::from_clues(record, |clues| {
        let start = Position::from(Start::from(clues));
        let position = record
            .progress()
            .map_or(start, |game| start.with_progress(&game.filled, &game.candidates));
        let row = Row::of(&CandidatesResult::new(&position), Some(value_of(&position)));
        Row { status: row.error.as_ref().and(row.status), ..row }
    })
}

#[pyfunction]
pub fn rate(py: Python<'_>, puzzle: Puzzle) -> PyResult<Rated> {
    run::one(py, &puzzle.0, Pace::Slow, ratings)?.sound_value()
}

#[pyfunction]
pub fn rate_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
) -> PyResult<(Vec<Option<Rated>>, Outcomes<'py>)> {
    run::into_list(py, &block, threads, ratings)
}

fn ratings(piece: Piece<'_>) -> Answers<Rated> {
    let rater = Rater::new().with_cancel(piece.token.clone());
    let fields = |Rating { er, ep, ed, technique, .. }| {
        (er.into(), ep.into(), ed.into(), er.grade().to_string(), technique)
    };
    piece.each(|record| {
        Row::from_clues(record, |clues| {
            let result = RateResult::new(clues, rater.rate(clues));
            Row::of(&result, result.rating.map(fields))
        })
    })
}

/// The score, its status and any cause.
#[pyfunction]
pub fn score(
    py: Python<'_>,
    puzzle: Puzzle,
    answer: Answer,
) -> PyResult<(Scored, &'static str, Option<String>)> {
    let job = |piece: Piece<'_>| scores(piece, |_, givens| answer.grid(givens));
    let row = run::one(py, &puzzle.0, Pace::Quick, job)?;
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
    let answers = answers.rows()?;
    if answers.len() != block.rows()?.len() {
        return Err(value_error("the answers do not fit the block"));
    }
    run::into_array(&block, out, (Pace::Quick, threads), |piece: Piece<'_>| {
        let first = piece.places.start;
        scores(piece, |place, givens| answers.answer(first + place, givens))
    })
}

/// `answer_to` reads the answer at a place in the piece, whose puzzle has these givens.
fn scores(
    piece: Piece<'_>,
    answer_to: impl Fn(usize, &Grid) -> Result<Grid, ReadError>,
) -> Answers<Scored> {
    let verdicts: Vec<Verdict> = piece.solver().check_batch(starts(&piece))?;
    with_found(&piece, &verdicts, |place, clues, verdict| {
        let answer = answer_to(place, &clues.givens()).map_err(|error| error.cause);
        let it = AnswerScore::new(clues, verdict, answer.as_ref().unwrap_or(&Grid::EMPTY));
        let counts = [
            it.solved.into(),
            it.cells_right,
            it.blanks,
            it.blanks_right,
            it.rules_broken,
            it.givens_changed,
        ];
        let result = VerifyResult::new(clues, verdict, Some(answer));
        let row = Row::of(&result, Some(counts.map(|count| count as u8)));
        Row { error: result.error, ..row }
    })
}

fn starts<'a>(piece: &Piece<'a>) -> impl Iterator<Item = Start<'a>> + use<'a> {
    piece.records.iter().filter_map(Record::start)
}

/// Answers each readable record by its place and what a search of the [`starts`] has `found`.
fn with_found<F, T>(
    piece: &Piece<'_>,
    found: &[F],
    answer: impl Fn(usize, &Clues, &F) -> Row<T>,
) -> Answers<T> {
    let mut readable = 0;
    let row = |(place, record)| {
        Row::from_clues(record, |clues| {
            readable += 1;
            answer(place, clues, &found[readable - 1])
        })
    };
    Ok(piece.records.iter().enumerate().map(row).collect())
}
