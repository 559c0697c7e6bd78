//! The marks of a picture, and evidence that chooses its own.

use std::collections::BTreeMap;

use ninebit_core::Unit;

use crate::{Candidate, Premise};

/// The part that a candidate plays in a step. Where it has several, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Role {
    /// It belongs to the pattern.
    Pattern,
    /// It stands outside the pattern and would break it, such as a fin.
    Extra,
    /// It is false as one follows the chain, or has the second colour.
    Off,
    /// It is true as one follows the chain, or has the first colour.
    On,
    /// The step removes it.
    Removed,
    /// The step places it.
    Placed,
}

/// One candidate decides another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Arrow {
    /// The cause.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Whether it makes `to` true (a strong link), and not false (a weak one).
    #[cfg_attr(feature = "serde", serde(rename = "strong"))]
    pub is_strong: bool,
}

impl Arrow {
    /// A solid arrow: `from` makes `to` true.
    pub const fn strong(from: Candidate, to: Candidate) -> Self {
        Self { from, to, is_strong: true }
    }

    /// A dashed arrow: `from` rules out `to`.
    pub const fn weak(from: Candidate, to: Candidate) -> Self {
        Self { from, to, is_strong: false }
    }
}

/// The pattern of a technique from another crate: its reason, and how to draw it.
///
/// A picture marks the step's effect by itself, and leaves out the candidates that are gone.
///
/// ```
/// use ninebit_candidates::{Arrow, Candidate, Evidence, Illustrated, Role, phrases};
/// use ninebit_core::{Cell, Digit};
///
/// let [a, b] = [0, 1].map(|index| Candidate::new(Cell::ALL[index], Digit::ALL[4]));
/// let evidence = Evidence::from(
///     Illustrated::new(phrases::any_of(&[a, b]))
///         .with_unit(a.cell.row())
///         .with_role(Role::Extra, [a, b])
///         .with_label(Role::Extra, "guardian")
///         .with_arrow(Arrow::strong(a, b)),
/// );
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Stored"))]
#[non_exhaustive]
pub struct Illustrated {
    /// The sentence up to its `, so`, with no capital: `the 5s of row 1 are all in box 2`.
    pub reason: String,
    /// The units to outline.
    pub units: Vec<Unit>,
    /// The candidates that play each part.
    pub roles: BTreeMap<Role, Vec<Candidate>>,
    /// What the legend calls a role, where its usual name will not do.
    pub labels: BTreeMap<Role, String>,
    /// The links to draw.
    pub arrows: Vec<Arrow>,
    /// What the step rests on. If there are none, they are sought among the cells and units that
    /// are marked.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub premises: Vec<Premise>,
    /// The pattern in Eureka notation, up to its `=>`. Without it, the reason stands there.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub eureka: Option<String>,
    /// The title of its technique, unless that follows from the name.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) title: Option<String>,
}

/// Stored evidence of the kind `illustrated`, or of the kind `custom`, which has `candidates` and
/// no roles, labels or arrows.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Stored {
    reason: String,
    units: Vec<Unit>,
    candidates: Option<Vec<Candidate>>,
    #[serde(default)]
    roles: BTreeMap<Role, Vec<Candidate>>,
    #[serde(default)]
    labels: BTreeMap<Role, String>,
    #[serde(default)]
    arrows: Vec<Arrow>,
    #[serde(default)]
    premises: Vec<Premise>,
    eureka: Option<String>,
    title: Option<String>,
}

#[cfg(feature = "serde")]
impl From<Stored> for Illustrated {
    fn from(stored: Stored) -> Self {
        let Stored {
            reason,
            units,
            candidates,
            mut roles,
            labels,
            arrows,
            premises,
            eureka,
            title,
        } = stored;
        if let Some(candidates) = candidates {
            roles.insert(Role::Pattern, candidates);
        }
        Self { reason, units, roles, labels, arrows, premises, eureka, title }
    }
}

impl Illustrated {
    /// Evidence with this [`reason`](Self::reason), and nothing marked yet.
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), ..Self::default() }
    }

    /// Outlines `unit`.
    #[must_use]
    pub fn with_unit(mut self, unit: Unit) -> Self {
        self.units.push(unit);
        self
    }

    /// Marks `candidates` as playing `role`.
    #[must_use]
    pub fn with_role(
        mut self,
        role: Role,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.roles.entry(role).or_default().extend(candidates);
        self
    }

    /// Has the legend say `label` for `role`.
    #[must_use]
    pub fn with_label(mut self, role: Role, label: impl Into<String>) -> Self {
        self.labels.insert(role, label.into());
        self
    }

    /// Says that the step rests on `premise`.
    #[must_use]
    pub fn with_premise(mut self, premise: Premise) -> Self {
        self.premises.push(premise);
        self
    }

    /// Has [Eureka notation](crate::Notation::Eureka) write the pattern as `eureka`, such as
    /// `(5)r1c1 = (5)r1c7`.
    #[must_use]
    pub fn with_eureka(mut self, eureka: impl Into<String>) -> Self {
        self.eureka = Some(eureka.into());
        self
    }

    /// Draws `arrow`.
    #[must_use]
    pub fn with_arrow(mut self, arrow: Arrow) -> Self {
        self.arrows.push(arrow);
        self
    }
}
