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
        let end = self.len;
        let places = self.with_room(COUNT, limit)?;
        Ok(&mut places[end..end + COUNT].as_chunks_mut().0[0])
    }

    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }

    /// All places, of which at least `more` lie past the end.
    #[inline(always)]
    pub fn with_room(&mut self, more: usize, limit: MemoryLimit) -> Result<&mut [T]> {
        if self.len + more > self.items.len() {
            self.grow(more, limit)?;
        }
        Ok(&mut self.items)
    }

    #[inline(always)]
    pub fn push(&mut self, item: T, limit: MemoryLimit) -> Result<()> {
        *self.room(limit)? = [item];
        self.len += 1;
        Ok(())
    }

    /// Without a branch on `keep`.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        let (items, mut kept) = (self.as_mut_slice(), 0);
        for index in 0..items.len() {
            let item = items[index];
            items[kept] = item;
            kept += usize::from(keep(&item));
        }
        self.len = kept;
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
        let wanted = FIRST_ROOM
            .max(self.items.len() * growth)
            .max(self.len + more);
        // Near the limit it goes straight there, as the old and the new copy exist at once.
        let is_near = wanted > most / EARLY_GROWTH;
        self.items = match is_near.then(|| self.items.grown(most)) {
            Some(Ok(items)) => items,
            _ => self.items.grown(wanted.min(most))?,
        };
        Ok(())
    }
}
