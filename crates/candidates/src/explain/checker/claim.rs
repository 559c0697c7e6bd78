//! A step as it is checked: its effect, and what that rests on.

use ninebit_core::{CellSet, DigitSet};

use super::bad_step::{BadStep, require};
use super::choices::{Fact, Places, Proving, Rule, apply, open_places, options};
use super::nets::{self, said};
use super::{deadly, premises};
use crate::{Candidate, Evidence, Forcing, Position, Premise, Step};

/// How many candidates are tried in checking one step. It bounds the time at a few seconds.
const TRIES_TO_CHECK: usize = 20_000_000;

/// How many are tried in sparing the premises of one step. Only a nested net comes near it.
const TRIES_TO_SPARE: usize = 200_000;

/// What a step says, and what it rests on: all that is needed to check it.
///
/// With the feature `serde`, it is read from a step of `ninebit explain`'s JSON, whoever wrote that.
///
/// ```
/// use ninebit_candidates::{Claim, Explainer, Position};
/// use ninebit_core::Puzzle;
///
/// let puzzle: Puzzle =
///     "6..3..1...7162....8.5..1...5..87.9.1..9...6..4.7.69..8...2..8.7....8641...8..3..2"
///         .parse()?;
/// for (position, step) in Explainer::new().explain(&Position::from(&puzzle)).walk() {
///     let mut claim = Claim::new(&position, step);
///     assert_eq!(claim.check(&position), Ok(()));
///     claim.premises.pop();
///     assert!(claim.check(&position).is_err());
/// }
/// # Ok::<(), ninebit_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
pub struct Claim {
    /// The candidates that are said to be true.
    #[cfg_attr(feature = "serde", serde(default))]
    pub place: Vec<Candidate>,
    /// The candidates that are said to be false.
    #[cfg_attr(feature = "serde", serde(default))]
    pub remove: Vec<Candidate>,
    /// What that follows from.
    pub premises: Vec<Premise>,
    #[cfg_attr(feature = "serde", serde(default))]
    evidence: Argument,
}

/// The evidence, where the premises are not all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
enum Argument {
    Rectangle {
        cells: CellSet,
        digits: DigitSet,
    },
    Grave {
        extras: Vec<Candidate>,
    },
    Forcing(Forcing),
    #[default]
    #[cfg_attr(feature = "serde", serde(other))]
    Premises,
}

impl Step {
    /// What it rests on in `position`, with none to spare. Only a nested net may keep some.
    ///
    /// If its evidence does not prove its effect, these are all the open ones that it names.
    pub fn premises(&self, position: &Position) -> Vec<Premise> {
        Claim::new(position, self).premises
    }
}

impl Claim {
    /// What `step` says in `position`, with its [premises](Step::premises).
    pub fn new(position: &Position, step: &Step) -> Self {
        let mut claim = Self::unspared(position, step);
        claim.spare_premises(position);
        claim
    }

    /// What `step` says in `position`, with every premise that its evidence names. That is quicker than
    /// finding which of them it can spare.
    pub(crate) fn unspared(position: &Position, step: &Step) -> Self {
        let evidence = match &step.evidence {
            &Evidence::Rectangle { cells, digits, .. } => Argument::Rectangle { cells, digits },
            Evidence::Grave { extras, .. } => Argument::Grave { extras: extras.clone() },
            Evidence::Forcing(net) => Argument::Forcing(net.clone()),
            _ => Argument::Premises,
        };
        let (place, remove) = (step.effect.placements().into(), step.effect.removals().into());
        Self { place, remove, premises: premises::of_step(position, step), evidence }
    }

    /// Whether it holds only in a puzzle with one solution. [`check`](Self::check) takes that for
    /// granted.
    pub fn assumes_uniqueness(&self) -> bool {
        matches!(self.evidence, Argument::Rectangle { .. } | Argument::Grave { .. })
    }

