//! Steps as sentences. They say what the pattern is, why it holds and what follows, and never lean on a
//! technique's name.

mod chains;
mod colouring;
mod eureka;
mod exotic;
mod forcing;
mod named_chains;
mod patterns;
pub mod phrases;
mod prose;
mod sets;
mod uniqueness;

use std::fmt;

use crate::{Effect, Evidence, Forcing, Step};
use patterns::Single;
use phrases::conclusion;
use prose::Prose;

/// How steps are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Short sentences, as a [`Step`] displays.
    #[default]
    Words,
    /// As the forums do: `(5=3)r1c2 - (3)r1c5 = (3)r4c5 => r4c2<>5`.
    Eureka,
}

impl Notation {
    /// `step` in this notation. With `{:#}`, each link of a chain and each case of a net starts a line.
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
            Notation::Words => {
                let mut prose = Prose::new(f.alternate());
                write_step(&mut prose, self.1);
                prose.into_text()
            }
            Notation::Eureka => eureka::step(self.1, depth),
        })
    }
}

/// A few short sentences. With `{:#}`, each link of a chain and each inference of a net has a line.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::Words.show(self).fmt(f)
    }
}

/// The words for each case of `net`, in the order of its outline.
pub(crate) fn captions(net: &Forcing, effect: &Effect) -> Vec<String> {
    forcing::captions(net, effect, write_step)
}

/// The conclusion alone, such as `r1c1 and r1c2 cannot be 5`.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&conclusion(self))
    }
}

fn write_step(prose: &mut Prose, step: &Step) {
    let effect = &step.effect;
    match &step.evidence {
        Evidence::LastCell { .. } | Evidence::HiddenSingle { .. } | Evidence::NakedSingle => {
            prose.say(Single(&step.evidence, effect));
        }
        &Evidence::LockedCandidates { digit, base, cover, cells } => {
            patterns::locked(prose, digit, [base, cover], cells, effect)
        }
        Evidence::NakedSubset(subset) => patterns::naked_subset(prose, subset, effect),
        Evidence::HiddenSubset(subset) => patterns::hidden_subset(prose, subset, effect),
        Evidence::Fish { digit, base, cover, cells, fins } => {
            patterns::fish(prose, *digit, [base, cover], [*cells, *fins], effect)
        }
        Evidence::Wing { pivot, pivot_digits, pincers, digit } => {
            patterns::wing(prose, (*pivot, *pivot_digits), pincers, *digit, effect)
        }
        Evidence::Colouring { digit, clusters, clashes } => {
            colouring::colouring(prose, *digit, clusters, clashes, effect)
        }
        Evidence::Medusa { colours, end } => colouring::medusa(prose, colours, *end, effect),
        Evidence::RemotePair { cells, digits } => {
            colouring::remote_pair(prose, cells, *digits, effect)
        }
        Evidence::Blossom { stem, digit, petals } => {
            sets::blossom(prose, *stem, *digit, petals, effect)
        }
        Evidence::SueDeCoq { line, block } => sets::sue_de_coq(prose, line, block, effect),
        Evidence::Templates { digit, count, reserved } => {
            patterns::templates(prose, *digit, *count, reserved, effect)
        }
        Evidence::Rectangle { cells, digits, extras, escape } => {
            uniqueness::rectangle(prose, (*cells, *digits), extras, escape, effect)
        }
        Evidence::Grave { extras, escape } => uniqueness::grave(prose, extras, escape, effect),
        &Evidence::AlignedExclusion { cells, excluders } => {
            patterns::aligned_exclusion(prose, cells, excluders, effect)
        }
        &Evidence::BentSet { cells, digits, digit, holders } => {
            sets::bent_set(prose, (cells, digits), digit, holders, effect)
        }
        Evidence::LockedSets { sets } => exotic::locked_sets(prose, sets, effect),
        Evidence::Fireworks { wings, fireworks } => {
            exotic::fireworks(prose, *wings, fireworks, effect)
        }
        Evidence::Exocet { base, digits, targets, lines } => {
            exotic::exocet(prose, [*base, *targets], *digits, lines, effect)
        }
        Evidence::Tridagon { cells, digits, extras } => {
            exotic::tridagon(prose, *cells, *digits, extras, effect)
        }
        Evidence::Chain(chain) => {
            if named_chains::write(prose, step.technique, chain, effect).is_none() {
                chains::chain(prose, chain, effect);
            }
        }
        Evidence::Forcing(argument) => forcing::argument(prose, argument, effect, write_step),
        Evidence::Direct { first, .. } => {
            write_step(prose, first);
            prose.say(format_args!("then {}", Single(&step.evidence, effect)));
        }
        Evidence::Several { parts } => {
            for part in parts {
                prose.break_line();
                write_step(prose, part);
            }
        }
        Evidence::Illustrated(illustrated) => {
            prose.conclude(&format!("{}, so", illustrated.reason), effect)
        }
    }
}
