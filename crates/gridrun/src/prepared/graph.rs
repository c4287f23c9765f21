//! An undirected graph that can change.

use super::turns::Headings;
use crate::error::Result;
use crate::memory::MemoryLimit;

/// In place of a node.
pub const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    /// At this end and at the other: steps with which a way of its length leaves there.
    pub headings: [Headings; 2],
    pub length: u64,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub edge: Edge,
    /// For a shortcut, the node that it stands in for; else [`NONE`].
    pub via: u32,
}

impl Link {
    fn back_to(self, from: u32) -> Self {
        let [here, there] = self.edge.headings;
        let edge = Edge {
            to: from,
            headings: [there, here],
            ..self.edge
        };
        Self { edge, ..self }
    }
}

impl Edge {
    /// Takes note of another way that is as long.
    pub fn add_headings_of(&mut self, other: Self) {
        self.headings = [0, 1].map(|end| self.headings[end] | other.headings[end]);
    }
}

pub struct Graph {
    /// Each node's. One that was taken out keeps those that it had then.
    pub links: Vec<Vec<Link>>,
    link_count: usize,
    pub limit: MemoryLimit,
}

impl Graph {
    pub fn new(nodes: usize, limit: MemoryLimit) -> Result<Self> {
        Ok(Self {
            links: limit.collect((0..nodes).map(|_| Vec::new()))?,
            link_count: 0,
            limit,
        })
    }

    #[inline(always)]
    pub fn of(&self, node: u32) -> &[Link] {
        &self.links[node as usize]
    }

    /// Adds the link both ways, or betters the one that is there.
    #[inline]
    pub fn join(&mut self, from: u32, link: Link) -> Result<()> {
        self.add(from, link)?;
        self.add(link.edge.to, link.back_to(from))
    }

    /// Adds a link both ways that is known to be new.
    pub fn join_anew(&mut self, from: u32, link: Link) -> Result<()> {
        self.push(from, link)?;
        self.push(link.edge.to, link.back_to(from))
    }

    /// No other node links to it any longer.
    pub fn take_out(&mut self, node: u32) {
        for index in 0..self.of(node).len() {
            let neighbour = self.of(node)[index].edge.to;
            let links = &mut self.links[neighbour as usize];
            if let Some(back) = links.iter().position(|link| link.edge.to == node) {
                links.swap_remove(back);
                self.link_count -= 1;
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, from: u32, link: Link) -> Result<()> {
        let links = &mut self.links[from as usize];
        let Some(old) = links.iter_mut().find(|old| old.edge.to == link.edge.to) else {
            return self.push(from, link);
        };
        if link.edge.length < old.edge.length {
            *old = link;
        } else if link.edge.length == old.edge.length {
            old.edge.add_headings_of(link.edge);
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, from: u32, link: Link) -> Result<()> {
        self.link_count += 1;
        // Lists grow by doubling.
        self.limit.admit(self.link_count, 2 * size_of::<Link>())?;
        self.limit.push(&mut self.links[from as usize], link)
    }
}
