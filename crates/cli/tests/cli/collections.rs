//! Filters that leave records as they came, and the other tools of a collector.

use std::fs;

use serde_json::Value;

use crate::support::{fixture, ninebit, workspace};

fn run(args: &str, input: &str) -> String {
    let run = ninebit(&Vec::from_iter(args.split(' ')), input);
    assert_eq!((run.code, &*run.stderr), (0, ""), "{args}: {input}");
    run.stdout
}

#[test]
fn a_filter_drops_only_the_lines_of_what_it_drops() {
    let [easy, expert] = ["hard.txt", "expert.txt"].map(|name| run("convert", &fixture(name)));
    let (easy, expert) = (easy.trim().replace('.', "0"), expert.trim());
    let [easy_grid, expert_grid] = [&easy, expert].map(|it| run("convert --format grid", it));
    let answer = run("solve --format grid", expert);
    // What is between the marks is to go.
    for input in [
        format!("# Mine\n<{expert} # first\n>{easy};7;x\n\n# more\n<{expert}\n># the end\n"),
        format!("<## Monday\n{expert}\n>{easy}\n<{expert}\n>end\nnotes\n"),
        format!("id;note;puzzle\r\n<1;\"a\r\nb\";{expert}\r\n>2;\"c;\r\nd\";{easy}\r\n"),
        format!("<2\n>{easy}\n<{expert}\n>"),
        format!("\u{feff}<{expert}\r\n>{easy}\r\n"),
        format!("<1\n{expert}\n>2\n{easy}\n"),
        format!("| puzzle | by |\n| --- | --- |\n<| {expert} | a |\n>| {easy} | b |\n"),
        format!("{{\"z\": 1.50, \"puzzle\": \"{easy}\"}}\n<{{\"puzzle\":\"{expert}\"}}\n>"),
        format!("<One\n{expert_grid}Solution\n{answer}>Two\n{easy_grid}<Three\n{expert_grid}>"),
    ] {
        let kept: String = input.split(['<', '>']).step_by(2).collect();
        assert_eq!(run("rate --max medium --format input", &input.replace(['<', '>'], "")), kept);
    }
    let twice = format!("b,puzzle,a\n1,{easy},2\n");
    assert_eq!(run("canon --unique --format input", &format!("{twice}3,{easy},4\n")), twice);
}

