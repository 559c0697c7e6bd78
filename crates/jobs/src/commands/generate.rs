//! `generate`

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::{ControlFlow, Range};
use std::path::PathBuf;

use ninebit_candidates::rating::{Grade, Minutes, Rater, Score};
use ninebit_candidates::results::GenerateResult;
use ninebit_candidates::{
    DifficultyFilter, Explainer, GradedGenerator, ImpossibleFilter, Position,
};
use ninebit_core::{Cell, Generated, Marks, Puzzle, Recipe, Symmetry};
use ninebit_formats::Record;
use serde::{Deserialize, Serialize, Serializer};

use super::canon::solution_form_of;
use super::searching::Searching;
use crate::{
    BadRequest, Body, Field, Input, Job, Notice, NoticeKind, Outcome, Pace, Pattern, Plan, Portion,
    Report, Request, Seed, Setting, Shape, Sink, Span, Timeout, View,
};

/// Make puzzles that have exactly one solution.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "GenerateOptions"))]
#[serde(default)]
pub struct Generate {
    /// Make N puzzles.
    #[cfg_attr(feature = "clap", arg(short = 'n', long, value_name = "N", default_value_t = Self::default().count))]
    pub count: u64,

    /// Leave out the first N puzzles of the seed, at no cost, to split or resume a job.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t))]
    pub skip: u64,

    /// Repeat the results of an earlier run, on any machine: a number, or a date such as 2026-12-25
    /// [default: a new seed, which is shown]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    pub seed: Option<Seed>,

    /// Take clues in the groups of this symmetry.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", default_value_t, value_parser = crate::values::symmetry_parser()))]
    pub symmetry: Symmetry,

    /// The number of clues, such as 24, 22..26, ..23 or 30..
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    pub clues: Option<Span<usize>>,

    /// Make each number of clues in that range as likely as any other.
    #[cfg_attr(feature = "clap", arg(long))]
    pub spread: bool,

    /// Put the clues where this has `x` or 1-9, and not `.` or 0: 81 cells, or a file of them.
    #[cfg_attr(feature = "clap", arg(long, value_name = "CELLS", allow_hyphen_values = true))]
    pub pattern: Option<Pattern>,

    /// Insist on minimal puzzles, however long that takes.
    #[cfg_attr(feature = "clap", arg(long))]
    pub minimal: bool,

    /// Only this grade: easy, medium, hard, expert or extreme. A range such as easy..hard works too.
    #[cfg_attr(feature = "clap", arg(long))]
    pub grade: Option<Span<Grade>>,

    /// Only puzzles that take a typical player so many minutes, such as 8..12, ..5 or 30..
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    pub minutes: Option<Span<Minutes>>,

    /// Make each puzzle a little harder than the one before, over the minutes, ratings or grades that
    /// are asked for [default range: easy..expert]
    #[cfg_attr(feature = "clap", arg(long))]
    pub ramp: bool,

    /// Only these ER ratings, such as 4.2, 7..8 or 9..
    #[cfg_attr(feature = "clap", arg(long, value_name = "A..B"))]
    pub rating: Option<Span<Score>>,

    /// Only puzzles where the simpler techniques get stuck without this technique or family.
    #[cfg_attr(feature = "clap", arg(long, value_name = "TECHNIQUE"))]
    pub requires: Option<String>,

    /// Give the position in which that technique is the next step, with its pencil marks.
    #[cfg_attr(feature = "clap", arg(long))]
    pub drill: bool,

    /// Leave out the puzzles in FILE and all whose solutions are equivalent to theirs, and make others
    /// in their place. Give it once for each file.
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE"))]
    #[cfg_attr(feature = "typescript", tsify(type = "string | string[]"))]
    #[serde(deserialize_with = "crate::values::one_or_many")]
    pub exclude: Vec<PathBuf>,

    /// Give each puzzle's solution too.
    #[cfg_attr(feature = "clap", arg(long))]
    pub with_solution: bool,

    /// Stop after this many seconds (or 200ms, 2m), and keep the puzzles found.
    #[cfg_attr(feature = "clap", arg(long, value_name = "TIME"))]
    pub timeout: Option<Timeout>,

    /// How to search.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub searching: Searching,
}

impl Default for Generate {
    fn default() -> Self {
        Self {
            count: 1,
            skip: 0,
            seed: None,
            symmetry: Symmetry::None,
            clues: None,
            spread: false,
            pattern: None,
            minimal: false,
            grade: None,
            minutes: None,
            ramp: false,
            rating: None,
            requires: None,
            drill: false,
            exclude: Vec::new(),
            with_solution: false,
            timeout: None,
            searching: Searching::default(),
        }
    }
}

