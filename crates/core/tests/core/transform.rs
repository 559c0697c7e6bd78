use std::collections::HashSet;

use fastrand::Rng;
use ninebit_core::{Cell, Digit, Grid, Marks, Transform, count};

use crate::random;

#[test]
fn a_seed_stands_for_the_same_transforms_in_every_release() {
    let easy: Grid =
        "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
            .parse()
            .unwrap();
    assert_eq!(
        Transform::random(1, 2).grid(&easy).to_string(),
        "...13..26...4.71....1..6..57..3.986...68.....1.8..4.372..7..5..3.7.....2.19...67."
    );
}

#[test]
fn transforms_keep_the_number_of_solutions_and_move_marks_with_their_grid() {
    let mut rng = Rng::with_seed(7);
    for index in 0..200 {
        let (grid, transform) = (random::grid(&mut rng), Transform::random(7, index));
        let moved = transform.grid(&grid);
        assert_eq!(count(&moved, 500), count(&grid, 500));
        assert_eq!(transform.marks(&Marks::from(&grid)), Marks::from(&moved));
    }
}

#[test]
fn a_given_can_become_any_digit_in_any_cell() {
    let mut grid = Grid::EMPTY;
    grid.set(Cell::ALL[0], Digit::new(1));
    let images: HashSet<_> = (0..10_000).map(|i| Transform::random(3, i).grid(&grid)).collect();
    assert_eq!(images.len(), 729);
}
