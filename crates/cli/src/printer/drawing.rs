//! Reports as pictures, pages and links, which are to be looked at or played and not read back.

use ninebit_candidates::{Position, Scene};
use ninebit_core::{Grid, Marks, Start};
use ninebit_formats::{Clues, Link, Record};
use ninebit_jobs::{Body, Report, View};
use ninebit_render::{Figure, html, svg};

use super::edition::Edition;

/// The puzzle of a report as it is drawn.
enum Subject<'a> {
    /// A puzzle, perhaps with its solution filled in.
    Puzzle(&'a Record, &'a Clues, Option<&'a Grid>),
    /// A puzzle that has no result, and the cause.
    Refused(&'a Record, &'a str),
    /// The pictures of the report itself.
    Scenes,
}

impl<'a> Subject<'a> {
    fn of<B: Body>(report: &'a Report<'_, B>) -> Self {
        let Some(record) = report.record else { return Self::Scenes };
        let unfit = report.status.why_unfit().or(report.cause.as_deref());
        let solution = match (report.body.view(), unfit) {
            (View::Refusal(cause), _) | (View::Solution(_), Some(cause)) => {
                return Self::Refused(record, cause);
            }
            (View::Solution(solution), None) => solution.map(|solution| solution.grid()),
            (View::Givens(solution) | View::Marked(_, solution), _) => solution,
            (View::Record, _) => None,
            (View::Text | View::Table(_) | View::Rating(_), _) => return Self::Scenes,
        };
        match &record.puzzle {
            Ok(clues) => Self::Puzzle(record, clues, solution),
            Err(error) => Self::Refused(record, &error.cause),
        }
    }
}

/// An SVG file, after what its name has beyond that of the report's first.
pub type Picture = (&'static str, String);

/// The pictures of `report`. A puzzle that comes with its solution has two in a series, and otherwise
/// just that of its solution.
pub fn pictures<B: Body>(
    report: &Report<'_, B>,
    edition: &Edition,
    is_series: bool,
) -> Vec<Picture> {
    let (record, clues, solution) = match Subject::of(report) {
        Subject::Puzzle(record, clues, solution) => (record, clues, solution),
        Subject::Refused(..) => return Vec::new(),
        Subject::Scenes => return Vec::from_iter(report.body.picture().map(|it| ("", svg(&it)))),
    };
    let issue = edition.issue(report.number, record);
    let (title, [date, grade]) = (issue.title(), issue.notes());
    let figure = |solution| {
        Figure::new(&bare(clues, solution)).with_title(&title).with_notes(&date, &grade).to_string()
    };
    if is_series && solution.is_some() && !matches!(report.body.view(), View::Solution(_)) {
        vec![("", figure(None)), ("-solution", figure(solution))]
    } else {
        vec![("", figure(solution))]
    }
}

/// The address on `site` that plays the puzzle of `report`, with any solution after a comma.
pub fn link<B: Body>(report: &Report<'_, B>, site: &str) -> String {
    let Subject::Puzzle(record, _, solution) = Subject::of(report) else {
        return format!("{}\n", report.status);
    };
    match (Link::of(record), solution) {
        (Ok(link), Some(solution)) => format!("{site}#{link},{solution}\n"),
        (Ok(link), None) => format!("{site}#{link}\n"),
        (Err(_), _) => "invalid\n".into(),
    }
}

/// The part of a page of puzzles that shows `report`.
pub fn puzzle_article<B: Body>(report: &Report<'_, B>) -> String {
    let title = |record: &Record| match (record.name(), record.line) {
        (Some(name), _) => name.text().into(),
        (None, 0) => "Sudoku".into(),
        (None, line) => format!("Line {line}"),
    };
    match Subject::of(report) {
        Subject::Puzzle(record, clues, solution) => {
            let heading = if solution.is_some() { "The solution" } else { "The puzzle" };
            html::puzzle(&title(record), [bare(clues, solution).with_caption(heading, "")])
        }
        Subject::Refused(record, cause) => match &record.puzzle {
            Ok(clues) => {
                html::puzzle(&title(record), [bare(clues, None).with_caption(report.status, cause)])
            }
            Err(_) => html::unreadable_puzzle(&title(record), cause),
        },
        Subject::Scenes => String::new(),
    }
}

/// The scenes of `report` as a part of a page. Those of the first puzzle bring the top of the page,
/// which is named after it.
pub fn scenes_article<B: Body>(report: &Report<'_, B>) -> String {
    let mut scenes = report.body.scenes().peekable();
    let Some(record) = report.record else {
        return if scenes.peek().is_some() {
            html::puzzle(report.body.title(), scenes)
        } else {
            String::new()
        };
    };
    let name = record.name().map(|name| name.text());
    let top = match report.number {
        1 => html::start(name.as_deref().unwrap_or("Sudoku, step by step")),
        _ => String::new(),
    };
    let title = name.unwrap_or_else(|| format!("Puzzle {}", report.number).into());
    top + &match &record.puzzle {
        Ok(_) => html::puzzle(&title, scenes),
        Err(error) => html::unreadable_puzzle(&title, &error.cause),
    }
}

/// The grid, with only such marks as define the puzzle.
pub fn bare(clues: &Clues, answer: Option<&Grid>) -> Scene {
    let start = Position::from(Start::from(clues));
    let position = answer.map_or(start, |answer| start.with_progress(answer, &Marks::ALL));
    Scene::new(&position).showing_candidates(answer.is_none() && clues.only_givens().is_none())
}
