//! The example of a custom command line. It runs within this process, so it has one to itself.

#[expect(dead_code, reason = "its `main` would read the test's own arguments")]
#[path = "../examples/custom_command_line.rs"]
mod example;

#[expect(dead_code, reason = "its `main` would read the test's own arguments")]
#[path = "../examples/custom_command.rs"]
mod command_example;

use std::ops::ControlFlow;
use std::time::Duration;
use std::{fs, thread};

use ninebit::CommandLine;
use ninebit_candidates::{Explainer, Findings, Position, Technique};
use tempfile::TempDir;

fn twins() -> CommandLine {
    let explainer = Explainer::new().with_before("pointing", example::Twins).unwrap();
    CommandLine::new()
        .with_name("twins")
        .with_explainer(explainer)
        .with_command::<command_example::Pairs>("pairs")
}

/// The output of a command, which must succeed.
#[track_caller]
fn run(line: &str) -> String {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("output");
    let arguments =
        ["twins"].into_iter().chain(line.split(' ')).chain(["-o", file.to_str().unwrap()]);
    assert_eq!(twins().run_with(arguments), 0, "{line}");
    String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned()
}

#[test]
fn every_command_that_reasons_has_the_technique() {
    let puzzle = run("generate --seed 1 --requires Twins");
    let on_it = |line: &str| run(&format!("{line} {}", puzzle.trim()));
    assert!(run("techniques").contains("\ntwins "));
    assert!(on_it("explain").contains("[twins] In "));
    assert!(on_it("explain --format json").contains(r#"{"kind":"illustrated","reason":"in "#));
    assert!(on_it("explain --format grid").contains("+ taken as true   - removed"));
    assert!(on_it("explain --format html").contains(": pair of twins</h2>"));
    assert!(!on_it("explain --without twins").contains("twins"));
    assert!(on_it("steps --techniques custom").starts_with("[twins]"));
    assert!(
        on_it("hint --techniques twins")
            .contains("Technique: pair of twins. A digit has two places")
    );
    assert!(on_it("candidates --passes --techniques singles,twins").contains(", pair of twins:"));
    assert!(on_it("steps --techniques Conjugate-Pair --notation eureka").contains(" = ("));
    assert!(
        run("techniques twins")
            .starts_with("pair of twins (custom)\n\nThe idea\nThe rule: Look for a digit")
    );
}

#[test]
fn a_custom_command_has_our_batches_and_formats() {
    let puzzles = run("generate --seed 1 -n 3").trim().replace('\n', " ");
    let on_them = |line: &str| run(&format!("pairs {line} {puzzles}"));
    let text = on_them("--size 0 --threads 2");
    assert!(text.starts_with("cells: 0\nblanks: ") && text.split("\n\n").count() == 3, "{text}");
    assert!(on_them("--format csv").starts_with("puzzle,cells,blanks\n"));
    assert_eq!(on_them("--format json --size 0").matches(r#","cells":0,"blanks":"#).count(), 3);
    assert_eq!(on_them("--format html").matches("<article>").count(), 3);
    assert_eq!(on_them("--format grid").matches("\n+-").count(), 3 * 4);
}

#[test]
fn the_other_commands_work_as_ever() {
    let pair = run("generate --seed 1 --with-solution");
    for command in [
        "solve",
        "count",
        "rate",
        "minimize",
        "canon",
        "shuffle --seed 1",
        "convert",
        "verify",
        "print",
    ] {
        assert!(!run(&format!("{command} {}", pair.trim())).is_empty(), "{command}");
    }
}

#[test]
fn it_goes_by_its_own_name() {
    assert!(run("completions fish").contains("complete -c twins "));
    let folder = TempDir::new().unwrap();
    assert_eq!(twins().run_with(["twins", "man", folder.path().to_str().unwrap()]), 0);
    assert!(folder.path().join("twins-explain.1").is_file());
}

#[test]
fn the_plain_command_line_does_not_know_the_technique() {
    assert_eq!(CommandLine::new().run_with(["ninebit", "generate", "--requires", "twins"]), 2);
}

/// A search that only a timeout can end, so that no test depends on the speed of the machine.
struct Endless;

impl Technique for Endless {
    fn name(&self) -> &'static str {
        "endless"
    }

    fn summary(&self) -> &'static str {
        "Waits to be cancelled"
    }

    fn find(&self, _: &Position, found: &mut Findings<'_>) -> ControlFlow<()> {
        while !found.is_cancelled() {
            thread::sleep(Duration::from_millis(1));
        }
        ControlFlow::Continue(())
    }
}

#[test]
fn every_format_shows_a_timeout() {
    let explainer = Explainer::new().with_before("singles", Endless).unwrap();
    let (command_line, folder) =
        (CommandLine::new().with_explainer(explainer), TempDir::new().unwrap());
    let (puzzle, file) = (run("generate --seed 1"), folder.path().join("output"));
    let commands = [
        ("explain", "text grid json html svg"),
        ("hint", "text grid json svg"),
        ("steps", "text grid json"),
    ];
    for (command, formats) in commands {
        for format in formats.split(' ') {
            let line =
                format!("ninebit {command} {} --timeout 5ms --format {format}", puzzle.trim());
            let arguments = line.split(' ').chain(["-o", file.to_str().unwrap()]);
            assert_eq!(command_line.run_with(arguments), 1, "{line}");
            assert!(
                fs::read_to_string(&file).unwrap().to_lowercase().contains("cancelled"),
                "{line}"
            );
            fs::remove_file(&file).unwrap();
        }
    }
}
