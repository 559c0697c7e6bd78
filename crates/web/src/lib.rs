//! ninebit for JavaScript. It converts values, and leaves all Sudoku to the libraries.
//!
//! Options and results cross as plain objects. Their TypeScript types are derived from the Rust ones,
//! and `types.d.ts` only names their parts and their unions. `package` is the npm
//! package around these bindings, and `app` is the site. `cargo xtask web` builds both.

// The small module uses only some of the conversions.
#![cfg_attr(not(feature = "searches"), allow(dead_code))]

mod game;
#[cfg(feature = "searches")]
mod jobs;
mod js;
#[cfg(feature = "searches")]
mod learn;
mod moves;
#[cfg(feature = "searches")]
mod reading;
#[cfg(feature = "searches")]
mod scene;
#[cfg(feature = "searches")]
mod understand;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
