//! Behaviour in a pipeline.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::{case, cases, command, ninebit};

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    for case in cases().iter().filter(|case| case.verdict == "unique") {
        writeln!(stdin, "{}", case.puzzle).unwrap();
        // The timeout only turns a hang into a failure.
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), case.solution);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let lines = (case("unique").puzzle + "\n").repeat(100);
    thread::spawn(move || while stdin.write_all(lines.as_bytes()).is_ok() {});
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}

#[test]
fn many_chunks_come_out_in_input_order() {
    let unique: Vec<_> = cases().into_iter().filter(|case| case.verdict == "unique").collect();
    let order = (0..30_000_usize).map(|n| &unique[n.count_ones() as usize % unique.len()]);
    let input: String = order.clone().map(|case| format!("{}\n", case.puzzle)).collect();
    let run = ninebit(&["solve", "--threads", "4"], input);
    assert!(run.stdout.lines().eq(order.map(|case| &case.solution)));
}

#[test]
fn a_list_cut_anywhere_gives_the_same_lines() {
    let (good, many) = (case("unique").puzzle, case("multiple").puzzle);
    let lines = ["garbage", &good, "", "12345", "# note", &good[1..], &many, "A title", &good];
    let rate = |lines: &[&str]| ninebit(&["rate", "--from", "line"], lines.join("\n")).stdout;
    let whole = rate(&lines);
    assert_eq!(whole.lines().count(), 7);
    for cut in 0..lines.len() {
        assert_eq!(rate(&lines[..cut]) + &rate(&lines[cut..]), whole, "{cut}");
    }
}
