//! Reports as plain text.

use std::fmt::{self, Write};

use ninebit_candidates::rating::Rating;
use ninebit_candidates::results::{RateResult, Status};
use ninebit_candidates::{Page, Position};
use ninebit_core::{Grid, Solution, Start};
use ninebit_formats::{Clues, Omission, Record, Writer, printable};
use ninebit_jobs::{Body, Report, Shape, View};

use super::drawing::bare;
use super::format::Format;
use super::page::TextPage;
use super::style::{Audience, Style};

/// Writes `report` in one of the formats that are plain text.
#[inline(always)]
pub fn write<B: Body>(style: &Style, report: &Report<'_, B>, out: &mut Vec<u8>) {
    let has_gaps = style.prints_prose() && style.format != Format::Sukaku
        || style.shape == Shape::Solutions && style.format == Format::Text;
    if has_gaps && report.number > 1 && !report.is_continuation {
        out.push(b'\n');
    }
    // A list of solutions speaks for itself.
    let is_labelled = report.status == Status::Multiple && style.shape != Shape::Solutions;
    let is_line = style.format == Format::Text && style.audience != Audience::OnePuzzle;
    match (report.body.view(), report.record) {
        // These two come by the million.
        (View::Solution(Some(solution)), _) if is_line => {
            out.extend_from_slice(&solution.grid().to_ascii());
            if is_labelled {
                out.extend_from_slice(b"\tmultiple");
            }
            out.push(b'\n');
        }
        (View::Givens(solution), Some(record)) => givens(style, record, solution, out),
        (View::Record, Some(record)) => {
            whole_puzzle(style, record, record.answer().and_then(Result::ok).as_ref(), out);
        }
        (View::Marked(_, solution), Some(record)) if style.format != Format::Grid => {
            whole_puzzle(style, record, solution, out);
        }
        (View::Refusal(cause), Some(record)) => {
            style.writer.refusal(record, report.status.name(), cause, out);
        }
        // Memory takes any text.
        _ => _ = on_page(style, report, is_labelled, &mut TextPage::new(style, out)),
    }
}

fn on_page<B: Body>(
    style: &Style,
    report: &Report<'_, B>,
    is_labelled: bool,
    page: &mut TextPage<'_>,
) -> fmt::Result {
    let (status, clues) = (report.status, report.record.and_then(|it| it.puzzle.as_ref().ok()));
    match report.body.view() {
        View::Solution(solution) if style.audience == Audience::OnePuzzle => {
            solution_on_screen(clues, solution, status, page)
        }
        View::Solution(Some(solution)) => {
            page.framed(solution.grid())?;
            if is_labelled { writeln!(page, "{status}\n") } else { writeln!(page) }
        }
        View::Solution(None) if style.format == Format::Grid => writeln!(page, "{status}\n"),
        View::Solution(None) => writeln!(page, "{status}"),
        View::Rating(result) => rating(style, report.record, result, page),
        View::Marked(position, solution) => {
            page.pencil_grid(position)?;
            writeln!(page)?;
            solution.map_or(Ok(()), |grid| page.framed(grid).and_then(|()| writeln!(page)))
        }
        View::Table(Some(end)) if style.format == Format::Sukaku => {
            writeln!(page, "{}", end.marks())
        }
        View::Table(None) if style.format == Format::Sukaku => writeln!(page, "{status}"),
        _ => report.body.write_text(page),
    }
}

/// Writes the givens of `record`, and then any `answer`.
#[inline(always)]
fn givens(style: &Style, record: &Record, answer: Option<&Grid>, out: &mut Vec<u8>) {
    match &record.puzzle {
        Ok(clues) if style.format == Format::Grid && style.screen_width.is_some() => {
            givens_on_screen(style, clues, answer, out);
        }
        _ => style.warn_of(style.writer.puzzle(record, answer, out)),
    }
}

fn givens_on_screen(style: &Style, clues: &Clues, answer: Option<&Grid>, out: &mut Vec<u8>) {
    let mut page = TextPage::new(style, out);
    for grid in [Some(&clues.givens()), answer].into_iter().flatten() {
        // Memory takes any text.
        let _ = page.framed(grid).and_then(|()| writeln!(page));
    }
    style.warn_of(clues.only_givens().is_none().then_some(Omission::Marks));
}

/// As [`givens`] does, except that a line has 729 characters if pencil marks define the puzzle.
fn whole_puzzle(style: &Style, record: &Record, answer: Option<&Grid>, out: &mut Vec<u8>) {
    if style.format == Format::Text && matches!(record.puzzle, Ok(Clues::Marks(_))) {
        Writer::new(ninebit_formats::Format::Sukaku).puzzle(record, answer, out);
    } else {
        givens(style, record, answer, out);
    }
}

fn solution_on_screen(
    clues: Option<&Clues>,
    solution: Option<&Solution>,
    status: Status,
    page: &mut TextPage<'_>,
) -> fmt::Result {
    match (clues, solution) {
        (Some(clues), Some(solution)) if status != Status::Multiple => {
            page.picture(&bare(clues, Some(solution.grid())))
        }
        _ => diagnosis(clues, status, page),
    }
}

fn rating(
    style: &Style,
    record: Option<&Record>,
    result: &RateResult,
    page: &mut TextPage<'_>,
) -> fmt::Result {
    let clues = record.and_then(|record| record.puzzle.as_ref().ok());
    if style.audience == Audience::OnePuzzle {
        return match result.in_words() {
            Some(words) => page.write_str(&words),
            None => diagnosis(clues, result.status, page),
        };
    }
    let is_for_a_program = style.format == Format::Text && style.audience == Audience::Any;
    if let Some(clues) = clues {
        write!(page, "{clues}{}", if is_for_a_program { '\t' } else { ' ' })?;
    }
    match result.rating {
        Some(Rating { er, ep, ed, .. }) if style.format == Format::Serate => {
            write!(page, "ED={er}/{ep}/{ed}")?;
            match record.and_then(Record::name) {
                Some(name) => writeln!(page, " {}", printable(&name.text())),
                None => writeln!(page),
            }
        }
        _ if style.audience == Audience::ManyPuzzles => write!(page, "{result:#}"),
        _ => write!(page, "{result}"),
    }
}

/// The verdict on a puzzle that does not have exactly one solution, with its likely typo.
fn diagnosis(clues: Option<&Clues>, status: Status, page: &mut TextPage<'_>) -> fmt::Result {
    writeln!(page, "{status}")?;
    let Some(diagnosis) = clues.and_then(|clues| Position::from(Start::from(clues)).diagnose())
    else {
        return Ok(());
    };
    let scene = diagnosis.brief_scene();
    page.picture(&scene)?;
    writeln!(page, "{}", scene.text())
}