#[test]
fn each_sample_passes_whole_or_is_refused_and_a_part_reads_as_that_part() {
    let mut passed = 0;
    for entry in fs::read_dir(workspace().join("fixtures/corpus/accept")).unwrap() {
        let path = entry.unwrap().path();
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let whole = ninebit(&["rate", "--format", "input"], &text);
        if whole.code != 0 || path.extension().is_some_and(|it| it == "expected") {
            assert_ne!((whole.code, whole.stderr.is_empty()), (2, true));
            continue;
        }
        passed += 1;
        let lines = |text: &str| {
            text.replace(['\u{feff}', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n")
        };
        // A count of the records would be wrong of a part of them.
        let counted = text.split_once('\n').filter(|(count, _)| count.parse::<u8>().is_ok());
        let uncounted = counted.map_or(&*text, |(_, rest)| rest);
        assert_eq!(lines(&whole.stdout).trim_end(), lines(uncounted).trim_end(), "{path:?}");
        for filter in [["--max", "2.0"], ["--min", "2.1"]] {
            let filtered =
                |format| ninebit(&["rate", filter[0], filter[1], "--format", format], &text);
            assert_eq!(
                ninebit(&["rate"], filtered("input").stdout).stdout,
                filtered("line").stdout,
                "{path:?}"
            );
        }
    }
    assert!(passed > 50, "{passed}");
}

#[test]
fn a_list_in_brackets_is_not_cut() {
    let puzzle = run("convert", &fixture("hard.txt"));
    for joint in [",", ",\n"] {
        let list = format!("[{0:?}{joint}{0:?}]\n", puzzle.trim());
        let run = ninebit(&["canon", "--unique", "--format", "input"], list);
        assert_eq!((run.code, &*run.stdout), (2, ""));
        assert!(run.stderr.contains("on lines of its own"));
    }
}

#[test]
fn answers_that_stand_apart_from_their_puzzles_are_not_cut() {
    let puzzles = fixture("hard.txt") + "\n" + &fixture("expert.txt");
    let answers = run("solve --format grid", &puzzles).replace("\n\n+", "\n\nSolution\n+");
    let input = format!("{}Solution\n{answers}", run("convert --format grid", &puzzles));
    for bound in [["--min", "hard"], ["--max", "easy"]] {
        assert_eq!(ninebit(&["rate", bound[0], bound[1], "--format", "input"], &input).code, 2);
    }
}

#[test]
fn serate_has_the_three_scores() {
    let line = run("rate", &fixture("expert.txt"));
    let [puzzle, er, ep, ed, ..] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
    assert_eq!(run("rate --format serate", puzzle), format!("{puzzle} ED={er}/{ep}/{ed}\n"));
}

#[test]
fn copies_are_the_shuffles_of_repeated_lines() {
    let puzzles = run("generate --seed 1 -n 2 --with-solution", "");
    let repeated: String = puzzles.split_inclusive('\n').map(|line| line.repeat(3)).collect();
    assert_eq!(run("shuffle --seed 5 --copies 3", &puzzles), run("shuffle --seed 5", &repeated));
}

#[test]
fn the_transform_of_canon_leads_to_the_form() {
    for puzzle in run("generate --seed 1 -n 9", "").lines() {
        let json: Value = serde_json::from_str(&run("canon --format json", puzzle)).unwrap();
        let at =
            |list: &str, place: usize| json["transform"][list][place].as_u64().unwrap() as usize;
        let moved = |cell: usize| {
            let (row, column) = (at("rows", cell / 9) - 1, at("columns", cell % 9) - 1);
            let from = if json["transform"]["transposed"] == true {
                9 * column + row
            } else {
                9 * row + column
            };
            puzzle[from..=from]
                .parse()
                .map_or(".".into(), |old: usize| at("digits", old - 1).to_string())
        };
        assert_eq!(json["puzzle"], String::from_iter((0..81).map(moved)));
    }
}

#[test]
fn puzzles_with_equivalent_solutions_are_near_copies() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("first.txt");
    let (first, name) = (run("generate --seed 7 -n 3", ""), path.to_str().unwrap());
    fs::write(&path, &first).unwrap();
    let eased = run("shuffle --seed 1", &run("generate --seed 7 -n 3 --clues 30", ""));
    let kinds = run(&format!("canon --against {name} --format csv"), &(first.clone() + &eased));
    let kinds = Vec::from_iter(kinds.lines().map(|row| row.rsplit(',').next().unwrap()));
    assert_eq!(kinds, ["match", "exact", "exact", "exact", "near", "near", "near"]);
    assert_eq!(
        ninebit(&["canon", "--against", name], &eased).stderr.matches("near copy").count(),
        3
    );
    assert_eq!(ninebit(&["canon", "--against", name, "--exact"], &eased).code, 1);

    let fresh = run(&format!("generate --seed 7 -n 3 --clues 30 --exclude {name}"), "");
    assert_eq!(run(&format!("canon --against {name} --invert"), &fresh), fresh);
    let booklet = folder.path().join("booklet.pdf");
    let printed = ninebit(&["print", "-o", booklet.to_str().unwrap()], first + &eased);
    assert_eq!(printed.stderr.matches("warning: a near copy").count(), 3);
}

#[test]
fn our_own_results_are_no_names() {
    let ambiguous = ".".repeat(81);
    for (command, puzzle) in
        [("rate", &fixture("expert.txt")), ("rate", &ambiguous), ("solve", &ambiguous)]
    {
        let json = run("convert --format json", &ninebit(&[command], puzzle).stdout);
        assert!(!json.contains("\"name\""), "{json}");
    }
}
