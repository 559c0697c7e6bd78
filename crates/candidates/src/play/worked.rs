//! The pictures of a lesson: an example that is built up, and a near miss.

use std::ops::ControlFlow;

use ninebit_core::{CellSet, DigitSet, Marks, Solution, Unit};

use crate::model::names;
use crate::phrases::{and, claim};
use crate::search::techniques::row_of;
use crate::{
    Candidate, Diagram, Effect, Evidence, Explainer, Position, Premise, Role, Scene, Step,
};

/// `step` one sentence at a time. A net is too long for that, and has a picture for each case.
pub fn build_up(position: &Position, step: &Step) -> Vec<Scene> {
    let cases = Scene::of_cases(position, step);
    match (&step.evidence, step.effect.placements(), &cases[..]) {
        (_, &[placed], [whole]) if step.is_single() => {
            build_up_single(position, step, placed, whole)
        }
        (Evidence::Forcing(_), _, [_, _, ..]) => cases,
        _ => cases.iter().flat_map(Scene::frames).collect(),
    }
}

/// A single has just one sentence, so this adds what a beginner has to look at first.
fn build_up_single(
    position: &Position,
    step: &Step,
    Candidate { cell, digit }: Candidate,
    whole: &Scene,
) -> Vec<Scene> {
    let frame = |diagram, text: String| {
        Scene::drawn(position, diagram)
            .showing_candidates(false)
            .with_caption(whole.heading(), text)
    };
    let seen = |cells: CellSet| {
        and(position
            .grid()
            .digits()
            .filter(|it| cells.contains(it.0))
            .map(|it| it.1)
            .collect::<DigitSet>())
    };
    let mut frames = match step.evidence {
        Evidence::LastCell { unit } => {
            let outlined = Diagram { units: vec![unit], ..Diagram::default() };
            vec![frame(
                outlined,
                format!("Look at {unit}. It has {}, and one blank.", seen(unit.cells())),
            )]
        }
        Evidence::HiddenSingle { unit } => {
            let outlined = Diagram { units: vec![unit], ..Diagram::default() };
            let blocked = Diagram { blocks: whole.diagram().blocks.clone(), ..outlined.clone() };
            let blockers = and(blocked.blocks.iter().map(|(blocker, _)| blocker));
            vec![
                frame(
                    outlined,
                    format!(
                        "Look at {unit}. It has no {digit} yet, so one of its blanks must be {digit}."
                    ),
                ),
                frame(
                    blocked,
                    format!("All its blanks but one see a {digit} already, in {blockers}."),
                ),
            ]
        }
        _ => {
            let chosen = Diagram { cells: CellSet::only(cell), ..Diagram::default() };
            let outlined = Diagram { units: cell.units().into(), ..chosen.clone() };
            vec![
                frame(chosen, format!("Look at {cell}, and ask which digits it can take.")),
                frame(
                    outlined,
                    format!(
                        "Its row, its column and its box have {} between them.",
                        seen(cell.peers())
                    ),
                ),
            ]
        }
    };
    frames.push(whole.clone());
    frames
}

/// A pattern of `technique` that fails by one candidate in `position`, and whose conclusion is false.
///
/// Any step that appears once a true candidate is taken away, and that contradicts the solution, is one.
pub fn near_miss(technique: &'static str, position: &Position) -> Option<Scene> {
    let (row, solution) = (row_of(technique)?, position.solution().ok()?);
    let is_true = |candidate: &Candidate| solution[candidate.cell] == candidate.digit;
    if technique == names::FULL_HOUSE {
        return two_blanks(position, &solution);
    }
    let mut misses = Vec::new();
    for spoiler in position.blanks().iter().map(|cell| Candidate::new(cell, solution[cell])) {
        let mut without = *position;
        without.remove(spoiler.cell, spoiler.digit);
        let _ = Explainer::find_unchecked(&row, &without, &mut |step| {
            let wrong = match &step.effect {
                Effect::Place(placed) => {
                    placed.iter().find(|it| !is_true(it)).map(|&it| (it, true))
                }
                Effect::Remove(removed) => {
                    removed.iter().find(|it| is_true(it)).map(|&it| (it, false))
                }
            };
            let Some(wrong) = wrong else { return ControlFlow::Continue(()) };
            misses.extend(describe(position, &without, &step, spoiler, wrong));
            ControlFlow::Break(())
        });
    }
    misses.into_iter().min_by_key(|scene| scene.diagram().roles.len())
}

/// `position` with each candidate put back in turn that no filled cell rules out.
pub fn with_one_more_candidate(position: &Position) -> Vec<Position> {
    let with_marks =
        |marks: &Marks| Position::from(&position.puzzle()).with_progress(position.grid(), marks);
    let allowed = with_marks(&Marks::ALL);
    let removed = allowed.open(position.blanks(), DigitSet::ALL).filter(|&it| !position.has(it));
    let put_back = |Candidate { cell, digit }| {
        let mut marks = position.marks();
        marks[cell].insert(digit);
        with_marks(&marks)
    };
    removed.map(put_back).collect()
}

/// A unit that is not yet a full house, with the wrong one of its two digits in a blank.
fn two_blanks(position: &Position, solution: &Solution) -> Option<Scene> {
    Unit::ALL.into_iter().find_map(|unit| {
        let [one, other] = Vec::from_iter(unit.cells() & position.blanks())[..] else { return None };
        let wrong = Some(Candidate::new(one, solution[other])).filter(|&it| position.has(it))?;
        let mut diagram = Diagram { units: vec![unit], cells: CellSet::only(one).with(other), ..Diagram::default() };
        diagram.roles.insert(wrong, Role::Placed);
        diagram.labels.insert(Role::Placed, "does not follow".into());
        let text = format!("Here {unit} lacks a {}, but it could go in {one} or {other}. In the solution, it is in {other}.", wrong.digit);
        Some(Scene::drawn(position, diagram).with_caption("A near miss", text))
    })
}

/// `step` holds only `without` the `spoiler`. It would give the `wrong` candidate as true, or as false.
fn describe(
    position: &Position,
    without: &Position,
    step: &Step,
    spoiler: Candidate,
    (wrong, holds): (Candidate, bool),
) -> Option<Scene> {
    let Candidate { cell, digit } = spoiler;
    let flaw = step.premises(without).into_iter().find_map(|premise| match premise {
        Premise::Cell { cell: own } if own == cell => Some(format!("{cell} can also be {digit}")),
        Premise::Digit { digit: own, unit } if own == digit && unit.cells().contains(cell) => {
            Some(format!("{unit} has another place for {digit}, in {cell}"))
        }
        _ => None,
    })?;
    let mut diagram = Diagram::new(without, [step]);
    diagram.roles.retain(|&candidate, role| *role < Role::Removed || candidate == wrong);
    diagram
        .roles
        .values_mut()
        .filter(|role| **role == Role::Extra)
        .for_each(|role| *role = Role::Pattern);
    diagram.roles.insert(spoiler, Role::Extra);
    diagram.labels.insert(Role::Extra, "spoils it".into());
    diagram
        .labels
        .insert(if holds { Role::Placed } else { Role::Removed }, "does not follow".into());
    let truth = if holds {
        format!("{cell} is {digit}")
    } else {
        format!("{cell} is {digit} and {}", claim(wrong, true))
    };
    let text = format!(
        "Here it may seem that {}. But {flaw}, so that does not follow. In the solution, {truth}.",
        claim(wrong, holds)
    );
    Some(Scene::drawn(position, diagram).with_caption("A near miss", text))
}
