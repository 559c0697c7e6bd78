use std::collections::HashSet;

use ninebit_candidates::course::{self, CHAPTERS};
use ninebit_candidates::results::{Lesson, TechniqueList};
use ninebit_candidates::{Candidate, Explainer, Role};
use ninebit_core::{DigitSet, canonical_solution};

use crate::cases::{only, steps};

#[test]
fn every_technique_has_an_example_and_practice() {
    for entry in TechniqueList::new(&Explainer::new()).entries {
        let lesson = Lesson::new(entry.name).unwrap();
        // The large fish take too long unoptimised to try them all.
        let count = if entry.default { 4 } else { 1 };
        for drill in (0..count).map(|number| lesson.practice(number)).chain([lesson.example()]) {
            assert_eq!(drill.position().diagnose(), None, "{}", entry.name);
            let step =
                drill.steps().first().unwrap_or_else(|| panic!("{} has no step", entry.name));
            assert_eq!(step.technique, entry.name);
            let changed = step.effect.placements().iter().chain(step.effect.removals());
            assert!(changed.take(1).all(|&candidate| drill.judge(candidate).is_right));
        }
    }
}

#[test]
fn the_usual_techniques_are_the_way_on() {
    for name in
        ["hidden-single", "pointing", "hidden-pair", "x-wing", "xy-wing", "swordfish", "aic"]
    {
        let drill = Lesson::new(name).unwrap().practice(0);
        assert_eq!(Explainer::new().next_step(drill.position()).unwrap().technique, name);
        assert!(!drill.task().contains("simpler"));
    }
    assert!(Lesson::new("dual-two-string-kite").unwrap().practice(0).task().contains("simpler"));
}

#[test]
fn only_what_the_technique_shows_is_right() {
    let drill = Lesson::new("X Wing").unwrap().example();
    let (position, solution) = (drill.position(), drill.position().solution().unwrap());
    for chosen in Candidate::each(position.blanks(), DigitSet::ALL) {
        let judgement = drill.judge(chosen);
        let start = match chosen {
            _ if drill.steps().iter().any(|step| step.effect.removals().contains(&chosen)) => {
                "Right"
            }
            _ if !position.has(chosen) => "r",
            _ if solution[chosen.cell] != chosen.digit => "It is true",
            _ => "The X-wing cannot remove",
        };
        assert!(judgement.text.starts_with(start), "{}", judgement.text);
        assert_eq!(judgement.scenes.len(), usize::from(start == "Right"));
    }
    assert!(Lesson::new("z-wing").is_err());
}

#[test]
fn every_technique_stands_once_in_the_course() {
    let mut listed = course::search("");
    let mut all =
        Vec::from_iter(TechniqueList::new(&Explainer::new()).entries.iter().map(|it| it.name));
    listed.sort_unstable();
    all.sort_unstable();
    assert_eq!(listed, all);
}

#[test]
fn search_knows_the_usual_names() {
    for (query, name) in [
        ("pointing pair", "pointing"),
        ("locked candidates", "pointing"),
        ("box line", "claiming"),
        ("coloring", "colour-trap"),
        ("unique rectangle type 1", "unique-rectangle-1"),
        ("BUG+1", "bug-plus-1"),
        ("2-string kite", "two-string-kite"),
        ("almost locked", "als-xz"),
        ("alternating inference", "aic"),
        ("naked pairs", "naked-pair"),
    ] {
        assert_eq!(course::search(query).first(), Some(&name), "{query}");
    }
}

#[test]
fn a_core_lesson_builds_up_shows_a_true_near_miss_and_has_ten_positions() {
    for chapter in CHAPTERS {
        let (name, lesson) = (chapter.technique, Lesson::new(chapter.technique).unwrap());
        let scenes = lesson.scenes();
        assert!(
            scenes.iter().filter(|it| it.heading().starts_with("The example")).count() >= 2,
            "{name}"
        );

        let miss = scenes.last().unwrap();
        let (roles, solution) = (&miss.diagram().roles, miss.position().solution().unwrap());
        let is_false = |(it, role): (&Candidate, &Role)| match role {
            Role::Removed => solution[it.cell] == it.digit,
            Role::Placed => solution[it.cell] != it.digit,
            _ => false,
        };
        assert!(roles.iter().any(is_false), "{name}");

        let form =
            |number| canonical_solution(&lesson.practice(number).position().solution().unwrap());
        assert_eq!(HashSet::<_>::from_iter((0..10).map(form)).len(), 10, "{name}");
    }
}

#[test]
fn practice_takes_every_removal_of_a_shorter_kind_of_chain() {
    for (name, shorter) in [("xy-chain", "xy-wing"), ("aic", "xy-chain"), ("forcing-net", "aic")] {
        for drill in (0..6).map(|number| Lesson::new(name).unwrap().practice(number)) {
            for step in steps(&only(shorter), drill.position()) {
                assert!(
                    step.effect.removals().iter().all(|&it| drill.judge(it).is_right),
                    "{name}: {step}"
                );
            }
        }
    }
}
