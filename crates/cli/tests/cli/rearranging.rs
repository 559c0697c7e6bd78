//! `minimize`, `shuffle` and `canon`.

use std::fs;

use crate::support::{case, ninebit};

fn generated(options: &str) -> String {
    let arguments: Vec<_> =
        ["generate", "--seed", "8"].into_iter().chain(options.split(' ')).collect();
    ninebit(&arguments, "").stdout
}

fn shuffled(puzzles: &str) -> String {
    ninebit(&["shuffle", "--seed", "1"], puzzles).stdout
}

#[test]
fn minimize_keeps_the_solution_and_leaves_nothing_to_name() {
    let puzzles = generated("-n 20 --clues 40");
    let minimal = ninebit(&["minimize"], &puzzles).stdout;
    assert_eq!(ninebit(&["solve"], &minimal).stdout, ninebit(&["solve"], &puzzles).stdout);
    let check = ninebit(&["minimize", "--check"], &minimal);
    assert_eq!((check.code, check.stdout), (0, "minimal\n".repeat(20)));
}

#[test]
fn puzzles_that_get_no_result_keep_their_place() {
    let cases = ["multiple", "unique", "none", "conflict"].map(|verdict| case(verdict).puzzle);
    let input = cases.join("\n") + "\n" + &cases[1][1..];
    let show = |command: &str| {
        let run = ninebit(&command.split(' ').collect::<Vec<_>>(), &input);
        assert_eq!(run.code, 2);
        format!("{command}\n{}", run.stdout)
    };
    let commands = [
        "minimize",
        "minimize --check",
        "minimize --check --format json",
        "minimize --format csv",
        "canon",
        "canon --unique --format json",
        "shuffle --seed 1",
    ];
    insta::assert_snapshot!(commands.map(show).concat());
}

#[test]
fn shuffle_moves_the_answer_with_its_puzzle() {
    for format in ["line", "csv", "json"] {
        let puzzles = generated(&format!("-n 5 --with-solution --format {format}"));
        let moved = ninebit(&["shuffle", "--seed", "1", "--format", format], &puzzles).stdout;
        let verified = ninebit(&["verify"], &moved);
        assert_eq!(verified.stdout, "records: 5, good: 5, bad: 0\n", "{format}");
        assert_eq!(ninebit(&["canon"], &moved).stdout, ninebit(&["canon"], &puzzles).stdout);
        assert_ne!(ninebit(&["convert"], &moved).stdout, ninebit(&["convert"], &puzzles).stdout);
    }
}

#[test]
fn pencil_mark_puzzles_are_shuffled_whole_and_have_no_form() {
    let marks = "1.3456789".repeat(2) + &"123456789".repeat(79);
    assert_eq!(shuffled(&marks).matches('.').count(), 2);
    let run = ninebit(&["canon"], &marks);
    assert_eq!((run.code, run.stdout.as_str()), (2, "invalid\n"));
}

#[test]
fn unique_keeps_the_first_of_each_kind_as_it_came() {
    let puzzles = generated("-n 300");
    let twins = shuffled(&puzzles);
    for threads in ["1", "3"] {
        let run = ninebit(&["canon", "--unique", "--threads", threads], twins.clone() + &puzzles);
        assert_eq!((run.code, &run.stdout), (0, &twins));
    }
}

#[test]
fn against_finds_the_puzzles_that_another_file_has() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("training.txt");
    let against = |more: &[&str], input: &str| {
        let run = ninebit(&[&["canon", "--against", path.to_str().unwrap()], more].concat(), input);
        (run.code, run.stdout)
    };
    let (leaked, fresh) = (generated("--skip 7 -n 3"), generated("--skip 10 -n 4"));
    let both = fresh.clone() + &leaked;
    assert_eq!(against(&["--invert"], &both), (2, String::new()), "the file is missing");

    fs::write(&path, shuffled(&generated("-n 10"))).unwrap();
    assert_eq!(against(&[], &both), (0, leaked));
    assert_eq!(against(&["--invert"], &both), (0, fresh.clone()));
    assert_eq!(against(&[], &fresh), (1, String::new()));
    assert!(against(&["--format", "csv"], &both).1.ends_with(",10\n"));
}
