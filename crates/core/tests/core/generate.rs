use std::ops::ControlFlow;

use fastrand::Rng;
use ninebit_core::{
    CancelToken, Cancelled, Cell, CellSet, Digit, Generated, Generator, Grid, Impossible,
    InstructionSet, Puzzle, Recipe, Solution, Solver, Symmetry, UnitKind, for_each_solution,
};

use crate::random::article;

fn generate(recipe: Recipe, count: u64) -> Vec<Generated> {
    Generator::new(recipe, 42).unwrap().generate(0..count).unwrap()
}

fn clues(made: &Generated) -> CellSet {
    made.puzzle.grid().filled()
}

fn assert_proper(made: &Generated) {
    assert_eq!(article().check(&made.puzzle).unwrap().solution(), Some(&made.solution));
    assert_eq!(article().count(&made.puzzle, 2), Ok(1));
}

fn is_minimal(made: &Generated, symmetry: Symmetry) -> bool {
    clues(made).iter().all(|cell| {
        let rest = clues(made) - symmetry.group(cell);
        let grid = Grid::from_fn(|cell| rest.contains(cell).then_some(made.solution[cell]));
        ninebit_core::count(&grid, 2) == 2
    })
}

#[test]
fn puzzles_are_unique_symmetric_and_minimal() {
    for &symmetry in Symmetry::ALL {
        for made in generate(Recipe::new().with_symmetry(symmetry), 40) {
            assert_proper(&made);
            assert!(clues(&made).iter().all(|cell| symmetry.group(cell).is_subset(clues(&made))));
            assert!(is_minimal(&made, symmetry), "{symmetry}: {}", made.puzzle);
        }
    }
}

#[test]
fn each_symmetry_pairs_the_cells_that_its_name_says() {
    let r1c2 = Cell::ALL[1];
    let groups = Symmetry::ALL.iter().map(|s| format!("{s} {:?}", s.group(r1c2)));
    let expected = [
        "none {r1c2}",
        "rotate-180 {r1c2, r9c8}",
        "rotate-90 {r1c2, r2c9, r8c1, r9c8}",
        "mirror-left-right {r1c2, r1c8}",
        "mirror-top-bottom {r1c2, r9c2}",
        "mirror-both {r1c2, r1c8, r9c2, r9c8}",
        "diagonal {r1c2, r2c1}",
        "anti-diagonal {r1c2, r8c9}",
        "diagonal-both {r1c2, r2c1, r8c9, r9c8}",
        "full {r1c2, r1c8, r2c1, r2c9, r8c1, r8c9, r9c2, r9c8}",
    ];
    assert_eq!(groups.collect::<Vec<_>>(), expected);
    assert!(Symmetry::ALL.iter().all(|symmetry| symmetry.name().parse() == Ok(*symmetry)));
}

#[test]
fn only_a_high_clue_count_gives_up_minimality() {
    let cases = [(22..=22, false, true), (26..=40, false, true), (28..=28, true, true)];
    for (range, insists, minimal) in cases.into_iter().chain([(45..=50, false, false)]) {
        for made in generate(Recipe::new().with_clues(range.clone()).with_minimal(insists), 5) {
            assert_proper(&made);
            assert!(range.contains(&clues(&made).len()));
            assert_eq!(is_minimal(&made, Symmetry::None), minimal);
        }
    }
}

#[test]
fn a_pattern_is_filled_exactly() {
    let pattern = clues(&generate(Recipe::new().with_clues(25..=25), 1)[0]);
    for insists in [false, true] {
        for made in generate(Recipe::new().with_pattern(pattern).with_minimal(insists), 4) {
            assert_proper(&made);
            assert_eq!(clues(&made), pattern);
            assert!(!insists || is_minimal(&made, Symmetry::None));
        }
    }
}

