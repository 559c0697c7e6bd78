//! SIGINT, SIGTERM and SIGHUP. Each test waits for a state of the process, never for a time.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{case, ninebit};

const SIGNALS: [i32; 3] = [1, 2, 15];

/// Runs a line of bash in a process group of its own, with `$0` for the binary. No signal is
/// ignored there, whatever this process has inherited.
fn start(line: &str, folder: &Path) -> Child {
    let mut command = Command::new("env");
    command.args(["--default-signal", "bash", "-c", line, env!("CARGO_BIN_EXE_ninebit")]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.current_dir(folder).process_group(0).spawn().unwrap()
}

fn send(signal: i32, group: &Child) {
    let kill = format!("kill -{signal} -- -{}", group.id());
    assert!(Command::new("bash").args(["-c", &kill]).status().unwrap().success());
}

/// The deadline only turns a hang into a failure.
fn wait_until(child: &mut Child, mut is_ready: impl FnMut(&mut Child) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_ready(child) {
        if Instant::now() > deadline {
            send(9, child);
            panic!("it hangs");
        }
        sleep(Duration::from_millis(5));
    }
}

/// The signal that ends `child`, and its messages. Its pipes stay open and unread until then.
fn end_of(mut child: Child) -> (Option<i32>, String) {
    wait_until(&mut child, |child| child.try_wait().unwrap().is_some());
    let mut messages = String::new();
    child.stderr.take().into_iter().for_each(|mut pipe| _ = pipe.read_to_string(&mut messages));
    (child.wait().unwrap().signal(), messages)
}

/// The size of each draft.
fn drafts(folder: &Path) -> Vec<u64> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let hidden = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with('.'));
    hidden.filter_map(|entry| Some(entry.metadata().ok()?.len())).collect()
}

#[test]
fn a_command_that_waits_for_input_dies_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    fs::write(&out, "old").unwrap();
    for command in ["solve", "rate", "explain", "shuffle", "canon --unique", "print", "verify"] {
        for signal in SIGNALS {
            let mut child = start(&format!("exec $0 {command} -o out"), folder.path());
            wait_until(&mut child, |_| !drafts(folder.path()).is_empty());
            send(signal, &child);
            assert_eq!(end_of(child).0, Some(signal), "{command}");
            assert!(drafts(folder.path()).is_empty(), "{command}");
            assert_eq!(fs::read_to_string(&out).unwrap(), "old");
        }
    }
}

#[test]
fn generate_keeps_what_it_has_and_says_how_to_go_on() {
    for signal in SIGNALS {
        let folder = tempfile::tempdir().unwrap();
        let mut child = start("exec $0 generate --seed 6 -n 1000000000 -o out", folder.path());
        wait_until(&mut child, |_| drafts(folder.path()).iter().any(|&size| size > 0));
        send(signal, &child);
        let (end, messages) = end_of(child);
        let kept = fs::read_to_string(folder.path().join("out")).unwrap();
        let count = kept.lines().count().to_string();
        assert!(messages.contains(&format!("--seed 6 --skip {count} ")), "{messages}");
        assert_eq!(kept, ninebit(&["generate", "--seed", "6", "-n", &count], "").stdout);
        assert_eq!((end, drafts(folder.path())), (Some(signal), vec![]));
    }
}

#[test]
fn generate_dies_although_its_pipe_is_full() {
    for signal in SIGNALS {
        let mut child = start("exec $0 generate --seed 6 -n 1000000000", Path::new("."));
        let waits_in = format!("/proc/{}/wchan", child.id());
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        // A kernel that does not say where a process waits gives `0`.
        wait_until(&mut child, |_| {
            fs::read_to_string(&waits_in).map_or(true, |at| at.contains("pipe") || at == "0")
        });
        send(signal, &child);
        assert_eq!(end_of(child).0, Some(signal));
    }
}

#[test]
fn an_unlikely_request_shows_progress_and_ctrl_c_ends_the_loop_around_it() {
    let folder = tempfile::tempdir().unwrap();
    let line =
        "for seed in 1 2; do $0 generate --seed $seed --clues 38 --minimal --threads 1; done";
    let mut child = start(line, folder.path());
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(messages.next().unwrap().starts_with("ninebit: 0 of 1 puzzles after"));
    send(2, &child);
    assert_eq!(end_of(child).0, Some(2));
    assert!(messages.last().unwrap().starts_with("ninebit: stopped with 0 of 1 puzzles"));
}

#[test]
fn a_signal_that_the_parent_ignores_stays_ignored() {
    let (folder, unique) = (tempfile::tempdir().unwrap(), case("unique"));
    let mut child = start("trap '' HUP; exec $0 solve -o out", folder.path());
    wait_until(&mut child, |_| !drafts(folder.path()).is_empty());
    send(1, &child);
    writeln!(child.stdin.take().unwrap(), "{}", unique.puzzle).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), unique.solution + "\n");
}
