use serde_json::{Value, json};

use crate::support::{case, fixture, ninebit};

fn explain(args: &[&str]) -> String {
    let run = ninebit(&[&["explain", "fixtures/expert.txt"], args].concat(), "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn the_whole_path_and_a_summary() {
    insta::assert_snapshot!(explain(&["--order", "simplest"]));
}

#[test]
fn the_short_path_is_the_default() {
    insta::assert_snapshot!(explain(&[]));
    assert_eq!(explain(&["--order", "short", "--without", "exotic-fish"]), explain(&[]));
    assert_eq!(ninebit(&["explain", "--order", "se", "--without", "fish"], "").code, 2);
}

#[test]
fn one_step_in_each_format() {
    for format in ["grid", "json", "svg"] {
        insta::assert_snapshot!(
            format!("chain_{format}"),
            explain(&["--order", "simplest", "--step", "31", "--format", format])
        );
    }
    let run = ninebit(&["explain", "--step", "300", "fixtures/easy.txt"], "");
    assert!(run.code == 2 && run.stderr.contains("no step 300"), "{}", run.stderr);
}

#[test]
fn eureka_notation() {
    insta::assert_snapshot!(explain(&["--notation", "eureka"]));
}

#[test]
fn a_net_is_drawn_case_by_case() {
    let puzzle =
        "2..........764..5.....58..39..1.5.6.......7....53.......18.......9...3..67...12..";
    let net = ["explain", puzzle, "--order", "simplest", "--step", "22"];
    let run = |args: &[&str]| ninebit(&[&net[..], args].concat(), "");
    let grids = run(&["--format", "grid"]).stdout;
    insta::assert_snapshot!(grids);
    let cases = grids.matches("assumed").count();
    let svg = |case: usize| run(&["--format", "svg", "--case", &case.to_string()]);
    assert!(svg(cases).stdout.contains(&format!("case {cases} of {cases}")));
    assert_eq!([svg(0).code, svg(cases + 1).code, run(&["--case", "1"]).code], [2; 3]);
}

#[test]
fn a_page_holds_no_file_path() {
    for command in ["explain", "candidates"] {
        let page =
            ninebit(&[command, "--format", "html", "fixtures/expert.txt", "fixtures/hard.txt"], "");
        assert!(
            page.stdout.contains("Puzzle 2") && !page.stdout.contains("expert.txt"),
            "{command}"
        );
    }
}

#[test]
fn colour_adds_to_the_plain_grid() {
    let args = ["--step", "31", "--format", "grid"];
    let coloured = explain(&[&args[..], &["--color", "always"]].concat());
    let mut pieces = coloured.split('\x1b');
    let first = pieces.next().unwrap().to_owned();
    let stripped = pieces.fold(first, |text, piece| text + piece.split_once('m').unwrap().1);
    assert!(coloured.len() > stripped.len());
    assert_eq!(stripped, explain(&args));
}

#[test]
fn it_says_where_it_got_stuck() {
    let run = ninebit(
        &[
            "explain",
            "--techniques",
            "singles,Naked Pair",
            "--without",
            "FullHouse",
            "fixtures/expert.txt",
        ],
        "",
    );
    assert_eq!(run.code, 1);
    insta::assert_snapshot!(run.stdout.split_once("\n\n").unwrap().1);
    let run = ninebit(&["explain", "--without", "z-wing", "fixtures/expert.txt"], "");
    assert!(run.code == 2 && run.stderr.contains("ninebit techniques"), "{}", run.stderr);
}

#[test]
fn the_rated_order_shows_scores() {
    let path: Value =
        serde_json::from_str(&explain(&["--order", "se", "--format", "json"])).unwrap();
    assert_eq!((&path["solved"], &path["steps"][0]["score"]), (&json!(true), &json!(1.2)));
    assert!(explain(&["--order", "se"]).starts_with("  1. 1.2 [hidden-single] "));
}

#[test]
fn a_flawed_puzzle_gets_a_diagnosis() {
    let hard = fixture("hard.txt");
    let slips = [
        hard.replacen("6 0 0", "6 4 0", 1),
        hard.replacen("6 0 0", "6 6 0", 1),
        fixture("expert.txt").replacen('2', ".", 1),
    ];
    let output = |format| {
        let runs = slips.iter().map(|slip| ninebit(&["explain", "--format", format], slip));
        runs.inspect(|run| assert_eq!(run.code, 1)).map(|run| run.stdout).collect::<String>()
    };
    let statuses: Vec<Value> = output("json")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["status"].take())
        .collect();
    assert_eq!(statuses, ["none", "conflict", "multiple"]);
    let text = output("text");
    assert!(
        text.contains("r1c2=4") && text.contains("at r1c1 and r1c2") && text.contains("or else"),
        "{text}"
    );
}

