//! The candidate report, and its passes.

use std::fmt;

use ninebit_core::{Cell, Puzzle};

use super::soundness::Stop;
use super::{ResultRecord, Status};
use crate::explain::pass::Pass;
use crate::model::names;
use crate::phrases::counted;
use crate::report::CellMasks;
use crate::search::patterns::singles;
use crate::{Candidate, Explainer, Page, Position, Scene};

const SINGLES: &str = "Cells with one candidate: ";

/// The result of `ninebit candidates`: a table of candidates, and perhaps another after each pass.
///
/// Its status rests on no search. It is `Conflict`, `Invalid`, `Unfinished` if the passes leave a
/// blank, or else `Listed`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CandidatesResult {
    /// `None` if the puzzle could not be read.
    pub(super) start: Option<Box<Position>>,
    error: Option<String>,
    pub(super) passes: Option<Vec<Pass>>,
    stopped: Option<Stop>,
    /// The command line whose `explain` the conclusion may point to.
    program: Option<String>,
    pub(super) has_masks: bool,
    /// The cell whose masks are shown.
    pub(super) cell: Option<Cell>,
    has_conclusion: bool,
}

impl CandidatesResult {
    /// The techniques that passes usually take, for [`Explainer::only`].
    pub const PASS_TECHNIQUES: &[&str] = &[names::NAKED_SINGLE, names::NAKED_PAIR];

    /// The nine-bit table of `start`.
    pub fn new(start: &Position) -> Self {
        let conflict = Puzzle::try_from(*start.grid()).err();
        Self::plain(Some(Box::new(*start)), conflict.map(|conflict| conflict.to_string()))
    }

    fn plain(start: Option<Box<Position>>, error: Option<String>) -> Self {
        Self {
            start,
            error,
            passes: None,
            stopped: None,
            has_masks: false,
            cell: None,
            program: None,
            has_conclusion: true,
        }
    }

    /// Goes on through the [passes](Explainer::passes) of `explainer`, unless digits clash.
    #[must_use]
    pub fn with_passes(self, explainer: &Explainer) -> Self {
        let Some(start) = self.start.as_ref().filter(|_| self.error.is_none()) else { return self };
        let (passes, has_stopped) = Pass::list(start, explainer);
        Self { passes: Some(passes), stopped: has_stopped.then(|| Stop::of(explainer)), ..self }
    }

    /// Whether the passes were cancelled or reached the explainer's limit.
    pub fn has_stopped(&self) -> bool {
        self.stopped.is_some()
    }

    /// With `true`, the 27 masks of the rows, columns and boxes follow each table.
    #[must_use]
    pub fn with_masks(self, has_masks: bool) -> Self {
        Self { has_masks, ..self }
    }

    /// Has each table followed by the masks of the row, column and box of `cell`, and their AND.
    #[must_use]
    pub fn with_cell(self, cell: Option<Cell>) -> Self {
        Self { cell, ..self }
    }

    /// Where the passes get stuck, has the conclusion point to the `explain` command of `program`.
    #[must_use]
    pub fn with_program(self, program: &str) -> Self {
        Self { program: Some(program.into()), ..self }
    }

    /// With `false`, nothing follows the last table.
    #[must_use]
    pub fn with_conclusion(self, has_conclusion: bool) -> Self {
        Self { has_conclusion, ..self }
    }

    /// The position of the last table, unless the puzzle could not be read.
    pub fn end(&self) -> Option<&Position> {
        self.passes.iter().flatten().last().map(|pass| &pass.end).or(self.start.as_deref())
    }

