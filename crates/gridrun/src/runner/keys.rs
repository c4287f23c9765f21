//! Keys and locks: a key is picked up for good, and a lock is entered only with its key.

use std::cell::Cell as Shared;

use crate::fixtures::{Fitting, Locks};
use crate::{Cell, Key, Keys};

pub struct Keyring<'a> {
    locks: Option<&'a Locks>,
    /// Each kind's bit in a state. It is 0 for a kind that lacks a key or a lock, as holding it changes nothing.
    bits: [u32; Key::COUNT],
    /// The kinds of lock that have turned a step away, and those that have let one in.
    refused: Shared<Keys>,
    opened: Shared<Keys>,
}

impl<'a> Keyring<'a> {
    pub fn new(locks: Option<&'a Locks>) -> Self {
        let mut bits = [0; Key::COUNT];
        let useful = locks.map_or(Keys::NONE, Locks::useful_keys);
        for (place, key) in useful.iter().enumerate() {
            bits[key.kind()] = 1 << place;
        }
        Self {
            locks,
            bits,
            refused: Shared::default(),
            opened: Shared::default(),
        }
    }

    /// How many sets of keys a state may hold.
    pub fn sets(&self) -> usize {
        1 + self.bits.iter().sum::<u32>() as usize
    }

    /// The keys of one who begins in the cell.
    pub fn at_start(&self, cell: Cell) -> u32 {
        let key = self.fitting(cell).and_then(Fitting::key);
        key.map_or(0, |key| self.bits[key.kind()])
    }

    /// The keys after entering the cell with those `held`; `None` if it stays locked.
    #[inline(always)]
    pub fn enter(&self, cell: Cell, held: u32) -> Option<u32> {
        match self.fitting(cell) {
            None => Some(held),
            Some(Fitting::Key(key)) => Some(held | self.bits[key.kind()]),
            Some(Fitting::Lock(key)) => {
                let opens = held & self.bits[key.kind()] != 0;
                let kinds = if opens { &self.opened } else { &self.refused };
                kinds.update(|kinds| kinds.with(key));
                opens.then_some(held)
            }
        }
    }

    #[inline(always)]
    pub fn is_lock(&self, cell: Cell) -> bool {
        matches!(self.fitting(cell), Some(Fitting::Lock(_)))
    }

    /// After a search of all states: the locks that were met and never opened; or else, as where keys
    /// lie down one-way roads, all that were ever met without their keys.
    pub fn in_the_way(&self) -> Keys {
        let (refused, opened) = (self.refused.get(), self.opened.get());
        let never: Keys = refused.iter().filter(|&key| !opened.has(key)).collect();
        if never.is_empty() { refused } else { never }
    }

    #[inline(always)]
    fn fitting(&self, cell: Cell) -> Option<Fitting> {
        self.locks?.at(cell)
    }
}
