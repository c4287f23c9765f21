use super::{Lanes, Zeroed};
use crate::error::{MemoryLimit, Result};
use crate::machine::{Portable, Simd};

/// A quarter of a block: four columns. Packed, as a trail holds millions.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, packed(4))]
pub(crate) struct Word {
    index: u32,
    bits: u64,
}

impl Word {
    #[inline(always)]
    pub fn split(lanes: &Lanes) -> [u64; 4] {
        Portable.load(*lanes)
    }

    #[inline(always)]
    pub fn block(self) -> usize {
        self.index as usize / 4
    }

    #[inline(always)]
    pub fn quarter(self) -> usize {
        self.index as usize % 4
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.bits
    }

    #[inline(always)]
    pub fn toggle_in(self, lanes: &mut Lanes) {
        for (col, lane) in lanes[self.quarter() * 4..][..4].iter_mut().enumerate() {
            *lane ^= (self.bits >> (16 * col)) as u16;
        }
    }
}

/// The cells that a search reached, stage by stage. Played backwards, it gives the route.
#[derive(Default)]
pub(crate) struct Trail {
    words: Log<Word>,
    /// Each stage's label, and where its words begin.
    stages: Log<[u64; 2]>,
    /// In bytes.
    limit: u64,
}

impl Trail {
    pub fn restart(&mut self, limit: MemoryLimit) {
        (self.words.len, self.stages.len, self.limit) = (0, 0, limit.0);
    }

    #[inline(always)]
    pub fn begin_stage(&mut self, label: u64) -> Result<()> {
        let limit = MemoryLimit(self.limit);
        limit.admit(
            size_of_val(self.words.as_slice()) + size_of_val(self.stages.as_slice()),
            1,
        )?;
        *self.stages.room(limit)? = [[label, self.words.len as u64]];
        self.stages.len += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn record(&mut self, block: usize, lanes: &Lanes) -> Result<()> {
        let (room, mut used) = (self.words.room::<4>(MemoryLimit(self.limit))?, 0);
        for (quarter, bits) in Word::split(lanes).into_iter().enumerate() {
            room[used % 4] = Word {
                index: (block * 4 + quarter) as u32,
                bits,
            };
            used += usize::from(bits != 0);
        }
        self.words.len += used;
        Ok(())
    }

    pub fn stage_count(&self) -> usize {
        self.stages.len
    }

    /// The stage's label and its cells.
    #[inline(always)]
    pub fn stage(&self, stage: usize) -> (u64, &[Word]) {
        let (stages, words) = (self.stages.as_slice(), self.words.as_slice());
        let [label, start] = stages[stage];
        (
            label,
            &words[start as usize
                ..stages
                    .get(stage + 1)
                    .map_or(words.len(), |next| next[1] as usize)],
        )
    }

    pub fn stages(&self) -> impl DoubleEndedIterator<Item = (u64, &[Word])> {
        (0..self.stages.len).map(|stage| self.stage(stage))
    }
}

/// A vector on huge pages, with a limit.
struct Log<T> {
    items: Zeroed<T>,
    len: usize,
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
    fn as_slice(&self) -> &[T] {
        &self.items[..self.len]
    }

    /// The places past the end.
    #[inline(always)]
    fn room<const COUNT: usize>(&mut self, limit: MemoryLimit) -> Result<&mut [T; COUNT]> {
        if self.len + COUNT > self.items.len() {
            self.grow(COUNT, limit)?;
        }
        Ok(&mut self.items[self.len..self.len + COUNT].as_chunks_mut().0[0])
    }

    #[cold]
    fn grow(&mut self, more: usize, limit: MemoryLimit) -> Result<()> {
        limit.admit(self.len + more, size_of::<T>())?;
        let most = usize::try_from(limit.0).unwrap_or(usize::MAX) / size_of::<T>();
        // Untouched room is free and copying is not, so the strides are long. Near the limit it
        // goes straight there, as the old and the new copy exist at once.
        let wanted = (self.items.len() * if self.len < 1 << 20 { 16 } else { 4 }).max(256);
        self.items = self
            .items
            .grown(if wanted > most / 4 { most } else { wanted })?;
        Ok(())
    }
}
