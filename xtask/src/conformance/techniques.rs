//! Every case of HoDoKu's regression library is among the steps of its technique.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::steps::{self, Change};
use crate::workspace;

/// Each code of the library, or variant of one, with our name for it.
const CODES: &str = include_str!("technique_codes.txt");

/// Programs group the removals of these differently, so any steps of the technique may make them.
const LOOSE_CODES: [&str; 7] = ["033", "034", "035", "036", "07", "09", "12"];

/// The lines that are known to fail, and why. Any other miss fails the check.
const KNOWN_MISSES: [(usize, &str); 2] = [
    (875, "no loop of strong and weak links makes its removals; open chains make two of the three"),
    (1043, "for one removal, the chain of sets runs through a set twice; als-aic makes it"),
];

struct Case<'a> {
    number: usize,
    line: &'a str,
    code: &'a str,
    givens: String,
    expected: BTreeSet<Change>,
}

impl<'a> Case<'a> {
    fn parse(number: usize, line: &'a str) -> Result<Self> {
        let fields: Vec<_> = line.split(':').collect();
        ensure!(fields.len() >= 7, "line {number} has too few fields");
        let changes = |field: usize, is_placed| {
            fields[field].split_whitespace().map(str::as_bytes).map(move |triple| Change {
                cell: usize::from(9 * (triple[1] - b'1') + (triple[2] - b'1')),
                digit: triple[0],
                is_placed,
            })
        };
        let expected = changes(5, false).chain(changes(6, true)).collect();
        Ok(Self { number, line, code: fields[1], givens: givens(line), expected })
    }

    fn technique(&self) -> Option<&'static str> {
        let name_of =
            |code| CODES.lines().find_map(|line| line.strip_prefix(code)?.strip_prefix(' '));
        name_of(self.code).or_else(|| name_of(&self.code[..self.code.find('-')?]))
    }

    fn passes(&self, found: &[BTreeSet<Change>]) -> bool {
        if self.code.ends_with("-x") {
            found.is_empty()
        } else if LOOSE_CODES.iter().any(|loose| self.code.starts_with(loose)) {
            self.expected.iter().all(|change| found.iter().any(|step| step.contains(change)))
        } else {
            found.contains(&self.expected)
        }
    }
}

pub fn check() -> Result<()> {
    let library = workspace::read_shared("techniques/reglib-1.4.txt")?;
    let binary = workspace::release_binary()?;
    let mut by_technique = BTreeMap::<_, Vec<_>>::new();
    for (number, line) in (1..).zip(library.lines()) {
        let case = Case::parse(number, line)?;
        let technique = case.technique().with_context(|| format!("unknown code {}", case.code))?;
        by_technique.entry(technique).or_default().push(case);
    }

    let (mut passed, mut unexpected) = (0, 0);
    for (technique, cases) in by_technique {
        let solutions = steps::solutions(&binary, cases.iter().map(|case| case.givens.as_str()))?;
        let mut command = Command::new(&binary);
        command.args(["steps", "--technique", technique]);
        steps::for_each_answer(command, cases.iter().map(|case| case.line), |index, answer| {
            let (Case { number, code, .. }, case) = (&cases[index], &cases[index]);
            answer.check(&solutions[index]).with_context(|| format!("line {number}"))?;
            let found: Vec<_> = answer.steps.iter().map(|step| step.changes().collect()).collect();
            let excuse = KNOWN_MISSES.iter().find(|known| known.0 == *number);
            match (case.passes(&found), excuse) {
                (true, _) => passed += 1,
                (false, Some((_, why))) => {
                    println!("techniques: line {number} ({code}) is a known miss: {why}")
                }
                (false, None) => {
                    println!("techniques: line {number} ({code}, {technique}) FAILS");
                    unexpected += 1;
                }
            }
            Ok(())
        })?;
    }
    println!("techniques: {passed} of {} library cases pass", library.lines().count());
    ensure!(unexpected == 0, "{unexpected} library cases fail");
    Ok(())
}

/// The grid of a library line, with a blank for each of the player's digits.
pub fn givens(line: &str) -> String {
    let mut pieces = line.split(':').nth(3).unwrap_or_default().split('+');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |givens, piece| givens + "." + &piece[1..])
}
