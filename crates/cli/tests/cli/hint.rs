use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{command, fixture, ninebit};

/// The expert sample with `digits` written into its first row, from r1c1 on.
fn progress(digits: &str) -> String {
    format!("{digits}{}", &fixture("expert.txt").trim()[digits.len()..])
}

#[test]
fn three_levels() {
    let level = |level| ninebit(&["hint", "--level", level, "fixtures/expert.txt"], "").stdout;
    assert_eq!(level("1"), "Look at box 1.\n");
    assert!(level("2").starts_with(&level("1")) && !level("2").contains("r1c2"));
    assert!(level("3").starts_with(&level("2")));
    insta::assert_snapshot!(level("3"));
}

#[test]
fn progress_is_a_second_grid() {
    let args = ["hint", "--format", "text"];
    let apart = ninebit(&[&args[..], &["fixtures/expert.txt", &progress("25")]].concat(), "");
    let together = ninebit(&args, format!("{}\n{}\n", progress(""), progress("25")));
    assert_eq!((apart.code, &apart.stdout), (0, &together.stdout));
    assert_eq!(apart.stdout, ninebit(&args, progress("25")).stdout);
}

#[test]
fn progress_may_follow_after_the_first_answer() {
    let mut hint = command(&["hint", "--level", "1"]);
    let mut child = hint.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut answers) = (child.stdin.take().unwrap(), String::new());
    let mut output = BufReader::new(child.stdout.take().unwrap());
    writeln!(input, "{}", progress("")).unwrap();
    output.read_line(&mut answers).unwrap();
    writeln!(input, "{}", progress("23")).unwrap();
    drop(input);
    output.read_to_string(&mut answers).unwrap();
    assert_eq!(answers, "Look at box 1.\n\nThe digit in r1c2 is wrong.\nPut that right first.\n");
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn explain_starts_from_a_second_grid_if_asked() {
    let explain = |args: &[&str], second| {
        ninebit(&[&["explain"], args].concat(), format!("{}\n{}\n", progress(""), progress(second)))
    };
    let run = explain(&["--position"], "25");
    assert_eq!((run.code, run.stdout.matches("Solved in").count()), (0, 1));
    assert!(!run.stdout.contains("r1c2 is"), "{}", run.stdout);
    assert!(explain(&["--position"], "23").stdout.contains("The digit in r1c2 is wrong."));
    assert_eq!(explain(&[], "25").stdout.matches("Solved in").count(), 2);
}

#[test]
fn a_first_level_picture_spoils_nothing() {
    let picture = |format| {
        ninebit(&["hint", "--level", "1", "--format", format, "fixtures/expert.txt"], "").stdout
    };
    insta::assert_snapshot!(picture("svg"));
    assert_eq!(picture("grid"), "Look at box 1.\n");
}

#[test]
fn two_puzzles_get_two_hints() {
    let run = ninebit(&["hint", "--level", "1", "fixtures/expert.txt", "fixtures/hard.txt"], "");
    assert_eq!(run.stdout, "Look at box 1.\n\nLook at box 4.\n");
}

#[test]
fn a_wrong_digit_is_named_and_not_corrected() {
    for (digits, cell) in [("23", "r1c2"), ("22", "r1c2"), ("35", "r1c1")] {
        let run = ninebit(&["hint", "fixtures/expert.txt", &progress(digits)], "");
        let expected = format!("The digit in {cell} is wrong.\nPut that right first.\n");
        assert_eq!((run.code, run.stdout), (1, expected));
    }
}

#[test]
fn an_erased_candidate_is_named_and_an_unmarked_cell_is_not() {
    let mut marks = vec![".........".to_owned(); 81];
    let hint = |marks: &[String]| {
        let args =
            ["hint", "--marks", "candidates", "--format", "json", "fixtures/expert.txt", "-"];
        let run = ninebit(&args, marks.concat());
        serde_json::from_str::<Value>(&run.stdout).unwrap()
    };
    marks[1] = "..345....".into();
    assert_eq!(hint(&marks)["step"]["place"], json!([{"cell": "r1c2", "digit": 5}]));
    marks[1] = "..34.....".into();
    assert_eq!(hint(&marks)["mistakes"], json!([{"kind": "missing-candidate", "cell": "r1c2"}]));
    assert_eq!(hint(&marks)["step"], Value::Null);
}

#[test]
fn a_finished_grid_needs_no_hint() {
    let run = ninebit(&["hint", "fixtures/hard.txt", "fixtures/hard.solution"], "");
    assert_eq!((run.code, run.stdout.as_str()), (0, "The puzzle is solved.\n"));
}

#[test]
fn marks_in_some_blanks_are_notes_and_help_says_so_once() {
    let inputs: [&[&str]; 3] = [
        &["fixtures/faults/snyder-notes.json"],
        &["fixtures/faults/snyder-puzzle.txt", "fixtures/faults/snyder-progress.txt"],
        &["fixtures/faults/partial-marks.sdx"],
    ];
    for input in inputs {
        for command in [&["hint"][..], &["explain", "--position"]] {
            let run = ninebit(&[command, input].concat(), "");
            let said = (run.stdout + &run.stderr).matches("reasons from the digits").count();
            assert_eq!((run.code, said), (0, 1), "{command:?} {input:?}");
        }
        let strict = ninebit(&[&["hint", "--marks", "candidates"], input].concat(), "");
        assert!(strict.stdout.contains("The right digit is missing"), "{input:?}");
    }
    let marks = ninebit(&["convert", "--format", "sukaku", inputs[2][0]], "").stdout;
    assert_eq!(&marks[18..27], "..3....8.");
}
