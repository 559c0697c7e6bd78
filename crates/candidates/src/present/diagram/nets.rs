//! Draws a net one case at a time, with one arrow into each inference. More would bury the grid.

use ninebit_core::CellSet;

use super::marks::Diagram;
use super::sketch::Sketch;
use crate::model::names;
use crate::model::outline::{Case, Choice, End, inner_step, walk};
use crate::{Arrow, Cases, Effect, Forcing, Inference, Position, Role};

/// Each case of `net`, on the grid as the cases around it leave it.
pub fn of_cases(position: &Position, net: &Forcing, effect: &Effect) -> Vec<(Position, Diagram)> {
    let mut pictures = Vec::new();
    walk(&net.outline(), &mut |outer, case| {
        let mut within = *position;
        for told in
            outer.iter().flat_map(|case| [case.assumed].into_iter().chain(case.moves.clone()))
        {
            let (cell, digit) = (told.candidate.cell, told.candidate.digit);
            match (told.holds, inner_step(told)) {
                (true, _) => within.place(cell, digit),
                (false, Some(step)) => within.apply(&step.effect),
                (false, None) => within.remove(cell, digit),
            }
        }
        let diagram = of_case(&within, net, case, outer.is_empty().then_some(effect));
        pictures
            .push((within, Diagram { supposed: position.blanks() - within.blanks(), ..diagram }));
    });
    pictures
}

/// One case, in the `position` in which it starts.
pub fn of_case(
    position: &Position,
    net: &Forcing,
    case: &Case<'_>,
    effect: Option<&Effect>,
) -> Diagram {
    let mut diagram = Diagram::default();
    let mut sketch = Sketch { position, diagram: &mut diagram };
    if let Some(tridagon) = net.tridagon() {
        sketch.pattern_of(names::TRIDAGON, tridagon);
    }
    if let Cases::Unit { unit, .. } = net.cases {
        sketch.diagram.units.push(unit);
    }
    sketch.diagram.assumed = Some((case.assumed.candidate, case.assumed.holds));
    mark(&mut sketch, case.assumed);
    case.moves.iter().for_each(|told| trace(&mut sketch, case, told));
    match &case.end {
        End::Reaches(last) => trace(&mut sketch, case, last),
        End::Dry(last, choice) => run_dry(&mut sketch, case, last, *choice),
        End::Clash(one, other) => {
            sketch.diagram.contradiction = other.iter().chain([one]).map(|it| it.cell).collect();
        }
        End::Split(_, cases) => {
            sketch.mark(cases.iter().map(|case| case.assumed.candidate), Role::Extra);
            sketch.diagram.labels.insert(Role::Extra, "next cases".to_owned());
        }
    }
    effect.into_iter().for_each(|effect| sketch.effect(effect));
    diagram.tidied(position)
}

/// Shows what has taken each option of `choice`, of which `last` was the last.
fn run_dry(sketch: &mut Sketch<'_>, case: &Case<'_>, last: &Inference, choice: Choice) {
    let denial = case.branch.iter().find(|it| it.candidate == last.candidate && !it.holds);
    let options = Vec::from_iter(parents(case, last).chain(denial));
    options.iter().for_each(|gone| trace(sketch, case, gone));
    let cells = options.iter().map(|gone| gone.candidate.cell);
    sketch.diagram.contradiction = cells.collect::<CellSet>() & sketch.position.blanks();
    if let Choice::Unit(unit, _) = choice {
        sketch.diagram.units.push(unit);
    }
}

/// Marks `inference`, and draws the arrows that lead to it from the latest true candidate.
fn trace(sketch: &mut Sketch<'_>, case: &Case<'_>, inference: &Inference) {
    mark(sketch, inference);
    let is_open = |parent: &&Inference| sketch.position.has(parent.candidate);
    let has_arrow = |it: &Inference| inner_step(it).is_none() || it.holds;
    let Some(parent) =
        parents(case, inference).filter(is_open).last().filter(|_| has_arrow(inference))
    else {
        return;
    };
    if !parent.holds && inference.holds {
        trace(sketch, case, parent);
    }
    let arrow =
        Arrow { from: parent.candidate, to: inference.candidate, is_strong: inference.holds };
    if !sketch.diagram.arrows.contains(&arrow) {
        sketch.diagram.arrows.push(arrow);
    }
}

fn mark(sketch: &mut Sketch<'_>, inference: &Inference) {
    sketch.mark([inference.candidate], if inference.holds { Role::On } else { Role::Off });
}

fn parents<'a>(case: &Case<'a>, inference: &Inference) -> impl Iterator<Item = &'a Inference> {
    let branch = case.branch;
    inference.parents.iter().filter_map(move |&parent| branch.get(parent))
}
