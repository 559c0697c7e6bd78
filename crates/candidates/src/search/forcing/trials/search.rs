//! Looks for a small tree of cases.
//!
//! One step of lookahead ranks the choices, and always taking the first gives a tree quickly. That
//! greedy tree is then the measure by which several of the best choices are compared, from the root
//! down. No step is random, and nothing depends on time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use ninebit_core::{CancelToken, CellSet, Solution, Solver, Trial};

use super::play::{Choice, Move, Play, State};

use crate::search::forcing::board::{CANDIDATES, CandidateIndex};

/// What a case adds to the length of a tree, in moves: its "if", and the dead end or the split.
const LENGTH_OF_A_CASE: usize = 1;

/// How many choices are compared by their greedy trees, at the root and below it. A third as many
/// save a third of the time, and take two fifths more inferences.
const OPENINGS: usize = 48;
const RIVALS: usize = 10;

/// A tree of this length is past reading, and no time goes into shortening it.
const UNREADABLE: usize = 3000;

/// Choices with more options are taken only if there are no others.
const MOST_OPTIONS: usize = 3;

/// A case that singles refute is about so many moves long, and one more for each wave of them.
const MOVES_OF_A_DEAD_END: u16 = 3;

/// For each number of candidates that a case rules out, about how long the cases inside it are, in
/// sixteenths of a move. It halves with every 25.
static STILL_TO_COME: [u16; CANDIDATES] = {
    let (mut table, mut gone, mut length) = ([0; CANDIDATES], 0, 960 << 16);
    while gone < CANDIDATES {
        table[gone] = (length >> 16) as u16 + 64;
        (gone, length) = (gone + 1, length - length / 37);
    }
    table
};

/// An assumption that fails.
#[derive(Clone, Debug)]
pub struct Case {
    /// The assumption, and the singles that the end needs.
    pub moves: Vec<Move>,
    /// The choice that has no option left after them, or none that works.
    pub end: Choice,
    /// A case for each option that it has left.
    pub cases: Vec<Case>,
    /// In moves, with the cases inside it.
    pub length: usize,
    /// The cells of the moves before it that it rests on.
    needs: CellSet,
}

/// Why every option of a choice fails.
#[derive(Clone)]
struct Split {
    choice: Choice,
    cases: Vec<Case>,
}

impl Split {
    fn length(&self) -> usize {
        self.cases.iter().map(|case| case.length).sum()
    }
}

/// How hard to look.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Greedy,
    Careful,
}

/// Each method gives `None` if its tree would not be shorter than `bound`, or once it is cancelled.
pub struct TrialSearch<'a> {
    play: Play<'a>,
    solver: Solver,
    cancel: Option<&'a CancelToken>,
}

impl<'a> TrialSearch<'a> {
    pub fn new(play: Play<'a>, cancel: Option<&'a CancelToken>) -> Self {
        Self { play, solver: Solver::new(), cancel }
    }

    /// Refutes a false option of the choice from which `solution` is nearest.
    pub fn opening(&mut self, solution: &Solution, bound: usize) -> Option<Case> {
        let root = self.play.root().clone();
        let mut choices = self.ranked(&root, OPENINGS);
        // All the extras may be true.
        choices.retain(|&it| self.play.options(&root, it).any(|mark| !is_true(solution, mark)));
        let (mut best, mut shortest) = (*choices.first()?, UNREADABLE);
        for &choice in &choices {
            match self.way_to(solution, &root, choice, shortest) {
                Some(length) => (best, shortest) = (choice, length),
                None if shortest == UNREADABLE => break,
                None => {}
            }
        }
        let mark = self.play.options(&root, best).find(|&it| !is_true(solution, it))?;
        self.case(&root, Move { mark, choice: best }, Effort::Careful, bound)
    }

    /// The case of `mark`, if singles alone refute it.
    pub fn without_split(&mut self, first: Move) -> Option<Case> {
        let mut state = self.play.root().clone();
        let choice = self.play.follow(&mut state, first)?;
        Some(self.close(&state, 0, Split { choice, cases: Vec::new() }))
    }

    /// The case of `first`, with as many cases inside it as it takes.
    pub fn with_splits(&mut self, first: Move, bound: usize) -> Option<Case> {
        self.case(&self.play.root().clone(), first, Effort::Careful, bound)
    }

    /// The length of all the greedy trees on the way to `solution`, if it starts with `choice`.
    fn way_to(
        &mut self,
        solution: &Solution,
        state: &State,
        choice: Choice,
        bound: usize,
    ) -> Option<usize> {
        let (mut length, mut next) = (0, state.clone());
        let (right, wrong): (Vec<_>, Vec<_>) =
            self.play.options(state, choice).partition(|&mark| is_true(solution, mark));
        for mark in wrong {
            length +=
                self.case(state, Move { mark, choice }, Effort::Greedy, bound - length)?.length;
        }
        self.play.follow(&mut next, Move { mark: *right.first()?, choice });
        match self.ranked(&next, 1).pop() {
            Some(choice) => Some(length + self.way_to(solution, &next, choice, bound - length)?),
            None => Some(length),
        }
    }

