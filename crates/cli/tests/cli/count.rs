use crate::support::{all_puzzles, case, cases, ninebit};

#[test]
fn every_case_gets_its_count() {
    let run = ninebit(&["count"], all_puzzles());
    let expected =
        cases().into_iter().map(|case| case.count.map_or("100000+".into(), |n| n.to_string()));
    assert_eq!(run.stdout.lines().collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(run.code, 0);
}

#[test]
fn an_unreadable_line_exits_2() {
    let good = case("unique").puzzle;
    let run = ninebit(&["count"], format!("{}\n{good}\n", &good[1..]));
    assert_eq!((run.code, run.stdout.as_str()), (2, "invalid\n1\n"));
}

#[test]
fn json_says_whether_the_limit_was_reached() {
    let input = ["multiple", "unique", "conflict"].map(|verdict| case(verdict).puzzle).join("\n");
    insta::assert_snapshot!(ninebit(&["count", "--limit", "7", "--format", "json"], input).stdout);
}

#[test]
fn a_large_count_is_the_same_on_any_number_of_threads() {
    // tdoku also finds 103,408 solutions.
    let many = "...3......716.....8....1...5..8..9.1..9...6..4...6...8...2....7.....6.1...8.....2";
    let input = format!("{}\n{many}\n{}\n", case("unique").puzzle, case("multiple").puzzle);
    for threads in ["1", "3"] {
        let run = ninebit(&["count", "--limit", "200000", "--threads", threads], &input);
        assert_eq!(run.stdout, "1\n103408\n200000+\n");
    }
}
