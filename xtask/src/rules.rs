//! Checks answers against the rules alone, with no code from the product.

use anyhow::{Result, ensure};

/// What follows each solution of a standard set. Only one set has puzzles with many solutions.
pub fn verdict_suffix(set: &str) -> &'static str {
    if set == "serg" { "\tmultiple" } else { "" }
}

/// Checks that each line of `answers` solves its line of `puzzles`, and then ends in `suffix`.
pub fn check_answers(puzzles: &str, answers: &str, suffix: &str) -> Result<()> {
    let (asked, answered) = (puzzles.lines().count(), answers.lines().count());
    ensure!(asked == answered, "{asked} puzzles got {answered} answers");
    for (puzzle, answer) in puzzles.lines().zip(answers.lines()) {
        let solved = answer
            .strip_suffix(suffix)
            .is_some_and(|grid| solves(puzzle.as_bytes(), grid.as_bytes()));
        ensure!(solved, "wrong answer to {puzzle}: {answer}");
    }
    Ok(())
}

/// `puzzle` is 81 givens and dots, or 729 pencil marks.
fn solves(puzzle: &[u8], grid: &[u8]) -> bool {
    if grid.len() != 81 || !grid.iter().all(|digit| (b'1'..=b'9').contains(digit)) {
        return false;
    }
    let mut units = [0_u16; 27];
    for (cell, &digit) in grid.iter().enumerate() {
        let bit = usize::from(digit - b'1');
        let allowed = match puzzle.len() {
            729 => puzzle[9 * cell + bit] == digit,
            _ => puzzle[cell] == b'.' || puzzle[cell] == digit,
        };
        for unit in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
            units[unit] |= u16::from(allowed) << bit;
        }
    }
    units == [0x1ff; 27]
}

#[cfg(test)]
mod tests {
    use super::check_answers;

    const SOLUTION: &str = include_str!("../../fixtures/easy.solution");

    #[test]
    fn only_a_right_answer_passes() {
        let blank = ".".repeat(81);
        assert!(check_answers(&blank, SOLUTION, "").is_ok());
        assert!(check_answers(&blank, SOLUTION, "\tmultiple").is_err());
        assert!(check_answers(&blank, "", "").is_err());
        assert!(check_answers(&blank, &SOLUTION.replacen("35", "53", 1), "").is_err());
        assert!(check_answers(&blank.replacen('.', "4", 1), SOLUTION, "").is_err());
    }
}
