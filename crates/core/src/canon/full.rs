//! The first two rows of a full grid.
//!
//! Every one of 23,328 prefixes makes the first row 123456789, so that row decides nothing. But a
//! cell of the second row then reads as the place of its *partner*, the column that has the same
//! digit in the first row. So columns are placed from the left, and each sends its partner to the
//! lowest place that is open to it.

use std::array;

use super::prefix::{Lines, Prefix};

const OPEN: u8 = u8::MAX;

/// Columns that have been given places.
#[derive(Clone, Copy)]
struct Layout {
    column_at: [u8; 9],
    place_of: [u8; 9],
    /// For each stack, where its next column goes.
    next_place: [u8; 3],
    stacks_placed: u8,
}

struct FormSearch {
    partner: [u8; 9],
    /// The lowest second row so far, as places.
    lowest: [u8; 9],
    /// The prefixes that reach it: whether transposed, two rows, and the columns.
    best: Vec<(bool, [usize; 2], [u8; 9])>,
    transposed: bool,
    rows: [usize; 2],
}

/// Adds every prefix that gives the lowest first two rows.
pub fn first_two_rows(lines: &Lines, prefixes: &mut Vec<Prefix>) {
    let mut search = FormSearch {
        partner: [0; 9],
        lowest: [OPEN; 9],
        best: Vec::new(),
        transposed: false,
        rows: [0; 2],
    };
    for (transposed, first) in (0..18).map(|line| (line >= 9, line % 9)) {
        let mut column_of = [0; 10];
        for (column, &digit) in (0..9).zip(lines.row(transposed, first)) {
            column_of[usize::from(digit)] = column;
        }
        for second in [1, 2].map(|turn| first / 3 * 3 + (first + turn) % 3) {
            let digits = lines.row(transposed, second);
            search.partner = array::from_fn(|column| column_of[usize::from(digits[column])]);
            (search.transposed, search.rows) = (transposed, [first, second]);
            search.fill(Layout::EMPTY, 0);
        }
    }
    for (transposed, [first, second], columns) in search.best {
        let stacks = array::from_fn(|stack| array::from_fn(|place| columns[3 * stack + place]));
        let prefix = Prefix::empty(transposed).then(lines, 0, first, stacks);
        prefixes.push(prefix.then(lines, 1, second, stacks));
    }
}

impl FormSearch {
    /// Goes on from `place`, with the second row equal to the lowest before it.
    fn fill(&mut self, mut layout: Layout, place: usize) {
        for place in place..9 {
            let column = layout.column_at[place];
            if column == OPEN {
                for column in 0..9 {
                    if layout.place_of[usize::from(column)] == OPEN
                        && usize::from(layout.lowest_place(column)) == place
                    {
                        let mut layout = layout;
                        layout.place(column);
                        self.fill(layout, place);
                    }
                }
                return;
            }
            let reads = layout.place(self.partner[usize::from(column)]);
            if reads > self.lowest[place] {
                return;
            }
            if reads < self.lowest[place] {
                self.lowest[place] = reads;
                self.lowest[place + 1..].fill(OPEN);
                self.best.clear();
            }
        }
        self.best.push((self.transposed, self.rows, layout.column_at));
    }
}

impl Layout {
    const EMPTY: Self =
        Self { column_at: [OPEN; 9], place_of: [OPEN; 9], next_place: [OPEN; 3], stacks_placed: 0 };

    /// Where a column that has no place yet would go.
    fn lowest_place(&self, column: u8) -> u8 {
        self.next_place[usize::from(column / 3)].min(3 * self.stacks_placed)
    }

    /// The place of `column`, which gets the lowest that is open to it if it has none.
    fn place(&mut self, column: u8) -> u8 {
        if self.place_of[usize::from(column)] == OPEN {
            let place = self.lowest_place(column);
            self.stacks_placed += u8::from(place.is_multiple_of(3));
            self.next_place[usize::from(column / 3)] = place + 1;
            self.column_at[usize::from(place)] = column;
            self.place_of[usize::from(column)] = place;
        }
        self.place_of[usize::from(column)]
    }
}
