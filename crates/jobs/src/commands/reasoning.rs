//! What the jobs that reason about candidates have in common.

use std::borrow::Cow;

use ninebit_candidates::results::Status;
use ninebit_candidates::{Candidate, Explainer, Position, Step};
use ninebit_core::Start;
use ninebit_formats::{Clues, Record};
use serde::{Deserialize, Serialize};

use crate::setting::Given;
use crate::{BadRequest, Field, Notice, NoticeKind, Setting, Sink, Timeout, game_of};

/// The fields of a step in a table.
pub const STEP_HEADINGS: &[&str] = &["status", "step", "technique", "place", "remove", "text"];

/// Which techniques to reason with, and for how long.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Reasoning {
    /// Use only these techniques or families, or `default` or `all`.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME,...", visible_alias = "technique"))]
    #[cfg_attr(feature = "typescript", tsify(type = "string | string[]"))]
    #[serde(deserialize_with = "crate::values::one_or_many")]
    pub techniques: Vec<String>,

    /// Do not use these techniques or families, such as `uniqueness`.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME,..."))]
    #[cfg_attr(feature = "typescript", tsify(type = "string | string[]"))]
    #[serde(deserialize_with = "crate::values::one_or_many")]
    pub without: Vec<String>,

    /// Give up on a puzzle after this many seconds (or 200ms, 2m), and report what was found.
    #[cfg_attr(feature = "clap", arg(long, value_name = "TIME"))]
    pub timeout: Option<Timeout>,

    /// Give up on a puzzle whose nested forcing nets take over N inferences, which bounds memory
    /// [default: 200000]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub limit: Option<usize>,
}

/// How steps are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// A sentence for each.
    #[default]
    Words,
    /// As the forums do: (5=3)r1c2 - (3)r1c5 = (3)r4c5 => r4c2<>5
    Eureka,
}

impl From<Notation> for ninebit_candidates::Notation {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Words => Self::Words,
            Notation::Eureka => Self::Eureka,
        }
    }
}

impl Reasoning {
    /// The options that choose techniques.
    pub(super) fn choices(&self) -> [Given; 2] {
        [("techniques", !self.techniques.is_empty()), ("without", !self.without.is_empty())]
    }

    /// The options that bound the work.
    pub(super) fn bounds(&self) -> [Given; 2] {
        [("timeout", self.timeout.is_some()), ("limit", self.limit.is_some())]
    }

    /// `usual`, with the techniques and the bounds that these options choose.
    pub(super) fn budget(&self, usual: Explainer, setting: &Setting) -> Result<Budget, BadRequest> {
        let resolve = |lists: &[String]| -> Result<Vec<_>, BadRequest> {
            let names = lists.iter().flat_map(|list| list.split(','));
            names.map(|name| setting.technique(&usual, name)).collect()
        };
        let (only, without) = (resolve(&self.techniques)?, resolve(&self.without)?);
        let chosen = if only.is_empty() { Ok(usual) } else { usual.only(only) };
        let mut explainer = chosen.and_then(|it| it.without(without)).map_err(BadRequest::new)?;
        if let Some(limit) = self.limit {
            explainer = explainer.with_limit(limit);
        }
        Ok(Budget { explainer, timeout: self.timeout, setting: setting.clone() })
    }
}

/// Gives each puzzle the same techniques, time and room.
#[derive(Debug)]
pub struct Budget {
    explainer: Explainer,
    timeout: Option<Timeout>,
    pub setting: Setting,
}

impl Budget {
    /// The explainer for one puzzle, whose time starts now.
    pub fn start(&self) -> Cow<'_, Explainer> {
        match self.timeout {
            Some(timeout) => {
                Cow::Owned(self.explainer.clone().with_cancel(self.setting.deadline(timeout)))
            }
            None => Cow::Borrowed(&self.explainer),
        }
    }
}

/// Says which option has cut short the work of `explainer` on `record`.
pub fn name_the_bound(
    explainer: &Explainer,
    record: &Record,
    setting: &Setting,
    sink: &mut impl Sink,
) {
    let option = setting.option(if explainer.is_cancelled() { "timeout" } else { "limit" });
    let text = format_args!("unfinished; a higher {option} goes further");
    sink.tell(Notice::new(NoticeKind::Record(record), text));
}

/// Says that help goes by the digits, if `record` is a game with notes.
pub fn remark_on_notes(record: &Record, setting: &Setting, sink: &mut impl Sink) {
    let game = record.progress().and_then(|_| game_of(record).ok());
    if let Some(remark) = game.and_then(|game| game.remark_on_notes()) {
        let option = setting.option("marks");
        let text = format_args!("{remark} With {option} candidates they count as whole lists.");
        sink.tell(Notice::new(NoticeKind::Run, text));
    }
}

/// The puzzle of `record`, which has these `clues`, as far as its player has come.
pub fn position_of(record: &Record, clues: &Clues) -> Position {
    match record.progress().and_then(|_| game_of(record).ok()) {
        Some(game) => game.position(),
        None => Position::from(Start::from(clues)),
    }
}

/// Gives `add` a row for each of the numbered `steps`, or if there is none, one with the status alone.
pub fn step_rows<'a>(
    status: Status,
    steps: impl Iterator<Item = (usize, &'a Step)>,
    notation: Notation,
    add: &mut dyn FnMut(&[Field<'_>]),
) {
    let list =
        |changed: &[Candidate]| Vec::from_iter(changed.iter().map(Candidate::to_string)).join(" ");
    let mut steps = steps.peekable();
    if steps.peek().is_none() {
        add(&[("status", &status)]);
    }
    for (number, step) in steps {
        add(&[
            ("status", &status),
            ("step", &number),
            ("technique", &step.technique),
            ("place", &list(step.effect.placements())),
            ("remove", &list(step.effect.removals())),
            ("text", &ninebit_candidates::Notation::from(notation).show(step)),
        ]);
    }
}
