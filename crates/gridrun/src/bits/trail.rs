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
    words: Zeroed<Word>,
    len: usize,
    /// Each stage's label, and where its words begin.
    stages: Vec<(u64, usize)>,
    /// In bytes.
    limit: u64,
}

impl Trail {
    pub fn restart(&mut self, limit: MemoryLimit) {
        self.len = 0;
        self.stages.clear();
        self.limit = limit.0;
    }

    #[inline(always)]
    pub fn begin_stage(&mut self, label: u64) -> Result<()> {
        self.stages.push((label, self.len));
        let bytes = self.len * size_of::<Word>() + size_of_val(self.stages.as_slice());
        MemoryLimit(self.limit).admit(bytes, 1)
    }

    #[inline(always)]
    pub fn record(&mut self, block: usize, lanes: &Lanes) -> Result<()> {
        if self.len + 4 > self.words.len() {
            self.grow()?;
        }
        let room = &mut self.words[self.len..self.len + 4];
        let mut used = 0;
        for (quarter, bits) in Word::split(lanes).into_iter().enumerate() {
            room[used % 4] = Word { index: (block * 4 + quarter) as u32, bits };
            used += usize::from(bits != 0);
        }
        self.len += used;
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        MemoryLimit(self.limit).admit(self.len + 4, size_of::<Word>())?;
        let most = usize::try_from(self.limit).unwrap_or(usize::MAX) / size_of::<Word>();
        let wanted = (4 * self.words.len()).max(256);
        // Near the limit, go straight to it: the old and the new copy exist at once.
        self.words = self.words.grown(if wanted > most / 4 { most } else { wanted })?;
        Ok(())
    }

    pub fn stage_count(&self) -> usize {
        self.stages.len()
    }

    /// The stage's label and its cells.
    #[inline(always)]
    pub fn stage(&self, stage: usize) -> (u64, &[Word]) {
        let (label, start) = self.stages[stage];
        let end = self.stages.get(stage + 1).map_or(self.len, |next| next.1);
        (label, &self.words[start..end])
    }

    pub fn stages(&self) -> impl DoubleEndedIterator<Item = (u64, &[Word])> {
        (0..self.stages.len()).map(|stage| self.stage(stage))
    }
}