    /// A picture of each pass, and one of the last table.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let passes = (1..).zip(self.passes()).map(|(number, (start, pass))| {
            let heading = format!("Pass {number}: {}", pass.title());
            Scene::of_steps(start, pass.steps(start).iter())
                .with_caption(heading, lines_of(start, pass).join("\n"))
        });
        passes.chain(self.end().map(|end| {
            let (heading, text, cells) = match Puzzle::try_from(*end.grid()) {
                Ok(_) => match self.cell {
                    Some(cell) => {
                        ("Candidates", CellMasks(end, cell).to_string(), cell.peers().with(cell))
                    }
                    None => ("Candidates", self.conclusion(end), end.cells_with(1)),
                },
                Err(clash) => {
                    let text = format!("Two digits clash: {clash}.");
                    ("Check the puzzle", text, clash.cells.into_iter().collect())
                }
            };
            Scene::new(end).with_caption(heading, text).pointing_at(cells)
        }))
    }

    /// Writes the first table, each pass with the table after it, and the conclusion.
    ///
    /// # Errors
    ///
    /// If the page takes no more text.
    pub fn write_to(&self, page: &mut dyn Page) -> fmt::Result {
        let (Some(start), Some(end)) = (&self.start, self.end()) else {
            return writeln!(page, "{}", Status::Invalid);
        };
        self.write_table(start, page)?;
        let (mut was_placing, mut technique, mut name) = (true, "", String::new());
        for (number, (start, pass)) in (1..).zip(self.passes()) {
            let is_placing = start.blanks() != pass.end.blanks();
            if was_placing && !is_placing {
                let left = counted(start.blanks().len(), "blank");
                let kind = if start.cells_with(1).is_empty() { "Naked" } else { "Hidden" };
                writeln!(page, "\n{kind} singles run out with {left} left.")?;
            }
            was_placing = is_placing;
            if technique != pass.technique() {
                (technique, name) = (pass.technique(), pass.title());
            }
            if let Some(singles) = pass.naked_singles(start) {
                writeln!(page, "\nPass {number}, {name}: {}\n", List(singles))?;
            } else {
                let lines = lines_of(start, pass);
                let gap = if lines.len() == 1 { " " } else { "\n  " };
                writeln!(page, "\nPass {number}, {name}:{gap}{}\n", lines.join(gap))?;
            }
            self.write_table(&pass.end, page)?;
        }
        match (self.has_conclusion, &self.passes) {
            (false, _) => Ok(()),
            (true, None) => writeln!(page, "\n{SINGLES}{}", List(singles::naked(end))),
            (true, Some(_)) => writeln!(page, "\n{}", self.conclusion(end)),
        }
    }

    /// Each pass, with the position before it.
    pub(super) fn passes(&self) -> impl Iterator<Item = (&Position, &Pass)> {
        let passes = self.passes.iter().flatten();
        self.start.as_deref().into_iter().chain(passes.clone().map(|pass| &pass.end)).zip(passes)
    }

    pub(super) fn has_blanks_left(&self) -> bool {
        self.end().is_some_and(|end| !end.blanks().is_empty())
    }

    /// What stands below the last table, which is of `end`.
    fn conclusion(&self, end: &Position) -> String {
        let Some(passes) = &self.passes else {
            return format!("{SINGLES}{}", List(singles::naked(end)));
        };
        let count = counted(passes.len(), "pass");
        let is_first_use = |index: usize, pass: &Pass| {
            passes[..index].iter().all(|earlier| earlier.technique() != pass.technique())
        };
        let firsts = passes.iter().enumerate().filter(|&(index, pass)| is_first_use(index, pass));
        let used = Vec::from_iter(firsts.map(|(_, pass)| pass.title())).join(", ");
        let using = if used.is_empty() { used } else { format!(" ({used})") };
        let left = counted(end.blanks().len(), "blank");
        if end.blanks().is_empty() {
            return format!("Solved in {count}{using}.");
        }
        if let Some(stop) = self.stopped {
            let verb = if stop == Stop::Cancelled { "Cancelled" } else { "Gave up" };
            return format!("{verb} after {count}{using}, with {left} left.");
        }
        let (why, what_explain_does) = match ninebit_core::count(&end.marks(), 2) {
            0 => ("It has no solution", "shows why"),
            1 => ("It needs more techniques", "has them"),
            _ => ("It has more than one solution", "shows where"),
        };
        let stuck = format!("Stuck after {count}{using}, with {left} left. {why}");
        match &self.program {
            Some(program) => format!("{stuck}: `{program} explain` {what_explain_does}."),
            None => format!("{stuck}."),
        }
    }

    fn write_table(&self, position: &Position, page: &mut dyn Page) -> fmt::Result {
        page.table(position)?;
        if self.has_masks {
            writeln!(page, "\nDigits missing from each unit:")?;
            page.unit_masks(position)?;
        }
        self.cell.map_or(Ok(()), |cell| write!(page, "\n{}", CellMasks(position, cell)))
    }
}

/// A sentence for each step. Naked singles can be read off the table, and need only a list.
fn lines_of(start: &Position, pass: &Pass) -> Vec<String> {
    match pass.naked_singles(start) {
        Some(singles) => vec![List(singles).to_string()],
        None => pass.steps(start).iter().map(ToString::to_string).collect(),
    }
}

/// Candidates with commas between them, or `none`.
struct List<I>(I);

impl<I: Iterator<Item = Candidate> + Clone> fmt::Display for List<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut candidates = self.0.clone();
        let Some(first) = candidates.next() else { return f.write_str("none") };
        first.fmt(f)?;
        candidates.try_for_each(|candidate| f.write_str(", ").and_then(|()| candidate.fmt(f)))
    }
}

impl ResultRecord for CandidatesResult {
    fn invalid(cause: &str) -> Self {
        Self::plain(None, Some(cause.into()))
    }

    fn status(&self) -> Status {
        match self {
            Self { start: None, .. } => Status::Invalid,
            Self { error: Some(_), .. } => Status::Conflict,
            Self { passes: Some(_), .. } if self.has_blanks_left() => Status::Unfinished,
            _ => Status::Listed,
        }
    }

    fn cause(&self) -> Option<String> {
        self.error.clone()
    }
}

impl fmt::Display for CandidatesResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}
