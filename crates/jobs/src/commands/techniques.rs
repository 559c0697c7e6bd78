//! `techniques`

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::results::{Lesson, TechniqueEntry, TechniqueList};
use ninebit_candidates::{Explainer, Page, Scene, Step};
use ninebit_core::Marks;
use serde::{Deserialize, Serialize};

use crate::{BadRequest, Body, Input, Job, Pace, Plan, Report, Request, Setting, Shape, Sink};

/// List the solving techniques, simplest first, or teach one.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TechniquesOptions"))]
#[serde(default)]
pub struct Techniques {
    /// A technique to teach with a worked example, or a family to list.
    #[cfg_attr(feature = "clap", arg(value_name = "NAME"))]
    pub technique: Option<String>,
}

/// A [`Techniques`] that has been checked.
#[derive(Debug)]
pub struct TechniquesJob {
    explainer: Explainer,
    /// A technique, a family, `default` or `all`.
    name: &'static str,
}

impl Request for Techniques {
    type Job = TechniquesJob;
    const SHAPE: Shape = Shape::Lessons;
    const HAS_INPUT: bool = false;

    fn check(&self, setting: &Setting) -> Result<TechniquesJob, BadRequest> {
        let explainer = setting.explainer();
        let name = setting.technique(&explainer, self.technique.as_deref().unwrap_or("all"))?;
        Ok(TechniquesJob { explainer, name })
    }
}

impl Job for TechniquesJob {
    fn plan(&self) -> Plan {
        Plan { input: Input::Nothing, ..Plan::new(Shape::Lessons, &[], Pace::InOrder) }
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        let mut entries = TechniqueList::new(&self.explainer).entries;
        entries.retain(|entry| {
            ["all", entry.name, entry.family].contains(&self.name)
                || self.name == "default" && entry.default
        });
        let width = entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
        for &entry in &entries {
            match Lesson::of(&self.explainer, entry.name) {
                Some(lesson) if entry.name == self.name => {
                    return teach(entry, &lesson, sink);
                }
                lesson => sink.take(Report::of_run(&Listed { entry, width, lesson }))?,
            }
        }
        ControlFlow::Continue(())
    }
}

/// Reports the whole `lesson` of the technique `entry`.
pub(super) fn teach(
    entry: TechniqueEntry,
    lesson: &Lesson,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    let (example, own) =
        (lesson.example(), lesson.chapter.filter(|it| it.technique == lesson.name));
    sink.take(Report::of_run(&Taught {
        entry,
        background: lesson.background,
        text: lesson.text,
        example: example.position().marks(),
        step: example.steps().first(),
        idea: own.map(|chapter| chapter.idea),
        spotting: own.map(|chapter| chapter.spotting),
        pitfall: own.map(|chapter| chapter.pitfall),
        lesson,
    }))
}

/// One technique among several.
#[derive(Serialize)]
#[serde(transparent)]
struct Listed {
    entry: TechniqueEntry,
    /// That of the longest name in the list.
    #[serde(skip)]
    width: usize,
    #[serde(skip)]
    lesson: Option<Lesson>,
}

impl Body for Listed {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        writeln!(page, "{}", self.entry.line(self.width))
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.lesson.iter().flat_map(|lesson| {
            let with_rule = |scene: Scene| {
                scene
                    .clone()
                    .with_caption(scene.heading(), format!("{}\n\n{}", lesson.text, scene.text()))
            };
            lesson.example().answer().into_iter().take(1).map(with_rule)
        })
    }

    fn title(&self) -> &str {
        self.lesson.as_ref().map_or("", |lesson| &lesson.title)
    }
}

/// One technique, with its lesson.
#[derive(Serialize)]
struct Taught<'a> {
    #[serde(flatten)]
    entry: TechniqueEntry,
    background: &'a str,
    text: &'a str,
    example: Marks,
    step: Option<&'a Step>,
    idea: Option<&'a str>,
    spotting: Option<&'a str>,
    pitfall: Option<&'a str>,
    #[serde(skip)]
    lesson: &'a Lesson,
}

impl Body for Taught<'_> {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        self.lesson.write_to(page)
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.lesson.scenes().into_iter()
    }

    fn picture(&self) -> Option<Scene> {
        self.lesson.example().answer().into_iter().next()
    }

    fn title(&self) -> &str {
        &self.lesson.title
    }
}
