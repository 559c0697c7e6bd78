//! The boards that wait to be searched.

use super::board::Board;

/// A stack whose boards are written and read in place. Passing them by value, as `Vec` does,
/// mixes narrow stores with wide loads, and those stalls cost a tenth of the whole search.
#[derive(Clone, Default)]
pub struct Stack {
    slots: Vec<Board>,
    len: usize,
}

impl Stack {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds a board, which the caller must overwrite.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Board {
        if self.len == self.slots.len() {
            self.grow();
        }
        self.len += 1;
        &mut self.slots[self.len - 1]
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<&Board> {
        self.len = self.len.checked_sub(1)?;
        self.slots.get(self.len)
    }

    /// The boards after the first `skipped`.
    pub fn above(&self, skipped: usize) -> &[Board] {
        &self.slots[skipped..self.len]
    }

    /// Removes the boards after the first `kept`, and returns them with the latest last.
    #[inline(always)]
    pub fn pop_down_to(&mut self, kept: usize) -> &[Board] {
        let len = std::mem::replace(&mut self.len, kept);
        &self.slots[kept..len]
    }

    /// Moves the boards after the first `kept` to a stack of their own.
    #[cfg(feature = "rayon")]
    pub fn split_off(&mut self, kept: usize) -> Self {
        let slots = self.pop_down_to(kept).to_vec();
        Self { len: slots.len(), slots }
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize((2 * self.len).max(8), Board::OPEN);
    }
}