#[test]
fn a_batch_keeps_its_order_and_survives_a_bad_line() {
    let expert = fixture("expert.txt");
    let input = format!("{expert}{}{}\n{expert}", &expert[1..], case("none").puzzle);
    let run = |threads| ninebit(&["explain", "--format", "json", "--threads", threads], &input);
    let solved: Vec<Value> = run("3")
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["solved"].take())
        .collect();
    assert_eq!(solved, [true, false, false, true]);
    assert_eq!((run("1").code, run("1").stdout), (2, run("3").stdout));
}

#[test]
fn a_page_holds_every_step_and_needs_nothing_else() {
    let page = explain(&["--format", "html", "fixtures/easy.txt"]);
    let steps = explain(&["fixtures/easy.txt"]).matches(". [").count();
    assert_eq!(
        (page.matches("<!DOCTYPE").count(), page.matches("<section").count()),
        (1, steps + 2)
    );
    assert!(!page.contains("http") && !page.contains("src="));
    let passes = ninebit(&["candidates", "--passes", "--format", "html", "fixtures/easy.txt"], "");
    assert_eq!(passes.stdout.matches("<section").count(), 6);
}

#[test]
fn an_svg_holds_one_puzzle() {
    let run =
        ninebit(&["explain", "--format", "svg", "fixtures/easy.txt", "fixtures/hard.txt"], "");
    assert_eq!((run.code, run.stdout.matches("<svg").count()), (2, 1));
}

#[test]
fn a_name_stays_text_in_a_page() {
    let input = json!({"puzzle": fixture("expert.txt").trim(), "name": "<script>&"}).to_string();
    let page = ninebit(&["explain", "--format", "html"], input).stdout;
    assert!(page.contains("<h1>&lt;script&gt;&amp;</h1>") && !page.contains("<script>"));
}

#[test]
fn a_saved_game_starts_from_its_givens_unless_asked() {
    let game =
        |entry| format!(":0000:x:{}:::", fixture("expert.txt").trim().replacen('.', entry, 1));
    assert_eq!(ninebit(&["explain"], game("+3")).stdout, explain(&[]));
    assert!(
        ninebit(&["explain", "--position"], game("+5"))
            .stdout
            .starts_with("  1. [hidden-single] r4c3")
    );
    assert!(
        ninebit(&["explain", "--position"], game("+3"))
            .stdout
            .starts_with("The digit in r1c2 is wrong.")
    );
}

/// The scale takes far longer than the timeout over this puzzle, on any machine.
#[test]
fn a_timeout_marks_each_puzzle_and_goes_on() {
    let flags = ["explain", "--order", "se", "--timeout", "50ms", "--threads", "1"];
    let run = ninebit(&flags, fixture("nested.sukaku").repeat(2));
    assert_eq!((run.code, run.stdout.matches("Cancelled after ").count()), (1, 2));
    assert!(run.stderr.ends_with("<stdin>:2: unfinished; a higher --timeout goes further\n"));
}

#[test]
fn every_command_stops_at_the_limit() {
    let flags = ["--techniques", "nested-forcing-net", "--limit", "0", "fixtures/expert.txt"];
    for command in ["explain", "hint", "steps"] {
        let run = |format| ninebit(&[&[command, "--format", format], &flags[..]].concat(), "");
        let (text, json) = (run("text"), run("json").stdout);
        assert!(text.code == 1 && text.stdout.contains("too long"), "{}", text.stdout);
        assert!(text.stderr.contains("a higher --limit"), "{}", text.stderr);
        assert!(json.contains(r#""status":"unfinished","stopped":"too-long""#), "{json}");
    }
}

#[test]
fn a_step_that_was_not_reached_is_no_usage_error() {
    let flags = ["--techniques", "nested-forcing-net", "--limit", "0", "--step", "2"];
    assert_eq!(ninebit(&[&["explain", "fixtures/expert.txt"], &flags[..]].concat(), "").code, 1);
}

#[test]
fn the_limit_holds_for_the_scale_and_for_passes() {
    let hardest =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let passes = ["candidates", "--passes", "--techniques", "singles,nested-forcing-net"];
    for command in [&["explain", "--order", "se"][..], &passes] {
        let run = ninebit(&[command, &["--limit", "1", hardest]].concat(), "");
        assert!(run.code == 1 && run.stdout.contains("Gave up after"), "{}", run.stdout);
        assert!(run.stderr.contains("a higher --limit"), "{}", run.stderr);
    }
}

#[test]
fn key_steps_fold_each_run_of_singles_and_keep_every_number() {
    let folded = ninebit(&["explain", "--key-steps", "fixtures/expert.txt"], "").stdout;
    let whole = ninebit(&["explain", "fixtures/expert.txt"], "").stdout;
    assert!(folded.starts_with("  1. [27 singles] r1c2=5, "), "{folded}");
    assert_eq!(folded.matches('=').count(), 58);
    assert!(
        folded.lines().filter(|line| !line.contains(" single")).all(|line| whole.contains(line))
    );
}
