//! Steps as sentences. A sentence gives the reasoning itself, and never leans on a technique's name.

mod chains;
mod colouring;
mod eureka;
mod exotic;
mod forcing;
mod named_chains;
mod patterns;
pub mod phrases;
mod sets;
mod uniqueness;

use std::fmt;

use crate::{Effect, Evidence, Forcing, Step};
use patterns::Single;
use phrases::conclusion;

/// How steps are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// A sentence, as a [`Step`] displays.
    #[default]
    Words,
    /// As the forums do: `(5=3)r1c2 - (3)r1c5 = (3)r4c5 => r4c2<>5`.
    Eureka,
}

impl Notation {
    /// `step` in this notation. With `{:#}`, each case of a net starts an indented line.
    pub fn show(self, step: &Step) -> impl fmt::Display {
        Shown(self, step)
    }
}

struct Shown<'a>(Notation, &'a Step);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let depth = f.alternate().then_some(0);
        f.write_str(&match self.0 {
            Notation::Words if self.1.is_single() => {
                return write!(f, "{}.", Single(&self.1.evidence, &self.1.effect));
            }
            Notation::Words => finished(sentence(self.1, depth)),
            Notation::Eureka => eureka::step(self.1, depth),
        })
    }
}

/// One sentence. With `{:#}`, each case and each inner step of a forcing argument starts an
/// indented line.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::Words.show(self).fmt(f)
    }
}

/// A sentence for each case of `net`, in the order of its outline.
pub(crate) fn captions(net: &Forcing, effect: &Effect) -> impl Iterator<Item = String> {
    forcing::captions(net, effect, sentence).into_iter().map(finished)
}

/// `text` with a capital and a full stop.
fn finished(mut text: String) -> String {
    let starts_with_cell = matches!(text.as_bytes(), [b'r', b'1'..=b'9', ..]);
    if !starts_with_cell && let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// The conclusion alone, such as `r1c1 and r1c2 cannot be 5`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&conclusion(self))
    }
}

/// The sentence with no capital and no full stop. `depth` is the indentation, if it has lines.
fn sentence(step: &Step, depth: Option<usize>) -> String {
    let effect = &step.effect;
    match &step.evidence {
        Evidence::LastCell { .. } | Evidence::HiddenSingle { .. } | Evidence::NakedSingle => {
            Single(&step.evidence, effect).to_string()
        }
        Evidence::LockedCandidates { digit, base, cover, cells } => {
            patterns::locked(*digit, *base, *cover, *cells, effect)
        }
        Evidence::NakedSubset(subset) => patterns::naked_subset(subset, effect),
        Evidence::HiddenSubset(subset) => patterns::hidden_subset(subset, effect),
        Evidence::Fish { digit, base, cover, cells, fins } => {
            patterns::fish(*digit, base, cover, *cells, *fins, effect)
        }
        Evidence::Wing { pivot, pivot_digits, pincers, digit } => {
            patterns::wing(*pivot, *pivot_digits, pincers, *digit, effect)
        }
        Evidence::Colouring { digit, clusters, clashes } => {
            colouring::colouring(*digit, clusters, clashes, effect)
        }
        Evidence::RemotePair { cells, digits } => colouring::remote_pair(cells, *digits, effect),
        Evidence::Blossom { stem, digit, petals } => sets::blossom(*stem, *digit, petals, effect),
        Evidence::SueDeCoq { line, block } => sets::sue_de_coq(line, block, effect),
        Evidence::Templates { digit, count, reserved } => {
            patterns::templates(*digit, *count, reserved, effect)
        }
        Evidence::Rectangle { cells, digits, extras, escape } => {
            uniqueness::rectangle(*cells, *digits, extras, escape, effect)
        }
        Evidence::Grave { extras, escape } => uniqueness::grave(extras, escape, effect),
        Evidence::AlignedExclusion { cells, excluders } => {
            patterns::aligned_exclusion(*cells, *excluders, effect)
        }
        Evidence::BentSet { cells, digits, digit, holders } => {
            sets::bent_set(*cells, *digits, *digit, *holders, effect)
        }
        Evidence::LockedSets { sets } => exotic::locked_sets(sets, effect),
        Evidence::Fireworks { wings, fireworks } => exotic::fireworks(*wings, fireworks, effect),
        Evidence::Exocet { base, digits, targets, lines } => {
            exotic::exocet(*base, *digits, *targets, lines, effect)
        }
        Evidence::Tridagon { cells, digits, extras } => {
            exotic::tridagon(*cells, *digits, extras, effect)
        }
        Evidence::Chain(chain) => named_chains::sentence(step.technique, chain, effect)
            .unwrap_or_else(|| chains::chain(chain, effect)),
        Evidence::Forcing(argument) => forcing::argument(argument, effect, depth, sentence),
        Evidence::Direct { first, .. } => {
            format!("{}; then {}", sentence(first, depth), Single(&step.evidence, effect))
        }
        Evidence::Several { parts } => {
            parts.iter().map(|part| sentence(part, depth)).collect::<Vec<_>>().join("; likewise, ")
        }
        Evidence::Illustrated(illustrated) => format!("{}, so {effect}", illustrated.reason),
    }
}
