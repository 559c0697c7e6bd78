//! Short explanations.

use ninebit_candidates::{Claim, Explainer, Explanation, Position};
use ninebit_core::{CancelToken, Grid};

use crate::cases::{HARD, only, start};
use crate::checker::assert_proven;
use crate::custom::with_scout;

const RATED: &str = include_str!("../../../../fixtures/ratings.tsv");

/// Puzzles from all over the scale, below the nested nets.
fn starts() -> impl Iterator<Item = Position> {
    let rows = RATED
        .lines()
        .skip(1)
        .filter(|row| row[82..].split('\t').next().unwrap().parse::<f64>().unwrap() < 8.6);
    rows.step_by(2).map(|row| Position::from(&row[..81].parse::<Grid>().unwrap()))
}

/// Whether the other steps still hold and fill the grid without the one at `skipped`.
fn can_do_without(explanation: &Explanation, claims: &[Claim], skipped: usize) -> bool {
    let mut position = explanation.start;
    for (_, claim) in claims.iter().enumerate().filter(|(index, _)| *index != skipped) {
        if claim.check(&position).is_err() {
            return false;
        }
        claim.apply(&mut position);
    }
    position.blanks().is_empty()
}

#[test]
fn it_is_proven_and_no_harder_and_needs_its_steps() {
    let explainer = Explainer::new();
    let names = Vec::from_iter(explainer.techniques().map(|technique| technique.name()));
    let hardest = |it: &Explanation| {
        names.iter().rposition(|&name| it.steps.iter().any(|step| step.technique == name))
    };
    let removing = |it: &Explanation| {
        it.steps.iter().filter(|step| step.effect.placements().is_empty()).count()
    };
    let (mut before, mut after, mut needless) = (0, 0, 0);
    for start in starts() {
        let (simplest, short) = (explainer.explain(&start), explainer.explain_short(&start));
        assert!(short.is_solved() && hardest(&short) <= hardest(&simplest));
        short.walk().for_each(|(position, step)| assert_proven(&position, step));
        let claims =
            Vec::from_iter(short.walk().map(|(position, step)| Claim::new(&position, step)));
        needless +=
            (0..claims.len()).filter(|&index| can_do_without(&short, &claims, index)).count();
        (before, after) = (before + removing(&simplest), after + removing(&short));
    }
    assert!(before > 100 && after * 10 < before * 6, "{after} of {before}");
    assert_eq!(needless, 0);
}

#[test]
fn it_is_the_same_every_time() {
    let start = starts().last().unwrap();
    assert_eq!(Explainer::new().explain_short(&start), Explainer::new().explain_short(&start));
}

#[test]
fn it_takes_custom_steps_whose_premises_prove_nothing() {
    let explainer = with_scout().only(["singles", "scout"]).unwrap();
    let start = starts().find(|start| !only("singles").explain(start).is_solved()).unwrap();
    let short = explainer.explain_short(&start);
    assert_eq!(short.end.grid(), start.solution().unwrap().grid());
    assert!(short.steps.iter().any(|step| step.technique == "scout"));
}

#[test]
fn one_that_cannot_finish_goes_as_far_as_the_simplest() {
    let (singles, stuck) = (only("singles"), starts().last().unwrap());
    assert!(singles.explain_short(&stuck).is_stuck());
    assert_eq!(singles.explain_short(&stuck), singles.explain(&stuck));
    let token = CancelToken::new();
    token.cancel();
    assert!(Explainer::new().with_cancel(token).explain_short(&start(HARD)).is_cancelled());
}
