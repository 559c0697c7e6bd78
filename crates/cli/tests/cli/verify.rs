use crate::support::{case, cases, ninebit};

#[test]
fn a_sound_data_set_gets_only_its_tally() {
    for name in ["kaggle-quizzes-solutions.csv", "json-lines.jsonl", "qqwing-csv.csv"] {
        let run = ninebit(&["verify", &format!("fixtures/corpus/accept/{name}")], "");
        assert_eq!((run.code, run.stdout.as_str()), (0, "records: 3, good: 3, bad: 0\n"), "{name}");
    }
}

#[test]
fn each_kind_of_bad_record_is_listed() {
    let good = cases().into_iter().rfind(|case| case.verdict == "unique").unwrap();
    let (puzzle, solution) = (good.puzzle.as_str(), good.solution.as_str());
    let blank = puzzle.find(['.', '0']).unwrap();
    let with = |digit: &str| format!("{}{digit}{}", &solution[..blank], &solution[blank + 1..]);
    let rows = [
        (puzzle.to_owned(), solution.to_owned()),
        (puzzle.to_owned(), with(if &solution[blank..=blank] == "1" { "2" } else { "1" })),
        (puzzle.to_owned(), with("0")),
        (puzzle.to_owned(), case("unique").solution),
        (puzzle.to_owned(), solution[1..].to_owned()),
        (puzzle.to_owned(), String::new()),
        (case("multiple").puzzle, solution.to_owned()),
        (case("none").puzzle, solution.to_owned()),
        (case("conflict").puzzle, solution.to_owned()),
        (puzzle[1..].to_owned(), solution.to_owned()),
    ];
    let rows =
        rows.iter().zip(1..).map(|((puzzle, answer), id)| format!("{id},{puzzle},{answer}\n"));
    let rows: Vec<_> = ["id,puzzle,solution\n".to_owned()].into_iter().chain(rows).collect();
    assert_eq!(ninebit(&["verify"], rows[..10].concat()).code, 1);
    let runs =
        ["line", "json"].map(|format| ninebit(&["verify", "--format", format], rows.concat()));
    assert_eq!(runs[0].code, 2);
    insta::assert_snapshot!(runs.map(|run| run.stdout).join("\n"));
}

#[test]
fn the_answer_may_stand_beside_or_below_its_puzzle() {
    let good = cases().into_iter().rfind(|case| case.verdict == "unique").unwrap();
    let input = format!("{0} {1}\n{0}\n{1}\n", good.puzzle, good.solution);
    assert_eq!(ninebit(&["verify"], input).stdout, "records: 2, good: 2, bad: 0\n");
}
