//! The first lesson, which needs nothing but the rules.

use ninebit_core::{Cell, CellSet, Digit, DigitSet, Grid, Unit};

use crate::{Diagram, Position, Role, Scene};

/// The name and the title of the [`first_lesson`].
pub const FIRST_LESSON: (&str, &str) = ("words", "Words and notes");

const PUZZLE: &str =
    "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2";

/// The heading and the text of each picture.
const CAPTIONS: [(&str, &str); 8] = [
    (
        "The grid",
        "Fill the blanks so that every row, every column and every box holds each digit from 1 to \
        9 once. The digits that are there from the start are the givens. A proper puzzle has \
        exactly one solution, and you never need to guess.",
    ),
    (
        "Cells",
        "Rows count from the top, and columns from the left. A cell is named after both: the \
        marked cell is r5c9, in row 5 and column 9.",
    ),
    (
        "Boxes",
        "A box is a block of three by three cells. The boxes are numbered as you would read them: \
        1 to 3 at the top, 4 to 6 in the middle, and 7 to 9 at the bottom. This is box 6.",
    ),
    (
        "Lines and units",
        "A line is a row or a column. A unit is a row, a column or a box. Every cell is in three \
        units, and r5c9 is in row 5, column 9 and box 6.",
    ),
    (
        "Cells that see each other",
        "Two cells see each other if they share a unit, and then they cannot have the same digit. \
        r5c9 sees the 20 other cells of its three units.",
    ),
    (
        "Candidates",
        "The candidates of a blank are the digits that it may still take. r5c9 sees a 1, a 2, a 6, \
        a 7, an 8 and a 9, so its candidates are 3, 4 and 5. They are written small.",
    ),
    (
        "Places",
        "You can also look at it from the side of a digit. A blank that has 3 as a candidate is a \
        place for 3. These are all the places for 3 in box 6.",
    ),
    (
        "Notes",
        "You need not write every candidate. Most players only make a note when a digit has two \
        places in a box. A note is a reminder, and says nothing about the digits that you have not \
        noted. From the lesson on pointing onwards, it helps to have all the candidates written \
        in.",
    ),
];

/// The pictures of the lesson on the words that all the others use.
pub fn first_lesson() -> Vec<Scene> {
    let position = Position::from(&PUZZLE.parse().unwrap_or(Grid::EMPTY));
    // These are r5c9 and 3.
    let (cell, digit) = (Cell::ALL[44], Digit::ALL[2]);
    let diagram = |units: &[Unit], cells: CellSet, digits: DigitSet| Diagram {
        units: units.into(),
        cells,
        roles: position.open(cells, digits).map(|candidate| (candidate, Role::Pattern)).collect(),
        ..Diagram::default()
    };
    let (own, none) = (CellSet::only(cell), DigitSet::EMPTY);
    let diagrams = [
        Diagram::default(),
        diagram(&[], own, none),
        diagram(&[cell.block()], CellSet::EMPTY, none),
        diagram(&cell.units(), own, none),
        diagram(&cell.units(), own, none),
        diagram(&cell.units(), own, DigitSet::ALL),
        diagram(&[cell.block()], position.places_in(cell.block(), digit), DigitSet::only(digit)),
        Diagram::default(),
    ];
    let scene = |(diagram, (heading, text)): (Diagram, (&str, &str))| {
        let shows_candidates = !diagram.roles.is_empty();
        Scene::drawn(&position, diagram)
            .showing_candidates(shows_candidates)
            .with_caption(heading, text)
    };
    diagrams.into_iter().zip(CAPTIONS).map(scene).collect()
}
