//! Trial and error in the lanes, against a plain loop over the cells.

use fastrand::Rng;
use ninebit_core::{
    CancelToken, Cancelled, Cell, Digit, DigitSet, Generator, Grid, InstructionSet, Marks, Recipe,
    Solver, Trial, Unit,
};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn puzzles(count: u64) -> Vec<Grid> {
    let made = Generator::new(Recipe::new(), 7).unwrap().generate(0..count).unwrap();
    made.iter().map(|it| *it.puzzle.grid()).chain([INKALA.parse().unwrap()]).collect()
}

fn singles(mut marks: Marks) -> Option<Marks> {
    loop {
        let before = marks;
        for (cell, digit) in before.singles().digits() {
            cell.peers().iter().for_each(|peer| marks[peer].remove(digit));
        }
        for (unit, digit) in
            Unit::ALL.into_iter().flat_map(|unit| Digit::ALL.map(|digit| (unit, digit)))
        {
            match Vec::from_iter(unit.cells().iter().filter(|&cell| marks[cell].contains(digit)))[..]
            {
                [] => return None,
                [only] => marks[only] = DigitSet::only(digit),
                _ => {}
            }
        }
        if Cell::ALL.iter().any(|&cell| marks[cell].is_empty()) {
            return None;
        } else if marks == before {
            return Some(marks);
        }
    }
}

fn assuming(mut marks: Marks, (cell, digit): (Cell, Digit)) -> Option<Marks> {
    marks[cell] &= DigitSet::only(digit);
    singles(marks)
}

fn every_candidate() -> Vec<(Cell, Digit)> {
    Cell::ALL.into_iter().flat_map(|cell| Digit::ALL.map(|digit| (cell, digit))).collect()
}

fn is_full(marks: &Marks) -> bool {
    marks.singles().filled().len() == 81
}

#[test]
fn every_instruction_set_follows_an_assumption_as_plain_singles_do() {
    let size =
        |marks: &Marks| Cell::ALL.iter().map(|&cell| marks[cell].len()).sum::<usize>() as u16;
    let filled = |marks: &Marks| marks.singles().filled().len() as u16;
    let mut random = Rng::with_seed(1);
    for puzzle in puzzles(12) {
        // Some have then lost their solution.
        let mut marks = Marks::from(&puzzle);
        (0..3).for_each(|_| {
            marks[Cell::ALL[random.usize(..81)]].remove(Digit::ALL[random.usize(..9)])
        });
        let trials = Solver::new().follow(&marks, &every_candidate());
        for (&assumption, trial) in every_candidate().iter().zip(&trials) {
            match singles(marks).zip(assuming(marks, assumption)) {
                Some((start, end)) => assert_eq!(
                    *trial,
                    Trial::Holds {
                        filled: filled(&end) - filled(&start),
                        removed: size(&start) - size(&end)
                    }
                ),
                None => assert!(matches!(trial, Trial::Fails { .. }), "{puzzle} {assumption:?}"),
            }
        }
        for set in InstructionSet::available() {
            assert_eq!(
                Solver::new().with_instruction_set(set).follow(&marks, &every_candidate()),
                trials,
                "{set}"
            );
        }
    }
}

#[test]
fn the_depth_is_the_least_that_solves_the_puzzle() {
    let mut met = [false; 3];
    for puzzle in puzzles(30) {
        let mut marks = singles(Marks::from(&puzzle)).unwrap();
        let needs_trials = !is_full(&marks);
        let fails = |marks: Marks, (cell, digit): (Cell, Digit)| {
            marks[cell].contains(digit) && assuming(marks, (cell, digit)).is_none()
        };
        while let Some((cell, digit)) = every_candidate().into_iter().find(|&it| fails(marks, it)) {
            marks[cell].remove(digit);
            marks = singles(marks).unwrap();
        }
        let depth = u8::from(needs_trials) + u8::from(!is_full(&marks));
        met[usize::from(depth)] = true;
        for set in InstructionSet::available() {
            assert_eq!(
                Solver::new().with_instruction_set(set).depth(&puzzle, 9),
                Ok(Some(depth)),
                "{puzzle}"
            );
        }
    }
    assert_eq!(met, [true; 3]);
}

#[test]
fn a_backdoor_opens_the_puzzle_and_no_smaller_set_does() {
    for puzzle in puzzles(30) {
        let (start, solution) = (Marks::from(&puzzle), ninebit_core::solve(&puzzle).unwrap());
        let opens = |cells: &[Cell]| {
            let mut marks = start;
            cells.iter().for_each(|&cell| marks[cell] = DigitSet::only(solution[cell]));
            is_full(&singles(marks).unwrap())
        };
        let backdoor = Vec::from_iter(Solver::new().backdoor(&puzzle).unwrap().unwrap());
        assert!(opens(&backdoor), "{puzzle}");
        match backdoor.len() {
            0 => {}
            1 => assert!(!opens(&[]), "{puzzle}"),
            2 => assert!(!Cell::ALL.iter().any(|&cell| opens(&[cell])), "{puzzle}"),
            size => panic!("{puzzle} needs no {size} cells"),
        }
    }
}

#[test]
fn an_improper_puzzle_has_neither_and_a_search_can_be_cancelled() {
    let clash: Grid = format!("11{}", ".".repeat(79)).parse().unwrap();
    for grid in [Grid::EMPTY, clash] {
        assert_eq!(
            (Solver::new().depth(&grid, 9), Solver::new().backdoor(&grid)),
            (Ok(None), Ok(None))
        );
    }
    let solver = Solver::new().with_cancel(CancelToken::when(|| true));
    assert_eq!(solver.depth(&INKALA.parse::<Grid>().unwrap(), 9), Err(Cancelled));
}
