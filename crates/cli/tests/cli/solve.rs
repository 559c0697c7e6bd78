use std::collections::BTreeSet;

use ninebit_core::{Grid, InstructionSet, Marks, Solution};

use crate::support::{Case, all_puzzles, case, cases, fixture, ninebit};

fn assert_solves(puzzle: &str, answer: &str) {
    let solution: Solution = answer.parse().unwrap();
    let givens: Grid = puzzle.parse().unwrap();
    assert!(givens.digits().all(|(cell, digit)| solution[cell] == digit), "{puzzle} {answer}");
}

#[test]
fn every_case_gets_its_verdict_alone_and_in_a_batch() {
    let batch = ninebit(&["solve"], all_puzzles());
    assert_eq!((batch.code, batch.stdout.lines().count()), (1, cases().len()));
    for (case, line) in cases().iter().zip(batch.stdout.lines()) {
        match case.verdict.as_str() {
            "unique" => assert_eq!(line, case.solution),
            "multiple" => assert_solves(&case.puzzle, line.strip_suffix("\tmultiple").unwrap()),
            word => assert_eq!(line, word),
        }
        let alone = ninebit(&["solve", &case.puzzle], "");
        assert_eq!(alone.stdout.trim_end(), line);
        assert_eq!(alone.code, i32::from(case.verdict != "unique"));
    }
}

#[test]
fn output_is_the_same_for_any_threads_and_instruction_set() {
    let input = all_puzzles().repeat(20);
    let expected = ninebit(&["solve", "--threads", "1"], &input);
    for set in InstructionSet::available() {
        let run = ninebit(&["solve", "--threads", "3", "--simd", set.name()], &input);
        assert!(run.stdout == expected.stdout && run.stderr == expected.stderr, "{set} differs");
    }
}

#[test]
fn a_conflict_names_its_cells() {
    let run = ninebit(&["solve"], case("conflict").puzzle);
    assert_eq!((run.code, run.stdout.as_str()), (1, "conflict\n"));
    assert_eq!(run.stderr, "<stdin>:1: row 9 has 7 twice, at r9c3 and r9c8\n");
}

#[test]
fn a_bad_line_keeps_its_place_and_the_rest_are_solved() {
    let good = case("unique");
    let run = ninebit(&["solve"], format!("{0}\n{1}\n{0}\n", good.puzzle, &good.puzzle[1..]));
    assert_eq!(run.stdout, format!("{0}\ninvalid\n{0}\n", good.solution));
    assert!(run.stderr.starts_with("<stdin>:2:") && run.stderr.contains("80"), "{}", run.stderr);
    assert_eq!(run.code, 2);
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let run = ninebit(&["solve", "absent.txt", "fixtures/easy.txt", "-"], fixture("hard.txt"));
    assert_eq!(run.stdout, fixture("easy.solution") + &fixture("hard.solution"));
    assert!(run.stderr.starts_with("absent.txt: "), "{}", run.stderr);
    assert_eq!(run.code, 2);
}

#[test]
fn reading_stops_at_the_word_end() {
    let good = case("unique");
    for (rest, code) in [("Goodbye", 0), (&*good.puzzle, 2)] {
        // The pipe stays open, so the run would hang if it waited for more.
        let mut child = crate::support::command(&["solve"]).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        std::io::Write::write_all(&mut input, format!("{}\nend\n{rest}\n", good.puzzle).as_bytes())
            .unwrap();
        let run = child.wait_with_output().unwrap();
        assert_eq!(
            (run.status.code(), run.stdout),
            (Some(code), format!("{}\n", good.solution).into())
        );
    }
}

#[test]
fn an_argument_that_starts_with_a_dash_for_a_blank_is_no_flag() {
    let Case { puzzle, solution, .. } = case("unique");
    for blanks in 1..=3 {
        let dashed = "-".repeat(blanks) + &solution[blanks..];
        let run = ninebit(&["solve", &dashed, "--first", &puzzle], "");
        assert_eq!((run.code, run.stdout), (0, format!("{solution}\n").repeat(2)));
    }
}

#[test]
fn pencil_marks_are_a_puzzle() {
    let case = cases().pop().unwrap();
    let marks = Marks::from(&case.puzzle.parse::<Grid>().unwrap());
    assert_eq!(ninebit(&["solve"], marks.to_string()).stdout.trim_end(), case.solution);
}

#[test]
fn first_prints_only_a_solution() {
    let many = case("multiple").puzzle;
    let run = ninebit(&["solve", "--first", &many], "");
    assert_solves(&many, run.stdout.trim_end());
    assert_eq!(run.code, 0);
    assert_eq!(ninebit(&["solve", "--first", &case("none").puzzle], "").code, 1);
}

#[test]
fn all_lists_each_solution_once() {
    let case = cases().into_iter().find(|case| case.count == Some(1080)).unwrap();
    let run = ninebit(&["solve", "--all", &case.puzzle], "");
    run.stdout.lines().for_each(|line| assert_solves(&case.puzzle, line));
    assert_eq!(run.stdout.lines().count(), 1080);
    assert_eq!(run.stdout.lines().collect::<BTreeSet<_>>().len(), 1080);
    assert_eq!(run.stderr, "");

    let cut = ninebit(&["solve", "--all", "--limit", "5", &case.puzzle], "");
    assert!(cut.stdout.lines().eq(run.stdout.lines().take(5)));
    assert!(cut.stderr.contains("stopped at 5 solutions"), "{}", cut.stderr);
}

#[test]
fn json_has_one_object_per_puzzle() {
    let puzzles = ["unique", "multiple", "none", "conflict"].map(|verdict| case(verdict).puzzle);
    let input = format!("{}\n{}\n", puzzles.join("\n"), &puzzles[0][1..]);
    insta::assert_snapshot!(
        ninebit(&["solve", "--engine", "article", "--format", "json"], input).stdout
    );
}

#[test]
fn stats_go_to_standard_error() {
    let run = ninebit(&["solve", "--stats"], all_puzzles());
    assert!(run.stderr.contains("puzzles: 26, unique: 6, multiple: 9, none: 4, conflict: 7\n"));
    assert_eq!(run.stdout.lines().count(), 26);
}

#[test]
fn bad_usage_exits_2() {
    for flags in [["--simd", "mmx"], ["--threads", "0"], ["--limit", "3"], ["--first", "--all"]] {
        let run = ninebit(&["solve", flags[0], flags[1], "fixtures/easy.txt"], "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{flags:?}");
    }
}

#[test]
fn a_message_makes_no_guess_that_the_text_rules_out() {
    let good = case("unique");
    let message = |bad: &str| ninebit(&["solve"], format!("{}\n{bad}\n", good.puzzle)).stderr;
    // Sixteen letters are no 4x4 grid, and a line with no zero at all has lost none.
    assert!(message("this is not a puzzle").starts_with("<stdin>:2:1: cell 1: letter 't'"));
    assert!(message("1..2.3..4....1.2").contains("a 4x4 grid"));
    let short = message(&good.solution[1..]);
    assert!(short.contains("found 80") && !short.contains("zeros"), "{short}");
}
