//! Draws classic 9x9 Sudoku for a terminal, as SVG and as HTML, and makes PDF booklets.
//!
//! ```
//! use ninebit_candidates::{Explainer, Position};
//! use ninebit_core::Puzzle;
//! use ninebit_render::Scene;
//!
//! let puzzle: Puzzle =
//!     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
//!         .parse()?;
//! let position = Position::from(&puzzle);
//! let step = Explainer::new().next_step(&position).unwrap();
//! let scene = Scene::of_step(&position, &step);
//! assert!(ninebit_render::terminal::plain(&scene).ends_with("= placed\n"));
//! assert!(ninebit_render::svg(&scene).starts_with("<svg"));
//! assert!(ninebit_render::html::page("One step", [scene]).starts_with("<!DOCTYPE html>"));
//! # Ok::<(), ninebit_core::ParseError>(())
//! ```
//!
//! A [`Scene`] is a position, what to mark in it, and a caption. Make one of a position or a step,
//! or take those of a hint or a result from `ninebit-candidates`. [`terminal`] draws it as text,
//! [`svg()`] as a picture, and [`html`] as a page that steps through many. Every medium gives each
//! role a sign or a shape of its own, so none depends on colour, and text always stays text. A [`Figure`] is
//! a plain puzzle for a newspaper.
//!
//! # Features
//!
//! - `pdf`: the module `pdf`, which makes booklets of puzzles. It embeds two fonts.
//! - `png`: the function `png`, which turns our SVG into pixels with the same fonts.
//!
//! # Debug builds
//!
//! Drawing needs no settings, but solving and finding steps are tens of times slower unless the
//! `Cargo.toml` at the root of your workspace has this:
//!
//! ```toml
//! [profile.dev.package.ninebit-core]
//! opt-level = 3
//!
//! [profile.dev.package.ninebit-candidates]
//! opt-level = 2
//! ```

mod board;
mod curve;
mod escaped;
mod figure;
#[cfg(any(feature = "pdf", feature = "png"))]
mod fonts;
pub mod html;
mod outline;
#[cfg(feature = "pdf")]
pub mod pdf;
#[cfg(feature = "png")]
mod png;
mod style;
mod svg;
pub mod terminal;

pub use figure::Figure;
pub use ninebit_candidates::Scene;
#[cfg(feature = "png")]
pub use png::{PngError, png};
pub use svg::svg;
