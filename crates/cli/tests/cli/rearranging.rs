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
    assert!(against(&["--format", "csv"], &both).1.ends_with(",10,exact\n"));
}

#[test]
fn every_grid_column_moves_and_keeps_its_spelling() {
    use serde_json::{Value, json};

    /// One record with a puzzle and its solution, each in many spellings.
    fn spelt(puzzle: &str, solution: &str) -> Value {
        let digits = |grid: &str| Vec::from_iter(grid.chars().map(|cell| cell.to_digit(10)));
        let sukaku = ninebit(&["convert", "--format", "sukaku"], puzzle).stdout.trim().to_owned();
        let cells = || sukaku.as_bytes().chunks(9).map(|cell| str::from_utf8(cell).unwrap());
        let runs = Vec::from_iter(cells().map(|cell| cell.replace('.', "")));
        let lists = Vec::from_iter(runs.iter().map(|run| digits(run)));
        let flags = |cell: &str| Vec::from_iter(cell.chars().map(|sign| u8::from(sign != '.')));
        let each = |spell: &dyn Fn((char, char)) -> String| {
            Vec::from_iter(puzzle.chars().zip(solution.chars()).map(spell))
        };
        json!({"puzzle": puzzle, "columns": {
            "solution": solution,
            "prediction": Vec::from_iter(digits(solution).chunks(9)),
            "zeros": puzzle.replace('.', "0"),
            "nulls": digits(puzzle),
            "floats": each(&|(_, digit)| format!("{digit}.0")).join(" "),
            "minus": each(&|(cell, _)| cell.to_string().replace('.', "-1")).join(","),
            "played": each(&|(cell, digit)| format!("{}{digit}", if cell == '.' { "+" } else { "" })).concat(),
            "framed": ninebit(&["convert", "--format", "grid"], puzzle).stdout,
            "both": [puzzle, solution],
            "mask": flags(puzzle),
            "marks": sukaku,
            "runs": runs.join(" "),
            "lists": lists,
            "nested": Vec::from_iter(lists.chunks(9)),
            "one_hot": Vec::from_iter(cells().map(flags)),
            "order": Vec::from_iter(0..81),
            "notes": "a sentence that is long enough to be a grid, were it not for all the letters in it",
        }})
    }

    let of_puzzle = |puzzle: &str| spelt(puzzle, ninebit(&["solve"], puzzle).stdout.trim());
    let before = of_puzzle(generated("-n 1").trim());
    for command in [&["shuffle", "--seed", "1"][..], &["canon"]] {
        let run = ninebit(&[command, &["--format", "json"]].concat(), before.to_string());
        let after: Value = serde_json::from_str(&run.stdout).unwrap();
        assert_ne!(after["puzzle"], before["puzzle"]);
        let expected = of_puzzle(after["puzzle"].as_str().unwrap());
        for (heading, value) in expected["columns"].as_object().unwrap() {
            assert_eq!(&after["columns"][heading], value, "{heading}");
        }
    }
}

#[test]
fn against_reads_its_file_with_the_flags_that_fit_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let [first, second] = ["-n 1", "--skip 1"].map(generated);
    let table = file("table", &format!("puzzle,other\n{},{second}", first.trim()));
    let json = file("json", &format!("{{\"other\": \"{}\"}}\n", second.trim()));
    let (list, keyed) = (file("list", &second), format!("id,quiz\n1,{second}"));
    let played =
        format!("+{}", ninebit(&["solve"], &first).stdout[..1].to_owned() + &".".repeat(80));
    let played = file("played", &played);
    let runs: [&[&str]; 6] = [
        &[&table, &table, "--column", "other"],
        &[&list, &table, "--column", "other"],
        &["-", &table, "--column", "other"],
        &[&file("keyed", &keyed), &table, "--column", "other"],
        &[&list, &json, "--column", "other", "--from", "json"],
        &[&played, &played, "--position"],
    ];
    for arguments in runs {
        let run = ninebit(&[&["canon", "--against"], arguments].concat(), &keyed);
        assert_eq!((run.code, run.stdout.lines().count()), (0, 1), "{arguments:?}: {}", run.stderr);
    }
}
