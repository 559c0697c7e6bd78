//! Refutes a candidate as a player would try it out: with singles alone, and a split into cases
//! wherever those run out. It is the explainer's last resort, and no part of the rating scale.
//!
//! [`play`] follows one assumption, [`search`] looks for a small tree of them, and [`evidence`]
//! turns that into a step. Where there is a tridagon, its extra candidates are one more choice.

mod evidence;
mod play;
mod search;

use ninebit_core::{CancelToken, DigitSet, Solution};

use super::Allowance;
use super::board::CandidateIndex;
use crate::search::patterns::tridagon::Tridagon;
use crate::{Candidate, Position, Step};
use evidence::Writer;
use play::{Choice, Move, Play};
use search::TrialSearch;

/// A contradiction that removes a candidate, with as many cases as it takes. There always is one if
/// `solution` is the only solution and some cell has two candidates, but it may exceed `allowance`.
pub(crate) fn last_resort(
    position: &Position,
    solution: &Solution,
    cancel: Option<&CancelToken>,
    allowance: &Allowance,
) -> Option<Step> {
    let tridagon = Tridagon::all(position).into_iter().next();
    let extras = tridagon.as_ref().map_or(Vec::new(), marks_of);
    let play = Play::new(position, &extras);
    play.narrow_choices(play.root(), 2).first()?;
    // A move is an inference, and so is each candidate that must go before it.
    let most_moves = allowance.left() / 2;
    let case = TrialSearch::new(Play::new(position, &extras), cancel).opening(solution, most_moves);
    let step =
        case.and_then(|case| Writer { play: &play, tridagon: tridagon.as_ref() }.step(&case));
    match step {
        Some(step) => allowance.spend_on(&step).then_some(step),
        None => {
            allowance.exceed();
            None
        }
    }
}

/// The contradiction that removes `candidate`, if there is one of under `most_moves` moves. Only if it
/// `may_split` does that have any cases.
pub(crate) fn refute(
    position: &Position,
    candidate: Candidate,
    may_split: bool,
    most_moves: usize,
    cancel: Option<&CancelToken>,
) -> Option<Step> {
    let mut search = TrialSearch::new(Play::new(position, &[]), cancel);
    let first = Move { mark: candidate.into(), choice: Choice::Extras };
    let case = if may_split {
        search.with_splits(first, most_moves)?
    } else {
        search.without_split(first)?
    };
    let writer = Writer { play: &Play::new(position, &[]), tridagon: None };
    writer.step(&case).filter(|_| case.length < most_moves)
}

/// A step for each candidate that, with singles, would leave `tridagon` no extra. The shortest is
/// first.
pub(crate) fn tridagon_chains(position: &Position, tridagon: &Tridagon) -> Vec<Step> {
    let extras = marks_of(tridagon);
    let mut search = TrialSearch::new(Play::new(position, &extras), None);
    let assumptions = position.open(position.blanks(), DigitSet::ALL).map(CandidateIndex::from);
    let refute = |mark| search.without_split(Move { mark, choice: Choice::Extras });
    let mut cases = Vec::from_iter(assumptions.filter_map(refute));
    cases.retain(|case| {
        let singles = case.moves.iter().skip(1).map(|single| single.choice);
        singles.chain([case.end]).any(|choice| choice == Choice::Extras)
    });
    cases.sort_by_key(|case| case.length);
    let writer = Writer { play: &Play::new(position, &extras), tridagon: Some(tridagon) };
    cases.iter().filter_map(|case| writer.step(case)).collect()
}

fn marks_of(tridagon: &Tridagon) -> Vec<CandidateIndex> {
    tridagon.extras.iter().map(|&extra| extra.into()).collect()
}
