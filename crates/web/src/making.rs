//! The jobs that make and grade puzzles, which are the two that the site has too.

use ninebit_candidates::rating::Grade;
use ninebit_jobs::{Generate, Inputs, Outcome, Rate, Setting};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::js::{self, MOST, Result, on_one};

/// Rates it. The hardest puzzles take seconds.
#[wasm_bindgen(unchecked_return_type = "Rated")]
pub fn rate(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "OptionsOfJobs['rate'] | MapIndex")]
    options: &JsValue,
) -> Result {
    on_one::<Rate>(text, &js::options(options)?)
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
    let run = ninebit_jobs::run_all::<Generate>(&options, &Inputs::default(), Setting::default())
        .map_err(js::refused)?;
    match run.results.first() {
        Some(made) if run.outcome != Outcome::Failure => js::object(made),
        _ => Err(js::error(
            run.messages.first().map_or("no puzzle was made", |message| &message.text),
        )),
    }
}
