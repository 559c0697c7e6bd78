use serde_json::Value;

use crate::support::{case, fixture, ninebit, workspace};

#[test]
fn every_step_of_a_technique() {
    insta::assert_snapshot!(
        ninebit(&["steps", "--technique", "pointing", "fixtures/hard.txt"], "").stdout
    );
    let run = ninebit(&["steps", "--technique", "jellyfish", "fixtures/expert.txt"], "");
    assert_eq!(
        (run.code, run.stdout.as_str()),
        (1, "None of the chosen techniques applies here.\n")
    );
}

#[test]
fn a_puzzle_with_many_solutions_gets_no_uniqueness_step() {
    let many = fixture("expert.txt").replacen('2', ".", 1);
    let steps = |name, puzzle: &str| {
        let run = ninebit(&["steps", "--format", "json", "--technique", name], puzzle);
        serde_json::from_str::<Value>(&run.stdout).unwrap()["steps"].as_array().unwrap().len()
    };
    assert!(steps("singles", &many) > 0);
    assert_eq!(steps("uniqueness", &many), 0);
    assert_eq!(steps("all", &case("none").puzzle), 0);
}

#[test]
fn the_manual_names_every_family() {
    let manual = std::fs::read_to_string(workspace().join("docs/techniques.md")).unwrap();
    let list = ninebit(&["techniques"], "").stdout;
    for line in list.lines() {
        let name = line.split_whitespace().nth(1).unwrap();
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
    insta::assert_snapshot!(list);
}
