//! Pictures of puzzles, links to them, and the formats that several commands share.

use crate::support::{fixture, ninebit};

#[test]
fn a_picture_has_the_givens_and_on_request_the_solution() {
    let digits = |args: &[&str]| {
        let svg = ninebit(&[args, &["--format", "svg"]].concat(), fixture("hard.txt")).stdout;
        [r#"weight="bold">"#, r#"weight="normal">"#, r#"size="15">"#]
            .map(|it| svg.matches(it).count())
    };
    assert_eq!(digits(&["convert"]), [32, 0, 0]);
    assert_eq!(digits(&["convert", "--solution"]), [32, 49, 0]);
    assert_eq!(digits(&["solve"]), [32, 49, 0]);
}

#[test]
fn an_svg_file_holds_one_puzzle_and_a_page_many() {
    let generate =
        |format| ninebit(&["generate", "--seed", "1", "-n", "3", "--format", format], "");
    let (svg, html) = (generate("svg"), generate("html"));
    assert_eq!((svg.code, svg.stdout.matches("<svg").count()), (2, 1));
    assert_eq!((html.code, html.stdout.matches("<article>").count()), (0, 3));
}

#[test]
fn a_link_is_on_the_named_site_and_reads_back() {
    let puzzle = ninebit(&["convert"], fixture("hard.txt")).stdout;
    for (site, start) in
        [("example.org", "https://example.org/"), ("http://a.test/b/#/learn", "http://a.test/b/")]
    {
        let link = ninebit(&["convert", "--format", "link", "--site", site], &puzzle).stdout;
        assert_eq!(link, format!("{start}#v2p{}", puzzle.replace('.', "0")));
        assert_eq!(ninebit(&["convert", link.trim()], "").stdout, puzzle);
    }
    assert!(ninebit(&["convert", "--format", "link"], &puzzle).stderr.contains("--site"));
}

#[test]
fn the_commands_that_give_steps_have_the_same_formats() {
    for command in ["explain", "hint", "steps"] {
        let run = |format| ninebit(&[command, "--format", format], fixture("hard.txt")).stdout;
        assert!(run("svg").starts_with("<svg") && run("html").contains("<section"), "{command}");
        let csv = run("csv");
        assert!(csv.starts_with("puzzle,status,step,technique,place,remove,text\n"), "{csv}");
        assert!(csv.contains(",unique,1,hidden-single,r"), "{csv}");
    }
}

#[test]
fn a_page_says_why_a_puzzle_has_no_solution_on_it() {
    let page = ninebit(&["solve", "--format", "html", &".".repeat(81)], "").stdout;
    let (_, caption) = page.split_once("<h2>multiple</h2>").unwrap();
    assert!(caption.contains(">the puzzle has more than one solution"));
}

#[test]
fn a_hint_below_level_three_is_in_its_csv() {
    let csv = ninebit(&["hint", "--level", "1", "--format", "csv"], fixture("hard.txt")).stdout;
    assert!(csv.ends_with(",unique,,,,,Look at box 4.\n"), "{csv}");
}
