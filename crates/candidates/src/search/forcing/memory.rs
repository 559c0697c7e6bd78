//! What the searches within a search have found.
//!
//! Many assumptions lead to one position, each deeper method starts as the one before it did, and a
//! step changes nothing for an assumption that ruled out the same candidates.

use std::mem;
use std::sync::Arc;

use ninebit_core::Marks;
use rustc_hash::FxHashMap;

use super::method::Method;
use super::proof::Proof;
use crate::Position;

/// The inferences that one generation may hold, a search counting as ten. It bounds memory.
const ROOM: usize = 500_000;

pub type Chains = Arc<[Arc<Proof>]>;

#[derive(Debug, Default)]
pub struct Memory {
    real: Option<Box<Position>>,
    /// What was of use in the real position, and in the one before it.
    current: FxHashMap<(Marks, Method), Chains>,
    previous: FxHashMap<(Marks, Method), Chains>,
    used: usize,
}

impl Memory {
    /// Takes `position` as the real grid. Once a cell is filled, no earlier position can recur.
    pub fn enter(&mut self, position: &Position) {
        let Some(real) = self.real.replace(Box::new(*position)) else { return };
        if real.blanks() != position.blanks() {
            self.current.clear();
        }
        if *real != *position {
            (self.previous, self.used) = (mem::take(&mut self.current), 0);
        }
    }

    pub fn recall(&mut self, position: &Position, method: Method) -> Option<Chains> {
        let key = (position.marks(), method);
        self.current.get(&key).cloned().or_else(|| {
            self.previous.remove(&key).inspect(|chains| self.keep(position, method, chains))
        })
    }

    pub fn keep(&mut self, position: &Position, method: Method, chains: &Chains) {
        self.used += 10 + chains.iter().flat_map(|it| &it.branches).map(Vec::len).sum::<usize>();
        if self.used <= ROOM {
            self.current.insert((position.marks(), method), chains.clone());
        }
    }
}
