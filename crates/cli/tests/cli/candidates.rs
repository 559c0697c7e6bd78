use serde_json::{Value, json};

use crate::support::{case, fixture, ninebit};

#[test]
fn masks_and_pencil_marks() {
    let run = ninebit(&["candidates", "--masks", "--format", "digits", "fixtures/easy.txt"], "");
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn json_has_the_table_the_masks_and_the_passes() {
    let args = ["candidates", "--masks", "--passes", "--format", "json", "fixtures/easy.txt"];
    let report: Value = serde_json::from_str(&ninebit(&args, "").stdout).unwrap();
    assert_eq!(report["candidates"][0], json!([3, 7, 8]));
    assert_eq!(report["masks"]["rows"][0], "111001101");
    assert_eq!(report["singles"][0], json!({"cell": "r2c3", "digit": 8}));
    assert_eq!(report["solved"], true);
    assert_eq!(report["passes"][4]["grid"], fixture("easy.solution").trim());
}

#[test]
fn passes_say_where_they_stop() {
    let args = ["candidates", "--passes", "--without", "naked-pair", "fixtures/hard.txt"];
    let run = ninebit(&args, "");
    assert_eq!(run.code, 1);
    assert!(run.stdout.contains("with 44 blanks left. It needs more"), "{}", run.stdout);
    for (verdict, why) in [("none", "no solution"), ("multiple", "more than one solution")] {
        let run = ninebit(&["candidates", "--passes"], case(verdict).puzzle);
        assert_eq!(run.code, 1);
        assert!(run.stdout.contains(why), "{}", run.stdout);
    }
}

#[test]
fn a_bad_puzzle_does_not_stop_the_batch() {
    let input = format!("{}\n{}\n", &case("unique").puzzle[1..], case("conflict").puzzle);
    let run = ninebit(&["candidates", "--bare", "-", "fixtures/hard.txt"], input);
    let reports: Vec<_> = run.stdout.split("\n\n").collect();
    assert_eq!((run.code, reports[0], reports[2]), (2, "invalid", &*fixture("hard.table")));
    assert!(run.stderr.contains("twice"), "{}", run.stderr);
}

#[test]
fn a_page_shows_a_clash() {
    let puzzle = format!("22{}", &fixture("expert.txt")[2..]);
    let page = ninebit(&["candidates", "--format", "html"], puzzle).stdout;
    assert!(page.contains(r#"Two digits clash: row 1 has 2 twice, at <span data-cell="r1c1">"#));
    assert!(page.contains(r#"<path class="cell" d="M20 20h60v60h-60zM80 20h60v60h-60z"/>"#));
}

#[test]
fn a_long_batch_is_answered_as_its_puzzles_are_alone() {
    let puzzle = fixture("easy.txt").split_whitespace().collect::<String>() + "\n";
    let (one, all) =
        (ninebit(&["candidates"], &puzzle), ninebit(&["candidates"], puzzle.repeat(3000)));
    assert!(all.stdout == vec![one.stdout; 3000].join("\n"));
}
