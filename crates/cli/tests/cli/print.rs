use std::fs;
use std::io::Read;

use flate2::read::ZlibDecoder;
use memchr::memmem;

use crate::support::{Run, case, ninebit};

/// The run, and the PDF if one was written.
fn print(options: &[&str], puzzles: &str) -> (Run, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("booklet.pdf");
    let run = ninebit(&[&["print", "-o", path.to_str().unwrap()], options].concat(), puzzles);
    (run, fs::read(path).ok())
}

/// What draws each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    let content = |start: usize| {
        let mut content = String::new();
        ZlibDecoder::new(&pdf[start + 8..]).read_to_string(&mut content).ok().map(|_| content)
    };
    memmem::find_iter(pdf, b"\nstream\n").filter_map(content).collect()
}

/// How many pieces of text each page has. A digit in a grid is one piece.
fn texts_by_page(pdf: &[u8]) -> Vec<usize> {
    pages(pdf).iter().map(|page| page.matches("\nBT\n").count()).collect()
}

/// The operand at `place` of each use of `operator`.
fn operands(page: &str, operator: &str, place: usize) -> Vec<f32> {
    let uses = page.lines().filter_map(|line| line.strip_suffix(operator));
    uses.map(|line| line.split(' ').nth(place).unwrap().parse().unwrap()).collect()
}

fn puzzles(count: &str) -> String {
    ninebit(&["generate", "--seed", "1", "--clues", "30", "-n", count], "").stdout
}

#[test]
fn each_page_holds_its_puzzles_and_the_solutions_follow() {
    // Three texts head and number a page, and two caption each grid.
    let (puzzle, solution) = (|n: usize| 3 + n * (2 + 30), |n: usize| 3 + n * (2 + 81));
    for (per_page, expected) in [
        ("1", [vec![puzzle(1); 7], vec![solution(6), solution(1)]].concat()),
        ("2", vec![puzzle(2), puzzle(2), puzzle(2), puzzle(1), solution(7)]),
        ("4", vec![puzzle(4), puzzle(3), solution(7)]),
        ("6", vec![puzzle(6), puzzle(1), solution(7)]),
    ] {
        let (run, pdf) = print(&["--per-page", per_page], &puzzles("7"));
        assert_eq!((run.code, texts_by_page(&pdf.unwrap())), (0, expected));
    }
}

#[test]
fn options_choose_the_paper_the_pages_and_the_marks() {
    let pdf = |options: &[&str]| print(options, &puzzles("1")).1.unwrap();
    assert!(memmem::find(&pdf(&[]), b"/MediaBox [0 0 595.28 841.89]").is_some());
    assert!(memmem::find(&pdf(&["--paper", "letter"]), b"/MediaBox [0 0 612 792]").is_some());
    let pages = |options: &[&str]| texts_by_page(&pdf(options));
    assert_eq!(pages(&["--title", "Łamigłówki · Судоку · Γρίφοι"]).len(), 3);
    assert_eq!(pages(&["--title", "Test", "--no-title-page", "--no-solutions"]).len(), 1);

    let marks = ninebit(&["convert", "--format", "sukaku"], puzzles("1")).stdout;
    assert_eq!(pages(&["--pencil-marks"])[0], 5 + marks.matches(char::is_numeric).count());
}

#[test]
fn a_title_that_the_font_cannot_show_is_refused() {
    let (run, pdf) = print(&["--title", "Daily 数独"], &puzzles("1"));
    assert_eq!((run.code, pdf), (2, None));
    assert!(run.stderr.contains("font cannot show '数' (U+6570)"), "{}", run.stderr);
}

#[test]
fn an_improper_puzzle_is_reported_and_left_out() {
    let (improper, proper) = (case("multiple").puzzle + "\n", puzzles("1"));
    let (run, pdf) = print(&[], &(improper.clone() + &proper));
    assert_eq!((run.code, pdf), (1, print(&[], &proper).1));
    assert!(run.stderr.ends_with(":1: the puzzle has more than one solution\n"), "{}", run.stderr);
    assert_eq!(print(&[], &improper).1, None);
}