#[test]
fn the_series_is_the_same_with_every_search_and_in_any_portions() {
    let pattern = clues(&generate(Recipe::new().with_clues(32..=32), 1)[0]);
    let recipes = [Recipe::new().with_clues(0..=24), Recipe::new().with_pattern(pattern)];
    for recipe in recipes {
        let generator = Generator::new(recipe, 3).unwrap();
        let expected = generator.generate(0..20).unwrap();
        let lanes = InstructionSet::available().map(|set| Solver::new().with_instruction_set(set));
        for solver in lanes.chain([article()]) {
            let generator = generator.clone().with_solver(solver);
            assert_eq!(generator.generate(12..20).unwrap(), expected[12..]);
        }
    }
}

#[test]
fn more_clues_keep_the_symmetry_and_the_range() {
    let recipe = Recipe::new().with_symmetry(Symmetry::Rotate180).with_clues(0..=40);
    let generator = Generator::new(recipe.clone(), 1).unwrap();
    let made = generator.generate(0..1).unwrap()[0];
    let last = generator.with_more_clues(&made).last().unwrap();
    assert_proper(&last);
    assert!(clues(&made).is_subset(clues(&last)) && (39..=40).contains(&clues(&last).len()));
    assert!(clues(&last).iter().all(|cell| clues(&last).contains(Cell::ALL[80 - cell.index()])));
    let strict = Generator::new(recipe.with_minimal(true), 1).unwrap();
    assert_eq!(strict.with_more_clues(&made).count(), 0);
}

#[test]
fn impossible_recipes_are_refused() {
    let refusal = |recipe| Generator::new(recipe, 0).unwrap_err();
    let (any, rows) = (Recipe::new, UnitKind::Row.units());
    let quarter = Symmetry::Rotate90;
    assert_eq!(refusal(any().with_clues(0..=16)), Impossible::TooFewClues);
    assert_eq!(refusal(any().with_pattern(rows[0].cells())), Impossible::TooFewClues);
    assert_eq!(refusal(any().with_clues(82..=90)), Impossible::EmptyRange);
    assert_eq!(
        refusal(any().with_clues(41..=81).with_minimal(true)),
        Impossible::TooManyForMinimal
    );
    assert_eq!(
        refusal(any().with_clues(30..=31).with_symmetry(quarter)),
        Impossible::CountBreaksSymmetry(quarter)
    );
    let gappy = any().with_pattern(!(rows[3].cells() | rows[5].cells()));
    assert_eq!(refusal(gappy.clone()), Impossible::EmptyLines([rows[3], rows[5]]));
    assert_eq!(refusal(gappy.clone().with_clues(0..=30)), Impossible::PatternOutOfRange(63));
    assert!(matches!(refusal(gappy.with_symmetry(quarter)), Impossible::PatternBreaksSymmetry(_)));
}

#[test]
fn an_unlikely_recipe_can_be_cancelled() {
    let token = CancelToken::new();
    token.cancel();
    let generator =
        Generator::new(Recipe::new().with_clues(38..=38).with_minimal(true), 0).unwrap();
    assert_eq!(
        generator.with_solver(Solver::new().with_cancel(token)).generate(0..1),
        Err(Cancelled)
    );
}

/// Rectangles in two boxes whose corners hold two digits.
fn rectangles(solution: &Solution) -> f64 {
    let at = |row: usize, column: usize| solution[Cell::ALL[9 * row + column]];
    let mut count = 0;
    for (a, b) in [(0, 1), (0, 2), (1, 2), (3, 4), (3, 5), (4, 5), (6, 7), (6, 8), (7, 8)] {
        for (i, j) in (0..9).flat_map(|j| (0..j).map(move |i| (i, j))) {
            count += u8::from(at(a, i) == at(b, j) && at(a, j) == at(b, i));
            count += u8::from(at(i, a) == at(j, b) && at(j, a) == at(i, b));
        }
    }
    count.into()
}

