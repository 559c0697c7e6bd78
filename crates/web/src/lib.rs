//! ninebit for JavaScript. It converts values, and leaves all Sudoku to the libraries.
//!
//! Options and results cross as plain objects. Their TypeScript types are derived from the Rust ones,
//! and `types.d.ts` only names their parts and their unions. `package` is the npm
//! package around these bindings, and `app` is the site. `cargo xtask web` builds both.

mod game;
mod jobs;
mod js;
mod learn;
mod reading;
mod scene;
mod understand;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
