//! The JSON of the results whose fields are not simply their own.
//!
//! Each has a struct here that is named after it in TypeScript. Fields may be added to these, but
//! none may change or go.

use std::collections::BTreeMap;

use ninebit_core::{Cell, CellSet, DigitSet, Grid, Solution, UnitKind, UnitMasks};
use serde::{Serialize, Serializer};

use super::soundness::{Soundness, Stop};
use super::{
    CandidatesResult, ExplainResult, RateResult, RateSummary, ResultRecord, Status, StepsResult,
};
use crate::play::diagnosis::Shift;
use crate::rating::{Grade, Minutes, Score, Stall, Work};
use crate::search::patterns::singles;
use crate::{Candidate, Evidence, Flaw, Hint, Mistake, Notation, Position, Premise, Step};

/// A step, with the facts that it rests on.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "Step"))]
struct StepFields<'a> {
    technique: &'a str,
    text: String,
    place: &'a [Candidate],
    remove: &'a [Candidate],
    #[cfg_attr(feature = "typescript", tsify(type = "{ kind: string } & Record<string, unknown>"))]
    evidence: &'a Evidence,
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>[]"))]
    premises: Vec<Premise>,
    /// Its place on the rating scale, in the order `se`.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
}

impl<'a> StepFields<'a> {
    fn new(position: &Position, step: &'a Step, notation: Notation) -> Self {
        Self {
            technique: step.technique,
            text: notation.show(step).to_string(),
            place: step.effect.placements(),
            remove: step.effect.removals(),
            evidence: &step.evidence,
            premises: step.premises(position),
            score: None,
        }
    }
}

/// Whether a position could be reasoned about, and if not, what is wrong with it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct SoundnessFields<'a> {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// The cells to check.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suspects: Option<CellSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<[Solution; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>[]"))]
    mistakes: Option<&'a [Mistake]>,
    /// Each change of one given that would leave one solution, the likeliest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    typos: Option<&'a [Candidate]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<&'a [Candidate]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>[]"))]
    shifted: Option<&'a [Shift]>,
}

impl<'a> From<&'a Soundness> for SoundnessFields<'a> {
    fn from(soundness: &'a Soundness) -> Self {
        let (diagnosis, flaw) = (soundness.diagnosis(), soundness.flaw());
        let of_flawed = diagnosis.filter(|_| flaw.is_some());
        Self {
            status: soundness.status(),
            stopped: match soundness {
                Soundness::Stopped(stop) => Some(*stop),
                _ => None,
            },
            error: diagnosis.map(ToString::to_string).or_else(|| soundness.cause()),
            cells: diagnosis.map(|diagnosis| diagnosis.cells()),
            suspects: match flaw {
                Some(Flaw::NoSolution { suspects, .. }) => Some(*suspects),
                _ => None,
            },
            solutions: match flaw {
                Some(Flaw::ManySolutions { solutions, .. }) => Some(*solutions),
                _ => None,
            },
            mistakes: diagnosis.filter(|_| flaw.is_none()).map(|diagnosis| diagnosis.mistakes()),
            typos: of_flawed.map(|diagnosis| diagnosis.typos()),
            dropped: of_flawed.map(|diagnosis| &diagnosis.slips.dropped[..]),
            shifted: of_flawed.map(|diagnosis| &diagnosis.slips.shifted[..]),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ExplainResult"))]
struct ExplainFields<'a> {
    solved: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "Step[]"))]
    steps: Vec<StepFields<'a>>,
    /// The digits after the last step.
    grid: Option<&'a Grid>,
    /// Where the steps start, if not at the start of the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    /// The number of the step, if it is shown alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Option<usize>,
    #[serde(flatten)]
    soundness: SoundnessFields<'a>,
}

impl Serialize for ExplainResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let first = self.listed().next().map(|first| first.position);
        let start = first.or(self.explanation().map(|explanation| explanation.start));
        let steps = self.listed().map(|listed| StepFields {
            score: listed.score,
            ..StepFields::new(&listed.position, listed.step, self.notation)
        });
        let fields = ExplainFields {
            solved: self.is_solved(),
            steps: steps.collect(),
            grid: self.explanation().map(|explanation| explanation.end.grid()),
            position: start.filter(|start| self.has_own_start || !start.is_start()),
            only: self.only,
            soundness: (&self.soundness).into(),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "HintResult"))]
struct HintFields<'a> {
    /// Where to look.
    look: Option<&'a str>,
    /// That of the first step, from level 2 on.
    technique: Option<&'a str>,
    /// The first step, at level 3.
    #[cfg_attr(feature = "typescript", tsify(type = "Step | null"))]
    step: Option<&'a StepFields<'a>>,
    #[cfg_attr(feature = "typescript", tsify(type = "Step[] | null"))]
    steps: Option<&'a [StepFields<'a>]>,
    /// Where the steps start, if not at the start of the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remark: Option<&'a str>,
    /// The answer to a question about one cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
    #[serde(flatten)]
    soundness: SoundnessFields<'a>,
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let steps: Vec<_> = self
            .walk()
            .map(|(position, step)| StepFields::new(&position, step, self.notation))
            .collect();
        let fields = HintFields {
            look: self.look(),
            technique: self.technique(),
            step: steps.first(),
            steps: (!steps.is_empty()).then_some(&steps),
            position: self.start().copied().filter(|start| !steps.is_empty() && !start.is_start()),
            remark: self.remark,
            answer: self.answer(),
            soundness: (&self.soundness).into(),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "StepsResult"))]
