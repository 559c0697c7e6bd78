//! Scenes, drawn.

use ninebit_candidates::{Prominence, Scene};
use ninebit_core::{DigitSet, MarkKind, Marks, Progress};
use ninebit_formats::Link;
use ninebit_render::html;
use serde::Serialize;
use tsify::Tsify;

/// One picture. `board` and `legend` are markup for `ninebit/board.css`, and the rest is text.
#[derive(Serialize, Tsify)]
pub struct Drawn {
    heading: String,
    text: String,
    #[tsify(type = "'single' | 'plain' | 'key' | 'hardest'")]
    prominence: &'static str,
    /// An `svg` element. Its candidates come twice, as `.digits` and `.bits`: hide one.
    board: String,
    /// `li` elements.
    legend: String,
    /// The link word of its position, by which its cells can be named to a screen reader.
    position: String,
}

impl From<Scene> for Drawn {
    fn from(scene: Scene) -> Self {
        let position = scene.position();
        let marks = Marks::from_fn(|cell| match scene.shows_candidates() {
            true => position.candidates(cell),
            false => DigitSet::EMPTY,
        });
        let progress =
            Progress::new(*position.grid()).with_marks_of_kind(&marks, MarkKind::Candidates);
        let link = Link::new(position.givens()).with_progress(progress);
        Self {
            heading: scene.heading().into(),
            text: scene.text().trim_end().into(),
            prominence: match scene.prominence() {
                Prominence::Single => "single",
                Prominence::Key => "key",
                Prominence::Hardest => "hardest",
                _ => "plain",
            },
            board: html::board(&scene),
            legend: html::legend(&scene),
            position: link.to_string(),
        }
    }
}

pub fn drawn(scenes: impl IntoIterator<Item = Scene>) -> Vec<Drawn> {
    scenes.into_iter().map(Drawn::from).collect()
}
