//! ninebit for JavaScript. It converts values, and leaves all Sudoku to the libraries.
//!
//! Options and results cross as plain objects. Their TypeScript types are derived from the Rust ones,
//! and `types.d.ts` only names their parts and their unions. `package` is the npm
//! package around these bindings, and `app` is the site. `cargo xtask web` builds both.

// The modules of the site use only some of the conversions.
#![cfg_attr(not(feature = "package"), allow(dead_code))]

#[cfg(any(feature = "searches", not(feature = "pictures")))]
mod game;
#[cfg(feature = "package")]
mod jobs;
mod js;
#[cfg(feature = "searches")]
mod learn;
#[cfg(feature = "searches")]
mod making;
#[cfg(any(feature = "searches", not(feature = "pictures")))]
mod moves;
#[cfg(feature = "pictures")]
mod picture;
#[cfg(feature = "searches")]
mod reading;
#[cfg(feature = "searches")]
mod scene;
#[cfg(feature = "searches")]
mod understand;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
