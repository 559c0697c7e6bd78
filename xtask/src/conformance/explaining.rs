//! Explanations are complete, and no step removes a true candidate or places a false digit.

use std::process::Command;

use anyhow::{Result, ensure};

use super::steps;
use crate::workspace;

/// Each set and the techniques to use, with the share of its puzzles that the quick and the full
/// check take: one in so many.
const SWEEPS: [(&str, &str, usize, usize); 8] = [
    ("controlled-bias", "default", 3, 1),
    ("17-clue", "default", 5, 1),
    ("top1465", "default", 10, 1),
    ("hardest-1106", "default", 60, 15),
    ("hardest-11plus", "default", 12_000, 4000),
    ("sukaku-91clue", "default", 500, 200),
    // Without the chains, which would get there first, the rarer techniques have to do the work.
    ("controlled-bias", RARE, 100, 30),
    ("top1465", RARE, 200, 60),
];

const RARE: &str = "singles,fish,exotic-fish,colouring,uniqueness,sets,templates,continuous-loop,\
    grouped-continuous-loop,als-continuous-loop,forcing";

pub fn check(is_full: bool) -> Result<()> {
    let binary = workspace::release_binary()?;
    for (set, techniques, quick, full) in SWEEPS {
        let text = workspace::read_shared(&format!("puzzles/{set}.txt"))?;
        let puzzles = text.lines().step_by(if is_full { full } else { quick });
        let solutions = steps::solutions(&binary, puzzles.clone())?;
        let mut command = Command::new(&binary);
        command.args(["explain", "--techniques", techniques]);
        let (blanks, mut count): (Vec<_>, _) = (puzzles.clone().map(blanks).collect(), 0);
        steps::for_each_answer(command, puzzles, |index, answer| {
            let changes = answer.steps.iter().flat_map(|step| step.changes());
            let placed = changes.filter(|change| change.is_placed).count();
            ensure!(answer.solved && placed == blanks[index], "the explanation is incomplete");
            count += answer.steps.len();
            answer.check(&solutions[index])
        })?;
        let remark = if techniques == RARE { " with rare techniques" } else { "" };
        println!(
            "explaining {set}{remark}: {} puzzles are solved in {count} sound steps",
            blanks.len()
        );
    }
    Ok(())
}

/// `puzzle` is 81 givens and dots, or 729 pencil marks.
fn blanks(puzzle: &str) -> usize {
    let cells = puzzle.as_bytes().chunks(puzzle.len() / 81);
    cells
        .filter(|cell| cell.iter().filter(|sign| (b'1'..=b'9').contains(sign)).count() != 1)
        .count()
}
