//! Answers as models write them, and puzzles inside prompts.
//!
//! In a case's text, `$P` is a puzzle, `$S` its solution and `$W` a wrong answer. With `[a|b]` after
//! it, each is nine rows that start with `a` and have `b` between their cells. `#` is a row's number.

use ninebit_core::{Grid, Transform};
use ninebit_formats::{Format, read, read_answer, write};
use serde_json::json;

use crate::harness::givens;

const P: &str = "..9..2.56.8..3...1.7.......42...15.....357.....32...79.......2.9...2..4.51.8..9..";
const S: &str = "349182756285736491671495382427961538896357214153248679734619825968523147512874963";
const W: &str = "439182756285736491671495382427961538896357214153248679734619825968523147512874963";

fn rows(grid: &str, lead: &str, between: &str) -> String {
    let row = |(number, cells): (usize, &[u8])| {
        let cells = Vec::from_iter(cells.iter().map(|&cell| char::from(cell).to_string()));
        lead.replace('#', &number.to_string()) + &cells.join(between)
    };
    Vec::from_iter((1..).zip(grid.as_bytes().chunks(9)).map(row)).join("\n")
}

fn expand(text: &str) -> String {
    let mut pieces = text.split('$');
    let mut expanded = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_at(1);
        let grid = [P, S, W]["PSW".find(name).unwrap()];
        match rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((layout, rest)) => {
                let (lead, between) = layout.split_once('|').unwrap();
                expanded += &(rows(grid, lead, between) + rest);
            }
            None => expanded += &(grid.to_owned() + rest),
        }
    }
    expanded
}

fn answer(reply: &str) -> Result<String, String> {
    let found = read_answer(&expand(reply), &P.parse().unwrap());
    found.map(|grid| grid.to_string()).map_err(|error| error.cause)
}

#[test]
fn the_final_grid_is_found_whatever_surrounds_it() {
    let columns = String::from_iter((0..81).map(|at| &S[at % 9 * 9 + at / 9..][..1]));
    let nested = Vec::from_iter(
        S.as_bytes().chunks(9).map(|row| Vec::from_iter(row.iter().map(|it| it - b'0'))),
    );
    let replies = [
        "$S",
        "The answer is $S.",
        "**$S** (81 digits)",
        "1. $W\n2. $S",
        "<think>$W[| ]</think><answer>$S[| ]</answer>",
        "$P[| ]\n\n$S[| ]",
        "$S[|]\nwhich solves\n$P[|]",
        "Solution: $S, for the puzzle $P.",
        "```\n$S[|,]\n```\nEach row has 1-9.",
        "$S[Row #: |, ]\nAll 9 rows are complete.",
        "$S[Row # - | ]",
        "$S[#. | ]",
        "$S[#) |]",
        "$S[- |]",
        "$S[R# | ] ✓",
        "1 2 3 4 5 6 7 8 9\n$S[| ]",
        "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n$S[**#** | ]",
        "$S[│ | │ ]",
        "$S[**|** **]**",
        "\\begin{array}{|c|c|}\\hline\n$S[\\textcolor{red}{|} & \\mathbf{]}\\end{array}",
        "$S[<tr><td>|</td><td>]</td></tr>",
        &format!("$S[| ]\nCheck:\n{}", rows(&columns, "Column #: ", " ")),
        &format!("$S[| ]\nThe columns:\n{}", rows(&columns, "", " ")),
        &format!("$S[| ]\nSorted:\n{}", rows(&"123456789".repeat(9), "Row #: ", ",")),
        &format!("$S[| ]\nFor one:\nRow 1: {}", &S[..9]),
        &json!({"draft": W, "solution": expand("$S[| ]")}).to_string(),
        &json!({"solution": nested}).to_string(),
        &format!("Here:\n{:#}", json!({"solution": nested})),
    ];
    for reply in replies {
        assert_eq!(answer(reply).as_deref(), Ok(S), "{}", expand(reply));
    }
    assert_eq!(answer("$S[| ]\nNo, rather:\n$W[| ]").as_deref(), Ok(W));
}

#[test]
fn a_reply_without_a_final_grid_has_its_cause() {
    let short_row = rows(S, "", " ").replacen("6 7 1", "6 7", 1);
    for (reply, cause) in [
        ("I cannot solve this.", "it has no grid"),
        ("I cannot solve $P.", "it has no grid but the puzzle itself"),
        (&format!("It is {}.", &S[1..]), "expected 81 cells, found 80"),
        (&format!("$S is a draft. Final: {S}1"), "expected 81 cells, found 82"),
        (&format!("Here:\n{short_row}"), "row 3: expected 9 cells, found 8"),
        (&format!("Here:\n{}", rows(&S[..72], "", " ")), "expected 9 rows, found 8"),
    ] {
        assert_eq!(answer(reply), Err(cause.into()), "{reply}");
    }
}

#[test]
fn a_puzzle_is_found_in_a_prompt_and_the_reply_is_its_answer() {
    let other = Transform::random(1, 0);
    let [example, solved] = [P, S].map(|grid| other.grid(&grid.parse().unwrap()));
    let chat = |user: &str, assistant: &str| json!([{"role": "user", "content": expand(user)}, {"role": "assistant", "content": expand(assistant)}]);
    for record in [
        json!({"prompt": expand("Solve $P."), "completion": W}),
        json!({"text": expand("Solve:\n$P[| ]\nThanks"), "target": W}),
        json!({"prompt": expand(&format!("As {example} gives {solved}, solve $P")), "reply": W}),
        json!({"question": expand("$P[Row #: | ]").replace('.', "_"), "response": expand("From $P I get $W.")}),
        json!({"id": 7, "messages": chat("Solve $P", "You gave $P\nI get $W")}),
        chat("$P[|]", "$W"),
    ] {
        let [found] = &read(record.to_string())[..] else { panic!("{record}") };
        assert_eq!(givens(found), P.parse().ok(), "{record}");
        let answers = Vec::from_iter(found.answers(&[]).into_iter().map(|(_, answer)| answer));
        assert_eq!(answers, [Some(Ok(W.parse().unwrap()))], "{record}");

        // A shuffle moves the grids in the prose too.
        let moved = &read(write(&[found.transformed(&other)], Format::Json))[0];
        assert_eq!(givens(moved), Some(example));
        assert_eq!(moved.answers(&[])[0].1, Some(Ok(other.grid(&W.parse::<Grid>().unwrap()))));
    }
}

#[test]
fn a_full_grid_is_no_puzzle_beside_something_that_is_not_read() {
    let places = Vec::from_iter((0..81).filter(|&at| &P[at..=at] != "."));
    let listed =
        String::from_iter(places.iter().map(|at| format!("cell {at} is {} ", &S[*at..=*at])));
    let mask = Vec::from_iter(P.chars().map(|cell| cell != '.'));
    for text in [
        json!({"text": listed, "ideal": S}).to_string(),
        json!({"input": "the picture", "ideal": S}).to_string(),
        json!({"board": S, "mask": mask}).to_string(),
        json!({"shown": places, "game": {"full": S}}).to_string(),
        json!([{"role": "user", "content": listed}, {"role": "assistant", "content": S}])
            .to_string(),
        format!("text,ideal\n{listed},{S}\n"),
        format!("{listed}\t{S}\n"),
    ] {
        assert!(read(&text).iter().all(|record| record.puzzle.is_err()), "{text}");
    }
    let with_id = json!({"id": "123e4567-e89b-12d3-a456-426614174000", "full": S});
    assert_eq!(givens(&read(with_id.to_string())[0]), S.parse().ok());
}
