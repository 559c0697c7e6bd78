//! The rule above all others: wherever a puzzle is planted, and however it is spelled, it comes out
//! right or has a message.

use std::ops::RangeInclusive;

use fastrand::Rng;
use ninebit_core::{Cell, Digit, Grid, Transform};
use ninebit_formats::ReadOptions;

use crate::harness::{givens, read};

const PUZZLE: &str =
    "009002056080030001070000000420001500000357000003200079000000020900020040510800900";
const SOLUTION: &str =
    "349182756285736491671495382427961538896357214153248679734619825968523147512874963";

/// What may stand above or below a puzzle.
const NEIGHBOURS: &[&str] = &[
    "",
    "Sudoku Nr. 27",
    "2019-04-12",
    "12",
    "# a comment",
    "## Week 3",
    "/* a comment\n   of two lines */",
    "/* never closed",
    "I got stuck here (r5c5 is 3, I think), any ideas?",
    "Grille d'été:",
    "第1問",
    "Difficulty: 7.2",
    "--------------------",
    "```",
    "[code]",
    "<p>Today's puzzle</p>",
    "<script>",
    "So sad :(",
    "[1 of 3",
    "it's \"quoted",
    "id,name,level",
    "import numpy as np\nWHITE = (255, 255, 255)",
    "def solve(board):\n    for i in range(9):\n        print(board[i][0])",
    "int main() {",
    "}",
    "if (x) {\n  y[1] = 2;\n}",
    "{\"status\": \"ok\"}",
    "see https://example.org/forum/t12345.html",
    "2026-03-01 10:00:00 [INFO] started",
];

/// What may stand around a puzzle, or around the literal or object that holds it.
const WRAPPINGS: &[&str] = &[
    "@",
    "@",
    "  @",
    "> @",
    "Low Tide: @",
    "@ # easy",
    "board = @;",
    "solve(@, 9)",
    "problem(7, @).",
    "2026-03-01 10:00:00 [INFO] got @ in 3 ms",
    "<script id=\"game\">@</script>",
    "[code]@[/code]",
];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// The rows of `grid`, each as `row` has it. There, `@` is its cells and `$` is its number.
fn rows(grid: &Grid, blank: &str, between: &str, row: &str) -> Vec<String> {
    let cell = |&byte: &u8| if byte == b'.' { blank.into() } else { char::from(byte).to_string() };
    let cells = |cells: &[u8]| cells.iter().map(cell).collect::<Vec<_>>().join(between);
    let written = |(at, some)| row.replace('$', &format!("{at}")).replace('@', &cells(some));
    grid.to_ascii().chunks(9).enumerate().map(written).collect()
}

/// `puzzle` in a spelling that is read, or in one that is not.
fn spelled(puzzle: &Grid, solution: &Grid, rng: &mut Rng) -> String {
    let (gap, blank) = (pick(rng, &[", ", ",\n  "]), pick(rng, &["0", "0", "None", "null"]));
    let list = |grid| format!("[{}]", rows(grid, blank, ", ", "[@]").join(gap));
    let numbers = rows(puzzle, "0", "", "@").into_iter();
    let numbers: Vec<_> = numbers.map(|row| row.trim_start_matches('0').to_owned()).collect();
    let value = match rng.u8(..15) {
        0 => puzzle.to_string().replace('.', pick(rng, &[".", "0", "_", "*", "x", "?"])),
        1 => format!("\"{puzzle}\""),
        2 => format!("https://example.org/play?p={puzzle}"),
        3 => list(puzzle),
        4 => format!("[{}]", rows(puzzle, "0", " ", "@").join(pick(rng, &["; ", ";\n", "\n"]))),
        5 => format!("[{}]", rows(puzzle, ".", "", "'@'").join(gap)),
        6 => format!("[{}]", numbers.join(gap)),
        7 => format!("{{\"solution\": \"{solution}\"{gap}\"puzzle\": \"{puzzle}\"}}"),
        8 => format!("{{full: {}{gap}start: {}}}", list(solution), list(puzzle)),
        9 => format!("[[\"{puzzle}\"{gap}\"{solution}\"]]"),
        10 => {
            let delimiter = pick(rng, &[",", ";", "\t"]);
            let id = pick(rng, &["1", "#1", "#A-7", "\"a, b\""]);
            return format!("id|solution|puzzle\n{id}|{solution}|{puzzle}").replace('|', delimiter);
        }
        11 => return numbers.join("\n"),
        12 => {
            let place = pick(rng, &["R C D", "given(R, C, D).", "g[R][C] = D;"]);
            let given = |(cell, digit): (Cell, Digit)| {
                let [row, column] = [cell.index() / 9, cell.index() % 9].map(|n| n.to_string());
                place.replace('R', &row).replace('C', &column).replace('D', &digit.to_string())
            };
            return puzzle.digits().map(given).collect::<Vec<_>>().join("\n");
        }
        _ => {
            let blank = pick(rng, &[".", "0", "_", "?", "O"]);
            let row =
                pick(rng, &["@", "@", "| @ |", "> @", "\"@\",", "row$ = [@]", "put($, \"@\");"]);
            return rows(puzzle, blank, pick(rng, &["", " ", ",", "\t"]), row).join("\n");
        }
    };
    pick(rng, WRAPPINGS).replace('@', &value)
}

#[test]
fn a_planted_puzzle_comes_out_right_or_has_a_message() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|text| text.parse::<Grid>().unwrap());
    let (mut planted, mut right) = (0, 0);
    for seed in 0..1500 {
        let (rng, mut text, mut plants) = (&mut Rng::with_seed(seed), String::new(), Vec::new());
        let add_neighbours = |text: &mut String, rng: &mut Rng| {
            (0..rng.u8(..3)).for_each(|_| *text += &format!("{}\n", pick(rng, NEIGHBOURS)));
        };
        for _ in 0..rng.u8(1..4) {
            add_neighbours(&mut text, rng);
            let shuffle = Transform::random(rng.u64(..), 0);
            let (puzzle, first_line) = (shuffle.grid(&puzzle), text.lines().count() as u64 + 1);
            text += &(spelled(&puzzle, &shuffle.grid(&solution), rng) + "\n");
            plants.push((puzzle, first_line..=text.lines().count() as u64));
        }
        add_neighbours(&mut text, rng);

        let (records, errors) = read(text.as_bytes(), usize::MAX, &ReadOptions::default());
        let found: Vec<_> = records.iter().filter_map(givens).collect();
        let (read, missed): (Vec<_>, Vec<_>) =
            plants.iter().partition(|(puzzle, _)| found.contains(puzzle));
        // The message has to be nearer than any puzzle that was read.
        let has_message = |(_, lines): &&(Grid, RangeInclusive<u64>)| {
            let is_near = |line: u64| {
                let between = line.min(*lines.start())..=line.max(*lines.end());
                read.iter().all(|(_, other)| !between.contains(other.start()))
            };
            !errors.is_empty() || records.iter().any(|r| r.puzzle.is_err() && is_near(r.line))
        };
        assert!(found.iter().eq(read.iter().map(|(puzzle, _)| puzzle)), "misread:\n{text}");
        assert!(missed.iter().all(has_message), "passed over:\n{text}");
        (planted, right) = (planted + plants.len(), right + read.len());
    }
    // Refusing everything would obey the rule too.
    assert!(2 * right > planted, "{right} of {planted}");
}
