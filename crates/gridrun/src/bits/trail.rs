use super::log::Log;
use super::{Lanes, Quarter};
use crate::error::Result;
use crate::memory::MemoryLimit;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Stage {
    /// What the search knows it by.
    key: u64,
    first_quarter: u64,
}

/// The cells that a search reached, stage by stage. Played backwards, it gives the route.
#[derive(Default)]
pub(crate) struct Trail {
    quarters: Log<Quarter>,
    stages: Log<Stage>,
    limit: MemoryLimit,
}

impl Trail {
    pub fn restart(&mut self, limit: MemoryLimit) {
        self.quarters.len = 0;
        self.stages.len = 0;
        self.limit = limit;
    }

    #[inline(always)]
    pub fn begin_stage(&mut self, key: u64) -> Result<()> {
        let bytes = size_of_val(self.quarters.as_slice()) + size_of_val(self.stages.as_slice());
        self.limit.admit(bytes, 1)?;
        let first_quarter = self.quarters.len as u64;
        *self.stages.room(self.limit)? = [Stage { key, first_quarter }];
        self.stages.len += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn record(&mut self, block: usize, lanes: &Lanes) -> Result<()> {
        let room = self.quarters.room::<{ Quarter::PER_BLOCK }>(self.limit)?;
        let mut used = 0;
        // An empty quarter is written too, and then written over, which saves a branch.
        for (place, bits) in Quarter::split(lanes).into_iter().enumerate() {
            room[used % Quarter::PER_BLOCK] = Quarter::new(block, place, bits);
            used += usize::from(bits != 0);
        }
        self.quarters.len += used;
        Ok(())
    }

    pub fn stage_count(&self) -> usize {
        self.stages.len
    }

    /// The stage's cells.
    #[inline(always)]
    pub fn stage(&self, index: usize) -> &[Quarter] {
        let (stages, quarters) = (self.stages.as_slice(), self.quarters.as_slice());
        let start = stages[index].first_quarter as usize;
        let end = stages
            .get(index + 1)
            .map_or(quarters.len(), |next| next.first_quarter as usize);
        &quarters[start..end]
    }

    /// Each stage's key and its cells.
    pub fn stages(&self) -> impl DoubleEndedIterator<Item = (u64, &[Quarter])> {
        let stages = self.stages.as_slice().iter().enumerate();
        stages.map(|(index, stage)| (stage.key, self.stage(index)))
    }
}