/// A [`Generate`] that has been checked.
#[derive(Debug)]
pub struct GenerateJob {
    request: Generate,
    setting: Setting,
    seed: Seed,
    generator: GradedGenerator,
    /// The canonical forms of the solutions that are to be left out.
    excluded: HashSet<Puzzle>,
}

impl Request for Generate {
    type Job = GenerateJob;
    const SHAPE: Shape = Shape::Puzzles;
    const HAS_INPUT: bool = false;

    fn check(&self, setting: &Setting) -> Result<GenerateJob, BadRequest> {
        setting.require(("skip", self.skip > 0), ("seed", self.seed.is_some()))?;
        setting.require(("spread", self.spread), ("clues", self.clues.is_some()))?;
        setting.require(("drill", self.drill), ("requires", self.requires.is_some()))?;
        setting.exclude(("grade", self.grade.is_some()), ("rating", self.rating.is_some()))?;
        if self.skip.checked_add(self.count).is_none() {
            let (skip, count) = (setting.option("skip"), setting.option("count"));
            return Err(BadRequest::new(format_args!(
                "{skip} and {count} add up to more than 2^64 - 1"
            )));
        }
        let seed = self.seed.unwrap_or_else(Seed::drawn);
        let (recipe, filter) = (self.recipe(), self.filter(setting)?);
        let generator = match self.ramp {
            true => GradedGenerator::ramped(recipe, filter, seed.0, self.skip + self.count),
            false => GradedGenerator::new(recipe, filter, seed.0),
        };
        let mut generator =
            generator.map_err(BadRequest::new)?.with_solver(self.searching.solver(setting)?);
        if let Some(token) = &setting.cancel {
            generator = generator.with_cancel(token.clone());
        }
        let (request, setting) = (self.clone(), setting.clone());
        Ok(GenerateJob { request, setting, seed, generator, excluded: HashSet::new() })
    }
}

impl Generate {
    fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::new()
            .with_symmetry(self.symmetry)
            .with_minimal(self.minimal)
            .with_spread(self.spread);
        if let Some(clues) = self.clues {
            recipe = recipe.with_clues(clues.within(0..=Cell::ALL.len()));
        }
        if let Some(Pattern(cells)) = self.pattern {
            recipe = recipe.with_pattern(cells);
        }
        recipe
    }

    fn filter(&self, setting: &Setting) -> Result<DifficultyFilter, BadRequest> {
        let explainer = setting.explainer();
        let required =
            self.requires.as_ref().map(|name| setting.technique(&explainer, name)).transpose()?;
        self.filter_for(&explainer, required).map_err(BadRequest::new)
    }

    fn filter_for(
        &self,
        explainer: &Explainer,
        required: Option<&str>,
    ) -> Result<DifficultyFilter, ImpossibleFilter> {
        let ratings = self.rating.map(|span| span.within(Score::MIN..=Score::MAX));
        let mut filter = DifficultyFilter::for_explainer(explainer, ratings, required)?;
        if let Some(span) = self.grade {
            filter = filter.with_grades(span.within(Grade::Easy..=Grade::Extreme))?;
        } else if self.ramp && self.rating.is_none() && self.minutes.is_none() {
            filter = filter.with_grades(Grade::Easy..=Grade::Expert)?;
        }
        if let Some(span) = self.minutes {
            filter = filter.with_minutes(span.within(Minutes::MIN..=Minutes::MAX))?;
        }
        if self.drill { filter.for_drills() } else { Ok(filter) }
    }

    fn asks_for_difficulty(&self) -> bool {
        self.grade.is_some() || self.rating.is_some() || self.minutes.is_some() || self.ramp
    }
}

impl GenerateJob {
    /// The seed of its series, whether that was given or drawn.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The numbers of the puzzles that it is to make.
    pub fn indices(&self) -> Range<u64> {
        self.request.skip..self.request.skip + self.request.count
    }

    /// How long it may take in all.
    pub fn timeout(&self) -> Option<Timeout> {
        self.request.timeout
    }

    /// What makes its puzzles, for a frontend that shares them among threads and minds the time.
    pub fn generator(&self) -> GradedGenerator {
        self.generator.clone().excluding(self.excluded.iter().copied())
    }

    /// What makes its puzzles until its time is up. That time starts now.
    pub fn timed_generator(&self) -> GradedGenerator {
        match self.request.timeout {
            Some(timeout) => self.generator().with_cancel(self.setting.deadline(timeout)),
            None => self.generator(),
        }
    }

    /// How many puzzles to ask of a [timed generator](Self::timed_generator) at once. Those that are
    /// asked for together are lost together when the time is up.
    pub fn batch_len(&self) -> usize {
        if self.request.timeout.is_some() { 1 } else { self.generator.batch_len() }
    }

