//! Each core node's distances to a few far-flung ones. No two nodes are nearer to each other than
//! their distances to a landmark differ, which gives a search of the core its direction.

use std::cmp::Reverse;

use super::graph::NONE;
use super::hierarchy::Hierarchy;
use super::metric::FAR;
use super::turns::Headings;
use crate::error::Result;
use crate::memory::{Heap, MemoryLimit};

const COUNT: usize = 16;

/// The distances to each landmark of one's own island.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Bearings([i64; COUNT]);

impl Bearings {
    pub const NOWHERE: Self = Self([FAR as i64; COUNT]);
}

pub struct Landmarks {
    first_of_core: u32,
    /// For each core node: a number that it shares with just those that it can reach.
    islands: Vec<u32>,
    bearings: Vec<Bearings>,
}

impl Landmarks {
    /// Each next landmark is the node that lies farthest from those before.
    pub fn new(hierarchy: &Hierarchy, limit: MemoryLimit) -> Result<Self> {
        let mut core = Core::new(hierarchy, limit)?;
        let islands = core.islands()?;
        let mut bearings = limit.collect(islands.iter().map(|_| Bearings::NOWHERE))?;
        let mut gaps = limit.collect(core.lengths.iter().copied())?;
        for landmark in 0..COUNT {
            core.lengths.fill(FAR);
            for node in farthest_of_each(&islands, &gaps, limit)? {
                core.spread_from(node, |_| ())?;
            }
            for (node, &length) in core.lengths.iter().enumerate() {
                bearings[node].0[landmark] = length as i64;
                gaps[node] = if landmark == 0 {
                    length
                } else {
                    gaps[node].min(length)
                };
            }
        }
        Ok(Self {
            first_of_core: hierarchy.first_of_core,
            islands,
            bearings,
        })
    }

    #[inline(always)]
    pub fn island_of(&self, node: u32) -> u32 {
        self.islands[(node - self.first_of_core) as usize]
    }

    /// Lowers `own` to what one has who gets into the core at this node, by a way of this length.
    #[inline(always)]
    pub fn approach(&self, own: &mut Bearings, node: u32, length: u64) {
        let theirs = &self.bearings[(node - self.first_of_core) as usize];
        for (own, theirs) in own.0.iter_mut().zip(theirs.0) {
            *own = (*own).min(theirs + length as i64);
        }
    }

    /// A lower bound on the length from a core node to whoever has these bearings.
    #[inline(always)]
    pub fn estimate(&self, node: u32, goal: &Bearings) -> u64 {
        let own = &self.bearings[(node - self.first_of_core) as usize];
        let mut most = 0;
        for (own, theirs) in own.0.into_iter().zip(goal.0) {
            most = most.max((own - theirs).abs());
        }
        most as u64
    }
}

/// The node with the widest gap on each island.
fn farthest_of_each(islands: &[u32], gaps: &[u64], limit: MemoryLimit) -> Result<Vec<usize>> {
    let mut farthest = Vec::new();
    for (node, &island) in islands.iter().enumerate() {
        match farthest.get_mut(island as usize) {
            Some(best) if gaps[node] > gaps[*best] => *best = node,
            Some(_) => (),
            None => limit.push(&mut farthest, node)?,
        }
    }
    Ok(farthest)
}

/// Dijkstra's search in the core, whose nodes are counted from 0 here.
struct Core<'a> {
    hierarchy: &'a Hierarchy,
    limit: MemoryLimit,
    lengths: Vec<u64>,
    queue: Heap<Reverse<(u64, u32, Headings)>>,
}

impl<'a> Core<'a> {
    fn new(hierarchy: &'a Hierarchy, limit: MemoryLimit) -> Result<Self> {
        let nodes = hierarchy.first_of_core as usize..hierarchy.cells.len();
        Ok(Self {
            hierarchy,
            limit,
            lengths: limit.collect(nodes.map(|_| FAR))?,
            queue: Heap::default(),
        })
    }

    /// Numbers them in the order of their first nodes, and leaves the lengths from those.
    fn islands(&mut self) -> Result<Vec<u32>> {
        let mut islands = self.limit.collect(self.lengths.iter().map(|_| NONE))?;
        let mut count = 0;
        for first in 0..islands.len() {
            if islands[first] == NONE {
                self.spread_from(first, |node| islands[node] = count)?;
                count += 1;
            }
        }
        Ok(islands)
    }

    fn spread_from(&mut self, first: usize, mut visit: impl FnMut(usize)) -> Result<()> {
        let offset = self.hierarchy.first_of_core;
        self.lengths[first] = 0;
        self.queue.push(self.limit, Reverse((0, first as u32, 0)))?;
        while let Some(Reverse((length, node, back))) = self.queue.pop() {
            if length > self.lengths[node as usize] {
                continue;
            }
            visit(node as usize);
            for edge in self.hierarchy.onward(node + offset, back) {
                let (next, length) = (edge.to - offset, length + edge.length);
                if length < self.lengths[next as usize] {
                    self.lengths[next as usize] = length;
                    self.queue
                        .push(self.limit, Reverse((length, next, edge.headings[1])))?;
                }
            }
        }
        Ok(())
    }
}