struct StepsFields<'a> {
    #[cfg_attr(feature = "typescript", tsify(type = "Step[]"))]
    steps: Vec<StepFields<'a>>,
    /// Tells a checker that no step follows from another.
    alternatives: bool,
    /// Where the steps are open, if not at the start of the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Position>,
    #[serde(flatten)]
    soundness: SoundnessFields<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Stop>,
}

impl Serialize for StepsResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let with_premises =
            |step| Some(StepFields::new(self.position.as_ref()?, step, self.notation));
        let fields = StepsFields {
            steps: self.steps().iter().filter_map(with_premises).collect(),
            alternatives: true,
            position: self.position.filter(|position| !position.is_start()),
            soundness: (&self.soundness).into(),
            stopped: self.stopped,
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CandidatesResult"))]
struct CandidatesFields<'a> {
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "TableFields"))]
    start: Option<TableFields>,
    /// The cells that have one candidate.
    #[serde(skip_serializing_if = "Option::is_none")]
    singles: Option<Vec<Candidate>>,
    /// Whether the passes fill the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<Vec<PassFields<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct TableFields {
    grid: Grid,
    /// The digits that each cell may take, in reading order. A filled cell has none.
    candidates: Vec<DigitSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    masks: Option<MaskFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<CellFields>,
}

/// The masks of the row, the column and the box of one cell, and the AND of the three.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct CellFields {
    name: Cell,
    row: String,
    column: String,
    r#box: String,
    and: String,
}

/// The digits that each unit lacks, as nine bits with that of 9 leftmost.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct MaskFields {
    rows: [String; 9],
    columns: [String; 9],
    boxes: [String; 9],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct PassFields<'a> {
    #[cfg_attr(feature = "typescript", tsify(type = "Step[]"))]
    steps: Vec<StepFields<'a>>,
    #[serde(flatten)]
    end: TableFields,
}

impl Serialize for CandidatesResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = |position: &Position| TableFields {
            grid: *position.grid(),
            candidates: Cell::ALL.map(|cell| position.candidates(cell)).into(),
            masks: self.has_masks.then(|| masks(position.grid())),
            cell: self.cell.map(|cell| masks_of_cell(position.grid(), cell)),
        };
        let steps: Vec<_> = self.passes().map(|(start, pass)| pass.steps(start)).collect();
        let passes = self.passes().zip(&steps).map(|((start, pass), steps)| PassFields {
            steps: steps.iter().map(|step| StepFields::new(start, step, Notation::Words)).collect(),
            end: table(&pass.end),
        });
        let has_passes = self.passes.is_some();
        let fields = CandidatesFields {
            start: self.start.as_deref().map(table),
            singles: self.start.as_ref().map(|start| singles::naked(start).collect()),
            solved: has_passes.then(|| !self.has_blanks_left()),
            passes: has_passes.then(|| passes.collect()),
            error: self.cause(),
        };
        fields.serialize(serializer)
    }
}

fn masks_of_cell(grid: &Grid, cell: Cell) -> CellFields {
    let masks = UnitMasks::from(grid);
    let [row, column, block] = cell.units().map(|unit| format!("{:b}", masks.free(unit)));
    CellFields {
        name: cell,
        row,
        column,
        r#box: block,
        and: format!("{:b}", masks.candidates(cell)),
    }
}

fn masks(grid: &Grid) -> MaskFields {
    let masks = UnitMasks::from(grid);
    let [rows, columns, boxes] =
        UnitKind::ALL.map(|kind| kind.units().map(|unit| format!("{:b}", masks.free(unit))));
    MaskFields { rows, columns, boxes }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RateResult"))]
struct RateFields<'a> {
    status: Status,
    /// The score of the hardest step.
    er: Option<Score>,
    /// The score of the hardest step up to the first digit that is placed.
    ep: Option<Score>,
    /// The score of the first step.
    ed: Option<Score>,
    grade: Option<Grade>,
    technique: Option<&'a str>,
    /// The time that a typical player needs.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    minutes: Option<Minutes>,
    /// The hardest point on the way, unless hidden singles are enough.
    stall: Option<Stall>,
    /// What the minutes are worked out from.
    work: Option<Work>,
    /// What ER is known to reach, if the time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    at_least: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl Serialize for RateResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let effort = self.rating.and_then(|rating| rating.effort);
        let fields = RateFields {
            status: self.status,
            er: self.rating.map(|rating| rating.er),
            ep: self.rating.map(|rating| rating.ep),
            ed: self.rating.map(|rating| rating.ed),
            grade: self.rating.map(|rating| rating.grade()),
            technique: self.rating.and_then(|rating| rating.technique),
            minutes: effort.map(|effort| effort.minutes),
            stall: effort.and_then(|effort| effort.stall),
            work: effort.map(|effort| effort.work),
            at_least: self.at_least,
            error: self.error.as_deref(),
        };
        fields.serialize(serializer)
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "RateSummary"))]
struct SummaryFields {
    puzzles: u64,
    ratings: Vec<RatingCount>,
    #[cfg_attr(feature = "typescript", tsify(type = "Record<Grade, number>"))]
    grades: BTreeMap<Grade, u64>,
    /// How many have no rating, by their status.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    unrated: BTreeMap<&'static str, u64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct RatingCount {
    er: Score,
    count: u64,
}

impl Serialize for RateSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut by_er = BTreeMap::<Score, u64>::new();
        for (er, _, count) in self.rated() {
            *by_er.entry(er).or_default() += count;
        }
        let fields = SummaryFields {
            puzzles: self.total(),
            ratings: by_er.into_iter().map(|(er, count)| RatingCount { er, count }).collect(),
            grades: self.grades().collect(),
            unrated: self.unrated().collect(),
        };
        fields.serialize(serializer)
    }
}
