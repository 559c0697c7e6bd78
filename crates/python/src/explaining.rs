//! The jobs that give steps: `explain`, `hint` and traces. A step crosses as the command's JSON.

use ninebit_candidates::results::ExplainResult;
use ninebit_candidates::{Candidate, Explainer, Explanation, Game, Hint, HintLevel, Step};
use ninebit_core::{CancelToken, MarkKind, Start};
use ninebit_formats::Record;
use pyo3::prelude::*;
use serde::Serialize;

use crate::input::{Block, Puzzle};
use crate::outcome::{Row, value_error};
use crate::position::Position;
use crate::run::{self, Outcomes, Pace, Piece};
use crate::threads::{self, Threads};

/// The JSON of a result, its text, and the position before each step and after the last.
type Told = (String, String, Vec<Position>);

/// A step's number, technique, action, grid and text, and the cells and digits that it changes.
type Traced = (usize, &'static str, &'static str, String, String, Vec<(usize, u8)>);

/// How to reason, as `_requests.py` has it.
pub struct Method {
    explainer: Explainer,
    order: Order,
    marks: Option<MarkKind>,
}

enum Order {
    Short,
    Simplest,
    Se,
}

impl FromPyObject<'_, '_> for Method {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let (order, only, without, marks): (String, Vec<String>, Vec<String>, Option<String>) =
            object.extract()?;
        let marks = match marks.as_deref() {
            None => None,
            Some("notes") => Some(MarkKind::Notes),
            Some("candidates") => Some(MarkKind::Candidates),
            Some(_) => return Err(value_error("marks are `notes` or `candidates`")),
        };
        let order = match order.as_str() {
            "short" => Order::Short,
            "simplest" => Order::Simplest,
            "se" if only.is_empty() && without.is_empty() => Order::Se,
            "se" => return Err(value_error("the order `se` has its own techniques")),
            _ => return Err(value_error("the order is `short`, `simplest` or `se`")),
        };
        let chosen =
            if only.is_empty() { Ok(Explainer::new()) } else { Explainer::new().only(only) };
        Ok(Self {
            explainer: chosen.and_then(|it| it.without(without)).map_err(value_error)?,
            order,
            marks,
        })
    }
}

impl Method {
    fn explain(&self, start: &ninebit_candidates::Position, token: &CancelToken) -> ExplainResult {
        let explainer = self.explainer.clone().with_cancel(token.clone());
        match self.order {
            Order::Short => ExplainResult::short(&explainer, start),
            Order::Simplest => ExplainResult::new(&explainer, start),
            Order::Se => ExplainResult::rated(&explainer, start),
        }
    }

    /// What `tell` makes of each explanation that has steps.
    fn explain_each<T>(
        &self,
        piece: Piece<'_>,
        tell: fn(&ExplainResult, &Explanation) -> T,
    ) -> run::Answers<T> {
        piece.each(|record| {
            Row::from_clues(record, |clues| {
                let result = self.explain(&Start::from(clues).into(), piece.token);
                let row = Row::of(&result, result.explanation().map(|steps| tell(&result, steps)));
                Row { error: result.diagnosis().map(ToString::to_string), ..row }
            })
        })
    }

    fn hint(&self, game: &Game, level: HintLevel, token: &CancelToken) -> Hint {
        Hint::new(&self.explainer.clone().with_cancel(token.clone()), game, level)
    }

    /// With the game, as it is stored. `played` is the progress, if that is not in the record.
    fn hint_for(
        &self,
        (record, played): (&Record, Option<&Record>),
        Level(level): Level,
        token: &CancelToken,
    ) -> Row<(Told, String)> {
        if let Some(Err(error)) = played.map(|played| &played.puzzle) {
            return Row::invalid(&format!("the progress: {error}"));
        }
        let with_kind = |record: &Record| match self.marks {
            Some(kind) => record.clone().with_marks_as(kind),
            None => record.clone(),
        };
        let (record, played) = (&with_kind(record), played.map(with_kind));
        Row::from_clues(record, |clues| {
            let second = played.and_then(|played| played.as_progress_in(clues, self.marks));
            let game = match second.as_ref().or(record.progress()) {
                Some(progress) => Game::new(clues).with_progress(progress),
                None => Game::new(clues),
            };
            let hint = self.hint(&game, level, token);
            let flawed = hint.diagnosis().filter(|diagnosis| diagnosis.flaw().is_some());
            let value = || (told(&hint, game.position(), hint.steps()), json(&game));
            let row = Row::of(&hint, flawed.is_none().then(value));
            Row { error: flawed.map(ToString::to_string), ..row }
        })
    }
}

