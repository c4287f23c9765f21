use super::Zeroed;
use crate::error::Result;
use crate::memory::MemoryLimit;

/// For each cell, a place in some search's own list. It is kept from query to query and never
/// cleared: a search trusts a slot only if the entry there names the cell.
#[derive(Default)]
pub(crate) struct Slots(Zeroed<u32>);

impl Slots {
    pub fn lend(&mut self, cells: usize, limit: MemoryLimit) -> Result<&mut [u32]> {
        limit.admit(cells, size_of::<u32>())?;
        self.0.fit(cells)?;
        Ok(&mut self.0[..cells])
    }
}
