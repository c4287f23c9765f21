//! Where each label came from: the cells at which its way turned, or its dashes began. Most labels
//! leave no descendant, so their nodes are collected as garbage.

use std::iter::successors;

use crate::bits::{Log, for_each_bit};
use crate::error::Result;
use crate::memory::MemoryLimit;

/// The parent of a start.
pub const NOBODY: u32 = u32::MAX;
/// So many nodes fit in the cache, and are added between two collections at least.
const YOUNG_NODES: usize = 1 << 16;
const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Node {
    pub place: u32,
    /// Always an earlier node.
    pub parent: u32,
}

pub struct Ancestry {
    pub limit: MemoryLimit,
    pub nodes: Log<Node>,
    /// How many nodes the last collection left. Later ones are *young*.
    old: usize,
    /// How many were left when old ones were last looked at too.
    after_full_collection: usize,
    pub has_collected: bool,
}

impl Ancestry {
    pub fn new(limit: MemoryLimit) -> Self {
        Self {
            limit: limit.for_numbered::<Node>(),
            nodes: Log::default(),
            old: 0,
            after_full_collection: 0,
            has_collected: false,
        }
    }

    /// Returns the new node.
    #[inline(always)]
    pub fn add(&mut self, place: u32, parent: u32) -> Result<u32> {
        let node = self.nodes.len as u32;
        self.nodes.push(Node { place, parent }, self.limit)?;
        Ok(node)
    }

    /// The places from a node back to its start.
    pub fn places_back_from(&self, node: u32) -> impl Iterator<Item = u32> {
        let at = |node: u32| self.nodes.as_slice().get(node as usize);
        successors(at(node), move |node| at(node.parent)).map(|node| node.place)
    }

    /// Whether enough has been added to repay a collection with so many roots.
    #[inline(always)]
    pub fn is_due(&self, roots: usize) -> bool {
        const YOUNG_PER_ROOT: usize = 32;
        let young = self.nodes.len - self.old;
        young >= YOUNG_NODES.max(YOUNG_PER_ROOT * roots) || self.is_crowded(young)
    }

    /// Whether twice as many young nodes would pass the limit.
    fn is_crowded(&self, young: usize) -> bool {
        let doubled = self.nodes.len + young;
        young > self.old / 8 && self.limit.admit(doubled, size_of::<Node>()).is_err()
    }

    /// Drops nodes that lead to none of the roots, and renumbers those. It looks only at the young
    /// ones, unless the old have grown by half.
    pub fn collect(&mut self, roots: &mut [&mut u32]) -> Result<()> {
        self.has_collected = true;
        let is_full = self.old >= self.after_full_collection * 3 / 2;
        let first = if is_full { 0 } else { self.old };
        let is_alive = self.mark(first, roots)?;
        let ranks = self
            .limit
            .collect(is_alive.iter().scan(first as u32, |rank, word| {
                Some(std::mem::replace(rank, *rank + word.count_ones()))
            }))?;
        let renumbered = |node: u32| match (node as usize).checked_sub(first) {
            Some(index) if node != NOBODY => {
                let before = is_alive[index / WORD] & ((1 << (index % WORD)) - 1);
                ranks[index / WORD] + before.count_ones()
            }
            _ => node,
        };
        let (nodes, mut kept) = (self.nodes.as_mut_slice(), first);
        for (index, &word) in is_alive.iter().enumerate() {
            for_each_bit(word, |bit| {
                let node = nodes[first + index * WORD + bit];
                let parent = renumbered(node.parent);
                nodes[kept] = Node { parent, ..node };
                kept += 1;
            });
        }
        self.nodes.len = kept;
        roots
            .iter_mut()
            .for_each(|root| **root = renumbered(**root));
        self.old = kept;
        if is_full {
            self.after_full_collection = kept;
        }
        Ok(())
    }

    /// A bit for each node from `first` on: whether it leads to a root.
    fn mark(&self, first: usize, roots: &[&mut u32]) -> Result<Vec<u64>> {
        let nodes = &self.nodes.as_slice()[first..];
        let mut is_alive = Vec::new();
        self.limit
            .lengthen(&mut is_alive, nodes.len().div_ceil(WORD), 0u64)?;
        let mark = |is_alive: &mut [u64], node: u32| {
            let index = (node as usize).wrapping_sub(first);
            if index < nodes.len() {
                is_alive[index / WORD] |= 1 << (index % WORD);
            }
        };
        roots.iter().for_each(|root| mark(&mut is_alive, **root));
        for index in (0..is_alive.len()).rev() {
            let mut unvisited = u64::MAX;
            while let Some(bit) = (is_alive[index] & unvisited).checked_ilog2() {
                unvisited = (1 << bit) - 1;
                mark(&mut is_alive, nodes[index * WORD + bit as usize].parent);
            }
        }
        Ok(is_alive)
    }
}