fn graded(grade: &str, count: &str) -> String {
    ninebit(&["generate", "--seed", "1", "--grade", grade, "--clues", "30", "-n", count], "").stdout
}

#[test]
fn a_book_starts_each_section_on_the_right_and_mirrors_its_gutter() {
    let flags = ["--book", "--paper", "6x9in", "--author", "Us", "--copyright", "© 2026"];
    let pdf = print(&flags, &(graded("medium", "1") + &graded("easy", "3"))).1.unwrap();
    assert!(memmem::find(&pdf, b"/MediaBox [0 0 432 648]").is_some());
    let (puzzles, contents, opening) = (|n: usize| 3 + n * (2 + 30), 2 + 2 * 3, 3);
    let expected =
        [1, contents, 0, opening, puzzles(2), puzzles(1), 0, opening, puzzles(1), 2, 3 + 4 * 83];
    assert_eq!(texts_by_page(&pdf)[1..], expected);
    let [even, odd] = [5, 6].map(|page| operands(&pages(&pdf)[page], " Td", 0)[0]);
    assert!((odd - even - 18.0).abs() < 0.01, "{even} {odd}");
}

#[test]
fn large_print_is_large_throughout_and_on_the_page() {
    let named = format!("name,puzzle\n{},{}", "A long name ".repeat(8), graded("medium", "1"));
    let title = "A title that is much too long for the head of a page";
    for (paper, width) in [("6x9in", 432.0), ("A5", 419.5), ("a6", 297.6), ("8.5 x 11 in", 612.0)] {
        let flags = ["--book", "--large-print", "--paper", paper, "--title", title];
        for page in pages(&print(&flags, &named).1.unwrap()).iter().skip(1) {
            assert!(operands(page, " Tf", 1).iter().all(|&size| size >= 16.0), "{paper}");
            assert!(operands(page, " Td", 0).iter().all(|x| (18.0..width - 18.0).contains(x)));
        }
    }
    assert!(print(&["--paper", "6x9"], &named).0.stderr.contains("such as 6x9in"));
}

#[test]
fn a_name_is_printed_on_request_with_its_accents_joined() {
    let pdf =
        |flags: &[&str], name: &str| print(flags, &format!("name,puzzle\n{name},{}", puzzles("1")));
    assert_eq!(pdf(&["--names"], "Cafe\u{301}").1, pdf(&["--names"], "Café").1);
    assert_ne!(pdf(&["--names"], "Café").1, pdf(&[], "Café").1);
    assert_eq!(pdf(&["--title", "Cafe\u{301}"], "a").1, pdf(&["--title", "Café"], "b").1);
    let rated = ninebit(&["rate"], puzzles("1")).stdout;
    assert_eq!(print(&["--names"], &rated).1, pdf(&[], "").1);
    assert_eq!(pdf(&["--copyright", &"All rights reserved. ".repeat(20)], "").0.code, 0);
    assert!(pdf(&["--names"], "数独").0.stderr.contains("its name is left out"));
}

#[test]
fn a_duplicate_gets_a_warning() {
    let twin = ninebit(&["shuffle", "--seed", "1"], puzzles("1")).stdout;
    let run = print(&[], &(puzzles("2") + &twin)).0;
    assert_eq!(run.code, 0);
    assert_eq!(
        run.stderr,
        "<stdin>:3: warning: a duplicate of the puzzle at <stdin>:1, up to symmetry\n"
    );
}

#[test]
fn the_answer_to_a_drill_is_its_step() {
    let drills = |format| {
        ninebit(
            &["generate", "--seed", "1", "--requires", "xy-wing", "--drill", "--format", format],
            "",
        )
        .stdout
    };
    let pdf = print(&["--drills"], &drills("line")).1.unwrap();
    assert_eq!(Some(&pdf), print(&[], &drills("json")).1.as_ref());
    // The arrows from the pivot.
    let curves = Vec::from_iter(pages(&pdf).iter().map(|page| operands(page, " c", 0).len()));
    assert_eq!(curves, [0, 2]);
}

