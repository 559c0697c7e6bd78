//! A file for each puzzle of a series.

use std::fs;
use std::path::Path;

use crate::support::{Run, fixture, ninebit};

fn generate(folder: &Path, pattern: &str, flags: &[&str]) -> Run {
    let pattern = folder.join(pattern);
    ninebit(&[&["generate", "--seed", "1", "-o", pattern.to_str().unwrap()], flags].concat(), "")
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn each_puzzle_and_each_solution_gets_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "-n 2 --grade easy --with-solution --date 2027-01-31 --show-grade --title <No.{n}>";
    let run = generate(folder.path(), "new/{date}-{grade}.svg", &Vec::from_iter(flags.split(' ')));
    assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "", ""));
    let expected = ["01-31-easy-solution", "01-31-easy", "02-01-easy-solution", "02-01-easy"];
    assert_eq!(names(&folder.path().join("new")), expected.map(|it| format!("2027-{it}.svg")));

    let read = |name: &str| {
        fs::read_to_string(folder.path().join(format!("new/2027-{name}.svg"))).unwrap()
    };
    let [solution, puzzle] = [expected[2], expected[3]].map(read);
    for text in [">&lt;No.2&gt;<", ">Monday 1 February 2027<", ">Easy<"] {
        assert!(puzzle.contains(text), "{text}");
    }
    let digits = |svg: &str| svg.matches(r#"font-size="38""#).count();
    assert!(digits(&puzzle) < 40 && digits(&solution) == 81);
}

#[test]
fn a_resumed_run_goes_on_with_its_numbers() {
    let folder = tempfile::tempdir().unwrap();
    generate(folder.path(), "{nn}.svg", &["-n", "2"]);
    generate(folder.path(), "{nn}.svg", &["--skip", "2"]);
    assert_eq!(names(folder.path()), ["01.svg", "02.svg", "03.svg"]);
}

#[test]
fn a_bare_png_is_square_and_a_title_that_it_cannot_show_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(generate(folder.path(), "{n}.png", &[]).code, 0);
    let png = fs::read(folder.path().join("1.png")).unwrap();
    assert_eq!(
        (&png[1..4], &png[16..24]),
        (&b"PNG"[..], &[1800_u32.to_be_bytes(); 2].concat()[..])
    );
    let run = generate(folder.path(), "{n}.png", &["--title", "数独"]);
    assert!(run.code == 2 && run.stderr.contains("U+6570"), "{}", run.stderr);
    assert_eq!(fs::read(folder.path().join("1.png")).unwrap(), png);
}

#[test]
fn a_pattern_that_would_lose_a_puzzle_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for pattern in ["{grade}.svg", "{number}.svg", "{date}.svg"] {
        assert_eq!(generate(folder.path(), pattern, &["-n", "2", "--format", "svg"]).code, 2);
    }
    assert!(names(folder.path()).is_empty());

    let (input, pattern) = (folder.path().join("1.txt"), folder.path().join("{n}.txt"));
    fs::write(&input, fixture("hard.txt")).unwrap();
    let args =
        ["convert", "--format", "svg", "-o", pattern.to_str().unwrap(), input.to_str().unwrap()];
    assert_eq!(ninebit(&args, "").code, 2);
    assert_eq!(fs::read_to_string(input).unwrap(), fixture("hard.txt"));
}
