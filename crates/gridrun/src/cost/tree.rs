//! The ways that a search on labels has found.

use std::iter::successors;

use crate::bits::Zeroed;
use crate::error::Result;
use crate::memory::MemoryLimit;
use crate::real::sort_key;
pub use crate::space::search::NOBODY;

/// A way to be in a cell, which is given by its index.
pub type Label = crate::space::search::Label<u32, f64>;

#[derive(Clone, Default)]
pub struct Tree {
    pub labels: Vec<Label>,
    /// The best label of each cell that was reached.
    pub best: Vec<u32>,
}

impl Tree {
    /// With each cell's best of the `candidates`, in order of the cells.
    pub fn new(
        labels: Vec<Label>,
        mut candidates: Vec<u32>,
        cells: usize,
        limit: MemoryLimit,
    ) -> Result<Self> {
        /// Sorting is quicker than a table of all cells where they are so many times the candidates.
        const SPARSE: usize = 16;
        let label = |number: u32| labels[number as usize];
        if candidates.len() < cells / SPARSE {
            candidates.sort_unstable_by_key(|&own| (label(own).state, sort_key(label(own).time)));
            candidates.dedup_by_key(|own| label(*own).state);
            return Ok(Self {
                labels,
                best: candidates,
            });
        }
        limit.admit(cells, size_of::<u32>())?;
        let mut table = Zeroed::filled(cells, NOBODY)?;
        for own in candidates.drain(..) {
            let known = &mut table[label(own).state as usize];
            if *known == NOBODY || label(own).time < label(*known).time {
                *known = own;
            }
        }
        candidates.extend(table.iter().filter(|&&best| best != NOBODY));
        Ok(Self {
            labels,
            best: candidates,
        })
    }

    pub fn best_labels(&self) -> impl Iterator<Item = &Label> {
        self.best.iter().map(|&best| &self.labels[best as usize])
    }

    /// `None` at a seed.
    #[inline]
    pub fn parent(&self, label: u32) -> Option<u32> {
        Some(self.labels[label as usize].parent).filter(|&parent| parent != NOBODY)
    }

    /// The labels from this one back to a seed.
    pub fn chain(&self, first: u32) -> impl Iterator<Item = &Label> {
        let chain = successors(Some(first), |&label| self.parent(label));
        chain.map(|label| &self.labels[label as usize])
    }
}
