use super::kept::Kept;
use super::{CellSet, Front, Lanes, Layout, Trail};
use crate::error::Result;
use crate::machine::Backend;
use crate::memory::MemoryLimit;
use crate::threads::Threads;
use crate::unstable::Searches;

/// One thread's working memory, kept from query to query.
// Aligned, so that two threads' trails share no cache line.
#[repr(align(128))]
pub(crate) struct Scratch {
    pub backend: Backend,
    pub limit: MemoryLimit,
    pub threads: Threads,
    pub searches: Searches,
    /// The searches for plain routes add what they have done, in about nanoseconds.
    pub effort: u64,
    pub kept: Kept,
    /// The size of map that the sets and fronts fit.
    blocks: usize,
    sets: Vec<CellSet>,
    fronts: Vec<Front>,
    trail: Trail,
    spare_set: Option<CellSet>,
}

/// Empty sets, fronts and trail for one search.
pub(crate) struct Lent<'a> {
    pub sets: &'a mut [CellSet],
    pub fronts: &'a mut [Front],
    pub trail: &'a mut Trail,
}

impl Scratch {
    pub fn new(backend: Backend, limit: MemoryLimit) -> Self {
        Self {
            backend,
            limit,
            threads: Threads::default(),
            searches: Searches::default(),
            effort: 0,
            kept: Kept::default(),
            blocks: 0,
            sets: Vec::new(),
            fronts: Vec::new(),
            trail: Trail::default(),
            spare_set: None,
        }
    }

    pub fn lend(&mut self, layout: Layout, sets: usize, fronts: usize) -> Result<Lent<'_>> {
        self.limit.admit(
            layout.blocks(),
            sets * size_of::<Lanes>() + fronts * size_of::<u32>(),
        )?;
        if layout.blocks() > self.blocks {
            self.blocks = layout.blocks();
            self.sets.clear();
            self.fronts.clear();
        }
        while self.sets.len() < sets {
            self.sets.push(CellSet::new(self.blocks)?);
        }
        while self.fronts.len() < fronts {
            self.fronts.push(Front::new(self.blocks)?);
        }
        let (sets, fronts) = (&mut self.sets[..sets], &mut self.fronts[..fronts]);
        sets.iter_mut().for_each(CellSet::clear);
        fronts.iter_mut().for_each(Front::clear);
        self.trail.restart(self.limit);
        Ok(Lent {
            sets,
            fronts,
            trail: &mut self.trail,
        })
    }

    /// Gives `work` an empty set that outlasts its searches.
    pub fn with_spare_set<T>(
        &mut self,
        layout: Layout,
        work: impl FnOnce(&mut Self, &mut CellSet) -> Result<T>,
    ) -> Result<T> {
        let mut set = match self.spare_set.take() {
            Some(set) if set.blocks.len() >= layout.blocks() => set,
            _ => CellSet::new(layout.blocks())?,
        };
        set.clear();
        let result = work(self, &mut set);
        self.spare_set = Some(set);
        result
    }

    /// As [`Self::lend`], for a search that names each set and front.
    pub fn lend_arrays<const SETS: usize, const FRONTS: usize>(
        &mut self,
        layout: Layout,
    ) -> Result<(&mut [CellSet; SETS], &mut [Front; FRONTS], &mut Trail)> {
        let Lent {
            sets,
            fronts,
            trail,
        } = self.lend(layout, SETS, FRONTS)?;
        match (sets.first_chunk_mut(), fronts.first_chunk_mut()) {
            (Some(sets), Some(fronts)) => Ok((sets, fronts, trail)),
            _ => unreachable!("`lend` gives as many as it is asked for"),
        }
    }
}
