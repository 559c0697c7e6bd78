//! The jobs of the command line. Each takes that command's options, and returns its JSON.

use ninebit_candidates::rating::Grade;
use ninebit_jobs::{
    Candidates, Canon, Convert, Count, Explain, Hint, Inputs, Minimize, Outcome, Rate, Request,
    Setting, Shuffle, Solve, Steps,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};

/// The largest whole number that JavaScript holds exactly.
const MOST: u64 = (1 << 53) - 1;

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

/// Rates it. The hardest puzzles take seconds.
#[wasm_bindgen(unchecked_return_type = "Rated")]
pub fn rate(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['rate'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Rate>(text, &js::options(options)?)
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

/// Puzzle number `index` of `ninebit generate --seed SEED --grade GRADE`, with its solution. With no
/// `grade`, any minimal puzzle will do.
///
/// In the place of all three, it takes the command's options. `skip` is then the index. Use `run` for
/// more than one puzzle.
#[wasm_bindgen(unchecked_return_type = "Generated")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "number | Omit<GenerateOptions, 'count'>")]
    seed: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Grade")] grade: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] index: &JsValue,
) -> Result {
    let mut options = Map::new();
    if seed.is_object() {
        options = serde_json::from_str(&js::options(seed)?)?;
    } else {
        options.insert("seed".into(), js::whole(seed, "seed", MOST)?.into());
    }
    if let Some(grade) =
        js::optional(grade, |grade| Ok(js::text(grade, "grade")?.parse::<Grade>()?))?
    {
        options.insert("grade".into(), grade.to_string().into());
    }
    if let Some(index) = js::optional(index, |index| js::whole(index, "index", MOST))? {
        options.insert("skip".into(), index.into());
    }
    if options.contains_key("count") {
        return Err(js::error("`count` can give any number of results, so it needs `run`"));
    }
    options.entry("with_solution").or_insert(true.into());
    let options = Value::from(options).to_string();
    let run = ninebit_jobs::run("generate", &options, &Inputs::default(), Setting::default())
        .map_err(js::refused)?;
    match run.results.first() {
        Some(made) if run.outcome != Outcome::Failure => js::object(made),
        _ => Err(js::error(
            run.messages.first().map_or("no puzzle was made", |message| &message.text),
        )),
    }
}

/// The instruction set that the search runs on: `simd128`, as this package is built.
#[wasm_bindgen(js_name = instructionSet)]
pub fn instruction_set() -> String {
    ninebit_core::InstructionSet::best().to_string()
}

fn on_one<R: Request + Default + Serialize + DeserializeOwned>(
    text: &JsValue,
    options: &str,
) -> Result {
    let text = js::text(text, "text")?;
    js::object(
        &ninebit_jobs::run_on_one::<R>(options, text.as_bytes(), Setting::default())
            .map_err(js::refused)??,
    )
}
