//! The list of an explainer's techniques.

use std::fmt;

use crate::Explainer;

/// The result of `ninebit techniques`. It displays as a line for each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TechniqueList {
    /// Simplest first.
    pub entries: Vec<TechniqueEntry>,
}

/// One line of a [`TechniqueList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TechniqueEntry {
    /// The technique's name.
    pub name: &'static str,
    /// Its family's.
    pub family: &'static str,
    /// What it looks for.
    pub summary: &'static str,
    /// Whether it is switched on.
    pub default: bool,
}

impl TechniqueList {
    /// Every technique that `explainer` has, whether it is on or off.
    pub fn new(explainer: &Explainer) -> Self {
        let entries = explainer.all().map(|technique| TechniqueEntry {
            name: technique.name(),
            family: technique.family(),
            summary: technique.summary(),
            default: explainer.techniques().any(|on| on.name() == technique.name()),
        });
        Self { entries: entries.collect() }
    }
}

impl fmt::Display for TechniqueList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
        self.entries.iter().try_for_each(|entry| writeln!(f, "{}", entry.line(width)))
    }
}

impl TechniqueEntry {
    /// Its line in a list whose longest name has `width` characters.
    pub fn line(&self, width: usize) -> String {
        let Self { name, family, summary, default } = *self;
        let remark = if default { "" } else { " (off by default)" };
        format!("{name:width$}  {family:13}  {summary}{remark}")
    }
}
