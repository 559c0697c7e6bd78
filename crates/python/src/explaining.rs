//! The jobs that give steps: `explain`, `hint` and traces. A step crosses as the command's JSON.

use ninebit_candidates::results::ExplainResult;
use ninebit_candidates::{Candidate, Explanation, Game, Step};
use ninebit_formats::Record;
use ninebit_jobs::{Explain, ExplainJob, Hint, HintJob, game_of};
use pyo3::prelude::*;
use serde::Serialize;

use crate::call::{Call, Options};
use crate::input::{Block, Puzzle};
use crate::outcome::{Row, value_error};
use crate::position::Position;
use crate::rows::{self, Answers, Outcomes, Pace, Piece, Sharing};
use crate::threads::{self, Threads};

/// The JSON of a result, its text, and the position before each step and after the last.
type Told = (String, String, Vec<Position>);

/// A hint, and its game as that is stored.
type Hinted = (Told, String);

/// One step of a trace.
#[derive(IntoPyObject)]
pub struct Traced(
    /// Its number, technique and action.
    usize,
    &'static str,
    &'static str,
    /// The grid before it, its text, and the candidates before it.
    String,
    String,
    String,
    /// The cells and digits that it changes.
    Vec<(usize, u8)>,
);

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: Puzzle, options: Options<'_>) -> PyResult<Told> {
    let (job, call) = Call::of::<Explain>(options)?;
    rows::one(py, &puzzle, &call, Pace::Slow, |piece: Piece<'_>| {
        explain_each(&job, piece, explained)
    })?
    .any_value()
}

#[pyfunction]
pub fn explain_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<(Vec<Option<Told>>, Outcomes<'py>)> {
    let (job, call) = Call::of::<Explain>(options)?;
    Sharing::slow(&call, threads)
        .list(py, &block, |piece: Piece<'_>| explain_each(&job, piece, explained))
}

#[pyfunction]
pub fn trace_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    options: Options<'_>,
) -> PyResult<(Vec<Option<Vec<Traced>>>, Outcomes<'py>)> {
    let (job, call) = Call::of::<Explain>(options)?;
    Sharing::slow(&call, threads)
        .list(py, &block, |piece: Piece<'_>| explain_each(&job, piece, traced))
}

/// What `tell` makes of each explanation that has steps.
fn explain_each<T>(
    job: &ExplainJob,
    piece: Piece<'_>,
    tell: fn(&ExplainResult, &Explanation) -> T,
) -> Answers<T> {
    piece.each(|record| {
        let result = job.answer(record);
        let row = Row::of(&result, result.explanation().map(|steps| tell(&result, steps)));
        Row { error: result.diagnosis().map(ToString::to_string), ..row }
    })
}

/// The page of `ninebit explain --format html`.
#[pyfunction]
pub fn page(py: Python<'_>, start: Position, options: Options<'_>) -> PyResult<String> {
    let (job, call) = Call::of::<Explain>(options)?;
    threads::interruptible(py, &call.token, || {
        Ok(ninebit_render::html::page("Step by step", job.answer_position(&start.0).scenes()))
    })
}

#[pyfunction]
pub fn hint(
    py: Python<'_>,
    puzzle: Puzzle,
    progress: Option<Puzzle>,
    options: Options<'_>,
) -> PyResult<Hinted> {
    let (job, call) = Call::of::<Hint>(options)?;
    let played = progress.map(|progress| progress.record(&call));
    let work =
        |piece: Piece<'_>| piece.each(|record| hint_for(&job, &call, record, played.as_ref()));
    rows::one(py, &puzzle, &call, Pace::Slow, work)?.any_value()
}

#[pyfunction]
pub fn hint_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    progress: Option<Block<'_>>,
    options: Options<'_>,
) -> PyResult<(Vec<Option<Hinted>>, Outcomes<'py>)> {
    let (job, call) = Call::of::<Hint>(options)?;
    let (count, progress) = (block.rows()?.len(), progress.as_ref().map(Block::rows).transpose()?);
    if progress.is_some_and(|progress| progress.len() != count) {
        return Err(value_error("the progress does not fit the block"));
    }
    Sharing::slow(&call, threads).list(py, &block, |piece: Piece<'_>| {
        let played =
            progress.map(|rows| rows.records(piece.places.clone(), &call)).unwrap_or_default();
        let mut played = played.iter();
        piece.each(|record| hint_for(&job, &call, record, played.next()))
    })
}

/// `played` is the player's progress, if that is not in the record.
fn hint_for(job: &HintJob, call: &Call, record: &Record, played: Option<&Record>) -> Row<Hinted> {
    if let Some(Err(error)) = played.map(|played| &played.puzzle) {
        return Row::invalid(&format!("the progress: {error}"));
    }
    let joined = played.and_then(|played| call.setting.reading.with_progress(record, played));
    let game = match game_of(joined.as_ref().unwrap_or(record)) {
        Ok(game) => game,
        Err(error) => return Row::invalid(&error.cause),
    };
    let hint = job.answer_game(&game);
    let flawed = hint.diagnosis().filter(|diagnosis| diagnosis.flaw().is_some());
    let value = || (told(&hint, game.position(), hint.steps()), json(&game));
    let row = Row::of(&hint, flawed.is_none().then(value));
    Row { error: flawed.map(ToString::to_string), ..row }
}

/// The picture of `ninebit hint --format svg`, for a stored game.
#[pyfunction]
pub fn hint_picture(py: Python<'_>, game: &str, options: Options<'_>) -> PyResult<Option<String>> {
    let (job, call) = Call::of::<Hint>(options)?;
    let game: Game = serde_json::from_str(game).map_err(value_error)?;
    let hint = threads::interruptible(py, &call.token, || Ok(job.answer_game(&game)))?;
    Ok(hint.scene().as_ref().map(ninebit_render::svg))
}

fn explained(result: &ExplainResult, explanation: &Explanation) -> Told {
    told(result, explanation.start, &explanation.steps)
}

fn told(
    result: &(impl Serialize + ToString),
    mut position: ninebit_candidates::Position,
    steps: &[Step],
) -> Told {
    let mut positions = vec![Position(position)];
    for step in steps {
        position.apply(&step.effect);
        positions.push(Position(position));
    }
    (json(result), result.to_string().trim_end().into(), positions)
}

fn traced(_: &ExplainResult, explanation: &Explanation) -> Vec<Traced> {
    let numbers = |it: &Candidate| (it.cell.index(), it.digit.get());
    let trace = |(number, (before, step)): (usize, (ninebit_candidates::Position, &Step))| {
        let (action, changed) = match step.effect.placements() {
            [] => ("remove", step.effect.removals()),
            placed => ("place", placed),
        };
        let changes = changed.iter().map(numbers).collect();
        let (grid, candidates) = (before.grid().to_string(), before.marks().to_string());
        Traced(number, step.technique, action, grid, step.to_string(), candidates, changes)
    };
    (1..).zip(explanation.walk()).map(trace).collect()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("JSON can express any result")
}
