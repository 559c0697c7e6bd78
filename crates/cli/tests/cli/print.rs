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

/// How many pieces of text each page has. A digit in a grid is one piece.
fn texts_by_page(pdf: &[u8]) -> Vec<usize> {
    let texts = |start: usize| {
        let mut content = String::new();
        ZlibDecoder::new(&pdf[start + 8..]).read_to_string(&mut content).ok()?;
        Some(content.matches("\nBT\n").count())
    };
    memmem::find_iter(pdf, b"\nstream\n").filter_map(texts).collect()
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
