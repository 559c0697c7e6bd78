//! The jobs of the command line, but for those of `making`. Each takes that command's options, and returns its JSON.

use ninebit_jobs::{
    Analyze, Candidates, Canon, Convert, Count, Explain, Hint, Inputs, Minimize, Setting, Shuffle,
    Solve, Steps,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::js::{self, MOST, Result, on_one};

/// Does any job by its name. Its type depends on that name, so it is declared in `types.d.ts`.
#[wasm_bindgen(skip_typescript)]
pub fn run(job: &JsValue, input: &JsValue, options: &JsValue) -> Result {
    let input = js::optional(input, |input| match input.as_string() {
        Some(text) => Ok(text.into_bytes()),
        None => js::bytes(input, "input"),
    })?;
    let (job, inputs) = (js::text(job, "job")?, Inputs::of(input.unwrap_or_default()));
    js::object(
        &ninebit_jobs::run(&job, &js::options(options)?, &inputs, Setting::default())
            .map_err(js::refused)?,
    )
}

/// Solves the puzzle in `text`, and checks that it has no other solution.
#[wasm_bindgen(unchecked_return_type = "Solved")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['solve'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Solve>(text, &js::options(options)?)
}

/// Counts its solutions, up to `limit`. That is 100,000 by default, and may also be one of the options.
#[wasm_bindgen(unchecked_return_type = "Counted")]
pub fn count(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number | OptionsOfJobs['count']")]
    limit: &JsValue,
) -> Result {
    if limit.is_undefined() || limit.is_object() {
        return on_one::<Count>(text, &js::options(limit)?);
    }
    on_one::<Count>(text, &json!({ "limit": js::whole(limit, "limit", MOST)? }).to_string())
}

/// The candidates of every blank.
#[wasm_bindgen(unchecked_return_type = "Tabled")]
pub fn candidates(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['candidates'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Candidates>(text, &js::options(options)?)
}

/// Explains it in few steps: from its givens, or with `position` from as far as its player has come. The
/// hardest puzzles take seconds.
#[wasm_bindgen(unchecked_return_type = "Explained")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['explain'] | MapIndex")] options: &JsValue,
) -> Result {
    on_one::<Explain>(text, &js::options(options)?)
}

/// The way to the next digit, from a saved game or from a puzzle and then the progress in it.
#[wasm_bindgen(unchecked_return_type = "Hinted")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['hint'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Hint>(text, &js::options(options)?)
}

/// Every step that is open in it.
#[wasm_bindgen(unchecked_return_type = "Listed")]
pub fn steps(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['steps'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Steps>(text, &js::options(options)?)
}

/// A part of its clues that has the same solution, and from which no more can go.
#[wasm_bindgen(unchecked_return_type = "Minimized")]
pub fn minimize(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['minimize'] | MapIndex")] options: &JsValue,
) -> Result {
    on_one::<Minimize>(text, &js::options(options)?)
}

/// Its canonical form. Two puzzles are equivalent exactly if their forms are equal.
#[wasm_bindgen(unchecked_return_type = "Canonical")]
pub fn canon(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['canon'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Canon>(text, &js::options(options)?)
}

/// Its depth of trial and error, a smallest backdoor, its automorphisms, and whether it is minimal.
#[wasm_bindgen(unchecked_return_type = "Analyzed")]
pub fn analyze(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['analyze'] | MapIndex")] options: &JsValue,
) -> Result {
    on_one::<Analyze>(text, &js::options(options)?)
}

/// A random equivalent. Use `run` for several copies.
#[wasm_bindgen(unchecked_return_type = "OfPuzzle")]
pub fn shuffle(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['shuffle'] | MapIndex")] options: &JsValue,
) -> Result {
    on_one::<Shuffle>(text, &js::options(options)?)
}

/// The puzzle as the other jobs read it.
#[wasm_bindgen(unchecked_return_type = "Converted")]
pub fn convert(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['convert'] | MapIndex")] options: &JsValue,
) -> Result {
    on_one::<Convert>(text, &js::options(options)?)
}

/// The instruction set that the search runs on: `simd128`, as this package is built.
#[wasm_bindgen(js_name = instructionSet)]
pub fn instruction_set() -> String {
    ninebit_core::InstructionSet::best().to_string()
}
