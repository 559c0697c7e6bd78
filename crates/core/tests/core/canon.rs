use fastrand::Rng;
use ninebit_core::{
    Cell, Generator, Grid, Puzzle, Recipe, Solution, Transform, automorphisms, canonical_form,
};

/// The 1,296 orders of nine lines that keep bands together.
fn line_orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |n: usize| {
        let (bands, within) = (threes[n % 6], [n / 6 % 6, n / 36 % 6, n / 216]);
        std::array::from_fn(|line| 3 * bands[line / 3] + threes[within[line / 3]][line % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries all 3,359,232 symmetries. Labels in order of appearance are the lowest for each.
fn brute_force(grid: &Grid) -> String {
    let (text, orders) = (grid.to_ascii(), line_orders());
    let mut lowest = [b'9'; 81];
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|r| orders.iter().map(move |c| (r, c))) {
            let (mut labels, mut last, mut is_lower) = ([0; 12], b'0', false);
            labels[0] = b'.';
            for (place, lowest) in lowest.iter_mut().enumerate() {
                let sign = text[rows[place / 9] * row_step + columns[place % 9] * column_step];
                let label = &mut labels[usize::from(sign - b'.')];
                if *label == 0 {
                    last += 1;
                    *label = last;
                }
                if !is_lower && *label > *lowest {
                    break;
                }
                is_lower |= *label < *lowest;
                *lowest = *label;
            }
        }
    }
    String::from_utf8(lowest.to_vec()).unwrap()
}

fn part(solution: &Solution, mut keeps: impl FnMut(Cell) -> bool) -> Puzzle {
    Grid::from_fn(|cell| keeps(cell).then_some(solution[cell])).try_into().unwrap()
}

/// Parts of random grids, from one clue or so to all 81.
fn samples(count: u64) -> Vec<Puzzle> {
    let mut rng = Rng::with_seed(count);
    let sizes = [2, 5, 9, 17, 24, 24, 30, 36, 50, 70, 79, 81].into_iter().cycle();
    let made = Generator::new(Recipe::new(), 5).unwrap().generate(0..count).unwrap();
    made.iter().zip(sizes).map(|(made, n)| part(&made.solution, |_| rng.u8(..81) < n)).collect()
}

#[test]
fn the_form_is_the_lowest_of_all_symmetries() {
    for puzzle in samples(12) {
        assert_eq!(canonical_form(&puzzle).to_string(), brute_force(puzzle.grid()), "{puzzle}");
    }
}

#[test]
fn grids_with_many_ties_get_the_lowest_form_too() {
    let shifted = |i: usize| char::from(b'1' + ((i % 9 + i / 9 * 3 + i / 27) % 9) as u8);
    let regular: Solution = (0..81).map(shifted).collect::<String>().parse().unwrap();
    let shapes: [&dyn Fn(Cell) -> bool; 6] = [
        &|_| true,
        &|_| false,
        &|cell| cell.row().number() == 5,
        &|cell| cell.row().number() <= 3,
        &|cell| cell.block().number() % 4 == 1,
        &|cell| regular[cell].get() <= 2,
    ];
    for puzzle in shapes.map(|shape| part(&regular, shape)) {
        assert_eq!(canonical_form(&puzzle).to_string(), brute_force(puzzle.grid()), "{puzzle}");
    }
}

#[test]
fn equivalent_puzzles_have_one_form() {
    for (index, puzzle) in (0..).zip(samples(6000)) {
        let twin = Transform::random(9, index).grid(puzzle.grid()).try_into().unwrap();
        let form = canonical_form(&puzzle);
        assert_eq!(canonical_form(&twin), form, "{puzzle}");
        assert_eq!(Transform::canonical(&twin).grid(twin.grid()), *form.grid());
    }
}

/// Tries all 3,359,232 symmetries, each with the only labels that could fit.
fn automorphisms_by_brute_force(grid: &Grid) -> u32 {
    let (values, orders, mut count) = (grid.values(), line_orders(), 0);
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|r| orders.iter().map(move |c| (r, c))) {
            let (mut labels, mut sources) = ([0; 10], [0; 10]);
            count += u32::from((0..81).all(|place| {
                let (from, to) = (
                    values[rows[place / 9] * row_step + columns[place % 9] * column_step],
                    values[place],
                );
                let (label, source) =
                    (&mut labels[usize::from(from)], &mut sources[usize::from(to)]);
                if *label == 0 && *source == 0 && from != 0 && to != 0 {
                    (*label, *source) = (to, from);
                }
                *label == to && *source == from
            }));
        }
    }
    count
}

#[test]
fn automorphisms_are_counted_whatever_is_blank() {
    let most_regular =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    assert_eq!(automorphisms(&most_regular.parse().unwrap()), 648);
    assert_eq!(automorphisms(&".".repeat(81).parse().unwrap()), 3_359_232);
    for step in [2, 7, 10, 26] {
        let signs = most_regular.chars().enumerate();
        let text: String =
            signs.map(|(at, sign)| if at % step == 0 { sign } else { '.' }).collect();
        let puzzle =
            Puzzle::try_from(Transform::random(1, 0).grid(&text.parse().unwrap())).unwrap();
        assert_eq!(automorphisms(&puzzle), automorphisms_by_brute_force(puzzle.grid()), "{text}");
    }
}
