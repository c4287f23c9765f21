//! One query: a climb from each end, and A* across the core between them.

use std::cmp::Reverse;

use super::climb::{Climb, Label};
use super::corners::Corners;
use super::graph::NONE;
use super::hierarchy::Hierarchy;
use super::landmarks::{Bearings, Landmarks};
use super::metric::FAR;
use crate::Cell;
use crate::bits::Scratch;
use crate::error::Result;
use crate::machine::dispatch_reals;
use crate::memory::{Heap, MemoryLimit, collect};
use crate::unstable::Search;

const EFFORT_PER_NODE: u64 = 40;
const EFFORT_PER_EDGE: u64 = 2;
/// There an edge may need a bound and a place in the heap.
const WEIGHT_IN_CORE: u64 = 5;

/// What preparing a map gives.
pub struct Tables {
    pub corners: Corners,
    pub hierarchy: Hierarchy,
    pub landmarks: Landmarks,
}

/// What it keeps from query to query.
#[derive(Default)]
pub struct Memory {
    forward: Climb,
    backward: Climb,
    /// Core nodes by length plus estimate.
    queue: Heap<Waiting>,
}

/// The greatest goes first: the least estimate, and of equals the one that has come farthest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    /// The length so far, and a lower bound on the rest.
    estimate: Reverse<u64>,
    length: u64,
    node: u32,
}

/// A shortest way.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub length: u64,
    /// Where its two halves meet; [`NONE`] for a bee line.
    node: u32,
}

impl Tables {
    pub fn shortest(
        &self,
        scratch: &mut Scratch,
        start: Cell,
        goal: Cell,
    ) -> Result<Option<Meeting>> {
        if let Some(length) = self.corners.bee_line(start, goal) {
            return Ok(Some(Meeting { length, node: NONE }));
        }
        scratch.searches.add(Search::Hierarchy);
        let best = dispatch_reals!(scratch.backend, _ => self.meet(scratch, start, goal))?;
        let memory = scratch.kept.get::<Memory>();
        for climb in [&memory.forward, &memory.backward] {
            scratch.effort +=
                climb.reached.len() as u64 * EFFORT_PER_NODE + climb.edges * EFFORT_PER_EDGE;
        }
        Ok(Some(best).filter(|best| best.length < FAR))
    }

    /// The corners on the way that the last search found.
    pub fn corners_of(&self, memory: &Memory, meeting: Meeting) -> Result<Vec<Cell>> {
        if meeting.node == NONE {
            return Ok(Vec::new());
        }
        let mut path = collect(memory.forward.back_from(meeting.node))?;
        path.reverse();
        MemoryLimit::NONE.extend(&mut path, memory.backward.back_from(meeting.node).skip(1))?;
        self.hierarchy.corners_along(path)
    }

    #[inline(always)]
    fn meet(&self, scratch: &mut Scratch, start: Cell, goal: Cell) -> Result<Meeting> {
        let (limit, memory) = (scratch.limit, scratch.kept.get::<Memory>());
        for (climb, end) in [(&mut memory.forward, start), (&mut memory.backward, goal)] {
            climb.restart(self.hierarchy.cells.len(), limit)?;
            let mut enter =
                |corner: u32, label| climb.offer(self.hierarchy.nodes[corner as usize], label);
            match self.corners.at(end) {
                Some(corner) => enter(corner, Label::ORIGIN),
                None => self
                    .corners
                    .look_from(end, |edge| enter(edge.to, Label::ORIGIN.along(NONE, &edge))),
            }
            climb.run(&self.hierarchy);
        }
        let mut best = Meeting {
            length: FAR,
            node: NONE,
        };
        for &node in &memory.forward.reached {
            best.consider(node, memory);
        }
        let entrances = self.in_core(&memory.forward);
        let exits = self.in_core(&memory.backward);
        if let ([entrance, ..], [exit, ..]) = (entrances, exits)
            && self.landmarks.island_of(*entrance) == self.landmarks.island_of(*exit)
        {
            scratch.searches.add(Search::HierarchyCore);
            self.cross_core(memory, limit, goal, &mut best)?;
        }
        Ok(best)
    }

    #[inline(always)]
    fn in_core<'a>(&self, climb: &'a Climb) -> &'a [u32] {
        let is_below = |&node: &u32| node < self.hierarchy.first_of_core;
        &climb.reached[climb.reached.partition_point(is_below)..]
    }

    #[inline(always)]
    fn cross_core(
        &self,
        memory: &mut Memory,
        limit: MemoryLimit,
        goal: Cell,
        best: &mut Meeting,
    ) -> Result<()> {
        let mut bearings = Bearings::NOWHERE;
        for &exit in self.in_core(&memory.backward) {
            self.landmarks
                .approach(&mut bearings, exit, memory.backward.label(exit).length);
        }
        memory.queue.clear();
        for &node in self.in_core(&memory.forward) {
            let length = memory.forward.label(node).length;
            memory
                .queue
                .push(limit, self.waiting(node, length, goal, &bearings))?;
        }
        while let Some(Waiting {
            estimate,
            length,
            node,
        }) = memory.queue.pop()
            && estimate.0 < best.length
        {
            let label = memory.forward.label(node);
            if length > label.length {
                continue;
            }
            memory.forward.edges += WEIGHT_IN_CORE * self.hierarchy.edge_count(node);
            for edge in self.hierarchy.onward(node, label.back) {
                let longer = label.along(node, edge);
                if longer.length < memory.forward.label(edge.to).length {
                    memory.forward.improve(edge.to, longer);
                    best.consider(edge.to, memory);
                    let waiting = self.waiting(edge.to, longer.length, goal, &bearings);
                    if waiting.estimate.0 < best.length {
                        memory.queue.push(limit, waiting)?;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn waiting(&self, node: u32, length: u64, goal: Cell, bearings: &Bearings) -> Waiting {
        let unhindered = self
            .corners
            .metric
            .between(self.hierarchy.cells[node as usize], goal);
        let rest = self.landmarks.estimate(node, bearings).max(unhindered);
        Waiting {
            estimate: Reverse(length + rest),
            length,
            node,
        }
    }
}

impl Meeting {
    /// Takes the way through this node, if that is shorter.
    #[inline(always)]
    fn consider(&mut self, node: u32, memory: &Memory) {
        let length = memory.forward.label(node).length + memory.backward.label(node).length;
        if length < self.length {
            *self = Self { length, node };
        }
    }
}
