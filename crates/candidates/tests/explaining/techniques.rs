use std::collections::BTreeMap;

use ninebit_candidates::report::PencilGrid;
use ninebit_candidates::{Diagram, Position};
use ninebit_core::{DigitSet, Marks};

use crate::cases::{self, only, steps};
use crate::recheck;

#[test]
fn each_finds_and_words_its_case() {
    let mut families = BTreeMap::<_, String>::new();
    for technique in only("all").techniques() {
        let (name, position) = (technique.name(), cases::of(technique.name()));
        let step = only(name).next_step(&position).unwrap_or_else(|| panic!("no {name}"));
        assert_eq!(step.technique, name);
        *families.entry(technique.family()).or_default() +=
            &format!("{name}\n{}{step:#}\n\n", PencilGrid(&position));
    }
    for (family, text) in families {
        insta::assert_snapshot!(family, text);
    }
}

#[test]
fn every_step_is_sound_and_its_evidence_holds() {
    let quick = only("default").without(["nested-forcing-net"]).unwrap();
    for (index, (name, position)) in cases::all().enumerate() {
        let solution = position.solution().unwrap();
        let mut found = steps(&only(name), &position);
        if index % 5 == 0 {
            found.extend(steps(&quick, &position));
        }
        for step in found {
            let mut after = position;
            after.apply(&step.effect);
            assert!(after != position && after.leads_to(&solution), "{step}");
            recheck::step(&position, &step);
            assert!(
                Diagram::new(&position, [&step]).roles.keys().all(|&marked| position.has(marked)),
                "{step}"
            );
        }
    }
}

#[test]
fn none_panics_on_nonsense() {
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        DigitSet::from_bits_truncate((state >> 40) as u16)
    };
    let explainer =
        only("all").without(["finned-mutant-squirmbag", "finned-mutant-whale"]).unwrap();
    for _ in 0..4 {
        let position = Position::from(&Marks::from_fn(|_| random() & random()));
        for step in steps(&explainer, &position) {
            assert!(step.to_string().ends_with('.'));
            Diagram::new(&position, [&step]);
        }
        let explainer = only("default");
        let end = explainer.explain(&position).end;
        assert_eq!(explainer.next_step(&end), None);
    }
}
