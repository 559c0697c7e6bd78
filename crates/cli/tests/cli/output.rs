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

/// Runs a line of `sh` in a folder where the file `f` holds `old`, with `ninebit` for the binary.
/// Returns the exit code, what `f` then holds, and the messages.
#[cfg(unix)]
fn in_shell(old: &str, line: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f"), old).unwrap();
    let line = format!("ninebit() {{ \"$0\" \"$@\"; }}; {line}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &line, env!("CARGO_BIN_EXE_ninebit")]).current_dir(&folder);
    let run = shell.output().unwrap();
    for entry in fs::read_dir(&folder).unwrap() {
        assert!(!entry.unwrap().file_name().to_string_lossy().starts_with('.'), "{line}");
    }
    let new = String::from_utf8_lossy(&fs::read(folder.path().join("f")).unwrap()).into();
    (run.status.code().unwrap(), new, String::from_utf8(run.stderr).unwrap())
}

#[cfg(unix)]
#[track_caller]
fn stays(old: &str, line: &str, code: i32) {
    let (found, new, messages) = in_shell(old, line);
    assert_eq!((found, new.as_str()), (code, old), "{line}\n{messages}");
    assert!(messages.contains("left as it was"), "{line}\n{messages}");
}

/// A sound puzzle, and then `more`.
#[cfg(unix)]
fn after_a_good_one(more: &str) -> String {
    format!("{}\n{}\n", ninebit(&["convert", "fixtures/hard.txt"], "").stdout, more.trim_end())
}

#[cfg(unix)]
#[track_caller]
fn is_refused(old: &str, line: &str) {
    let (code, new, messages) = in_shell(old, line);
    assert_eq!((code, new.as_str()), (2, old), "{line}\n{messages}");
    assert!(messages.contains("which is also an input"), "{line}\n{messages}");
}

#[test]
#[cfg(unix)]
fn an_output_is_never_an_input() {
    let old = fixture("faults/dataset.csv");
    let commands = "solve, solve --all, count, candidates, rate, explain, hint, steps, minimize, canon, \
                    canon --unique, shuffle, print, convert, verify, verify --steps, generate --exclude";
    for command in commands.split(", ") {
        is_refused(&old, &format!("ninebit {command} f -o f"));
        is_refused(&old, &format!("ninebit {command} f >> f"));
    }
    is_refused(&old, "ninebit rate --format input f >> f");
}

#[test]
#[cfg(unix)]
fn an_input_is_known_by_any_path() {
    let old = after_a_good_one(&case("multiple").puzzle);
    for line in [
        "ln -s f link; ninebit minimize link -o f",
        "ln -s f link; ninebit minimize f -o link",
        "ln f twin; ninebit minimize twin -o f",
        "ninebit minimize -o ./f < f",
        "ninebit minimize < f >> f",
        "ninebit minimize /dev/stdin -o f < f",
        "head -1 f > g; ninebit canon --against f g --format input -o f",
        "head -1 f > g; ninebit canon --against - g -o f < f",
    ] {
        is_refused(&old, line);
    }
    is_refused(&fixture("hard.txt"), "ninebit generate --pattern f -o f");
}

#[test]
#[cfg(unix)]
fn a_filter_replaces_its_input_only_if_it_judged_every_record() {
    let line = case("unique").puzzle + "\n";
    let filter = "ninebit canon --unique --format input f -o f";
    assert_eq!(in_shell(&line.repeat(2), filter), (0, line.clone(), String::new()));
    stays(&format!("{line}{line}{}", &line[1..]), filter, 2);
    stays(&format!("[{0:?},{0:?}]", line.trim()), filter, 2);
    stays(
        &after_a_good_one(&case("multiple").puzzle),
        "ninebit rate --max 9 --format input f -o f",
        2,
    );
}

#[test]
fn a_filter_copies_bytes_in_any_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("f");
    let text = fixture("faults/dataset.csv").replace("Ann", "José").replace('\n', "\r\n");
    let utf_16 = |unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(unit))
    };
    let long_comments = format!(
        "{0}\n{1}{2}\n{1}",
        case("unique").puzzle,
        "# so\n".repeat(250_000),
        fixture("expert.txt").trim()
    );
    for old in [
        fs::read(crate::support::workspace().join("fixtures/faults/cp1252.csv")).unwrap(),
        format!("\u{feff}{text}").into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
        long_comments.into(),
    ] {
        fs::write(&path, &old).unwrap();
        let name = path.to_str().unwrap();
        let run = ninebit(&["canon", "--unique", "--format", "input", name, "-o", name], "");
        assert_eq!((run.code, &*run.stderr), (0, ""));
        assert!(fs::read(&path).unwrap() == old);
    }
}

#[test]
#[cfg(unix)]
fn a_file_stays_if_the_run_fails_to_give_a_result() {
    let puzzle = case("unique").puzzle;
    for format in ["line", "csv", "json"] {
        let flags = format!("--clues 38 --minimal --seed 1 --timeout 1ms --format {format}");
        stays("old", &format!("ninebit generate {flags} -o f"), 1);
    }
    for format in ["text", "grid", "json", "html", "svg"] {
        stays("old", &format!("ninebit explain --step 99 --format {format} {puzzle} -o f"), 2);
    }
    stays("old", &format!("ninebit hint --format svg {} -o f", &puzzle[1..]), 2);
    // That no puzzle passes a filter is a result.
    let (code, new, _) = in_shell("old", &format!("ninebit rate --min 11 {puzzle} -o f"));
    assert_eq!((code, new.as_str()), (0, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_descriptor_is_written_to_and_not_replaced() {
    let unique = case("unique");
    let solve = format!("ninebit solve {} -o", unique.puzzle);
    for line in [
        format!("{solve} /dev/stdout >> f"),
        format!("{solve} /dev/stderr 2>> f"),
        format!("{solve} /dev/fd/7 7>> f"),
        format!("{solve} /proc/self/fd/1 >> f"),
        format!("ln -s /dev/stdout link; {solve} link >> f"),
        format!("ln -s /dev/fd folder; {solve} folder/3 3>> f"),
    ] {
        assert_eq!(in_shell("old\n", &line).1, format!("old\n{}\n", unique.solution), "{line}");
    }
    let between = in_shell("", &format!("{{ echo a; {solve} /dev/stdout; echo b; }} > f")).1;
    assert_eq!(between, format!("a\n{}\nb\n", unique.solution));
    let (code, new, _) = in_shell(&unique.puzzle, "ninebit solve f -o /dev/stdout >> f");
    assert_eq!((code, new), (2, unique.puzzle));
}

#[test]
#[cfg(unix)]
fn a_dangling_link_gets_its_target() {
    let unique = case("unique");
    let links = "rm f; mkdir in; ln -s ../f in/near; ln -s in/near far";
    let line =
        format!("{links}; ninebit solve {} -o far; test -L far -a -L in/near", unique.puzzle);
    assert_eq!(in_shell("", &line), (0, unique.solution + "\n", String::new()));
    let circle = in_shell("", "ln -s a b; ln -s b a; ninebit techniques -o a");
    assert!(circle.0 == 2 && circle.2.contains("cannot write a"), "{circle:?}");
}
