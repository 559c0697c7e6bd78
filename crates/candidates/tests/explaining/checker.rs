//! Every kind of step passes the checker, and none does once it is corrupted.

use std::collections::BTreeSet;

use fastrand::Rng;
use ninebit_candidates::rating::Rater;
use ninebit_candidates::{
    Candidate, Claim, Effect, Evidence, Illustrated, Position, Premise, Role, Step,
};
use ninebit_core::{Cell, Digit, DigitSet, Grid, Unit};
use serde_json::{Value, json};

use crate::cases::{self, only, steps};

const RATED: &str = include_str!("../../../../fixtures/ratings.tsv");

#[track_caller]
pub fn assert_proven(position: &Position, step: &Step) {
    assert_eq!(Claim::new(position, step).check(position), Ok(()), "{step}\n{}", position.marks());
}

/// The first step of each technique of the explainer and of the scale, and some custom ones.
fn samples() -> Vec<(Position, Step)> {
    let first = |(name, position)| (position, only(name).next_step(&position).unwrap());
    let (mut all, mut seen): (Vec<_>, _) = (cases::all().map(first).collect(), BTreeSet::new());
    for row in RATED.lines().skip(1) {
        let grid: Grid = row[..81].parse().unwrap();
        let mut position = Position::from(&grid);
        for step in Rater::new().path(&grid).map(|rated| rated.step) {
            let before = position;
            position.apply(&step.effect);
            all.extend(seen.insert((step.technique, kind(&step))).then_some((before, step)));
        }
    }
    let (position, mut step) = first(("pointing", cases::of("pointing")));
    let Evidence::LockedCandidates { digit, base, cells, .. } = step.evidence else { panic!() };
    let candidates = Vec::from_iter(Candidate::across(cells, digit));
    for evidence in [
        Illustrated::new("").with_premise(Premise::Digit { digit, unit: base }).into(),
        Illustrated::new("").with_unit(base).with_role(Role::On, candidates).into(),
    ] {
        step.evidence = evidence;
        all.push((position, step.clone()));
    }
    all
}

fn kind(step: &Step) -> String {
    serde_json::to_value(&step.evidence).unwrap()["kind"].to_string()
}

/// The step as `ninebit explain` writes it.
fn stated(position: &Position, step: &Step) -> Value {
    let mut json = serde_json::to_value(step).unwrap();
    json["premises"] = json!(step.premises(position));
    json
}

fn verdict(position: &Position, json: &Value) -> Result<(), String> {
    let claim = serde_json::from_value::<Claim>(json.clone()).map_err(|error| error.to_string())?;
    claim.check(position).map_err(|error| error.to_string())
}

#[test]
fn every_kind_of_step_needs_all_its_premises_and_proves_no_more() {
    let mut kinds = BTreeSet::new();
    for (position, step) in samples() {
        kinds.insert(kind(&step));
        assert_eq!(verdict(&position, &stated(&position, &step)), Ok(()), "{step}");
        let (claim, solution) = (Claim::new(&position, &step), position.solution().unwrap());
        let assert_rejected = |what: &str, corrupt: &dyn Fn(&mut Claim)| {
            let mut claim = claim.clone();
            corrupt(&mut claim);
            assert!(claim.check(&position).is_err(), "{what}: {step}");
        };
        let given = position.givens().filled().first().unwrap();
        for index in 0..claim.premises.len() {
            assert_rejected("dropped", &|claim| _ = claim.premises.remove(index));
            assert_rejected("moved", &|claim| {
                claim.premises[index] = Premise::Cell { cell: given }
            });
        }
        for other in position.open(position.blanks(), DigitSet::ALL).step_by(7) {
            match solution[other.cell] == other.digit {
                true => assert_rejected("extra removal", &|claim| claim.remove.push(other)),
                false => assert_rejected("extra placement", &|claim| claim.place.push(other)),
            }
        }
        assert_rejected("reversed", &|it| std::mem::swap(&mut it.place, &mut it.remove));
        let mut after = position;
        claim.apply(&mut after);
        assert!(claim.check(&after).is_err(), "taken twice: {step}");
    }
    assert_eq!(kinds.len(), 27);
}