    /// Reports a puzzle that its generator has made.
    pub fn report(&self, generated: &Generated, sink: &mut impl Sink) -> ControlFlow<()> {
        let mut result = GenerateResult::new(generated, self.request.with_solution);
        let (mut record, mut marked) = (Record::new(*generated.puzzle.grid()), None);
        if self.request.drill
            && let Some((position, step)) = self.generator.filter().drill(&generated.puzzle)
        {
            result.drill = Some(step.technique);
            marked = Some(position).filter(|it| Marks::from(it.grid()) != it.marks());
            record = match marked {
                Some(position) => Record::new(position.marks()),
                None => Record::new(*position.grid()),
            };
        }
        let body = Made {
            result,
            to_rate: self.request.asks_for_difficulty().then_some(&generated.puzzle),
            marked: marked.as_ref(),
        };
        // A run that goes on from an earlier one also goes on with its numbers.
        sink.take(Report::new(generated.attempt.index + 1, &record, &body))
    }

    /// What to say when it has stopped for this reason, after `made` of its puzzles.
    pub fn how_to_go_on(&self, reason: impl Display, made: u64) -> String {
        let Generate { count, skip, .. } = self.request;
        let [seed_option, skip_option] = ["seed", "skip"].map(|name| self.setting.option(name));
        let count_option = if self.setting.program.is_some() { "-n" } else { "`count`" };
        format!(
            "{reason} with {made} of {count} puzzles; to go on, use {seed_option} {} {skip_option} {} {count_option} {}",
            self.seed,
            skip + made,
            count - made
        )
    }
}

impl Job for GenerateJob {
    fn plan(&self) -> Plan {
        let headings: &[&str] = match (self.request.with_solution, self.request.drill) {
            (false, false) => &["index", "clues"],
            (true, false) => &["index", "clues", "solution"],
            (false, true) => &["index", "clues", "drill"],
            (true, true) => &["index", "clues", "solution", "drill"],
        };
        let drawn_seed = self.request.seed.is_none().then_some(self.seed.0);
        Plan {
            input: Input::Nothing,
            drawn_seed,
            ..Plan::new(Shape::Puzzles, headings, Pace::InOrder)
        }
    }

    fn references(&self) -> &[PathBuf] {
        &self.request.exclude
    }

    fn refer(&mut self, portion: Portion<'_>, sink: &mut impl Sink) {
        for (record, form) in
            portion.records.iter().zip(self.setting.map(portion.records, solution_form_of))
        {
            match form {
                Ok(form) => self.excluded.extend(form),
                Err(refusal) => sink.tell(refusal.notice(record)),
            }
        }
    }

    fn finish(&self, sink: &mut impl Sink) -> ControlFlow<()> {
        let (generator, Range { start, end }) = (self.timed_generator(), self.indices());
        for first in (start..end).step_by(self.batch_len()) {
            let last = end.min(first.saturating_add(self.batch_len() as u64));
            let Ok(puzzles) = generator.generate(first..last) else {
                let text = self.how_to_go_on("out of time", first - start);
                sink.tell(Notice::new(NoticeKind::Run, text).with_outcome(Outcome::Negative));
                return ControlFlow::Break(());
            };
            puzzles.iter().try_for_each(|generated| self.report(generated, sink))?;
        }
        ControlFlow::Continue(())
    }
}

struct Made<'a> {
    result: GenerateResult,
    /// The puzzle, if its JSON is to have its rating. No other form is worth the time.
    to_rate: Option<&'a Puzzle>,
    /// The position of a drill, if it needs its pencil marks.
    marked: Option<&'a Position>,
}

impl Serialize for Made<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_rate.and_then(|puzzle| Rater::new().rate_unique(puzzle).ok()) {
            Some(rating) => self.result.with_rating(rating).serialize(serializer),
            None => self.result.serialize(serializer),
        }
    }
}

impl Body for Made<'_> {
    fn view(&self) -> View<'_> {
        let solution = self.result.solution.as_ref().map(|solution| solution.grid());
        match self.marked {
            Some(position) => View::Marked(position, solution),
            None => View::Givens(solution),
        }
    }

    fn rows(&self, add: &mut dyn FnMut(&[Field<'_>])) {
        let GenerateResult { index, clues, solution, drill, .. } = &self.result;
        let mut fields: Vec<Field<'_>> = vec![("index", index), ("clues", clues)];
        if let Some(solution) = solution {
            fields.push(("solution", solution));
        }
        if let Some(drill) = drill {
            fields.push(("drill", drill));
        }
        add(&fields);
    }
}
