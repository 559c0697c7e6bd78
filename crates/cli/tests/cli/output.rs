//! `--output`, and what reaches the terminal.

use std::fs;

use crate::support::{case, fixture, ninebit};

/// Runs `convert` with `--output FILE`, where FILE holds `old` and `@` in `inputs` names it too.
/// Returns the exit code and what FILE then holds.
fn replace(old: &str, inputs: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    fs::write(&path, old).unwrap();
    let name = path.to_str().unwrap();
    let inputs = inputs.iter().map(|&input| if input == "@" { name } else { input });
    let run =
        ninebit(&["convert", "--output", name].into_iter().chain(inputs).collect::<Vec<_>>(), "");
    assert_eq!((run.stdout.as_str(), fs::read_dir(&folder).unwrap().count()), ("", 1));
    (run.code, fs::read_to_string(path).unwrap())
}

#[test]
fn the_output_may_be_an_input() {
    let line = ninebit(&["convert", "fixtures/easy.txt"], "").stdout;
    assert_eq!(replace(&fixture("easy.txt"), &["@", "@"]), (0, line.repeat(2)));
}

#[test]
fn the_old_file_stays_if_replacing_it_would_lose_something() {
    let damaged = fixture("corpus/reject/bad-line-between-good-ones.txt");
    assert_eq!(replace(&damaged, &["@"]), (2, damaged));
    assert_eq!(replace("old", &["fixtures/easy.txt", "absent.txt"]), (2, "old".into()));
    assert_eq!(replace("old", &["fixtures/corpus/reject/truncated.txt.gz"]), (2, "old".into()));
    assert_eq!(
        replace("old", &["fixtures/corpus/reject/line-80-cells.txt"]),
        (2, "invalid\n".into())
    );
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let run = ninebit(&["solve", "--output", "absent/out.txt", "fixtures/easy.txt"], "");
    assert!(run.code == 2 && run.stderr.contains("cannot write absent/out.txt"), "{}", run.stderr);
}

#[test]
fn after_twenty_messages_the_rest_are_counted() {
    let run = ninebit(&["solve", "--threads", "3"], format!("{}\n", ".".repeat(80)).repeat(5000));
    assert_eq!(run.stdout, "invalid\n".repeat(5000));
    let lines =
        run.stderr.lines().filter_map(|line| line.strip_prefix("<stdin>:")?.split(':').next());
    assert!(lines.map(|line| line.parse::<u32>().unwrap()).eq(1..=20));
    assert!(run.stderr.ends_with("4980 more messages not shown, 5000 in all\n"), "{}", run.stderr);
}

#[test]
fn text_from_the_input_stays_text() {
    let puzzle = case("multiple").puzzle;
    let input =
        format!("name,puzzle,\x1b[1m\n=cmd()\x1b[2J\u{9b}\x7f,{puzzle},\nb\x07,\x1b{puzzle},\n");
    for command in ["convert", "solve", "verify"] {
        for format in ["line", "json", "csv"] {
            let run = ninebit(&[command, "--format", format], &input);
            let shown = run.stdout.clone() + &run.stderr;
            assert!(!shown.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{shown:?}");
            assert!(format != "csv" || run.stdout.contains(",'=cmd()"), "{}", run.stdout);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported_with_the_name_of_the_output() {
    let run = ninebit(&["solve", "fixtures/easy.txt", "--output", "/dev/full"], "");
    assert!(run.code == 2 && run.stderr.contains("cannot write /dev/full"), "{}", run.stderr);
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let run =
        crate::support::command(&["solve", "fixtures/easy.txt"]).stdout(full).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("cannot write <stdout>"), "{run:?}");
}
