use super::Zeroed;
use crate::error::Result;
use crate::memory::MemoryLimit;

const FIRST_ROOM: usize = 256;
/// Untouched room is free and copying is not, so a log grows by large factors.
const EARLY_GROWTH: usize = 16;
const LATE_GROWTH: usize = 4;
const LONG: usize = 1 << 20;

/// A vector on huge pages, with a limit.
pub(crate) struct Log<T> {
    items: Zeroed<T>,
    pub len: usize,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self {
            items: Zeroed::default(),
            len: 0,
        }
    }
}

impl<T: bytemuck::Pod> Log<T> {
    #[inline(always)]
    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }

    /// The places past the end.
    #[inline(always)]
    pub fn room<const COUNT: usize>(&mut self, limit: MemoryLimit) -> Result<&mut [T; COUNT]> {
        if self.len + COUNT > self.items.len() {
            self.grow(COUNT, limit)?;
        }
        Ok(&mut self.items[self.len..self.len + COUNT].as_chunks_mut().0[0])
    }

    #[cold]
    fn grow(&mut self, more: usize, limit: MemoryLimit) -> Result<()> {
        limit.admit(self.len + more, size_of::<T>())?;
        let most = usize::try_from(limit.0).unwrap_or(usize::MAX) / size_of::<T>();
        let growth = if self.len < LONG {
            EARLY_GROWTH
        } else {
            LATE_GROWTH
        };
        let wanted = FIRST_ROOM.max(self.items.len() * growth);
        // Near the limit it goes straight there, as the old and the new copy exist at once.
        let room = if wanted > most / LATE_GROWTH {
            most
        } else {
            wanted
        };
        self.items = self.items.grown(room)?;
        Ok(())
    }
}
