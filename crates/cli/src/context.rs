//! What sets one command line apart from another.

use ninebit_candidates::Explainer;

#[derive(Clone, Debug)]
pub struct Context {
    pub name: &'static str,
    /// Without it, the usual explainer is made only for a command that needs one.
    pub custom: Option<Explainer>,
    /// Makes the description of every command and flag.
    pub flags: fn() -> clap::Command,
}

impl Context {
    /// Every technique, with the usual ones switched on.
    pub fn explainer(&self) -> Explainer {
        self.custom.clone().unwrap_or_default()
    }

    pub fn describe(&self) -> clap::Command {
        (self.flags)().name(self.name)
    }
}
