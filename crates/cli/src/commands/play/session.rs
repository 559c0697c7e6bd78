//! One game at a terminal: what each order does, and what is said in reply.

use std::fmt::{self, Write};

use ninebit_candidates::report::CellMasks;
use ninebit_candidates::{Explainer, Game, Hint, HintLevel, Page, Question, Scene, phrases};
use ninebit_core::{Cell, DigitSet, MarkKind};
use ninebit_render::terminal;

use super::order::{HELP, Order, View};
use crate::printer::TextPage;

pub struct Session {
    pub game: Game,
    view: View,
    explainer: Explainer,
    /// The latest hint, with what it answers and how much of it has been told. A move ends it.
    hint: Option<(Option<Question>, HintLevel, Hint)>,
}

impl Session {
    pub fn new(game: Game, view: View, explainer: Explainer) -> Self {
        Self { game, view, explainer, hint: None }
    }

    /// Carries out `order`, unless it is about the file or the end, and writes the reply.
    pub fn obey(&mut self, order: &Order, page: &mut TextPage<'_>) -> fmt::Result {
        let game = &mut self.game;
        let (has_changed, why_not) = match *order {
            Order::Place(cell, _) | Order::Erase(cell) | Order::Note(cell, _)
                if game.givens().get(cell).is_some() =>
            {
                return writeln!(page, "{cell} is a given, and stays as it is.");
            }
            Order::Place(cell, digit) => (game.place(cell, digit), "That digit is there already."),
            Order::Erase(cell) => (game.erase(cell), "There is nothing to erase there."),
            Order::Note(cell, digits) => {
                (self.note(cell, digits), "That cell is filled. Erase its digit first.")
            }
            Order::Fill => (self.fill(), "The candidates are all there already."),
            Order::Undo => (game.undo(), "There is no move to undo."),
            Order::Redo => (game.redo(), "There is no move to redo."),
            Order::Apply => match &self.hint {
                Some((_, HintLevel::Step, hint)) => (
                    game.apply_all(hint.steps().iter().map(|it| &it.effect)),
                    "That hint has no step.",
                ),
                _ => (false, "Type hint until it shows its steps, and then apply."),
            },
            Order::Show(view) => {
                self.view = view.unwrap_or(self.view);
                return self.show(page);
            }
            Order::ShowCell(cell) => return write!(page, "{}", CellMasks(&game.position(), cell)),
            Order::Check => return self.check(page),
            Order::Hint(question) => return self.hint(question, page),
            Order::Help => return page.write_str(HELP),
            Order::Save(_) | Order::Quit => return Ok(()),
        };
        if !has_changed {
            return writeln!(page, "{why_not}");
        }
        self.hint = None;
        self.show(page)
    }

    fn note(&mut self, cell: Cell, digits: DigitSet) -> bool {
        self.show_marks();
        let (kind, marks) = match self.game.candidates(cell) {
            DigitSet::EMPTY => (MarkKind::Notes, self.game.notes(cell)),
            candidates => (MarkKind::Candidates, candidates),
        };
        self.game.set_marks(cell, kind, marks ^ digits)
    }

    fn fill(&mut self) -> bool {
        self.show_marks();
        self.game.fill_marks()
    }

    /// A mark that did not show would seem to be lost.
    fn show_marks(&mut self) {
        self.view = View::Marks;
    }

    fn show(&self, page: &mut TextPage<'_>) -> fmt::Result {
        let (game, position) = (&self.game, self.game.position());
        match self.view {
            View::Grid => page.picture(&Scene::new(&position).showing_candidates(false))?,
            View::Marks => page.lines(&terminal::players_grid(game))?,
            View::Masks => page.table(&position)?,
        }
        if game.is_won() {
            writeln!(page, "Solved. Every row, column and box is right.")
        } else if !game.clashes().is_empty() {
            writeln!(page, "The digits in {} clash.", phrases::and(game.clashes()))
        } else {
            Ok(())
        }
    }

    fn check(&self, page: &mut TextPage<'_>) -> fmt::Result {
        match self.game.diagnose() {
            Some(diagnosis) => writeln!(page, "{diagnosis}"),
            None => writeln!(page, "No mistakes so far."),
        }
    }

    /// Tells one more stage of the hint. Why a cell is not some digit is told at once.
    fn hint(&mut self, question: Option<Question>, page: &mut TextPage<'_>) -> fmt::Result {
        let (question, level, hint) = match self.hint.take() {
            Some((asked, level, hint)) if question.is_none() || question == asked => (
                asked,
                if level == HintLevel::Look { HintLevel::Technique } else { HintLevel::Step },
                hint,
            ),
            _ => {
                let level = if matches!(question, Some(Question::WhyNot(_))) {
                    HintLevel::Step
                } else {
                    HintLevel::Look
                };
                let hint = match question {
                    Some(question) => Hint::answering(&self.explainer, &self.game, question, level),
                    None => Hint::new(&self.explainer, &self.game, level),
                };
                (question, level, hint)
            }
        };
        let hint = hint.with_level(level);
        hint.write_to(page)?;
        match (hint.look(), level) {
            (None, _) => {}
            (_, HintLevel::Step) => writeln!(page, "Type apply to have that done for you.")?,
            _ => writeln!(page, "Type hint again for more.")?,
        }
        self.hint = Some((question, level, hint.without_remark()));
        Ok(())
    }
}
