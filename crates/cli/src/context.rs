//! What sets one command line apart from another.

use ninebit_candidates::Explainer;

#[derive(Clone, Debug)]
pub struct Context {
    pub name: &'static str,
    /// Every technique, with the usual ones switched on.
    pub explainer: Explainer,
    /// Makes the description of every command and flag.
    pub flags: fn() -> clap::Command,
}

impl Context {
    pub fn describe(&self) -> clap::Command {
        (self.flags)().name(self.name)
    }
}
