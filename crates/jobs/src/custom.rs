//! A job from another crate, which only has to say what it makes of one position.

use std::fmt;
use std::ops::ControlFlow;

use ninebit_candidates::{Page, Position, Scene};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::commands::position_of;
use crate::{
    BadRequest, Body, Field, Input, Job, Needs, Outcome, Pace, Plan, Portion, Refusal, Report,
    Request, Setting, Shape, Sink,
};

/// A job of your own. The value is its options.
///
/// `ninebit::CommandLine::with_command` makes a command of it, with every input format, batches,
/// threads and output formats. Anywhere else, wrap it in a [`Custom`].
pub trait CustomJob: Clone + Sync {
    /// The names of the fields of its reports, in the order in which CSV has them.
    const HEADINGS: &'static [&'static str];

    /// What it has to say about a puzzle, or about a saved game as far as its player has come.
    ///
    /// The position is not checked: it may have no solution, or many.
    fn report(&self, position: &Position) -> CustomReport;
}

/// What a [`CustomJob`] says about one position.
#[derive(Clone, Debug, Default)]
pub struct CustomReport {
    fields: Vec<(&'static str, Value)>,
    text: Option<String>,
    scenes: Vec<Scene>,
    outcome: Outcome,
}

impl CustomReport {
    /// A report that says nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Has `value` under `heading`, in JSON and in CSV.
    #[must_use]
    pub fn with_field(mut self, heading: &'static str, value: impl Into<Value>) -> Self {
        self.fields.push((heading, value.into()));
        self
    }

    /// Has `text` as its text. Without any, each field is shown on a line of its own.
    #[must_use]
    pub fn with_text(self, text: impl fmt::Display) -> Self {
        Self { text: Some(text.to_string()), ..self }
    }

    /// Has one more picture. Without any, the position itself is drawn.
    #[must_use]
    pub fn with_scene(mut self, scene: Scene) -> Self {
        self.scenes.push(scene);
        self
    }

    /// Gives the run at least this `outcome`, which a command turns into its exit code.
    #[must_use]
    pub fn with_outcome(self, outcome: Outcome) -> Self {
        Self { outcome, ..self }
    }

    /// Each heading, with its value as text.
    fn texts(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.fields.iter().map(|(heading, value)| match value {
            Value::String(text) => (*heading, text.clone()),
            Value::Null => (*heading, String::new()),
            other => (*heading, other.to_string()),
        })
    }
}

impl Serialize for CustomReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.fields.iter().map(|(heading, value)| (heading, value)))
    }
}

impl Body for CustomReport {
    fn write_text(&self, page: &mut dyn Page) -> fmt::Result {
        match &self.text {
            Some(text) => writeln!(page, "{}", text.trim_end())?,
            None => {
                self.texts().try_for_each(|(heading, text)| writeln!(page, "{heading}: {text}"))?
            }
        }
        if page.shows_pictures() {
            self.scenes.iter().try_for_each(|scene| page.picture(scene))?;
        }
        Ok(())
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let texts: Vec<_> = self.texts().collect();
        let fields: Vec<Field<'_>> =
            texts.iter().map(|(heading, text)| (*heading, text as _)).collect();
        add(&fields);
    }

    fn scenes(&self) -> impl Iterator<Item = Scene> {
        self.scenes.iter().cloned()
    }
}

/// A [`CustomJob`] as a [`Request`], and as the [`Job`] that it asks for.
#[derive(Clone, Debug)]
pub struct Custom<C>(pub C);

impl<C: CustomJob> Request for Custom<C> {
    type Job = Self;
    const SHAPE: Shape = Shape::Steps;

    fn check(&self, _: &Setting) -> Result<Self, BadRequest> {
        Ok(self.clone())
    }
}

impl<C: CustomJob> Job for Custom<C> {
    fn plan(&self) -> Plan {
        Plan {
            input: Input::Records(Needs::GAMES),
            ..Plan::new(Shape::Steps, C::HEADINGS, Pace::Slow)
        }
    }

    fn run(&self, portion: Portion<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        for (number, record) in portion.numbered() {
            let clues = match Refusal::unless_read(record) {
                Ok(clues) => clues,
                Err(refusal) => {
                    sink.take(refusal.report(number, record))?;
                    continue;
                }
            };
            let position = position_of(record, clues);
            let mut body = self.0.report(&position);
            if body.scenes.is_empty() {
                body.scenes.push(Scene::new(&position));
            }
            sink.take(Report::new(number, record, &body).raised_to(body.outcome))?;
        }
        ControlFlow::Continue(())
    }
}
