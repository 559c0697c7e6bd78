//! `nearby` and `analyze`

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::ninebit;

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn run(line: &str, input: &str) -> String {
    let run = ninebit(&Vec::from_iter(line.split(' ')), input);
    assert_eq!((run.code, &*run.stderr), (0, ""), "{line}");
    run.stdout
}

fn forms(puzzles: &str) -> HashSet<String> {
    run("canon", puzzles).lines().map(str::to_owned).collect()
}

#[test]
fn neighbours_come_once_each_on_any_number_of_threads() {
    let start = run("generate --seed 1", "");
    let with_twin = start.clone() + &run("shuffle --seed 1", &start);
    let found = run("nearby --threads 1", &start);
    assert!(found.lines().count() > 10);
    assert_eq!(run("nearby --threads 3", &with_twin), found);
    assert_eq!(forms(&found).len(), found.lines().count());
    assert!(forms(&found).is_superset(&forms(&start)));
    assert!(run("count", &found).lines().all(|count| count == "1"));
}

#[test]
fn the_flags_of_nearby_narrow_its_list() {
    let start = run("generate --seed 1", "");
    let (all, minimal) = (run("nearby", &start), run("nearby --minimal", &start));
    assert!(run("minimize --check", &minimal).lines().all(|verdict| verdict == "minimal"));

    let folder = tempfile::tempdir().unwrap();
    let known = folder.path().join("known.txt");
    std::fs::write(&known, run("shuffle --seed 2", &minimal)).unwrap();
    let rest = run(&format!("nearby --exclude {}", known.display()), &start);
    assert_eq!(forms(&rest), &forms(&all) - &forms(&minimal));

    let pattern = |line: &str| line.trim().replace(|sign| sign != '.', "x");
    let alike = run("nearby --remove 2 --add 2 --keep-pattern", &start);
    assert_eq!(HashSet::from_iter(alike.lines().map(pattern)), HashSet::from([pattern(&start)]));
}

#[test]
fn a_bad_line_is_named_and_the_hunt_goes_on() {
    let start = run("generate --seed 1", "");
    let hunt = ninebit(&["nearby"], format!("{}\n{start}", &INKALA[1..]));
    assert_eq!((hunt.code, hunt.stdout), (2, run("nearby", &start)));
    assert!(hunt.stderr.starts_with("<stdin>:1"), "{}", hunt.stderr);
}

#[test]
fn an_analysis_has_its_four_facts_and_reads_back() {
    let result: Value = serde_json::from_str(&run("analyze --format json", INKALA)).unwrap();
    let facts = [
        &result["depth"],
        &result["backdoor"]["size"],
        &result["automorphisms"],
        &result["minimal"],
    ];
    assert_eq!(json!(facts), json!([2, 2, 1, true]));
    for format in ["line", "json", "csv"] {
        assert_eq!(
            run("convert", &run(&format!("analyze --format {format}"), INKALA)).trim(),
            INKALA
        );
    }
}

#[test]
fn analyze_filters_by_depth() {
    let list = format!("# Mine\n{INKALA} Inkala\n{}", run("convert fixtures/easy.txt", ""));
    assert_eq!(run("analyze --min 2 --format input", &list), format!("# Mine\n{INKALA} Inkala\n"));
    assert_eq!(
        run("convert", &run("analyze --max 1", &list)),
        run("convert fixtures/easy.txt", "")
    );
}

#[test]
fn serate_keeps_a_name_through_any_number_of_ratings() {
    let puzzle = run("convert fixtures/hard.txt", "");
    let rated = run("rate --format serate", &format!("{} Golden Nugget", puzzle.trim()));
    assert_eq!(rated, format!("{} ED=1.5/1.2/1.2 Golden Nugget\n", puzzle.trim()));
    assert_eq!(run("rate --format serate", &rated), rated);
}
