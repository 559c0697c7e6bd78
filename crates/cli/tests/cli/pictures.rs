//! Photographs and screenshots as input.

use serde_json::Value;

use crate::support::{fixture, ninebit, workspace};

#[test]
fn a_picture_is_a_saved_game_to_every_command() {
    let labels = fixture("pictures/labels.tsv");
    let row: Vec<_> = labels.lines().nth(2).unwrap().split('\t').collect();
    let bytes = std::fs::read(workspace().join("fixtures/pictures").join(row[0])).unwrap();
    let run = ninebit(&["hint", "--format", "json"], &bytes);
    let hint: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.code, &*run.stderr), (0, ""));
    assert_eq!(
        [&hint["puzzle"], &hint["picture"]["givens"], &hint["picture"]["entries"]],
        [row[1], row[1], row[2]]
    );
    assert_eq!(hint["picture"]["marks"].as_array().unwrap().len(), 81);

    let solution = ninebit(&["solve"], row[1]).stdout;
    assert_eq!(ninebit(&["solve"], &bytes).stdout, solution);
    assert_eq!(
        ninebit(&["solve"], ninebit(&["convert", "--format", "json"], &bytes).stdout).stdout,
        solution
    );
}

#[test]
fn a_doubt_is_named_by_every_command_and_is_no_success() {
    for command in
        ["convert", "solve", "count", "candidates", "hint", "rate", "shuffle", "canon", "print"]
    {
        let run = ninebit(&[command, "fixtures/pictures/misprint.png"], "");
        assert!(
            run.stderr.contains("compare r1c1 and r1c2 with the picture"),
            "{command}: {}",
            run.stderr
        );
        assert_ne!(run.code, 0, "{command}");
    }
}

#[test]
fn a_picture_that_cannot_be_decoded_is_named_and_the_batch_goes_on() {
    let run = ninebit(&["solve", "-", "fixtures/hard.txt"], b"\0\0\0\x18ftypheic\0\0\0\0");
    assert_eq!((run.code, run.stdout.lines().count()), (2, 1));
    assert!(run.stderr.contains("HEIC"), "{}", run.stderr);
}
