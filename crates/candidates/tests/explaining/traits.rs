//! Traits that callers rely on, and that a change to a private field could take away unnoticed.
//! The compiler checks them.

use std::error::Error;
use std::fmt::Debug;

use ninebit_candidates::rating::{ParseRatingError, Path, Rater, Rating, Unrated};
use ninebit_candidates::{
    Diagram, DifficultyFilter, Explainer, Explanation, Flaw, Game, GradedGenerator, Hint,
    ImpossibleFilter, UnknownTechnique,
};
use ninebit_core::{
    Cancelled, Conflict, Generated, Generator, Impossible, Minimizer, ParseError, Solver,
};

const fn is_shareable<T: Clone + Debug + Send + Sync + 'static>() {}
const fn is_send<T: Send + 'static>() {}
const fn is_error<T: Clone + Error + Send + Sync + 'static>() {}

const _: () = {
    is_shareable::<(Solver, Generator, Generated, Minimizer)>();
    is_shareable::<(Explainer, Explanation, Diagram, Rater, Rating, DifficultyFilter)>();
    is_shareable::<(Game, GradedGenerator, Hint)>();
    is_send::<Path>();
    is_error::<Cancelled>();
    is_error::<Conflict>();
    is_error::<Flaw>();
    is_error::<Impossible>();
    is_error::<ImpossibleFilter>();
    is_error::<ParseError>();
    is_error::<ParseRatingError>();
    is_error::<UnknownTechnique>();
    is_error::<Unrated>();
};
