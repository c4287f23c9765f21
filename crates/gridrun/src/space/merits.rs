//! The best time at which each state has been reached.
//!
//! It is kept as a *merit*, which is greater for an earlier time, so that zeroed memory means never.

use rustc_hash::FxHashMap;

use super::traits::Space;
use crate::error::{Error, Result};
use crate::machine::may_fail;
use crate::memory::MemoryLimit;

pub trait Merits<S: Space> {
    fn get(&self, space: &S, state: S::State) -> u64;

    fn place_of(&mut self, space: &S, state: S::State) -> Result<&mut u64>;
}

/// By the space's own index.
pub struct Table<'a>(pub &'a mut [u64]);

impl<S: Space> Merits<S> for Table<'_> {
    #[inline(always)]
    fn get(&self, space: &S, state: S::State) -> u64 {
        self.0.get(space.index(state)).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn place_of(&mut self, space: &S, state: S::State) -> Result<&mut u64> {
        self.0.get_mut(space.index(state)).ok_or(Error::StateIndex)
    }
}

pub struct Hashed<State> {
    merits: FxHashMap<State, u64>,
    limit: MemoryLimit,
}

impl<State> Hashed<State> {
    pub fn new(limit: MemoryLimit) -> Self {
        let merits = FxHashMap::default();
        Self { merits, limit }
    }
}

impl<S: Space> Merits<S> for Hashed<S::State> {
    #[inline(always)]
    fn get(&self, _: &S, state: S::State) -> u64 {
        self.merits.get(&state).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn place_of(&mut self, _: &S, state: S::State) -> Result<&mut u64> {
        if self.merits.len() == self.merits.capacity() {
            // It doubles, and keeps an eighth of its room empty and a byte beside each entry.
            let room = 2 * self.merits.len() * 8 / 7;
            let bytes_each = size_of::<(S::State, u64)>() + 1;
            self.limit.admit(room, bytes_each)?;
            let bytes = room as u64 * bytes_each as u64;
            may_fail(|| self.merits.try_reserve(1)).map_err(|_| Error::OutOfMemory { bytes })?;
        }
        Ok(self.merits.entry(state).or_insert(0))
    }
}