/// KDP's margin at the spine in points, for so many pages.
fn inside_margin(pages: usize) -> f32 {
    let steps = [150, 300, 500, 700].iter().filter(|&&most| pages > most).count();
    72.0 * (0.375 + 0.125 * steps as f32)
}

#[test]
fn a_book_meets_the_rules_of_kdp() {
    let books = [
        ("4x6in", "1", "30"),
        ("a5", "2", "60"),
        ("6x9in", "2", "60"),
        ("letter", "4", "100"),
        ("5x8in", "1", "460"),
    ];
    for (paper, per_page, count) in books {
        let flags = ["--book", "--paper", paper, "--per-page", per_page, "--copyright", "Ours"];
        let (run, pdf) = print(&flags, &puzzles(count));
        assert_eq!((run.code, &*run.stderr), (0, ""), "{paper}");
        let pdf = pdf.unwrap();
        assert!(
            [&b"/Outlines"[..], b"/Info", b"/Annots"]
                .iter()
                .all(|it| memmem::find(&pdf, it).is_none())
        );
        let all = pages(&pdf);
        for (index, page) in all.iter().enumerate() {
            assert!(operands(page, " w", 0).iter().all(|&width| width >= 0.75), "{paper}");
            assert!(operands(page, " Tf", 1).iter().all(|&size| size >= 7.0), "{paper}");
            // The spine is at the left of every other page.
            let least = if index % 2 == 0 { inside_margin(all.len()) } else { 18.0 };
            for operator in [" Td", " m"] {
                assert!(operands(page, operator, 0).iter().all(|&x| x >= least), "{paper}");
                assert!(operands(page, operator, 1).iter().all(|&y| y >= 18.0), "{paper}");
            }
        }
    }
}

#[test]
fn a_book_names_each_rule_that_it_cannot_meet() {
    let cases: [(&[&str], &str, &str); 5] = [
        (&[], "4", "KDP asks for 24 or more"),
        (&["--paper", "letter", "--per-page", "1"], "540", "KDP binds up to 590"),
        (&["--paper", "legal"], "100", "try 6x9in"),
        (&["--paper", "a5", "--per-page", "6", "--pencil-marks"], "100", "smallest type"),
        (&["--paper", "4x6in", "--gutter", "0"], "60", "at the spine"),
    ];
    for (flags, count, rule) in cases {
        let (run, pdf) = print(&[&["--book"], flags].concat(), &puzzles(count));
        assert!(pdf.is_some() && run.stderr.contains(rule), "{rule}: {}", run.stderr);
    }
}

#[test]
fn a_section_rises_in_minutes_whatever_the_order_of_the_input() {
    let sorted =
        ninebit(&["generate", "--seed", "1", "-n", "4", "--minutes", "5..9", "--ramp"], "").stdout;
    let reversed: String = sorted.split_inclusive('\n').rev().collect();
    assert_eq!(print(&["--book"], &reversed).1, print(&["--book"], &sorted).1);
    assert_ne!(print(&[], &reversed).1, print(&[], &sorted).1);
}

#[test]
fn a_publisher_names_the_sections_and_writes_an_introduction() {
    let input = graded("easy", "1") + &graded("medium", "1");
    let count = |flags: &[&str], input: &str| {
        pages(&print(&[&["--book"], flags].concat(), input).1.unwrap()).len()
    };
    let apart = count(&[], &input);
    assert_eq!(
        count(&["--section", "easy=Légère", "--section", "medium=Légère"], &input),
        apart - 2
    );
    let table = format!("puzzle,section\n{}", input.replace('\n', ",Week 1\n"));
    assert_eq!(count(&[], &table), apart - 2);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "# Welcome\r\n\r\nIt’s a fine day.\r\n").unwrap();
    assert_eq!(count(&["--introduction", file.path().to_str().unwrap()], &input), apart + 2);
}
