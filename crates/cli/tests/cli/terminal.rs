//! What a person sees.
#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, Winsize};

use crate::support::{command, fixture, ninebit};

const PUZZLE: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

/// Our end of a new terminal of so many `columns`, and the program's.
pub fn terminal(columns: u16) -> (File, File) {
    let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&ours).and_then(|()| pty::unlockpt(&ours)).unwrap();
    let size = Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    termios::tcsetwinsize(&ours, size).unwrap();
    let name = pty::ptsname(&ours, Vec::new()).unwrap().into_string().unwrap();
    (ours.into(), File::options().read(true).write(true).open(name).unwrap())
}

/// What a terminal of 60 columns shows, with no colour.
fn shown(args: &[&str]) -> String {
    shown_in(60, args)
}

fn shown_in(columns: u16, args: &[&str]) -> String {
    let (mut ours, theirs) = terminal(columns);
    let child = command(args).env("NO_COLOR", "1").stdin(Stdio::null()).stdout(theirs).spawn();
    let mut bytes = Vec::new();
    // The end of a terminal's text is an error.
    let _ = ours.read_to_end(&mut bytes);
    assert_eq!(child.unwrap().wait_with_output().unwrap().stderr, b"");
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_report_has_whole_masks_and_a_key_at_any_width() {
    let is_mask = |word: &&str| word.len() == 9 && word.bytes().all(|bit| b"01".contains(&bit));
    for columns in [60, 67, 68, 80, 99, 100, 140] {
        let text = shown_in(columns, &["candidates", "--masks", "--cell", "r9c7", PUZZLE]);
        assert!(text.lines().all(|line| line.len() <= columns.into()), "{text}");
        assert_eq!(text.split_whitespace().filter(is_mask).count(), 49 + 27 + 4, "{text}");
        assert!(text.contains("987654321") && text.contains("r9 |") && text.contains("c9"));
    }
}

#[test]
fn results_are_labelled_and_wrapped() {
    let (typo, dropped) = (PUZZLE.replace("71", "74"), PUZZLE.replacen('7', ".", 2));
    let runs: [&[&str]; 9] = [
        &["solve", PUZZLE],
        &["solve", &typo],
        &["solve", &dropped],
        &["rate", PUZZLE],
        &["rate", PUZZLE, &typo],
        &["candidates", PUZZLE],
        &["explain", "--format", "grid", "--step", "29", "fixtures/expert.txt"],
        &["techniques", "y-wing"],
        &["techniques", "wings"],
    ];
    insta::assert_snapshot!(
        runs.map(|args| format!("$ {}\n{}", args.join(" "), shown(args))).join("\n")
    );
}

#[test]
fn batches_and_chosen_formats_are_as_in_a_pipe() {
    for args in [
        &["solve", PUZZLE, PUZZLE][..],
        &["solve", "--format", "line", PUZZLE],
        &["rate", "--format", "line", PUZZLE],
        &["explain", "--format", "json", PUZZLE],
    ] {
        assert_eq!(shown(args), ninebit(args, "").stdout);
    }
}

#[test]
fn a_labelled_grid_reads_back() {
    let grid = shown(&["convert", "--format", "grid", PUZZLE]);
    assert!(grid.contains("r9 | . . 8 |"), "{grid}");
    assert_eq!(ninebit(&["convert"], grid).stdout.trim(), PUZZLE);
}

#[test]
fn rows_as_arguments_are_one_puzzle() {
    for puzzle in [PUZZLE.to_owned(), PUZZLE.replace('.', "-"), PUZZLE.replace('.', "0")] {
        let rows = Vec::from_iter((0..9).map(|row| &puzzle[9 * row..][..9]));
        assert_eq!(ninebit(&[&["solve"], &rows[..]].concat(), "").stdout, fixture("hard.solution"));
        assert!(ninebit(&[&["solve"], &rows[..8]].concat(), "").stderr.contains("after 8 rows"));
    }
    let missing = ninebit(&["solve", "2026-12-24.txt", "2026-12-25.txt"], "");
    assert!(missing.stderr.starts_with("2026-12-24.txt: "), "{}", missing.stderr);
}

#[test]
fn a_name_that_promises_another_format_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let warning = |name: &str, args: &[&str]| {
        let path = folder.path().join(name);
        ninebit(&[args, &["-o", path.to_str().unwrap()]].concat(), PUZZLE).stderr
    };
    assert!(warning("page.HTML", &["explain"]).ends_with("add --format html\n"));
    assert!(warning("page.html", &["count"]).ends_with("count has no --format html\n"));
    assert_eq!(warning("page.html", &["explain", "--format", "text"]), "");
    assert_eq!(warning("page.txt", &["explain"]) + &warning("book.pdf", &["print"]), "");
}

#[test]
fn other_names_work_and_a_near_miss_gets_a_suggestion() {
    for (other, own) in
        [("Y Wing", "xy-wing"), ("color-trap", "colour-trap"), ("naked pairs", "naked-pair")]
    {
        assert!(
            ninebit(&["techniques", other, "--format", "json"], "")
                .stdout
                .starts_with(&format!(r#"{{"name":"{own}""#))
        );
    }
    assert!(ninebit(&["steps", "--without", "swordfsh"], "").stderr.contains("mean `swordfish`?"));
    assert!(!ninebit(&["techniques", "guessing"], "").stderr.contains("mean"));
}