#[test]
fn premises_are_the_patterns_own() {
    let premises = |name| {
        let (position, text) = (cases::of(name), |premise: &Premise| premise.to_string());
        let step = only(name).next_step(&position).unwrap();
        format!(
            "{name}: {}\n",
            Vec::from_iter(step.premises(&position).iter().map(text)).join(", ")
        )
    };
    let names =
        ["hidden-single", "naked-pair", "hidden-pair", "x-wing", "w-wing", "unique-rectangle-4"];
    insta::assert_snapshot!(names.map(premises).concat());
}

#[test]
fn a_net_is_followed_inference_by_inference() {
    for name in ["nishio", "forcing-chain", "forcing-net", "nested-forcing-net"] {
        let position = cases::of(name);
        let json = stated(&position, &only(name).next_step(&position).unwrap());
        let assert_rejected = |pointer: &str, corrupt: &dyn Fn(&mut Value)| {
            let mut json = json.clone();
            corrupt(json.pointer_mut(&format!("/evidence/branches{pointer}")).unwrap());
            assert!(verdict(&position, &json).is_err(), "{name}: {pointer}");
        };
        let pop = |list: &mut Value| _ = list.as_array_mut().unwrap().pop();
        assert_rejected("", &pop);
        assert_rejected("/0", &pop);
        for at in 1..json["evidence"]["branches"][0].as_array().unwrap().len() {
            assert_rejected(&format!("/0/{at}/holds"), &|it| *it = json!(*it == false));
            assert_rejected(&format!("/0/{at}/parents"), &|it| *it = json!([at]));
            assert_rejected(&format!("/0/{at}/cause"), &|it| *it = json!({"kind": "assumed"}));
            assert_rejected(&format!("/0/{at}/cause"), &|it| *it = json!({"kind": "obvious"}));
        }
    }
}

#[test]
fn a_uniqueness_step_needs_a_pattern_that_is_deadly() {
    let position = cases::of("unique-rectangle-1");
    let json = stated(&position, &only("unique-rectangle-1").next_step(&position).unwrap());
    let with = |key: &str, value: Value| {
        let mut json = json.clone();
        json["evidence"][key] = value;
        verdict(&position, &json).unwrap_err()
    };
    assert!(with("kind", json!("trust-me")).starts_with("its premises do not show"));
    assert!(with("digits", json!([1, 2, 3])).contains("two digits"));
    assert!(
        with("cells", json!([json["evidence"]["cells"][0]])).contains("1 of its pattern's cells")
    );
    assert!(
        with("cells", json!([position.givens().filled().first()])).contains("the puzzle fixes")
    );
    assert!(with("kind", json!("grave")).contains("but for its extras"));
}

#[test]
fn what_it_does_not_know_is_rejected() {
    let position = cases::of("naked-single");
    let json = stated(&position, &only("naked-single").next_step(&position).unwrap());
    let cell = &json["premises"][0]["cell"];
    assert_eq!(
        verdict(&position, &json!({"place": json["place"], "premises": [{"cell": cell}]})),
        Ok(())
    );
    for premises in
        [json!(null), json!([]), json!([{"magic": 1}]), json!([{"cell": cell, "digit": 1}])]
    {
        assert!(
            verdict(&position, &json!({"place": json["place"], "premises": premises})).is_err()
        );
    }
    assert!(verdict(&position, &json!({"premises": json["premises"]})).is_err());
}

#[test]
fn no_premises_prove_what_is_false() {
    let (position, rng) = (cases::of("aic"), &mut Rng::with_seed(1));
    let (solution, mut step) =
        (position.solution().unwrap(), steps(&only("aic"), &position).remove(0));
    let open = Vec::from_iter(position.open(position.blanks(), DigitSet::ALL));
    let mut proven = 0;
    for _ in 0..400 {
        let target = *rng.choice(&open).unwrap();
        step.effect = Effect::Remove(vec![target]);
        let mut claim = Claim::new(&position, &step);
        claim.premises = Vec::from_iter((0..rng.usize(..300)).map(|_| match rng.u8(..4) {
            0 => Premise::Cell { cell: Cell::ALL[rng.usize(..81)] },
            _ => Premise::Digit {
                digit: Digit::ALL[rng.usize(..9)],
                unit: Unit::ALL[rng.usize(..27)],
            },
        }));
        if claim.check(&position).is_ok() {
            assert_ne!(solution[target.cell], target.digit);
            proven += 1;
        }
    }
    assert!(proven > 40, "{proven}");
}
