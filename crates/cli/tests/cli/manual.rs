//! Runs the commands that the docs and the help texts show.
//!
//! In a `console` block, each line after `$ ` is run by `sh`, in a folder that holds a copy of
//! `fixtures`. The lines under it must be its output, where `...` stands for any lines.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::support::{ninebit, workspace};

/// Commands that need more than ninebit and a shell. CI runs those of Cargo, and
/// `cargo xtask recipes` the rest.
const OTHER_PROGRAMS: [&str; 3] = ["cargo ", "parallel ", "spark-submit "];

fn scratch_folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("fixtures")).unwrap();
    for entry in fs::read_dir(workspace().join("fixtures")).unwrap().map(Result::unwrap) {
        let copy = folder.path().join("fixtures").join(entry.file_name());
        std::os::unix::fs::symlink(entry.path(), copy).unwrap();
    }
    folder
}

/// Runs `line`, and says what is wrong with the result.
fn fault_of(line: &str, shown: &[&str], folder: &Path) -> Option<String> {
    let binaries = Path::new(env!("CARGO_BIN_EXE_ninebit")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {line}")])
        .env("PATH", format!("{}:{}", binaries.display(), env::var("PATH").unwrap()))
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    let printed: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
    let is_right = match shown {
        // A pipeline hides the exit codes of all but its last command.
        [] => output.status.success() && !text.contains("error: "),
        _ => fits(shown, &printed),
    };
    let start = printed[..printed.len().min(40)].join("\n");
    (!is_right).then(|| format!("$ {line}\nended with {}, and printed:\n{start}\n", output.status))
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

#[test]
fn commands_in_the_docs_print_what_is_shown() {
    let docs = fs::read_dir(workspace().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let (mut faults, mut commands) = (Vec::new(), 0);
    for path in pages.chain([workspace().join("README.md")]) {
        let (page, folder) = (fs::read_to_string(&path).unwrap(), scratch_folder());
        let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
        for transcript in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let lines: Vec<_> = transcript.trim_end().lines().map(str::trim_end).collect();
            if !OTHER_PROGRAMS.iter().any(|program| lines[0].contains(program)) {
                commands += 1;
                faults.extend(fault_of(lines[0], &lines[1..], folder.path()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(commands > 20, "only {commands} commands were found");
}

fn command_names() -> Vec<String> {
    let help = ninebit(&["--help"], "").stdout;
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = list.take_while(|line| !line.is_empty()).map(|line| {
        line.trim().split_once(' ').unwrap_or_else(|| panic!("{line} has no description")).0
    });
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

#[test]
fn every_help_has_an_example_that_works_in_an_empty_folder() {
    let folder = TempDir::new().unwrap();
    let names = command_names();
    assert!(names.contains(&"solve".to_owned()));
    for args in names.iter().map(|name| vec![name, "--help"]).chain([vec!["--help"]]) {
        let help = ninebit(&args, "").stdout;
        let examples = help.lines().skip_while(|line| !line.starts_with("Example")).skip(1);
        let examples: Vec<_> = examples.take_while(|line| !line.is_empty()).collect();
        assert!(!examples.is_empty(), "{args:?} has no example");
        for example in examples {
            assert_eq!(fault_of(example, &[], folder.path()), None);
        }
    }
}

#[test]
fn every_command_has_a_man_page_and_completions() {
    let folder = TempDir::new().unwrap();
    assert_eq!(ninebit(&["man", folder.path().to_str().unwrap()], "").code, 0);
    let script = ninebit(&["completions", "bash"], "").stdout;
    for name in command_names() {
        let page = fs::read_to_string(folder.path().join(format!("ninebit-{name}.1"))).unwrap();
        assert!(
            page.contains(".SH SYNOPSIS") && script.contains(&format!("ninebit,{name})")),
            "{name}"
        );
    }
}

#[test]
fn a_file_with_no_command_gets_a_tip() {
    let run = ninebit(&["fixtures/easy.txt"], "");
    assert!(run.code == 2 && run.stderr.contains("as in 'ninebit solve "), "{}", run.stderr);
    assert!(ninebit(&["solv"], "").stderr.contains("similar subcommand exists: 'solve'"));
}

#[test]
fn a_renamed_binary_goes_by_its_own_name() {
    let folder = TempDir::new().unwrap();
    let renamed = folder.path().join("gridlock");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_ninebit"), &renamed).unwrap();
    let expert = workspace().join("fixtures/expert.txt");
    let passes = format!("candidates --passes {}", expert.display());
    for line in
        ["--help", "rate --help", "generate", "techniques x", "a.txt", "completions fish", &passes]
    {
        let output = Command::new(&renamed).args(line.split(' ')).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(text.contains("gridlock") && !text.contains("ninebit"), "{line}: {text}");
    }
}
