//! An explanation as a numbered list with a summary.

use ninebit_candidates::rating::{Rater, Score};
use ninebit_candidates::report::PencilGrid;
use ninebit_candidates::{Explainer, Explanation, Position, Step};

use crate::commands::shared::prose::{counted, in_prose, step_line};
use crate::output::Answers;
use crate::pictures::Scene;
use crate::pictures::terminal::Painter;

pub struct Walk {
    pub explanation: Explanation,
    /// One for each step, if the steps come from the rating scale.
    scores: Vec<Score>,
    /// The techniques that were used, simplest first.
    used: Vec<&'static str>,
    /// The number of the one step to show, with no summary.
    only: Option<usize>,
}

pub struct Stage<'a> {
    number: usize,
    position: Position,
    pub step: &'a Step,
    pub score: Option<&'a Score>,
}

impl Walk {
    pub fn simplest(explainer: &Explainer, start: &Position) -> Self {
        let explanation = explainer.explain(start);
        let names = explainer.techniques().map(|technique| technique.name());
        let used = names
            .filter(|&name| explanation.steps.iter().any(|step| step.technique == name))
            .collect();
        Self { explanation, scores: Vec::new(), used, only: None }
    }

    pub fn rated(start: &Position) -> Self {
        let path = Rater::new().path(&start.puzzle());
        let (mut explanation, mut scores, mut scored) =
            (Explanation::new(path.position()), Vec::new(), Vec::new());
        for rated in path {
            scores.push(rated.score);
            scored.push((rated.score, rated.step.technique));
            explanation.push(rated.step);
        }
        scored.sort_unstable();
        let mut used = Vec::new();
        for (_, name) in scored {
            if !used.contains(&name) {
                used.push(name);
            }
        }
        Self { explanation, scores, used, only: None }
    }

    pub fn show_only(&mut self, number: usize) -> Result<(), String> {
        self.only = Some(number);
        match self.explanation.steps.len() {
            count if count < number => Err(format!(
                "there is no step {number}: the explanation has {}",
                counted(count, "step")
            )),
            _ => Ok(()),
        }
    }

    /// The steps to show.
    pub fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        let all = (1..).zip(self.explanation.walk());
        let shown = all.filter(|&(number, _)| self.only.is_none_or(|only| only == number));
        shown.map(|(number, (position, step))| Stage {
            number,
            position,
            step,
            score: self.scores.get(number - 1),
        })
    }

    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let steps = self.stages().map(|Stage { number, position, step, score }| {
            let score = score.map(|score| format!(" ({score})")).unwrap_or_default();
            let heading = format!(
                "Step {number} of {}: {}{score}",
                self.explanation.steps.len(),
                in_prose(step.technique)
            );
            Scene::of_step(&position, heading, step)
        });
        steps.chain(
            self.only
                .is_none()
                .then(|| Scene::plain(&self.explanation.end, self.verdict(), self.tally())),
        )
    }

    /// Prints the sentences, each with its picture if there is a painter.
    pub fn print(&self, painter: Option<Painter>, out: &mut Answers) {
        for Stage { number, position, step, score } in self.stages() {
            let score = score.map(|score| format!("{score} ")).unwrap_or_default();
            writeln!(out, "{number:3}. {score}{}", step_line(step).replace('\n', "\n     "));
            if let Some(painter) = painter {
                writeln!(out, "{}", painter.draw(&Scene::of_step(&position, "", step)));
            }
        }
        if self.only.is_some() {
            return;
        }
        let Explanation { steps, end, .. } = &self.explanation;
        if painter.is_none() && !steps.is_empty() {
            writeln!(out);
        }
        if self.explanation.is_solved() {
            writeln!(out, "{}: {}", self.verdict(), end.grid());
        } else {
            write!(
                out,
                "{}: none of the chosen techniques applies here.\n{}",
                self.verdict(),
                PencilGrid(end)
            );
        }
        write!(out, "{}", self.tally());
    }

    fn verdict(&self) -> String {
        let steps = counted(self.explanation.steps.len(), "step");
        match self.explanation.end.blanks().len() {
            0 => format!("Solved in {steps}"),
            blanks => format!("Stuck after {steps}, with {} left", counted(blanks, "blank")),
        }
    }

    /// How often each technique was used, as whole lines.
    fn tally(&self) -> String {
        let uses =
            |name| self.explanation.steps.iter().filter(|step| step.technique == name).count();
        let lines: String =
            self.used.iter().map(|&name| format!("{:4} {name}\n", uses(name))).collect();
        if lines.is_empty() { lines } else { format!("Techniques used:\n{lines}") }
    }
}
