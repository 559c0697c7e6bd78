//! The rating scale, on puzzles of our own making.
//!
//! `fixtures/ratings.tsv` holds our own results, so it guards against change. Agreement with
//! serate is checked by `cargo xtask conformance rating`.

use std::thread;
use std::time::Duration;

use ninebit_candidates::rating::{Grade, Rater, Rating, Score, Unrated, rate};
use ninebit_candidates::{Cause, Evidence, Explainer, Position, Step};
use ninebit_core::{CancelToken, Cell, Digit, DigitSet, Grid, Marks};

use crate::checker::assert_proven;

const TABLE: &str = include_str!("../../../../fixtures/ratings.tsv");

/// A minimal pencil-mark puzzle. It rates above 12, which takes a long time to find out.
const HARD_MARKS: &str = include_str!("../../../../fixtures/nested.sukaku");

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

/// Each puzzle up to this ER, with its ER.
fn puzzles(highest: &str) -> impl Iterator<Item = (Grid, Score)> {
    let rows = TABLE.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    rows.map(|row| (row[0].parse().unwrap(), score(row[1])))
        .filter(move |&(_, er)| er <= score(highest))
}

/// The lower bound of a puzzle that is above a rater's range.
#[track_caller]
fn too_hard(result: Result<Rating, Unrated>) -> Score {
    let Err(Unrated::TooHard { at_least, .. }) = result else { panic!("got {result:?}") };
    at_least
}

#[test]
fn ratings_stay_as_they_are() {
    for row in TABLE.lines().skip(1) {
        let puzzle: Grid = row[..81].parse().unwrap();
        let rating = rate(&puzzle).unwrap();
        let (er, ep, ed, technique) = (rating.er, rating.ep, rating.ed, rating.technique.unwrap());
        assert_eq!(format!("{puzzle}\t{er}\t{ep}\t{ed}\t{technique}"), row);
    }
}

#[test]
fn each_path_is_sound_and_peaks_at_the_rating() {
    for (puzzle, er) in puzzles("10.4") {
        let mut position = Position::from(&puzzle);
        let mut highest = Score::MIN;
        for rated in Rater::new().path(&puzzle) {
            assert_proven(&position, &rated.step);
            assert!(rated.step.effect.removals().iter().all(|&removed| position.has(removed)));
            position.apply(&rated.step.effect);
            highest = highest.max(rated.score);
        }
        // A true candidate that had been removed could not have been placed.
        assert_eq!(position.grid(), ninebit_core::solve(&puzzle).unwrap().grid());
        assert_eq!(highest, er);
    }
}

#[test]
fn pencil_marks_rate_as_their_puzzle_does() {
    for (puzzle, _) in puzzles("7.5") {
        let bare = Marks::from_fn(|cell| puzzle.get(cell).map_or(DigitSet::ALL, DigitSet::only));
        assert_eq!(rate(&Marks::from(&puzzle)), rate(&puzzle), "{puzzle}");
        assert_eq!(rate(&bare), rate(&puzzle), "{puzzle}");
    }
}

#[test]
fn a_range_keeps_exactly_the_puzzles_in_it() {
    for (puzzle, er) in puzzles("8.7") {
        let rating = rate(&puzzle).unwrap();
        let [below, above] = [er.tenths() - 1, er.tenths() + 1].map(Score::from_tenths);
        let within = |range| Rater::new().with_range(range).rate(&puzzle);
        assert_eq!(within(er..=er), Ok(rating));
        assert!(matches!(within(above..=Score::MAX), Err(Unrated::TooEasy(it)) if it.er == er));
        assert_eq!(too_hard(within(Score::MIN..=below)), er);
    }
}

#[test]
fn no_rule_above_the_range_is_tried() {
    let marks: Marks = HARD_MARKS.trim().parse().unwrap();
    let rater = Rater::new().with_range(Grade::Hard.scores());
    assert_eq!(too_hard(rater.rate(&marks)), score("6.2"));
}

