//! A bound on the size of nested nets, which can grow exponentially with their depth.

use std::cell::Cell;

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

    /// Takes `inferences` off, or is exceeded if there are not so many.
    pub(super) fn spend(&self, inferences: usize) -> bool {
        let left = self.left().checked_sub(inferences);
        self.left.set(left.unwrap_or(0));
        self.is_exceeded.set(self.is_exceeded() || left.is_none());
        left.is_some()
    }
}
