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

/// A puzzle with many blanks, its solution, and that with two digits swapped.
fn hard() -> [String; 3] {
    let [puzzle, solution] =
        ["convert", "solve"].map(|command| ninebit(&[command, "fixtures/hard.txt"], "").stdout);
    let wrong = format!("{}{}{}", &solution[1..2], &solution[..1], &solution[2..81]);
    [puzzle.trim().into(), solution.trim().into(), wrong]
}

#[test]
fn a_bad_answer_beside_a_good_one_is_named() {
    let [puzzle, solution, wrong] = hard();
    let blanks = |count: usize| ".".repeat(count) + &solution[count..];
    let damaged = [solution[1..].into(), solution[..50].into(), solution.replacen('5', "S", 1)];
    let grids = [&[wrong, blanks(6), "1".repeat(80) + "2"][..], &damaged].concat();
    let others = [blanks(45), puzzle.clone(), "no idea".into(), "123".into(), String::new()];
    let row = |value: &String| format!("{puzzle},{solution},{value}\n");
    let check = |heading: &str, rows: String| {
        let run = ninebit(&["verify"], format!("puzzle,solution,{heading}\n{rows}"));
        let is_named = run.stdout.contains(&format!(": `{heading}`: "));
        assert!(run.code == 1 && is_named && run.stdout.contains("bad: 1"), "{rows}{}", run.stdout);
        assert!(!run.stdout.contains("`solution`"), "{}", run.stdout);
    };
    for value in grids.iter().chain(&others) {
        check("prediction", row(value));
        check("Model Answer", row(value));
        // Any heading will do, if another row shows what it is for.
        check("run7", row(value) + &row(&solution));
    }
    grids.iter().for_each(|value| check("run7", row(value)));
}

#[test]
fn what_is_only_about_the_answer_is_not_checked() {
    let [puzzle, solution, _] = hard();
    let mask: String = puzzle.chars().map(|cell| if cell == '.' { '1' } else { '0' }).collect();
    let order: String = (20..70).map(|cell| format!("{cell} ")).collect();
    let hash = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";
    let input = format!(
        "puzzle,solutions,solution,solved,time_to_solution,expected_grade,mask,order,hash,start\n\
         {puzzle},1,{solution},true,3 ms,hard,{mask},{order},{hash},{puzzle}\n"
    );
    assert_eq!(ninebit(&["verify"], input).stdout, "records: 1, good: 1, bad: 0\n");
    let only_a_count = ninebit(&["verify"], format!("puzzle,solutions\n{puzzle},1\n")).stdout;
    assert!(only_a_count.ends_with("no_answer: 1\n"), "{only_a_count}");
    let cut_short = format!("puzzle,solutions\n{puzzle},{solution}\n{puzzle},123\n");
    assert!(ninebit(&["verify"], cut_short).stdout.ends_with("unreadable: 1\n"));
}

#[test]
fn json_names_the_bad_answers_and_misses_an_absent_one() {
    let [puzzle, solution, wrong] = hard();
    let digits: Vec<_> = wrong.chars().filter_map(|digit| digit.to_digit(10)).collect();
    let rows = Vec::from_iter(digits.chunks(9));
    let start = format!(r#"{{"puzzle": "{puzzle}", "solution": "{solution}""#);
    let input = format!("[{start}, \"mine\": {rows:?}}}, {start}}}]");
    let run = ninebit(&["verify", "--format", "json"], input);
    let summary = |line| {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{} {}", object["status"], object["bad_answers"])
    };
    let summaries: Vec<_> = run.stdout.lines().map(summary).collect();
    assert_eq!(summaries, [r#""wrong_answer" ["mine"]"#, r#""no_answer" ["mine"]"#]);
    let synonyms = format!(r#"[{start}}}, {{"puzzle": "{puzzle}", "answer": "{solution}"}}]"#);
    assert_eq!(ninebit(&["verify"], synonyms).code, 0);
}

#[test]
fn one_answer_can_be_chosen() {
    let [puzzle, solution, wrong] = hard();
    let input = format!("puzzle,solution,prediction\n{puzzle},{solution},{wrong}\n");
    let run = |name| ninebit(&["verify", "--answer", name], &input);
    assert_eq!(["Solution", "prediction", "predicton"].map(|name| run(name).code), [0, 1, 2]);
    assert!(run("predicton").stderr.contains("has `solution`, `prediction`"));
}

#[test]
fn a_reply_is_judged_by_its_final_grid() {
    for (name, tally) in [
        ("answer-in-tags", "records: 2, good: 2, bad: 0"),
        ("coordinates-beside-solution", "records: 2, good: 2, bad: 0"),
        ("wrong-reply-in-tags", "records: 2, good: 0, bad: 2, wrong_answer: 2"),
        ("replies", "records: 14, good: 10, bad: 4, unreadable: 2, wrong_answer: 2"),
    ] {
        let run = ninebit(&["verify", &format!("fixtures/faults/{name}.jsonl")], "");
        assert_eq!(run.stdout.lines().last(), Some(tally), "{name}");
    }
}