#[test]
fn cancelling_stops_a_rating_under_way() {
    let marks: Marks = HARD_MARKS.trim().parse().unwrap();
    let token = CancelToken::new();
    let rater = Rater::new().with_cancel(token.clone());
    let rating = thread::spawn(move || rater.rate_unique(&marks));
    thread::sleep(Duration::from_millis(50));
    token.cancel();
    assert!(matches!(rating.join().unwrap(), Err(Unrated::Cancelled { .. })));
}

#[test]
fn the_last_resort_nests_deeper_than_the_scale() {
    fn depth(step: &Step) -> usize {
        let Evidence::Forcing(forcing) = &step.evidence else { return 0 };
        let inner = forcing.branches.iter().flatten().map(|inference| match &inference.cause {
            Cause::Step(step) => depth(step),
            _ => 0,
        });
        1 + inner.max().unwrap_or(0)
    }

    let start = Position::from(&HARD_MARKS.trim().parse::<Marks>().unwrap());
    let explainer = Explainer::new().only(["nested-forcing-net"]).unwrap();
    let (solution, mut position, mut deepest) = (start.solution().unwrap(), start, 0);
    while deepest <= 3 {
        let step = explainer.next_step(&position).unwrap();
        assert_proven(&position, &step);
        let before = position;
        position.apply(&step.effect);
        assert!(position != before && position.leads_to(&solution), "{}", step.effect);
        deepest = depth(&step);
    }
}

#[test]
fn only_a_unique_puzzle_is_rated() {
    let clash: Grid = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_eq!(rate(&Grid::EMPTY), Err(Unrated::MultipleSolutions));
    assert_eq!(rate(&clash), Err(Unrated::NoSolution));
}

#[test]
fn a_full_grid_scores_nothing_and_its_last_cell_one() {
    let mut grid = *ninebit_core::solve(&Grid::EMPTY).unwrap().grid();
    let full = rate(&grid).unwrap();
    assert_eq!((full.er, full.technique), (Score::MIN, None));
    grid.set(Cell::ALL[40], None);
    assert_eq!(rate(&grid).unwrap().er, score("1.0"));
}

#[test]
fn a_puzzle_that_no_rule_can_finish_scores_20() {
    let (one, two) = (DigitSet::only(Digit::ALL[0]), DigitSet::only(Digit::ALL[1]));
    let solution = ninebit_core::solve(&Grid::EMPTY).unwrap();
    let swappable = |own: DigitSet| if own.is_subset(one | two) { one | two } else { own };
    let marks = Marks::from_fn(|cell| swappable(DigitSet::only(solution[cell])));
    let rating = Rater::new().rate_unique(&marks).unwrap();
    assert_eq!(
        (rating.er, rating.ep, rating.ed, rating.technique),
        (Score::MAX, Score::MAX, Score::MAX, None)
    );
}

#[test]
fn a_wrong_given_causes_no_panic() {
    let rater = Rater::new().with_range(Score::MIN..=score("9.4"));
    let mut refused = 0;
    for (index, (mut puzzle, _)) in puzzles("20").enumerate() {
        let solution = ninebit_core::solve(&puzzle).unwrap();
        let cell = (!puzzle.filled()).iter().nth(index).unwrap();
        puzzle.set(cell, Marks::from(&puzzle)[cell].without(solution[cell]).first());
        refused += usize::from(rater.rate_unique(&puzzle).is_err());
    }
    assert!(refused > 0);
}

#[test]
fn scores_are_read_in_whole_tenths() {
    for (text, tenths) in
        [("7", 70), ("7.", 70), ("7.2", 72), ("7.20", 72), ("0.1", 1), ("20.0", 200)]
    {
        assert_eq!(score(text).tenths(), tenths);
    }
    for text in ["", ".", "7.25", "7.05", "-1", "20.1", "1e1", "7,2", "nan", "7.é"] {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}

#[test]
fn the_grades_divide_the_scale() {
    let banded = Grade::ALL.into_iter().flat_map(|grade| {
        let scores = grade.scores();
        (scores.start().tenths()..=scores.end().tenths()).map(move |tenths| (tenths, grade))
    });
    assert!(banded.eq((0..=200).map(|tenths| (tenths, Score::from_tenths(tenths).grade()))));
    assert!(Grade::ALL.into_iter().all(|grade| grade.to_string().parse() == Ok(grade)));
}
