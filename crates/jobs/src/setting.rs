//! All that a job takes from its frontend, and not from its own options.

use std::fmt::{Debug, Display};
use std::sync::Arc;

use ninebit_candidates::{Explainer, rating};
use ninebit_core::{CancelToken, Solver};
use web_time::Instant;

use crate::{BadRequest, Reading, Timeout};

/// How alike two names must be for one to be a slip for the other, from 0 to 1.
const NEAR: f64 = 0.6;

/// The surroundings in which a request is checked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setting {
    /// How the input is read.
    pub reading: Reading,
    /// The techniques to reason with, if they are not the built-in ones.
    pub explainer: Option<Explainer>,
    /// The name of the command line, if that is the frontend. Messages then name options as flags.
    pub program: Option<String>,
    /// What stops the job from outside.
    pub cancel: Option<CancelToken>,
    /// The threads among which a job may share the work on one portion. It needs the feature `rayon`.
    pub threads: Option<Arc<dyn Threads>>,
}

/// A pool of rayon's, which may start only when it is first needed.
pub trait Threads: Debug + Send + Sync {
    /// How many threads it has.
    fn count(&self) -> usize;

    /// Runs `work` so that its calls of rayon use these threads. If they cannot be started, it does
    /// not run it.
    fn install(&self, work: &mut (dyn FnMut() + Send));
}

#[cfg(feature = "rayon")]
impl Threads for rayon::ThreadPool {
    fn count(&self) -> usize {
        self.current_num_threads()
    }

    fn install(&self, work: &mut (dyn FnMut() + Send)) {
        Self::install(self, work);
    }
}

impl Setting {
    /// Every technique, with the usual ones switched on.
    pub fn explainer(&self) -> Explainer {
        let explainer = self.explainer.clone().unwrap_or_default();
        match &self.cancel {
            Some(token) => explainer.with_cancel(token.clone()),
            None => explainer,
        }
    }

    /// The option `name` as the frontend spells it.
    pub(crate) fn option(&self, name: &str) -> String {
        match self.program {
            Some(_) => format!("--{}", name.replace('_', "-")),
            None => format!("`{name}`"),
        }
    }

    /// The job `name` as the frontend calls it, in backticks.
    pub(crate) fn command(&self, name: &str) -> String {
        match &self.program {
            Some(program) => format!("`{program} {name}`"),
            None => format!("`{name}`"),
        }
    }

    /// Refuses an option that is given without another. Each is a name, and whether it is given.
    pub(crate) fn require(&self, option: Given, needed: Given) -> Result<(), BadRequest> {
        let ((name, true), (other, false)) = (option, needed) else { return Ok(()) };
        Err(BadRequest::new(format_args!("{} needs {}", self.option(name), self.option(other))))
    }

    /// Refuses two options that are both given. Each is a name, and whether it is given.
    pub(crate) fn exclude(&self, option: Given, rival: Given) -> Result<(), BadRequest> {
        let ((name, true), (other, true)) = (option, rival) else { return Ok(()) };
        let (name, other) = (self.option(name), self.option(other));
        Err(BadRequest::new(format_args!("{name} cannot be used with {other}")))
    }

    /// The error with a filter whose options `min` and `max` let nothing pass.
    pub(crate) fn min_above_max(&self, min: impl Display, max: impl Display) -> BadRequest {
        let (low, high) = (self.option("min"), self.option("max"));
        BadRequest::new(format_args!("{low} {min} is above {high} {max}"))
    }

    /// Refuses a `value` of 0 for the option `name`.
    pub(crate) fn refuse_zero(&self, name: &str, value: Option<u64>) -> Result<(), BadRequest> {
        match value {
            Some(0) => {
                Err(BadRequest::new(format_args!("{} must be 1 or more", self.option(name))))
            }
            _ => Ok(()),
        }
    }

    /// `solver`, stopped by this setting's token.
    pub(crate) fn cancellable(&self, solver: Solver) -> Solver {
        match &self.cancel {
            Some(token) => solver.with_cancel(token.clone()),
            None => solver,
        }
    }

    /// A token that is cancelled when this setting's is, or when `timeout` has passed from now.
    pub(crate) fn deadline(&self, Timeout(time): Timeout) -> CancelToken {
        let (started, outer) = (Instant::now(), self.cancel.clone());
        CancelToken::when(move || {
            started.elapsed() >= time || outer.as_ref().is_some_and(CancelToken::is_cancelled)
        })
    }

    /// The technique or family of `explainer` that `name` stands for. The error makes a guess.
    pub(crate) fn technique(
        &self,
        explainer: &Explainer,
        name: &str,
    ) -> Result<&'static str, BadRequest> {
        if let Ok(known) = explainer.resolve(name) {
            return Ok(known);
        }
        if rating::OWN_TECHNIQUES.contains(&name) {
            return Err(BadRequest::new(format_args!(
                "only the rating scale has the technique `{name}`; explaining with {} se shows its steps",
                self.option("order")
            )));
        }
        let mut message = format!(
            "no technique or family is called `{name}`; {} lists them",
            self.command("techniques")
        );
        if let Some(guess) = nearest_name(explainer, &name.to_lowercase()) {
            message += &format!(". Did you mean `{guess}`?");
        }
        Err(BadRequest::new(message))
    }

    /// What `work` makes, on the threads, if there are several and they can be used.
    #[cfg(feature = "rayon")]
    pub(crate) fn on_threads<T: Send>(&self, work: impl Fn() -> T + Sync) -> Option<T> {
        let threads = self.threads.as_ref().filter(|threads| threads.count() > 1)?;
        let mut made = None;
        threads.install(&mut || made = Some(work()));
        made
    }

    /// What `work` makes of each of `items`, in order, on all the threads that there are.
    pub fn map<'a, Item: Sync, T: Send>(
        &self,
        items: &'a [Item],
        work: impl Fn(&'a Item) -> T + Sync,
    ) -> Vec<T> {
        #[cfg(feature = "rayon")]
        if items.len() > 1 {
            use rayon::prelude::*;
            if let Some(made) = self.on_threads(|| items.par_iter().map(&work).collect()) {
                return made;
            }
        }
        items.iter().map(work).collect()
    }
}

/// The name of an option, and whether it was given.
pub(crate) type Given = (&'static str, bool);

/// The technique or family whose name is most like `wanted`, or the simplest of several.
fn nearest_name(explainer: &Explainer, wanted: &str) -> Option<&'static str> {
    let (mut nearest, mut best) = (None, NEAR.next_down());
    for name in explainer.all().flat_map(|technique| [technique.name(), technique.family()]) {
        let likeness = strsim::normalized_damerau_levenshtein(wanted, name);
        if likeness > best {
            (nearest, best) = (Some(name), likeness);
        }
    }
    nearest
}
