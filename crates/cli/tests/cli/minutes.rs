//! Minutes and grades: what `rate` says of them, and what `generate` makes of them.

use serde_json::Value;

use crate::support::{case, fixture, ninebit};

fn run(line: &str, input: &str) -> String {
    let run = ninebit(&Vec::from_iter(line.split(' ')), input);
    assert_eq!(run.code, 0, "{line}: {}", run.stderr);
    run.stdout
}

fn field(name: &str, json: &str) -> Vec<Value> {
    json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[name].clone()).collect()
}

fn minutes(puzzles: &str) -> Vec<f64> {
    let rated = run("rate --format json", puzzles);
    field("minutes", &rated).iter().map(|it| it.as_f64().unwrap()).collect()
}

#[test]
fn equivalent_puzzles_take_exactly_the_same_effort() {
    let puzzles = run("generate --seed 3 -n 150", "");
    let [own, shuffled] = [puzzles.clone(), run("shuffle --seed 1", &puzzles)]
        .map(|it| run("rate --format json", &it));
    for name in ["grade", "minutes", "stall", "work"] {
        assert_eq!(field(name, &own), field(name, &shuffled), "{name}");
    }
    assert!(field("grade", &own).contains(&"expert".into()));
}

#[test]
fn each_grade_takes_clearly_longer_than_the_one_before() {
    let medians = ["easy", "medium", "hard", "expert", "extreme"].map(|grade| {
        let mut times = minutes(&run(&format!("generate --seed 1 -n 9 --grade {grade}"), ""));
        times.sort_by(f64::total_cmp);
        times[4]
    });
    assert!(medians.windows(2).all(|pair| pair[1] > 1.4 * pair[0]), "{medians:?}");
}

#[test]
fn the_samples_have_different_grades_and_a_stall_names_its_technique() {
    let rated = run("rate --format json fixtures/easy.txt fixtures/hard.txt", "");
    assert_eq!(field("grade", &rated), ["easy", "medium"]);
    let rated = run("rate --format json", &run("generate --seed 1 -n 3 --requires skyscraper", ""));
    assert_eq!(field("grade", &rated), ["hard"; 3]);
    assert!(field("stall", &rated).iter().all(|stall| stall["technique"] == "skyscraper"));
}

#[test]
fn generate_hits_a_range_of_minutes() {
    for (range, low, high) in [("8..12", 8.0, 12.0), ("..3", 0.0, 3.0), ("40..", 40.0, 999.0)] {
        let times = minutes(&run(&format!("generate --seed 1 -n 5 --minutes {range}"), ""));
        assert!(times.len() == 5 && times.iter().all(|it| (low..=high).contains(it)), "{times:?}");
    }
}

#[test]
fn rate_filters_and_sorts_by_minutes() {
    let puzzles = run("generate --seed 2 -n 40", "");
    let mut expected = minutes(&puzzles);
    expected.retain(|it| (7.0..=15.0).contains(it));
    assert_eq!(minutes(&run("rate --minutes 7..15 --format input", &puzzles)), expected);
    expected.sort_by(f64::total_cmp);
    assert_eq!(minutes(&run("rate --minutes 7..15 --sort minutes", &puzzles)), expected);
}

#[test]
fn sorting_loses_no_puzzle() {
    let input =
        format!("{}\n123\n{}", case("multiple").puzzle, run("convert", &fixture("hard.txt")));
    let sorted = ninebit(&["rate", "--sort", "er", "--format", "json"], input);
    assert_eq!(field("status", &sorted.stdout), ["rated", "multiple", "invalid"]);
    assert_eq!((sorted.code, sorted.stderr.matches("<stdin>:2").count()), (2, 1));
}

#[test]
fn a_ramp_rises_evenly_and_can_be_resumed() {
    let whole = run("generate --seed 1 -n 24 --minutes 3..15 --ramp", "");
    for (index, time) in minutes(&whole).into_iter().enumerate() {
        let share = 3.0 + 0.5 * index as f64;
        assert!((share..=share + 0.5).contains(&time), "{index}: {time}");
    }
    assert!(whole.ends_with(&run(
        "generate --seed 1 --skip 20 -n 4 --minutes 3..15 --ramp --threads 1",
        ""
    )));
}

#[test]
fn a_ramp_gives_each_grade_its_share_and_no_unit_whole() {
    let puzzles =
        run("generate --seed 1 -n 30 --grade easy..hard --ramp --symmetry rotate-180", "");
    let grades = field("grade", &run("rate --format json", &puzzles));
    assert_eq!(grades, [["easy"; 10], ["medium"; 10], ["hard"; 10]].concat());
    assert!(minutes(&puzzles).is_sorted());
    for puzzle in (puzzles + &run("generate --seed 1 -n 200 --grade easy --clues 50", "")).lines() {
        let clues = puzzle.parse::<ninebit_core::Grid>().unwrap().filled();
        assert!(!ninebit_core::Unit::ALL.iter().any(|unit| unit.cells().is_subset(clues)));
    }
}

#[test]
fn a_ramp_over_ratings_rises_in_er() {
    let made = run("generate --seed 1 -n 6 --rating 1.2..2.6 --ramp --format json", "");
    let ers = Vec::from_iter(field("er", &made).iter().map(|it| it.as_f64().unwrap()));
    assert!(ers.is_sorted() && ers[0] < 1.5 && ers[5] > 2.3, "{ers:?}");
}
