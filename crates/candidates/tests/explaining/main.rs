//! Tests of the explainer through its public API. One executable keeps linking quick.

mod cases;
mod checker;
mod climbing;
mod custom;
mod diagnosis;
mod explainer;
mod game;
mod json;
mod lessons;
mod questions;
mod rating;
mod short;
mod stored;
mod techniques;
mod traits;
