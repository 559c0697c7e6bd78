//! The commands that take or make one puzzle. Each returns the fields of that command's JSON.

use ninebit_candidates::rating::{self, Grade};
use ninebit_candidates::results::{
    CountResult, ExplainResult, GenerateResult, RateResult, SolveResult,
};
use ninebit_candidates::{DifficultyFilter, Explainer, GradedGenerator};
use ninebit_core::Recipe;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};
use crate::reading::{game_of, link_in};

/// The largest whole number that JavaScript holds exactly.
const MOST: u64 = (1 << 53) - 1;

#[derive(Serialize)]
struct WithPuzzle<T> {
    puzzle: String,
    #[serde(flatten)]
    result: T,
}

fn with_puzzle(puzzle: &impl ToString, result: impl Serialize) -> Result {
    js::object(&WithPuzzle { puzzle: puzzle.to_string(), result })
}

/// Solves the puzzle in `text`, and checks that it has no other solution.
#[wasm_bindgen(unchecked_return_type = "Solved")]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result {
    let puzzle = &link_in(text)?.puzzle;
    with_puzzle(puzzle, SolveResult::new(puzzle, &ninebit_core::check(puzzle)))
}

/// Counts its solutions, up to `limit`.
#[wasm_bindgen(unchecked_return_type = "Counted")]
pub fn count(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] limit: &JsValue,
) -> Result {
    let (puzzle, limit) = (&link_in(text)?.puzzle, js::whole(limit, "limit", MOST)?);
    with_puzzle(puzzle, CountResult::new(puzzle, ninebit_core::count(puzzle, limit), limit))
}

/// Rates it on the Sudoku Explainer scale. The hardest puzzles take seconds.
#[wasm_bindgen(unchecked_return_type = "Rated")]
pub fn rate(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result {
    let puzzle = &link_in(text)?.puzzle;
    with_puzzle(puzzle, RateResult::new(puzzle, rating::rate(puzzle)))
}

/// Explains it in few steps, from as far as its player has come. The hardest puzzles take seconds.
#[wasm_bindgen(unchecked_return_type = "Explained")]
pub fn explain(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result {
    let link = link_in(text)?;
    with_puzzle(&link.puzzle, ExplainResult::short(&Explainer::new(), &game_of(&link).position()))
}

/// Puzzle number `index` of `ninebit generate --seed SEED --grade GRADE`. With no `grade`, any
/// minimal puzzle will do.
#[wasm_bindgen(unchecked_return_type = "Generated")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Grade")] grade: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] index: &JsValue,
) -> Result {
    let grade = js::optional(grade, |grade| Ok(js::text(grade, "grade")?.parse::<Grade>()?))?;
    let filter = grade.map(DifficultyFilter::from).unwrap_or_default();
    let generator = GradedGenerator::new(Recipe::new(), filter, js::whole(seed, "seed", MOST)?)?;
    let index = js::optional(index, |index| js::whole(index, "index", MOST))?.unwrap_or(0);
    let generated = generator.generate(index..index + 1)?[0];
    let rating = grade.and_then(|_| rating::rate(&generated.puzzle).ok());
    let result = GenerateResult::new(&generated, true);
    with_puzzle(&generated.puzzle, rating.into_iter().fold(result, GenerateResult::with_rating))
}

/// The instruction set that the search runs on: `simd128`, as this package is built.
#[wasm_bindgen(js_name = instructionSet)]
pub fn instruction_set() -> String {
    ninebit_core::InstructionSet::best().to_string()
}
