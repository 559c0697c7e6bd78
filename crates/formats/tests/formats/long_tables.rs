//! Long tables take a short cut, which must read their columns as the general rules do.

use fastrand::Rng;
use ninebit_formats::Record;

use crate::harness::{options, read};

const PUZZLE: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";
const SOLUTION: &str = include_str!("../../../../fixtures/hard.solution");

/// A pipe this slow never holds the two whole rows that the short cut needs.
const TRICKLE: usize = 37;

fn assert_same_both_ways(table: &str, await_answers: bool) -> Vec<Record> {
    let options = options(|options| options.await_answers = await_answers);
    let [quick, general] =
        [usize::MAX, TRICKLE].map(|step| read(table.as_bytes(), step, &options).0);
    assert_eq!(quick.len(), general.len());
    quick.iter().zip(&general).for_each(|(quick, general)| assert_eq!(quick, general));
    quick
}

#[test]
fn odd_values_among_plain_ones_are_kept() {
    let odd =
        ["", " padded ", "'=1+1", "'x", "\"a, b\"", "é", "\x07", "x[/code]", "a;b", "x\ty", "1,2"];
    let mut rng = Rng::with_seed(15);
    for (delimiter, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\n")] {
        let mut table = ["id", "puzzle", "note"].join(delimiter) + end;
        for id in 0..3000 {
            let note = if id % 400 < 390 { "plain" } else { odd[rng.usize(..odd.len())] };
            let fields = [&id.to_string(), PUZZLE, note];
            table += &(fields[..if id % 700 == 699 { 2 } else { 3 }].join(delimiter) + end);
        }
        let records = assert_same_both_ways(&table, false);
        assert_eq!(records.len(), 3000);
        assert_eq!(records[1234].id().unwrap().text(), "1234");
    }
}

#[test]
fn an_answer_in_the_next_row_finds_its_puzzle() {
    // The first of these is the last row in a block of the reader, or nearly so.
    for rows in (2020..2026).chain([300]) {
        let before = format!("{PUZZLE},a\n").repeat(rows);
        let table = format!("puzzle,note\n{before}{},b\n{PUZZLE},c\n", SOLUTION.trim());
        let records = assert_same_both_ways(&table, true);
        assert_eq!(records.len(), rows + 1);
        assert!(records[rows - 1].answer().is_some() && records[rows - 2].answer().is_none());
    }
}