    /// Checks that it changes `position`, and that its premises prove every change.
    ///
    /// # Errors
    ///
    /// If a premise does not hold in `position`, or the premises do not prove the conclusion.
    pub fn check(&self, position: &Position) -> Result<(), BadStep> {
        let facts: Vec<_> = self.facts().collect();
        require(!facts.is_empty(), || "it places nothing and removes nothing")?;
        let has_premises = self.premises.iter().any(|&premise| is_open(position, premise));
        require(has_premises, || "it has no premises that are still open")?;
        for &(candidate, _) in &facts {
            let Candidate { cell, digit } = candidate;
            require(position.has(candidate), || format!("{digit} is not a candidate of {cell}"))?;
        }
        if let Argument::Forcing(net) = &self.evidence {
            nets::check(position, net, &facts)?;
            // The net is then itself the search that the rule asks for.
            if premises::of_net(position, net).iter().all(|used| self.premises.contains(used)) {
                return Ok(());
            }
        }
        self.follows(position, self.deadly(position)?.as_ref(), &mut { TRIES_TO_CHECK })
    }

    /// Those of its changes that its premises prove in `position`, given that they do in `origin`.
    pub(crate) fn proven_in(&self, position: &Position, origin: &Position) -> Vec<Fact> {
        let (open, mut facts) = (open_places(position), Vec::from_iter(self.facts()));
        facts.retain(|&(candidate, _)| position.has(candidate));
        let is_as_tight = |&premise: &Premise| options(&open, premise).all(|it| origin.has(it));
        if !self.assumes_uniqueness() && self.premises.iter().all(is_as_tight) {
            return facts;
        }
        // With one more candidate to rule out, some inference of a net fails.
        if matches!(self.evidence, Argument::Forcing(_)) {
            return Vec::new();
        }
        let Ok(deadly) = self.deadly(position) else { return Vec::new() };
        let rule = Rule { position, premises: &self.premises, deadly: deadly.as_ref() };
        facts.retain(|&fact| matches!(rule.prove(fact, &mut { TRIES_TO_SPARE }), Proving::Proven));
        facts
    }

    /// Makes its changes.
    pub fn apply(&self, position: &mut Position) {
        self.facts().for_each(|fact| apply(fact, position));
    }

    fn facts(&self) -> impl Iterator<Item = Fact> {
        let placed = self.place.iter().map(|&candidate| (candidate, true));
        placed.chain(self.remove.iter().map(|&candidate| (candidate, false)))
    }

    fn deadly(&self, position: &Position) -> Result<Option<Places>, BadStep> {
        match &self.evidence {
            &Argument::Rectangle { cells, digits } => {
                deadly::rectangle(position, cells, digits).map(Some)
            }
            Argument::Grave { extras } => deadly::grave(position, extras).map(Some),
            Argument::Forcing(_) | Argument::Premises => Ok(None),
        }
    }

    fn follows(
        &self,
        position: &Position,
        deadly: Option<&Places>,
        tries: &mut usize,
    ) -> Result<(), BadStep> {
        let rule = Rule { position, premises: &self.premises, deadly };
        self.facts().try_for_each(|fact| match rule.prove(fact, tries) {
            Proving::Proven => Ok(()),
            Proving::Escaped(chosen) => Err(escaped(fact, &chosen)),
            Proving::OutOfTries => Err(BadStep::new("its premises leave too many choices to try")),
        })
    }

    /// Drops each premise that the rest can do without, from the last.
    fn spare_premises(&mut self, position: &Position) {
        let (deadly, mut tries) = (self.deadly(position).ok().flatten(), TRIES_TO_SPARE);
        self.premises.retain(|&premise| is_open(position, premise));
        for index in (0..self.premises.len()).rev() {
            let premise = self.premises.remove(index);
            if self.premises.is_empty()
                || self.follows(position, deadly.as_ref(), &mut tries).is_err()
            {
                self.premises.insert(index, premise);
            }
        }
    }
}

fn is_open(position: &Position, premise: Premise) -> bool {
    options(&open_places(position), premise).next().is_some()
}

/// The error with a `fact` that the `chosen` candidates go against.
fn escaped(fact: Fact, chosen: &[Candidate]) -> BadStep {
    const SHOWN: usize = 12;
    let shown = Vec::from_iter(chosen.iter().take(SHOWN).map(Candidate::to_string)).join(" ");
    let example = match chosen.len() {
        0 => String::new(),
        1..=SHOWN => format!(", as {shown} meets them all"),
        _ => format!(", as {shown} ... meets them all"),
    };
    BadStep::new(format!("its premises do not show that {}{example}", said(fact)))
}