/// Shuffles digits into four boxes until they do not clash, and samples the completions. Each grid
/// has the same chance to be among those, so the mean over many such clusters has no bias.
fn unbiased_cluster(rng: &mut Rng) -> Vec<f64> {
    let boxes = UnitKind::Box.units();
    let mut fill = |grid: &mut Grid, blocks: [usize; 2]| {
        for block in blocks {
            let mut digits = Digit::ALL;
            rng.shuffle(&mut digits);
            boxes[block].cells().iter().zip(digits).for_each(|(cell, d)| grid.set(cell, Some(d)));
        }
    };
    // Each pair fits in a fixed number of ways, so it can be drawn by itself.
    let mut pair = |blocks| loop {
        let mut grid = Grid::EMPTY;
        fill(&mut grid, blocks);
        if Puzzle::try_from(grid).is_ok() {
            break grid;
        }
    };
    let (upper, lower) = (pair([0, 1]), pair([5, 8]));
    let mut values = Vec::new();
    let _ = for_each_solution(&Grid::from_fn(|c| upper.get(c).or(lower.get(c))), |solution| {
        values.extend((rng.u8(..64) == 0).then(|| rectangles(solution)));
        ControlFlow::<()>::Continue(())
    });
    values
}

#[test]
fn solution_grids_have_as_many_rectangles_as_unbiased_ones() {
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let mut rng = Rng::with_seed(1);
    let unbiased = mean((0..4000).flat_map(|_| unbiased_cluster(&mut rng)).collect());
    let full = generate(Recipe::new().with_clues(81..=81), 40_000);
    let ours = mean(full.iter().map(|made| rectangles(&made.solution)).collect());
    println!("unbiased {unbiased:.3}, ours {ours:.3}");
    assert!((ours - unbiased).abs() < 0.1, "unbiased {unbiased}, ours {ours}");
}

#[test]
fn climbs_and_swaps_keep_to_the_recipe_on_every_instruction_set() {
    for symmetry in [Symmetry::None, Symmetry::Rotate180] {
        let recipe = Recipe::new().with_symmetry(symmetry).with_clues(23..=28);
        let near = |set| {
            let solver = Solver::new().with_instruction_set(set);
            let generator = Generator::new(recipe.clone(), 42).unwrap().with_solver(solver);
            let start = generator.generate(0..1).unwrap()[0];
            let climbed: Vec<_> = generator.climb(&start, 1).map(Result::unwrap).collect();
            let swapped = generator.swaps(&start, |_| true).unwrap();
            assert!(!climbed.is_empty() && !swapped.is_empty() && !swapped.contains(&start));
            assert_eq!(generator.swaps(&start, |_| false), Ok(Vec::new()));
            [climbed, swapped].concat()
        };
        let found = near(InstructionSet::best());
        assert!(InstructionSet::available().all(|set| near(set) == found));
        for made in &found {
            assert_proper(made);
            assert!((23..=28).contains(&clues(made).len()) && is_minimal(made, symmetry));
            assert!(clues(made).iter().all(|cell| symmetry.group(cell).is_subset(clues(made))));
        }
    }
}

#[test]
fn a_spread_puzzle_is_that_of_its_own_clue_count() {
    let recipe = |clues| Recipe::new().with_symmetry(Symmetry::Rotate90).with_clues(clues);
    let spread = Generator::new(recipe(36..=43).with_spread(true), 1).unwrap();
    let mut counts = std::collections::BTreeSet::new();
    for (index, generated) in (0..).zip(spread.generate(0..40).unwrap()) {
        let count = generated.puzzle.grid().filled().len();
        let alone = Generator::new(recipe(count..=count), 1).unwrap();
        assert_eq!(alone.generate(index..index + 1).unwrap(), [generated]);
        counts.insert(count);
    }
    assert_eq!(Vec::from_iter(counts), [36, 37, 40, 41]);
}

#[test]
fn counts_of_clues_that_are_out_of_reach_are_refused() {
    let check = |clues, spread| Recipe::new().with_clues(clues).with_spread(spread).check();
    for (clues, spread) in [(17..=17, false), (0..=19, false), (17..=30, true)] {
        assert_eq!(check(clues, spread), Err(ninebit_core::Impossible::OutOfReach(20)));
    }
    assert_eq!([check(17..=30, false), check(20..=30, true)], [Ok(()); 2]);
}
