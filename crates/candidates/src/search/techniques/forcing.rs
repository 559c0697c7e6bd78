//! Forcing chains and nets, as techniques.

use super::{Flow, GO_ON};
use crate::search::forcing::{self, Method};
use crate::{Findings, Position};

/// The steps of the first of `methods` that has any.
pub fn find(methods: &[Method], position: &Position, found: &mut Findings<'_>) -> Flow {
    for &method in methods {
        let mut steps =
            forcing::steps(position, method, found.cancel).into_iter().flatten().peekable();
        if steps.peek().is_some() {
            return steps.try_for_each(|step| found.step(step));
        }
    }
    GO_ON
}

/// One contradiction, with as many cases as it takes.
///
/// The solution only picks the assumptions that are worth following up. The proof does not use it.
pub fn last_resort(position: &Position, found: &mut Findings<'_>) -> Flow {
    let (cancel, allowance) = (found.cancel, found.allowance);
    let step = (found.solution())
        .and_then(|solution| forcing::last_resort(position, solution, cancel, allowance));
    step.into_iter().try_for_each(|step| found.step(step))
}
