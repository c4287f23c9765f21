use super::{Front, Lanes, Layout, Marks, Trail};
use crate::error::{MemoryLimit, Result};
use crate::machine::Backend;

/// One thread's working memory, kept from query to query.
// Aligned, so that two threads' trails share no cache line.
#[repr(align(128))]
pub(crate) struct Scratch {
    pub backend: Backend,
    pub limit: MemoryLimit,
    /// The size of map that the planes and fronts fit.
    blocks: usize,
    marks: Vec<Marks>,
    fronts: Vec<Front>,
    trail: Trail,
}

/// Empty planes, fronts and trail for one search.
pub(crate) struct Lent<'a> {
    pub marks: &'a mut [Marks],
    pub fronts: &'a mut [Front],
    pub trail: &'a mut Trail,
}

impl Scratch {
    pub fn new(backend: Backend, limit: MemoryLimit) -> Self {
        Self {
            backend,
            limit,
            blocks: 0,
            marks: Vec::new(),
            fronts: Vec::new(),
            trail: Trail::default(),
        }
    }

    pub fn lend(&mut self, layout: Layout, marks: usize, fronts: usize) -> Result<Lent<'_>> {
        self.limit.admit(
            layout.blocks(),
            marks * size_of::<Lanes>() + fronts * size_of::<u32>(),
        )?;
        if layout.blocks() > self.blocks {
            self.blocks = layout.blocks();
            self.marks.clear();
            self.fronts.clear();
        }
        while self.marks.len() < marks {
            self.marks.push(Marks::new(self.blocks)?);
        }
        while self.fronts.len() < fronts {
            self.fronts.push(Front::new(self.blocks)?);
        }
        let (marks, fronts) = (&mut self.marks[..marks], &mut self.fronts[..fronts]);
        marks.iter_mut().for_each(Marks::clear);
        fronts.iter_mut().for_each(Front::clear);
        self.trail.restart(self.limit);
        Ok(Lent {
            marks,
            fronts,
            trail: &mut self.trail,
        })
    }

    /// As [`Self::lend`], for a search that names each plane and front.
    pub fn lend_arrays<const MARKS: usize, const FRONTS: usize>(
        &mut self,
        layout: Layout,
    ) -> Result<(&mut [Marks; MARKS], &mut [Front; FRONTS], &mut Trail)> {
        let Lent {
            marks,
            fronts,
            trail,
        } = self.lend(layout, MARKS, FRONTS)?;
        match (marks.first_chunk_mut(), fronts.first_chunk_mut()) {
            (Some(marks), Some(fronts)) => Ok((marks, fronts, trail)),
            _ => unreachable!("`lend` gives as many as it is asked for"),
        }
    }
}
