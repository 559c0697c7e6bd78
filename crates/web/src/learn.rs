//! The techniques, and their lessons.

use ninebit_candidates::course::{self, CHAPTERS, FIRST_LESSON, GLOSSARY, Term};
use ninebit_candidates::results::{self, Lesson, TechniqueEntry, TechniqueList};
use ninebit_candidates::{Explainer, Scene, phrases};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::js::{self, Result};
use crate::scene::{Drawn, Topic, drawn};

#[derive(Serialize, Tsify)]
struct Technique {
    #[serde(flatten)]
    entry: TechniqueEntry,
    /// The name within a sentence.
    title: String,
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "Lesson")]
struct Page {
    /// The idea that its family shares.
    background: &'static str,
    text: &'static str,
    example: Vec<Drawn>,
}

#[derive(Serialize, Tsify)]
struct Course {
    /// In order. The first is on the words, and has no practice.
    chapters: Vec<Chapter>,
    glossary: &'static [Term],
}

#[derive(Serialize, Tsify)]
struct Chapter {
    #[serde(flatten)]
    topic: Topic,
    /// The rarer techniques that build on it.
    variants: Vec<Topic>,
}

#[derive(Serialize, Tsify)]
struct Drill {
    task: Drawn,
    look: Option<Drawn>,
    answer: Vec<Drawn>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Judgement {
    is_right: bool,
    text: String,
    /// The step, if the answer is right.
    scenes: Vec<Drawn>,
}

/// Every technique, simplest first.
#[wasm_bindgen(unchecked_return_type = "Technique[]")]
pub fn techniques() -> Result {
    let entries = TechniqueList::new(&Explainer::new()).entries.into_iter();
    let titled = |entry: TechniqueEntry| Technique { entry, title: phrases::technique(entry.name) };
    js::object(&Vec::from_iter(entries.map(titled)))
}

/// The lessons that lead from the rules to chains, and their words.
#[wasm_bindgen(unchecked_return_type = "Course")]
pub fn course() -> Result {
    let (name, title) = FIRST_LESSON;
    let first = Chapter { topic: Topic { name, title: title.into() }, variants: Vec::new() };
    let others = CHAPTERS.iter().map(|chapter| Chapter {
        topic: chapter.technique.into(),
        variants: chapter.variants().into_iter().map(Topic::from).collect(),
    });
    js::object(&Course {
        chapters: [first].into_iter().chain(others).collect(),
        glossary: GLOSSARY,
    })
}

/// The techniques that have `query` in one of their usual names.
#[wasm_bindgen(js_name = findTechniques, unchecked_return_type = "Topic[]")]
pub fn find_techniques(#[wasm_bindgen(unchecked_param_type = "string")] query: &JsValue) -> Result {
    let names = course::search(&js::text(query, "query")?);
    js::object(&Vec::from_iter(names.into_iter().map(Topic::from)))
}

/// The whole lesson of that `name` in the course, picture by picture.
#[wasm_bindgen(js_name = lessonScenes, unchecked_return_type = "Scene[]")]
pub fn lesson_scenes(#[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue) -> Result {
    let name = js::text(name, "name")?;
    if name == FIRST_LESSON.0 {
        return js::object(&drawn(course::first_lesson()));
    }
    js::object(&drawn(Lesson::new(&name)?.scenes()))
}

/// How to use `technique`, with a worked example.
#[wasm_bindgen(unchecked_return_type = "Lesson")]
pub fn lesson(#[wasm_bindgen(unchecked_param_type = "string")] technique: &JsValue) -> Result {
    let lesson = Lesson::new(&js::text(technique, "technique")?)?;
    let example = drawn(lesson.example().answer());
    js::object(&Page { background: lesson.background, text: lesson.text, example })
}

/// Practice position `number` of `technique`. There is no end to them.
#[wasm_bindgen(unchecked_return_type = "Drill")]
pub fn drill(
    #[wasm_bindgen(unchecked_param_type = "string")] technique: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
) -> Result {
    let drill = practice(technique, number)?;
    js::object(&Drill {
        task: Scene::new(drill.position()).with_caption("Practice", drill.task()).into(),
        look: drill.look().map(Drawn::from),
        answer: drawn(drill.answer()),
    })
}

/// Whether `digit` in `cell` is an answer to that position.
#[wasm_bindgen(unchecked_return_type = "Judgement")]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "string")] technique: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] cell: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] digit: &JsValue,
) -> Result {
    let results::Judgement { is_right, text, scenes, .. } =
        practice(technique, number)?.judge(js::candidate(cell, digit)?);
    js::object(&Judgement { is_right, text, scenes: drawn(scenes) })
}

fn practice(technique: &JsValue, number: &JsValue) -> Result<results::Drill> {
    Ok(Lesson::new(&js::text(technique, "technique")?)?.practice(js::whole(
        number,
        "number",
        u32::MAX.into(),
    )? as u32))
}
