//! `learn`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::course::{self, CHAPTERS, FIRST_LESSON, GLOSSARY, Term};
use ninebit_candidates::results::{Lesson, TechniqueList};
use ninebit_candidates::{Explainer, Page, Scene, phrases};
use serde::{Deserialize, Serialize};

use super::techniques::teach;
use crate::{BadRequest, Body, Input, Job, Pace, Plan, Report, Request, Setting, Shape, Sink};

/// Take the course, from the rules to chains.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "LearnOptions"))]
#[serde(default)]
pub struct Learn {
    /// The number or the name of a lesson, or `glossary`. Without it, the lessons are listed.
    #[cfg_attr(feature = "clap", arg(value_name = "LESSON"))]
    #[serde(deserialize_with = "crate::values::parsed")]
    pub lesson: Option<String>,
}

/// A [`Learn`] that has been checked.
#[derive(Debug)]
pub struct LearnJob {
    explainer: Explainer,
    topic: Topic,
}

#[derive(Debug)]
enum Topic {
    Contents,
    FirstLesson,
    Glossary,
    Technique(&'static str),
}

impl Request for Learn {
    type Job = LearnJob;
    const SHAPE: Shape = Shape::Lessons;
    const HAS_INPUT: bool = false;

    fn check(&self, setting: &Setting) -> Result<LearnJob, BadRequest> {
        let explainer = setting.explainer();
        let topic = match self.lesson.as_deref().map(|name| (name, name.parse::<usize>())) {
            None => Topic::Contents,
            Some(("glossary", _)) => Topic::Glossary,
            Some((name, number)) if name == FIRST_LESSON.0 || number == Ok(1) => Topic::FirstLesson,
            Some((_, Ok(number))) => match CHAPTERS.get(number.wrapping_sub(2)) {
                Some(chapter) => Topic::Technique(chapter.technique),
                None => {
                    return Err(BadRequest::new(format_args!(
                        "the lessons are 1 to {}",
                        CHAPTERS.len() + 1
                    )));
                }
            },
            Some((name, _)) => {
                match (setting.technique(&explainer, name), course::search(name).first()) {
                    (Ok(known), _) => Topic::Technique(known),
                    (Err(_), Some(found)) => Topic::Technique(found),
                    (Err(unknown), None) => return Err(unknown),
                }
            }
        };
        Ok(LearnJob { explainer, topic })
    }
}

impl Job for LearnJob {
    fn plan(&self) -> Plan {
        Plan { input: Input::Nothing, ..Plan::new(Shape::Lessons, &[], Pace::InOrder) }
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        match self.topic {
            Topic::Contents => contents().try_for_each(|listed| sink.take(Report::of_run(&listed))),
            Topic::Glossary => GLOSSARY.iter().try_for_each(|term| sink.take(Report::of_run(term))),
            Topic::FirstLesson => {
                let scenes = course::first_lesson();
                let text = Vec::from_iter(scenes.iter().map(Scene::text)).join("\n\n");
                sink.take(Report::of_run(&FirstLesson { name: FIRST_LESSON.0, text, scenes }))
            }
            Topic::Technique(name) => {
                let Some(lesson) = Lesson::of(&self.explainer, name) else {
                    return ControlFlow::Continue(());
                };
                let mut entries = TechniqueList::new(&self.explainer).entries.into_iter();
                entries
                    .find(|entry| entry.name == lesson.name)
                    .map_or(ControlFlow::Continue(()), |entry| teach(entry, &lesson, sink))
            }
        }
    }
}

fn contents() -> impl Iterator<Item = Listed> {
    let first = (FIRST_LESSON.0, FIRST_LESSON.1.to_owned(), Vec::new());
    let chapters =
        CHAPTERS.iter().map(|it| (it.technique, phrases::technique(it.technique), it.variants()));
    let numbered = (1..).zip([first].into_iter().chain(chapters));
    numbered.map(|(number, (name, title, variants))| Listed { number, name, title, variants })
}

/// One lesson in the list of all.
#[derive(Serialize)]
struct Listed {
    number: usize,
    name: &'static str,
    title: String,
    variants: Vec<&'static str>,
}

impl Body for Listed {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        let Self { number, name, variants, .. } = self;
        match variants[..] {
            [] => writeln!(page, "{number:2}. {name}"),
            _ => writeln!(page, "{number:2}. {name:18}  also {}", variants.join(", ")),
        }
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        Lesson::new(self.name)
            .map_or_else(|_| course::first_lesson(), |lesson| lesson.scenes())
            .into_iter()
    }

    fn title(&self) -> &str {
        &self.title
    }
}

#[derive(Serialize)]
struct FirstLesson {
    name: &'static str,
    text: String,
    #[serde(skip)]
    scenes: Vec<Scene>,
}

impl Body for FirstLesson {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        writeln!(page, "{}", FIRST_LESSON.1)?;
        Scene::write_all(&self.scenes, page)
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.scenes.iter().cloned()
    }

    fn title(&self) -> &str {
        FIRST_LESSON.1
    }
}

impl Body for Term {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        writeln!(page, "{:17}  {}", self.word, self.meaning)
    }
}
