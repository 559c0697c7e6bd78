//! What an explanation, a hint and a list of steps all say about their puzzle.

use std::fmt;

use ninebit_core::Cancelled;

use super::Status;
use crate::{Diagnosis, Explainer, Flaw, Position};

/// Whether a position could be reasoned about, and if not, why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Soundness {
    Sound,
    /// Nothing is known to be wrong, but the search did not get to its end.
    Stopped(Stop),
    Diagnosed(Diagnosis),
    Invalid(String),
}

/// Why a search did not get to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Stop {
    Cancelled,
    TooLong,
}

impl Stop {
    /// Why `explainer` has stopped, given that it has.
    pub fn of(explainer: &Explainer) -> Self {
        if explainer.is_cancelled() { Self::Cancelled } else { Self::TooLong }
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Cancelled => "The search was cancelled.",
            Self::TooLong => "The search gave up on a nested forcing net that is too long.",
        }
    }
}

impl Soundness {
    pub fn new(diagnosed: Result<Option<Diagnosis>, Cancelled>) -> Self {
        match diagnosed {
            Ok(diagnosis) => diagnosis.map_or(Self::Sound, Self::Diagnosed),
            Err(Cancelled) => Self::Stopped(Stop::Cancelled),
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        if let Self::Diagnosed(diagnosis) = self { Some(diagnosis) } else { None }
    }

    pub fn flaw(&self) -> Option<&Flaw> {
        self.diagnosis()?.flaw()
    }

    pub fn status(&self) -> Status {
        match (self, self.flaw()) {
            (Self::Sound, _) => Status::Unique,
            (Self::Stopped(_), _) => Status::Unfinished,
            (Self::Invalid(_), _) => Status::Invalid,
            (_, Some(Flaw::Conflict(_))) => Status::Conflict,
            (_, Some(Flaw::NoSolution { .. })) => Status::None,
            (_, Some(Flaw::ManySolutions { .. })) => Status::Multiple,
            (Self::Diagnosed(_), None) => Status::Mistake,
        }
    }

    pub fn cause(&self) -> Option<String> {
        match (self, self.flaw()) {
            (Self::Invalid(cause), _) => Some(cause.clone()),
            (_, Some(Flaw::Conflict(conflict))) => Some(conflict.to_string()),
            _ => None,
        }
    }

    /// Why `position` has no step, where nothing is wrong with it.
    pub fn why_no_step(&self, position: &Position) -> &'static str {
        match self {
            _ if position.blanks().is_empty() => "The puzzle is solved.",
            Self::Stopped(stop) => stop.sentence(),
            _ => "None of the chosen techniques applies here.",
        }
    }
}

/// What is wrong as whole lines, or nothing.
impl fmt::Display for Soundness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sound | Self::Stopped(_) => Ok(()),
            Self::Diagnosed(diagnosis) => writeln!(f, "{diagnosis}"),
            Self::Invalid(_) => writeln!(f, "{}", Status::Invalid),
        }
    }
}
