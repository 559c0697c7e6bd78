//! Many bit sets of one size, in one allocation. With one for each set, the allocator took a fifth
//! of the time.

use super::geometry::bits;

#[derive(Clone)]
pub struct BitMatrix {
    words: Vec<u64>,
    row_len: usize,
}

impl BitMatrix {
    pub fn new(rows: usize, columns: usize) -> Self {
        let row_len = columns.div_ceil(64);
        Self { words: vec![0; rows * row_len], row_len }
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.row_len..][..self.row_len]
    }

    #[inline]
    pub fn contains(&self, row: usize, column: usize) -> bool {
        self.row(row)[column / 64] >> (column % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, row: usize, column: usize) {
        self.words[row * self.row_len + column / 64] |= 1 << (column % 64);
    }

    #[inline]
    pub fn add_to_row(&mut self, row: usize, more: &[u64]) {
        let words = &mut self.words[row * self.row_len..][..more.len()];
        for index in 0..more.len() {
            words[index] |= more[index];
        }
    }

    /// Takes out what is in `seen`, and adds the rest to that.
    pub fn keep_new(&mut self, seen: &mut Self) {
        for (word, seen) in self.words.iter_mut().zip(&mut seen.words) {
            *word &= !*seen;
            *seen |= *word;
        }
    }

    /// The columns that are set in `row`.
    #[inline]
    pub fn ones(&self, row: usize) -> impl Iterator<Item = usize> {
        ones(self.row(row).iter().copied())
    }

    /// The columns that are set in `row` of both matrices.
    #[inline]
    pub fn common_ones(&self, other: &Self, row: usize) -> impl Iterator<Item = usize> {
        ones(self.row(row).iter().zip(other.row(row)).map(|(a, b)| a & b))
    }
}

#[inline]
fn ones(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(index, word)| bits(word).map(move |bit| 64 * index + bit))
}
