//! Prose and plain grids as they look on a screen.

use ninebit_candidates::report::{Field, Frame};
use ninebit_candidates::{Game, Position};
use ninebit_core::{Cell, DigitSet, Grid};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// The indent of later lines, where hanging them under their own text would leave too little room.
const PLAIN_INDENT: usize = 4;

/// The usual pencil-mark grid of `position`, with labels on its rows and columns.
pub fn pencil_grid(position: &Position) -> String {
    let marks = position.marks();
    Frame(|cell| Field::plain(marks[cell].to_string())).labelled(0)
}

/// All that the player of `game` has written, with labels and a key.
pub fn players_grid(game: &Game) -> String {
    let grid = game.grid();
    let text = |cell: Cell| match (grid.get(cell), game.candidates(cell), game.notes(cell)) {
        (Some(digit), ..) => digit.to_string(),
        (None, DigitSet::EMPTY, DigitSet::EMPTY) => ".".into(),
        (None, DigitSet::EMPTY, notes) => format!("({notes})"),
        (None, candidates, notes) => format!("{{{}}}", candidates | notes),
    };
    Frame(|cell| Field::plain(text(cell))).labelled(0)
        + "     (45) are notes, and {45} are candidates.\n"
}

/// The digits of `grid` in a frame, with labels on its rows and columns.
pub fn digit_grid(grid: &Grid) -> String {
    let text = |cell: Cell| grid.get(cell).map_or(".".into(), |digit| digit.to_string());
    Frame(|cell| Field::plain(text(cell))).labelled(0)
}

/// `prose` with its lines broken between words to fit `width`. What follows a break hangs under the
/// text of a numbered step, or under the last column of a list.
///
/// ```
/// let text = ninebit_render::terminal::wrapped("  1. r1c2 is the only place left for 5\n", 24);
/// assert_eq!(text, "  1. r1c2 is the only\n     place left for 5\n");
/// ```
pub fn wrapped(prose: &str, width: usize) -> String {
    prose.lines().flat_map(|line| wrapped_line(line, width)).map(|line| line + "\n").collect()
}

fn wrapped_line(line: &str, width: usize) -> Vec<String> {
    if display_width(line) <= width {
        return vec![line.into()];
    }
    let number = line.split_once(". ").filter(|(number, _)| number.trim().parse::<u32>().is_ok());
    let after_number = number.map(|(number, _)| number.len() + ". ".len());
    let last_column = line.rfind("  ").map(|gap| gap + "  ".len());
    let indent = last_column.max(after_number).map_or(0, |start| display_width(&line[..start]));
    let indent = " ".repeat(if indent <= 2 * width / 3 { indent } else { PLAIN_INDENT });
    let options = Options::new(width).subsequent_indent(&indent);
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(line, options).into_iter().map(String::from).collect()
}
