use std::collections::BTreeMap;

use ninebit_candidates::report::PencilGrid;
use ninebit_candidates::{Diagram, Effect, Evidence, Notation, Position, Role, Step};
use ninebit_core::{DigitSet, Marks};

use crate::cases::{self, only, steps};
use crate::checker::assert_proven;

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
fn each_has_a_eureka_form() {
    let line = |(name, position): (&str, Position)| {
        format!("{name}: {:#}\n", Notation::Eureka.show(&only(name).next_step(&position).unwrap()))
    };
    insta::assert_snapshot!(cases::all().map(line).collect::<String>());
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
            assert_proven(&position, &step);
            assert_names_and_marks_its_effect(&position, &step);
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
        let found = steps(&explainer, &position);
        assert!(!found.is_empty());
        for step in found {
            assert_names_and_marks_its_effect(&position, &step);
        }
        for (before, step) in only("default").explain(&position).walk() {
            assert_names_and_marks_its_effect(&before, step);
        }
    }
}

#[test]
fn evidence_that_a_caller_has_mangled_is_still_worded_and_drawn() {
    for (name, position) in cases::all() {
        let found = only(name).next_step(&position).unwrap();
        for len in [0, 1, 3] {
            let mut step = found.clone();
            mangle(&mut step.evidence, len);
            for effect in [found.effect.clone(), Effect::Place(vec![]), Effect::Remove(vec![])] {
                step.effect = effect;
                assert_marks_its_effect(&position, &step);
                // Wording it must not panic, and the layout must change only the white space.
                for shown in [Notation::Words.show(&step), Notation::Eureka.show(&step)] {
                    let (on_lines, on_one) = (format!("{shown:#}"), shown.to_string());
                    assert!(
                        on_lines.split_whitespace().eq(on_one.split_whitespace()),
                        "{on_lines}"
                    );
                }
            }
        }
    }
}

#[track_caller]
fn assert_names_and_marks_its_effect(position: &Position, step: &Step) {
    let text = step.to_string();
    let mut changed = step.effect.placements().iter().chain(step.effect.removals());
    assert!(changed.all(|changed| text.contains(&changed.cell.to_string())), "{text}");
    assert_marks_its_effect(position, step);
    assert!(text.split(". ").all(|sentence| sentence.split(' ').count() <= 40), "{text}");
    let (parts, words) = (Diagram::new(position, [step]).parts, text.to_lowercase());
    assert!(
        parts.iter().all(|part| words.contains(&part.name.to_lowercase())),
        "{parts:?}: {text}"
    );
}

/// The picture marks exactly the step's effect as placed or removed, and nothing that is gone.
#[track_caller]
pub fn assert_marks_its_effect(position: &Position, step: &Step) {
    let roles = Diagram::new(position, [step]).roles;
    let with = |role| Vec::from_iter(roles.iter().filter(|(_, r)| **r == role).map(|(&c, _)| c));
    assert_eq!(
        [with(Role::Placed), with(Role::Removed)],
        [step.effect.placements(), step.effect.removals()]
    );
    assert!(roles.keys().all(|&marked| position.has(marked)), "{step}");
}

/// Cuts every list down to `len`, and points parents out of range.
fn mangle(evidence: &mut Evidence, len: usize) {
    match evidence {
        Evidence::NakedSubset(set) | Evidence::HiddenSubset(set) => {
            set.cells = set.cells.iter().take(len).collect()
        }
        Evidence::SueDeCoq { line, .. } => line.cells = line.cells.iter().take(len).collect(),
        Evidence::Fish { base, .. } => base.truncate(len),
        Evidence::Colouring { clusters, .. } => clusters.truncate(len),
        Evidence::RemotePair { cells, .. } => cells.truncate(len),
        Evidence::Blossom { petals, .. } => petals.truncate(len),
        Evidence::Rectangle { extras, .. } | Evidence::Grave { extras, .. } => extras.truncate(len),
        Evidence::Several { parts, .. } => parts.truncate(len),
        Evidence::Chain(chain) => chain.nodes.truncate(len),
        Evidence::Forcing(forcing) => {
            for branch in &mut forcing.branches {
                branch.drain(..branch.len().saturating_sub(len));
                branch.iter_mut().for_each(|inference| inference.parents.insert(0, usize::MAX));
            }
        }
        _ => {}
    }
}
