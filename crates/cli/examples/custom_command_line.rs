//! All of `ninebit`, with one more technique: `cargo run --example custom_command_line -- --help`.

use std::{ops::ControlFlow, process::ExitCode};

use ninebit_candidates::{Candidate, Explainer, Findings, Illustrated, Position};
use ninebit_candidates::{Role, Technique, UnknownTechnique, phrases};
use ninebit_core::{Digit, Unit};

pub(crate) struct Twins;

impl Technique for Twins {
    fn name(&self) -> &'static str {
        "twins"
    }

    fn title(&self) -> String {
        "pair of twins".into()
    }

    fn other_names(&self) -> &'static [&'static str] {
        &["conjugate-pair"]
    }

    fn lesson(&self) -> Option<&'static str> {
        Some("Look for a digit with two places in a unit. Remove it from each cell that sees both.")
    }

    fn summary(&self) -> &'static str {
        "A digit has two places in a unit, so a cell that sees both loses it"
    }

    fn find(&self, position: &Position, found: &mut Findings<'_>) -> ControlFlow<()> {
        for (unit, digit) in Unit::ALL.into_iter().flat_map(|u| Digit::ALL.map(|d| (u, d))) {
            let twins = position.places_in(unit, digit);
            let [a, b] = Vec::from_iter(twins)[..] else { continue };
            found.remove(Candidate::across(a.peers() & b.peers(), digit), || {
                let why = Illustrated::new(format!("in {unit}, {}", phrases::is(twins, digit)));
                let why = why.with_eureka(format!("({digit}){a} = ({digit}){b}"));
                why.with_role(Role::On, Candidate::across(twins, digit)).into()
            })?;
        }
        ControlFlow::Continue(())
    }
}

fn main() -> Result<ExitCode, UnknownTechnique> {
    let explainer = Explainer::new().with_before("pointing", Twins)?;
    Ok(ninebit::CommandLine::new().with_name("twins").with_explainer(explainer).run())
}