#[derive(Clone, Copy)]
pub struct Level(HintLevel);

impl FromPyObject<'_, '_> for Level {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match object.extract::<i64>()? {
            1 => Ok(Self(HintLevel::Look)),
            2 => Ok(Self(HintLevel::Technique)),
            3 => Ok(Self(HintLevel::Step)),
            _ => Err(value_error("the level is 1, 2 or 3")),
        }
    }
}

#[pyfunction]
pub fn explain(py: Python<'_>, puzzle: Puzzle, method: Method) -> PyResult<Told> {
    let job = |piece: Piece<'_>| method.explain_each(piece, explained);
    run::one(py, &puzzle.0, Pace::Slow, job)?.any_value()
}

#[pyfunction]
pub fn explain_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    method: Method,
) -> PyResult<(Vec<Option<Told>>, Outcomes<'py>)> {
    run::into_list(py, &block, threads, |piece: Piece<'_>| method.explain_each(piece, explained))
}

#[pyfunction]
pub fn trace_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    method: Method,
) -> PyResult<(Vec<Option<Vec<Traced>>>, Outcomes<'py>)> {
    run::into_list(py, &block, threads, |piece: Piece<'_>| method.explain_each(piece, traced))
}

/// The page of `ninebit explain --format html`.
#[pyfunction]
pub fn page(py: Python<'_>, start: Position, method: Method) -> PyResult<String> {
    threads::interruptible(py, |token| {
        Ok(ninebit_render::html::page("Step by step", method.explain(&start.0, token).scenes()))
    })
}

#[pyfunction]
pub fn hint(
    py: Python<'_>,
    puzzle: Puzzle,
    progress: Option<Puzzle>,
    method: Method,
    level: Level,
) -> PyResult<(Told, String)> {
    let records = (&puzzle.0, progress.as_ref().map(|it| &it.0));
    threads::interruptible(py, |token| Ok(method.hint_for(records, level, token)))?.any_value()
}

#[pyfunction]
#[expect(clippy::type_complexity, reason = "it is a tuple in Python too")]
pub fn hint_block<'py>(
    py: Python<'py>,
    block: Block<'_>,
    threads: Threads,
    progress: Option<Block<'_>>,
    method: Method,
    level: Level,
) -> PyResult<(Vec<Option<(Told, String)>>, Outcomes<'py>)> {
    let progress = progress.as_ref().map(Block::rows).transpose()?;
    if progress.is_some_and(|progress| Some(progress.len()) != block.rows().ok().map(|it| it.len()))
    {
        return Err(value_error("the progress does not fit the block"));
    }
    run::into_list(py, &block, threads, |piece: Piece<'_>| {
        let played = progress.map(|rows| rows.records(piece.places.clone())).unwrap_or_default();
        let mut played = played.iter();
        piece.each(|record| method.hint_for((record, played.next()), level, piece.token))
    })
}

/// The picture of `ninebit hint --format svg`, for a stored game.
#[pyfunction]
pub fn hint_picture(
    py: Python<'_>,
    game: &str,
    method: Method,
    level: Level,
) -> PyResult<Option<String>> {
    let game: Game = serde_json::from_str(game).map_err(value_error)?;
    let hint = threads::interruptible(py, |token| Ok(method.hint(&game, level.0, token)))?;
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
        (number, step.technique, action, before.grid().to_string(), step.to_string(), changes)
    };
    (1..).zip(explanation.walk()).map(trace).collect()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("JSON can express any result")
}
