//! The JSON of every kind of evidence. Programs rely on it, so the snapshot may only gain fields.

use std::collections::{BTreeMap, BTreeSet};

use ninebit_candidates::rating::Rater;
use ninebit_candidates::{Candidate, Illustrated, Role, Step};
use ninebit_core::{Grid, Unit};
use serde_json::Value;

use crate::cases::{self, only, steps};

const RATED: &str = include_str!("../../../../fixtures/ratings.tsv");

/// The steps of every technique's case, those of the rated paths, and a custom one.
pub fn many_steps() -> Vec<Step> {
    let of_case = |(name, position)| steps(&only(name), &position);
    let mut all: Vec<_> = cases::all().flat_map(of_case).collect();
    for row in RATED.lines().skip(1) {
        all.extend(Rater::new().path(&row[..81].parse::<Grid>().unwrap()).map(|rated| rated.step));
    }
    let mut custom = all[0].clone();
    let candidates: Vec<Candidate> = custom.effect.placements().into();
    custom.evidence = Illustrated::new("we say so")
        .with_unit(Unit::ALL[0])
        .with_role(Role::Pattern, candidates)
        .into();
    all.push(custom);
    all
}

/// Adds the `kind` of each object in `value`, after the key that the object stands under.
fn collect_kinds(key: &str, value: &Value, kinds: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_kinds(key, item, kinds)),
        Value::Object(fields) => {
            kinds.extend(value["kind"].as_str().map(|kind| format!("{key} {kind}")));
            fields.iter().for_each(|(key, field)| collect_kinds(key, field, kinds));
        }
        _ => {}
    }
}

#[test]
fn every_kind_of_evidence() {
    let mut shortest = BTreeMap::<String, String>::new();
    for step in many_steps() {
        let (json, mut kinds) = (serde_json::to_string(&step).unwrap(), BTreeSet::new());
        collect_kinds("", &serde_json::to_value(&step).unwrap(), &mut kinds);
        for kind in kinds {
            if shortest.get(&kind).is_none_or(|known| json.len() < known.len()) {
                shortest.insert(kind, json.clone());
            }
        }
    }
    let count = |key: &str| shortest.keys().filter(|kind| kind.starts_with(key)).count();
    assert_eq!(["evidence ", "escape ", "links ", "cases ", "cause "].map(count), [27, 4, 3, 4, 4]);
    let text: String = shortest.iter().map(|(kind, json)| format!("{kind}\n{json}\n\n")).collect();
    insta::assert_snapshot!(text);
}
