//! The report for programs.

use ninebit_candidates::{Candidate, Position, Step};
use ninebit_core::{Cell, DigitSet, Grid, UnitKind, UnitMasks};
use serde::Serialize;

use super::Report;

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    start: Option<Table>,
    #[serde(skip_serializing_if = "Option::is_none")]
    singles: Option<Vec<Candidate>>,
    #[serde(flatten)]
    passes: Option<Passes<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Table {
    grid: Grid,
    candidates: Vec<DigitSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    masks: Option<Masks>,
}

#[derive(Serialize)]
struct Masks {
    rows: [String; 9],
    columns: [String; 9],
    boxes: [String; 9],
}

#[derive(Serialize)]
struct Passes<'a> {
    solved: bool,
    passes: Vec<Pass<'a>>,
}

#[derive(Serialize)]
struct Pass<'a> {
    steps: &'a [Step],
    #[serde(flatten)]
    end: Table,
}

pub fn object(report: Option<&Report>, with_masks: bool, error: Option<String>) -> impl Serialize {
    let table = |position: &Position| Table {
        grid: *position.grid(),
        candidates: Cell::ALL.map(|cell| position.candidates(cell)).into(),
        masks: with_masks.then(|| masks(position.grid())),
    };
    let passes = report.and_then(|report| {
        let passes = report.passes.as_ref()?.iter();
        Some(Passes {
            solved: report.end().blanks().is_empty(),
            passes: passes.map(|pass| Pass { steps: &pass.steps, end: table(&pass.end) }).collect(),
        })
    });
    let start = report.map(|report| table(&report.start));
    Object { start, singles: report.map(Report::singles), passes, error }
}

fn masks(grid: &Grid) -> Masks {
    let masks = UnitMasks::from(grid);
    let [rows, columns, boxes] =
        UnitKind::ALL.map(|kind| kind.units().map(|unit| format!("{:b}", masks.free(unit))));
    Masks { rows, columns, boxes }
}
