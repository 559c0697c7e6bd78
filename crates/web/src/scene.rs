//! Scenes, drawn.

use ninebit_candidates::course::GLOSSARY;
use ninebit_candidates::{Prominence, Scene, phrases};
use ninebit_core::{CellSet, DigitSet, MarkKind, Marks, Progress};
use ninebit_formats::Link;
use ninebit_render::html;
use serde::Serialize;
use tsify::Tsify;

/// One picture. `board`, `legend` and `markup` are markup for `ninebit/board.css`, and the rest is text.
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
    /// The text, with a `data-line` on each line and a `data-cell` on each name of a cell.
    markup: String,
    /// The words of the text that the glossary has.
    terms: Vec<&'static str>,
    /// The cells in which it marks a candidate.
    marked: CellSet,
    /// The technique that it shows, if that is just one.
    technique: Option<Topic>,
}

/// What a lesson is about.
#[derive(Serialize, Tsify)]
pub struct Topic {
    pub name: &'static str,
    /// The name within a sentence.
    pub title: String,
}

impl From<&'static str> for Topic {
    fn from(name: &'static str) -> Self {
        Self { name, title: phrases::technique(name) }
    }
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
        let terms = GLOSSARY.iter().filter(|term| term.is_used_in(scene.text()));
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
            markup: html::text(&scene),
            terms: terms.map(|term| term.word).collect(),
            marked: scene.diagram().roles.keys().map(|candidate| candidate.cell).collect(),
            technique: scene.technique().map(Topic::from),
        }
    }
}

pub fn drawn(scenes: impl IntoIterator<Item = Scene>) -> Vec<Drawn> {
    scenes.into_iter().map(Drawn::from).collect()
}
