//! `ninebit verify --steps`

use serde_json::{Value, json};

use crate::support::{case, fixture, ninebit};

fn explained(args: &[&str]) -> String {
    ninebit(&[&["explain", "--format", "json"], args].concat(), "").stdout
}

/// The exit code, and the one standing that the tally counts.
fn standing(json: &str) -> (i32, String) {
    let run = ninebit(&["verify", "--steps"], json);
    let counts = run.stdout.lines().last().unwrap().split(", ").skip(1);
    let counted = Vec::from_iter(counts.filter_map(|count| count.strip_suffix(": 1")));
    (run.code, counted[0].into())
}

#[test]
fn all_that_is_printed_about_a_sound_position_passes() {
    let expert = "fixtures/expert.txt";
    let game = format!(":0000:x:{}:::", fixture("expert.txt").trim().replacen('.', "+5", 1));
    let runs: [(&[&str], &str); 10] = [
        (&["explain", expert], "good"),
        (&["explain", expert, "--order", "simplest"], "good"),
        (&["explain", expert, "--order", "se"], "good"),
        (&["explain", "fixtures/faults/se-marks.txt", "--order", "se"], "good"),
        (&["hint", &game], "good"),
        (&["steps", &game, "--without", "forcing"], "good"),
        (&["steps", expert, "--without", "forcing"], "good"),
        (&["explain", expert, "--step", "1"], "assumed"),
        (&["explain", expert, "--step", "31"], "assumed"),
        (&["explain", &game, "--position"], "assumed"),
    ];
    for (args, expected) in runs {
        let json = ninebit(&[args, &["--format", "json"]].concat(), "").stdout;
        assert_eq!(standing(&json), (0, expected.into()), "{args:?}");
    }
}

#[test]
fn what_is_not_proven_from_the_givens_is_not_good() {
    for (json, expected) in [
        (fixture("faults/position-wrong-step.json"), "bad"),
        (fixture("faults/only-skips-checks.json"), "bad"),
        (fixture("faults/position-skips-proof.json"), "assumed"),
        (explained(&["fixtures/expert.txt", "--techniques", "singles"]), "unfinished"),
        (explained(&["fixtures/expert.txt", "--step", "999"]), "unfinished"),
        (explained(&[&case("multiple").puzzle]), "unsound"),
        (explained(&[&case("none").puzzle]), "unsound"),
        (explained(&[&case("conflict").puzzle]), "unsound"),
        (explained(&[&case("unique").puzzle[1..]]), "unsound"),
    ] {
        assert_eq!(standing(&json), (1, expected.into()), "{json:.300}");
    }
}

#[test]
fn the_first_bad_step_is_named_and_the_rest_still_run() {
    let good: Value = serde_json::from_str(&explained(&["fixtures/expert.txt"])).unwrap();
    let with = |pointer: &str, value: Value| {
        let mut json = good.clone();
        *json.pointer_mut(pointer).unwrap() = value;
        format!("{json}\n")
    };
    let steps = good["steps"].as_array().unwrap();
    let input = [
        with("/steps/1/premises", json!([{"cell": "r9c9"}])),
        with("/steps/2/premises/0", json!({"hunch": true})),
        with("/steps/3/place/0/cell", json!("r1c1")),
        with("/steps", json!(steps[..60])),
        with("/grid", json!("1".repeat(81))),
        "{\"puzzle\": \n".into(),
        format!("{good:#}\r\n"),
    ];
    let run = ninebit(&["verify", "--steps"], format!("\u{feff}{}", input.concat()));
    assert_eq!(run.code, 2);
    insta::assert_snapshot!(run.stdout + &run.stderr);
    let run = ninebit(&["verify", "--steps", "--format", "json"], &input[0]);
    let found: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.code, &found["line"], &found["step"]), (1, &json!(1), &json!(2)));
}

#[test]
fn a_uniqueness_step_needs_a_puzzle_with_one_solution() {
    // Nothing is known but that the four corners hold 1 and 2.
    let corners = ["r1c1", "r1c4", "r2c1", "r2c4"];
    let step = json!({
        "remove": [{"cell": "r1c1", "digit": 1}],
        "premises": corners.map(|cell| json!({"cell": cell})),
        "evidence": {"kind": "rectangle", "cells": corners, "digits": [1, 2]},
    });
    let marks_of = |at| if [0, 3, 9, 12].contains(&at) { "12......." } else { "123456789" };
    let marks: String = (0..81).map(marks_of).collect();
    let run =
        ninebit(&["verify", "--steps"], json!({"puzzle": marks, "steps": [step]}).to_string());
    assert!(run.code == 1 && run.stdout.contains("just one solution"), "{}", run.stdout);
}

#[test]
fn what_is_no_explanation_is_refused() {
    for input in [String::new(), fixture("easy.txt"), "{}".into()] {
        let run = ninebit(&["verify", "--steps"], input);
        assert!(run.code == 2 && run.stderr.starts_with("<stdin>"), "{}", run.stderr);
    }
}

#[test]
fn a_full_grid_that_breaks_the_rules_is_not_solved() {
    let claim = format!(r#"{{"puzzle":"{}","steps":[],"solved":true}}"#, "1".repeat(81));
    assert_eq!(ninebit(&["verify", "--steps"], claim).code, 1);
}

#[test]
fn the_steps_of_the_scale_from_pencil_marks_are_proven() {
    let marks = ninebit(&["generate", "--seed", "1", "-n", "20", "--format", "sukaku"], "").stdout;
    let json = ninebit(&["explain", "--order", "se", "--format", "json"], marks).stdout;
    let run = ninebit(&["verify", "--steps"], json);
    assert!(run.stdout.contains("good: 20, bad: 0"), "{}", run.stdout);
}
