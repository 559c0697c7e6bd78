use crate::support::{case, fixture, ninebit};

/// The rows of `fixtures/ratings.tsv` with these ERs, as input.
fn puzzles(ers: &[&str]) -> String {
    let table = fixture("ratings.tsv");
    let row = |er| table.lines().find(|row| row.split('\t').nth(1) == Some(er)).unwrap();
    ers.iter().map(|er| format!("{}\n", &row(er)[..81])).collect()
}

/// One puzzle of each grade, and then each thing that can be wrong.
fn mixed() -> String {
    let improper = ["multiple", "none", "conflict"].map(|verdict| case(verdict).puzzle + "\n");
    format!("{}{}123\n", puzzles(&["1.5", "2.3", "4.2", "7.5", "9.3"]), improper.concat())
}

fn second_fields(stdout: &str) -> Vec<&str> {
    stdout.lines().map(|line| line.split('\t').nth(1).unwrap()).collect()
}

#[test]
fn each_format_has_one_line_per_puzzle() {
    let runs =
        ["line", "json", "csv"].map(|format| ninebit(&["rate", "--format", format], mixed()));
    assert!(runs.iter().all(|run| run.code == 2));
    insta::assert_snapshot!(runs.map(|run| run.stdout).join("\n"));
}

#[test]
fn a_summary_accounts_for_every_puzzle() {
    let input = puzzles(&["1.5", "1.5", "1.2", "2.6"]) + &mixed();
    let summary =
        |format| ninebit(&["rate", "--summary", "--max", "9", "--format", format], &input);
    insta::assert_snapshot!(
        ["line", "json", "csv"].map(|format| summary(format).stdout).join("\n")
    );
}

#[test]
fn order_holds_when_a_slow_puzzle_comes_first() {
    let ers = ["9.5", "1.2", "7.0", "2.0", "8.7", "1.5"];
    let run = ninebit(&["rate", "--threads", "3"], puzzles(&ers));
    assert_eq!((run.code, second_fields(&run.stdout)), (0, ers.to_vec()));
}

#[test]
fn a_filter_takes_scores_and_grades_and_includes_both_ends() {
    let input = puzzles(&["1.5", "2.3", "2.6", "4.2", "5.9", "6.2"]);
    let kept = |args: &[&str]| {
        second_fields(&ninebit(&[&["rate"], args].concat(), &input).stdout).join(" ")
    };
    assert_eq!(kept(&["--min", "2.3", "--max", "4.2"]), "2.3 2.6 4.2");
    let all = ninebit(&["rate"], &input).stdout;
    let hard: String = all.split_inclusive('\n').filter(|line| line.contains("\thard\t")).collect();
    assert!(hard.contains("\t4.2\t"));
    assert_eq!(kept(&["--min", "hard", "--max", "hard"]), second_fields(&hard).join(" "));
    assert_eq!(kept(&["--min", "6"]), "6.2");
}

#[test]
fn a_filter_reports_an_improper_puzzle_and_leaves_it_out() {
    let run = ninebit(&["rate", "--max", "9"], case("multiple").puzzle + "\n" + &puzzles(&["1.5"]));
    assert_eq!((run.code, second_fields(&run.stdout)), (1, vec!["1.5"]));
    assert!(run.stderr.contains(":1: left out: it has more than one solution"), "{}", run.stderr);
}

#[test]
fn a_timeout_marks_one_puzzle_and_goes_on() {
    let input = fixture("nested.sukaku") + &puzzles(&["1.2"]);
    let run = ninebit(&["rate", "--timeout", "700ms", "--threads", "1"], input);
    assert_eq!((run.code, second_fields(&run.stdout)), (1, vec!["unfinished", "1.2"]));
    let first = run.stdout.lines().next().unwrap();
    assert!(first.starts_with(fixture("nested.sukaku").trim()) && first.ends_with('+'));
}

#[test]
fn bad_limits_are_usage_errors() {
    let bad: [&[&str]; 5] = [
        &["--min", "8", "--max", "7"],
        &["--max", "7.25"],
        &["--min", "fiendish"],
        &["--timeout", "0"],
        &["--timeout", "soon"],
    ];
    for args in bad {
        let run = ninebit(&[&["rate"], args].concat(), puzzles(&["1.2"]));
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(args[0]), "{}", run.stderr);
    }
}
