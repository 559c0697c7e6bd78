//! `ninebit play`, typed at a real terminal and scripted through a pipe.

use std::fs;

use crate::support::{fixture, ninebit};

fn played(script: &str) -> String {
    let run = ninebit(&["play", "fixtures/hard.txt"], script);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    run.stdout
}

#[test]
fn slips_get_an_answer_and_change_nothing() {
    let said = played("r1c1=5\nr0c2=5\nr1c2=x\nfoo\nundo\napply\nnote\nsave\ncheck\n");
    let replies = [
        "is a given",
        "`r0c2` is no cell",
        "`x` is no digit",
        "no move. One",
        "no move to undo",
        "Type hint until",
        "needs more",
        "name a file",
        "No mistakes",
    ];
    assert!(replies.iter().all(|reply| said.contains(reply)), "{said}");
}

#[test]
fn hints_come_in_stages_and_finish_the_game() {
    assert!(!played("hint\n").contains("Technique"));
    assert!(!played("hint\nhint\n").contains("so it is 8"));
    assert!(played(&"hint\nhint\nhint\napply\n".repeat(49)).contains("Solved."));
}

#[test]
fn a_saved_game_goes_on_with_its_notes_and_moves_and_overwrites_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let [game, other] = ["my game.json", "other.txt"].map(|name| folder.path().join(name));
    fs::write(&other, fixture("hard.txt")).unwrap();
    let said = played(&format!(
        "note r1c2 2 9\nR5C2 = 8\nsave {}\nsave {}\n",
        other.display(),
        game.display()
    ));
    assert!(
        said.contains("holds something else")
            && fs::read_to_string(other).unwrap() == fixture("hard.txt")
    );

    let later =
        ninebit(&["play", "--view", "marks", game.to_str().unwrap()], "undo\nsave\n").stdout;
    assert!(later.contains("(29)") && later.contains("Saved"), "{later}");
    assert!(
        ninebit(&["hint", game.to_str().unwrap()], "").stdout.contains("r5c2 is the only place")
    );
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_line_can_be_edited_and_unsaved_moves_are_not_lost_at_once() {
    use std::io::{Read, Write};

    let (mut ours, theirs) = crate::terminal::terminal(60);
    let mut command = crate::support::command(&["play", "fixtures/hard.txt"]);
    command
        .env("TERM", "xterm")
        .env("NO_COLOR", "1")
        .stdin(theirs.try_clone().unwrap())
        .stdout(theirs);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut type_and_await = |keys: &str, awaited: &str| {
        ours.write_all(keys.as_bytes()).unwrap();
        let (mut shown, mut more) = (String::new(), [0; 4096]);
        while !shown.split_once(awaited).is_some_and(|(_, after)| after.contains("> ")) {
            let count = ours.read(&mut more).unwrap();
            shown += &String::from_utf8_lossy(&more[..count]);
        }
        shown
    };
    type_and_await("", "or help.");
    // Backspace mends the digit, and the up arrow brings the line back.
    assert!(type_and_await("r5c2=7\x7f8\r", "r9 |").contains("r5 |  .   8  [9]"));
    type_and_await("\x1b[A\r", "there already");
    assert!(type_and_await("masks\r", "from 9 down to 1").contains("100001010"));
    type_and_await("\x04", "not saved");
    ours.write_all(b"\x04").unwrap();
    assert!(child.wait().unwrap().success());
}