    fn case(&mut self, before: &State, first: Move, effort: Effort, bound: usize) -> Option<Case> {
        let mut state = before.clone();
        let split = match self.play.follow(&mut state, first) {
            Some(choice) => Split { choice, cases: Vec::new() },
            None => self.best_split(&state, effort, bound.checked_sub(1 + LENGTH_OF_A_CASE)?)?,
        };
        Some(self.close(&state, before.depth, split)).filter(|case| case.length < bound)
    }

    /// The case that runs from move number `from` to `split`.
    fn close(&self, state: &State, from: usize, split: Split) -> Case {
        let mut needs = split.cases.iter().fold(CellSet::EMPTY, |all, case| all | case.needs);
        self.play.add_blockers(state, split.choice, &mut needs);
        let moves = self.play.needed_moves(state, from, &mut needs);
        let length = moves.len() + LENGTH_OF_A_CASE + split.length();
        Case { moves, end: split.choice, cases: split.cases, length, needs }
    }

    fn best_split(&mut self, state: &State, effort: Effort, bound: usize) -> Option<Split> {
        self.cancel.is_none_or(|token| !token.is_cancelled()).then_some(())?;
        let choices = self.ranked(state, if effort == Effort::Greedy { 1 } else { RIVALS });
        let mut best = self.split(state, *choices.first()?, Effort::Greedy, bound)?;
        if effort == Effort::Careful && best.length() < UNREADABLE {
            for &choice in &choices[1..] {
                best = self.split(state, choice, Effort::Greedy, best.length()).unwrap_or(best);
            }
            best = self.split(state, best.choice, Effort::Careful, best.length()).unwrap_or(best);
        }
        Some(best)
    }

    fn split(
        &mut self,
        state: &State,
        choice: Choice,
        effort: Effort,
        bound: usize,
    ) -> Option<Split> {
        let mut split = Split { choice, cases: Vec::new() };
        for mark in Vec::from_iter(self.play.options(state, choice)) {
            let case = self.case(state, Move { mark, choice }, effort, bound - split.length())?;
            // What does not rest on its assumption fails without it.
            if case.moves.is_empty() {
                return Some(Split { choice: case.end, cases: case.cases });
            }
            split.cases.push(case);
        }
        Some(split)
    }

    /// Up to `count` choices, those first whose trees look shortest.
    fn ranked(&mut self, state: &State, count: usize) -> Vec<Choice> {
        let choices = self.play.narrow_choices(state, MOST_OPTIONS);
        let guesses = self.guesses(state, &choices);
        let length = |choice: Choice| -> u32 {
            self.play.options(state, choice).map(|mark| u32::from(guesses[mark.index()])).sum()
        };
        let lengths = choices.iter().enumerate().map(|(place, &it)| Reverse((length(it), place)));
        let (mut shortest, mut ranked) = (BinaryHeap::from_iter(lengths), Vec::new());
        while ranked.len() < count
            && let Some(Reverse((_, place))) = shortest.pop()
        {
            // A pair in a line is often one in a box too.
            let options = self.play.options(state, choices[place]);
            if !ranked.iter().any(|&other| self.play.options(state, other).eq(options.clone())) {
                ranked.push(choices[place]);
            }
        }
        ranked
    }

    /// For each option of `choices`, about how long its case is, in sixteenths of a move.
    fn guesses(&mut self, state: &State, choices: &[Choice]) -> [u16; CANDIDATES] {
        let (mut is_listed, mut moves) = ([false; CANDIDATES], Vec::new());
        for &choice in choices {
            for mark in self.play.options(state, choice) {
                if !mem::replace(&mut is_listed[mark.index()], true) {
                    moves.push(Move { mark, choice });
                }
            }
        }
        let mut guesses = [0; CANDIDATES];
        // The lanes know nothing of a tridagon.
        if self.play.needs_extra(state) {
            moves
                .into_iter()
                .for_each(|first| guesses[first.mark.index()] = self.guess(state, first));
            return guesses;
        }
        let assumptions = Vec::from_iter(moves.iter().map(|it| (it.mark.cell(), it.mark.digit())));
        let trials = self.solver.follow(&self.play.marks(state), &assumptions);
        for (first, trial) in moves.iter().zip(trials) {
            guesses[first.mark.index()] = match trial {
                Trial::Fails { waves } => 16 * (MOVES_OF_A_DEAD_END + waves),
                Trial::Holds { filled, removed } => {
                    16 * filled + STILL_TO_COME[usize::from(removed)]
                }
            };
        }
        guesses
    }

    fn guess(&mut self, before: &State, first: Move) -> u16 {
        let mut state = before.clone();
        let Some(choice) = self.play.follow(&mut state, first) else {
            return 16 * (state.depth - before.depth) as u16
                + STILL_TO_COME[state.gone - before.gone];
        };
        16 * self.close(&state, before.depth, Split { choice, cases: Vec::new() }).length as u16
    }
}

fn is_true(solution: &Solution, mark: CandidateIndex) -> bool {
    solution[mark.cell()] == mark.digit()
}
