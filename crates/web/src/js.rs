//! Values on their way to and from JavaScript.
//!
//! Each argument is taken as it comes and checked here. Left to itself, `wasm-bindgen` would make
//! `null` a zero, and read a number as if it were a string.

use ninebit_candidates::Candidate;
use ninebit_core::{Cell, Digit};
use ninebit_jobs::{BadRequest, Request, Setting};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// The largest whole number that JavaScript holds exactly.
pub const MOST: u64 = (1 << 53) - 1;

/// What a binding returns or throws.
pub type Result<T = JsValue> = std::result::Result<T, Thrown>;

/// An `Error`, or a `TypeError` for an argument of the wrong type.
#[derive(Debug)]
pub struct Thrown(JsValue);

impl<E: std::error::Error> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(JsError::from(error).into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        error
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> std::result::Result<JsValue, JsValue>;

    type TypeError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> TypeError;

    #[wasm_bindgen(js_namespace = Object)]
    fn values(object: &JsValue) -> Vec<JsValue>;

    type Uint8Array;

    /// `Object` returns an object as it is, and its bytes are copied on the way back.
    #[wasm_bindgen(js_name = Object)]
    fn copy_of(bytes: &Uint8Array) -> Vec<u8>;
}

/// By way of JSON, so that it is what the command prints.
pub fn object(value: &impl Serialize) -> Result {
    Ok(parse(&serde_json::to_string(value)?))
}

pub fn from_object<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T> {
    let json = stringify(value).ok().and_then(|json| json.as_string());
    serde_json::from_str(&json.unwrap_or_default())
        .map_err(|error| Thrown(TypeError::new(&format!("{name}: {error}")).into()))
}

/// The options of a job as JSON. A number there is the index that `Array.map` passes, and is no option.
pub fn options(value: &JsValue) -> Result<String> {
    if value.is_undefined() || value.is_null() || value.as_f64().is_some() {
        return Ok("{}".into());
    }
    let json = stringify(value)
        .ok()
        .and_then(|json| json.as_string())
        .filter(|json| json.starts_with('{'));
    let json = json.ok_or_else(|| wrong_type(value, "options", "a plain object"))?;
    // JSON would make it `null`, which stands for the default.
    if values(value).iter().filter_map(JsValue::as_f64).any(|number| !number.is_finite()) {
        return Err(error("an option cannot be NaN or infinite"));
    }
    Ok(json)
}

/// The result of the request `R` on the one puzzle in `input`.
pub fn on_one<R: Request + Default + Serialize + DeserializeOwned>(
    input: &JsValue,
    options: &str,
) -> Result {
    let text = text(input, "text")?;
    object(
        &ninebit_jobs::run_on_one::<R>(options, text.as_bytes(), Setting::default())
            .map_err(refused)??,
    )
}

/// For options that a job has refused.
pub fn refused(refusal: BadRequest) -> Thrown {
    if refusal.is_type_error {
        Thrown(TypeError::new(&refusal.message).into())
    } else {
        error(&refusal.message)
    }
}

pub fn text(value: &JsValue, name: &str) -> Result<String> {
    value.as_string().ok_or_else(|| wrong_type(value, name, "a string"))
}

pub fn bytes(value: &JsValue, name: &str) -> Result<Vec<u8>> {
    value.dyn_ref().map(copy_of).ok_or_else(|| wrong_type(value, name, "a Uint8Array"))
}

/// JavaScript has one type of number, and a cast would make 1.5 or 257 a digit.
pub fn whole(value: &JsValue, name: &str, most: u64) -> Result<u64> {
    let number = value.as_f64().ok_or_else(|| wrong_type(value, name, "a number"))?;
    let whole = Some(number as u64).filter(|&whole| whole as f64 == number && whole <= most);
    whole.ok_or_else(|| error(&format!("{name} must be a whole number up to {most}")))
}

/// What `read` makes of an argument, unless that is left out.
pub fn optional<T>(value: &JsValue, read: impl FnOnce(&JsValue) -> Result<T>) -> Result<Option<T>> {
    if value.is_undefined() || value.is_null() { Ok(None) } else { read(value).map(Some) }
}

pub fn cell(value: &JsValue) -> Result<Cell> {
    Ok(text(value, "cell")?.parse()?)
}

pub fn digit(value: &JsValue) -> Result<Digit> {
    let number = value.as_f64().ok_or_else(|| wrong_type(value, "digit", "a number"))?;
    let digit = Digit::ALL.into_iter().find(|it| f64::from(it.get()) == number);
    digit.ok_or_else(|| error("a digit is 1 to 9"))
}

pub fn candidate(cell_name: &JsValue, number: &JsValue) -> Result<Candidate> {
    Ok(Candidate::new(cell(cell_name)?, digit(number)?))
}

pub fn error(message: &str) -> Thrown {
    Thrown(JsError::new(message).into())
}

fn wrong_type(value: &JsValue, name: &str, expected: &str) -> Thrown {
    let found = if value.is_null() { Some("null".into()) } else { value.js_typeof().as_string() };
    let message = format!("{name} must be {expected}, not {}", found.unwrap_or_default());
    Thrown(TypeError::new(&message).into())
}
