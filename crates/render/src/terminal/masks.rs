//! The nine-bit report as it looks on a screen. No mask is ever broken across lines.

use ninebit_candidates::report::MaskTable;
use ninebit_candidates::{Position, phrases};
use ninebit_core::{Cell, UnitKind, UnitMasks};

use super::screen::wrapped;

/// The digit of each bit.
const KEY: &str = "987654321";

/// The width of a row's name, and of three columns with the wall after them.
const LABEL: usize = "r1 |".len();
const STACK: usize = 3 * (1 + KEY.len()) + " |".len();

/// The nine-bit table of `position`, with box lines, labels and a key. Where `width` has no room for
/// all nine columns, they come in several parts, one below the other.
pub fn bit_table(position: &Position, width: usize) -> String {
    let stacks = (width.saturating_sub(LABEL) / STACK).clamp(1, 3);
    let parts = [0, 1, 2].chunks(stacks).map(|stacks| part(position, stacks));
    let mut key = "Each blank has a bit for each digit, from 9 down to 1.".to_owned();
    if let Some((cell, digits)) =
        position.blanks().iter().map(|it| (it, position.candidates(it))).find(|it| !it.1.is_empty())
    {
        key += &format!(" So {cell}, {digits:b}, can be {}.", phrases::or(digits));
    }
    Vec::from_iter(parts).join("\n") + &wrapped(&key, width)
}

/// The columns of these `stacks` of boxes, from 0.
fn part(position: &Position, stacks: &[usize]) -> String {
    let line = |label: &str, wall: char, field: &dyn Fn(usize) -> String| {
        let stack = |&stack: &usize| {
            let fields: String =
                (0..3).map(|column| format!(" {:^9}", field(3 * stack + column))).collect();
            format!("{fields} {wall}")
        };
        format!("{label:2} {wall}{}", String::from_iter(stacks.iter().map(stack)))
            .trim_end()
            .to_owned()
            + "\n"
    };
    let rule = format!("   +{}\n", format!("{}+", "-".repeat(STACK - 1)).repeat(stacks.len()));
    let mut text =
        line("", ' ', &|column| format!("c{}", column + 1)) + &line("", ' ', &|_| KEY.into());
    for (row, cells) in Cell::ALL.chunks(9).enumerate() {
        if row % 3 == 0 {
            text += &rule;
        }
        text += &line(&format!("r{}", row + 1), '|', &|column| match position
            .grid()
            .get(cells[column])
        {
            Some(digit) => digit.to_string(),
            None => format!("{:b}", position.candidates(cells[column])),
        });
    }
    text + &rule
}

/// The masks of the rows, columns and boxes. Their digits are spelled out if `width` has room.
pub fn unit_masks(position: &Position, width: usize) -> String {
    let whole = MaskTable(position).to_string();
    if whole.lines().all(|line| line.len() <= width) {
        return whole;
    }
    let masks = UnitMasks::from(position.grid());
    let line = |index: usize| {
        let fields = UnitKind::ALL
            .map(|kind| kind.units()[index])
            .map(|unit| format!("{unit} {:b}", masks.free(unit)));
        fields.join("   ") + "\n"
    };
    (0..9).map(line).collect()
}
