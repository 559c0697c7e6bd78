//! A bound on the size of nested nets, which can grow exponentially with their depth.

use std::cell::Cell;

use crate::{Cause, Evidence, Step};

/// How many more inferences the nested nets of one explanation may have.
#[derive(Debug)]
pub(crate) struct Allowance {
    left: Cell<usize>,
    is_exceeded: Cell<bool>,
}

impl Allowance {
    pub fn new(inferences: usize) -> Self {
        Self { left: inferences.into(), is_exceeded: false.into() }
    }

    /// Whether a search has been given up for want of room.
    pub fn is_exceeded(&self) -> bool {
        self.is_exceeded.get()
    }

    pub(super) fn left(&self) -> usize {
        self.left.get()
    }

    /// Takes the inferences of `step` off, or is exceeded if there are not so many.
    pub fn spend_on(&self, step: &Step) -> bool {
        let Some(left) = self.left().checked_sub(size(step)) else {
            self.exceed();
            return false;
        };
        self.left.set(left);
        true
    }

    pub(super) fn exceed(&self) {
        self.left.set(0);
        self.is_exceeded.set(true);
    }
}

/// How many inferences `step` has, at any depth.
fn size(step: &Step) -> usize {
    let Evidence::Forcing(net) = &step.evidence else { return 0 };
    let inferences = net.branches.iter().flatten();
    inferences.map(|it| if let Cause::Step(inner) = &it.cause { 1 + size(inner) } else { 1 }).sum()
}
