use ninebit_core::{Cell, Digit, DigitSet, Grid, MarkKind, Marks, Progress};
use ninebit_formats::{Clues, Link, read};

const PUZZLE: &str =
    "600300100071620000805001000500870901009000600407069008000200807000086410008003002";

fn played(puzzle: Clues, random: &mut fastrand::Rng) -> Link {
    let givens = puzzle.givens();
    let filled = Grid::from_fn(|cell| givens.get(cell).or(Digit::new(random.u8(..30))));
    let mut marks = || {
        Marks::from_fn(|cell| match filled.get(cell) {
            None if random.bool() => DigitSet::from_bits_truncate(random.u16(..)),
            _ => DigitSet::EMPTY,
        })
    };
    let mut progress = Progress::new(filled);
    (progress.notes, progress.candidates) = (marks(), marks());
    Link::new(puzzle).with_progress(progress)
}

#[test]
fn a_link_reads_back_alone_in_an_address_and_at_the_end_of_a_sentence() {
    let (grid, mut random) = (PUZZLE.parse::<Grid>().unwrap(), fastrand::Rng::with_seed(1));
    for puzzle in [Clues::from(grid), Marks::from(&grid).into()] {
        for link in (0..50).map(|_| played(puzzle.clone(), &mut random)) {
            assert_eq!(link.to_string().parse().as_ref(), Ok(&link));
            for around in ["@", "Try @.", "Stuck on @, help?", "(see @).", "@!"] {
                let text = around.replace('@', &format!("https://example.org/sudoku/#{link}"));
                let [record] = &read(&text)[..] else { panic!("{text}") };
                assert_eq!(Link::of(record).as_ref(), Ok(&link), "{text}");
            }
        }
    }
}

#[test]
fn version_1_opens_with_marks_that_are_candidates_only_if_every_blank_has_some() {
    let link: Link = format!("v1p6bk3{}", &PUZZLE[3..]).parse().unwrap();
    assert_eq!(link.puzzle, Clues::from(PUZZLE.parse::<Grid>().unwrap()));
    assert_eq!(link.progress.filled.get(Cell::ALL[1]), Digit::new(2));
    assert_eq!(link.progress.notes[Cell::ALL[2]].to_string(), "126");
    assert_eq!(read(format!("http://localhost:8080/#v1p{PUZZLE}"))[0].progress(), None);

    for row in include_str!("../../../../fixtures/released/links.tsv").lines() {
        let (name, word) = row.split_once('\t').unwrap();
        let link: Link = word.parse().unwrap();
        assert_eq!(link.progress.notes == Marks::EMPTY, name == "game-with-all-marks");
        let as_written =
            link.progress.with_marks_of_kind(&link.progress.marks(), MarkKind::Candidates);
        assert_eq!(link.with_progress(as_written).to_string()[2..], word[2..]);
    }
}

#[test]
fn a_bad_link_names_its_cause() {
    for (word, cause) in [
        (format!("v1p{}", &PUZZLE[..80]), "cut short"),
        (format!("v1p{PUZZLE}0"), "damaged"),
        (format!("v1pz{}", &PUZZLE[1..]), "damaged"),
        (format!("v3p{PUZZLE}"), "version 3"),
    ] {
        let error = read(format!("https://example.org/#{word}")).remove(0).puzzle.unwrap_err();
        assert!(error.cause.contains(cause), "{word}: {error}");
    }
}
