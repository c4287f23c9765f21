//! Takes nodes out of a graph one by one, and adds shortcuts that keep all distances among the rest.
//!
//! It stops where that would make the graph denser. What is left is the *core*.

use super::graph::{Edge, Graph, Link};
use super::metric::FAR;
use super::turns::NeedlessTurns;
use crate::error::Result;

/// A node with more edges stays, as each pair of them would have to be looked at.
const MOST_EDGES: usize = 64;
/// Contraction ends with a round that takes out less than this share of the nodes.
const LEAST_PROGRESS_DIVISOR: usize = 50;
/// So many are left in any case: a search among them is no slower than a climb.
const SMALL_CORE: usize = 16;

/// All nodes in the order of their going, with the core last; and how many went.
pub fn contract(
    graph: &mut Graph,
    turns_at: impl Fn(u32) -> NeedlessTurns,
) -> Result<(Vec<u32>, usize)> {
    let (limit, nodes) = (graph.limit, graph.links.len());
    let mut left = limit.collect(0..nodes as u32)?;
    let mut order = Vec::new();
    limit.reserve(&mut order, nodes)?;
    let mut contraction = Contraction {
        graph,
        states: limit.collect((0..nodes).map(|_| State::Open))?,
        lengths: limit.collect((0..nodes).map(|_| FAR))?,
        shortcuts: Vec::new(),
    };
    while left.len() > SMALL_CORE {
        let before = left.len();
        contraction.round(&left, &turns_at, &mut order)?;
        left.retain(|&node| contraction.states[node as usize] != State::Gone);
        if (before - left.len()) * LEAST_PROGRESS_DIVISOR < before {
            break;
        }
    }
    let gone = order.len();
    order.extend(left);
    Ok((order, gone))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    /// A neighbour went in this round. Sparing it keeps the hierarchy shallow.
    Spared,
    /// It needs too many shortcuts, and no neighbour has gone since.
    Kept,
    Gone,
}

struct Contraction<'a> {
    graph: &'a mut Graph,
    states: Vec<State>,
    /// The lengths of one node's edges, at their other ends. All else is [`FAR`].
    lengths: Vec<u64>,
    /// Those that the node in hand needs, each with its first end.
    shortcuts: Vec<(u32, Link)>,
}

impl Contraction<'_> {
    fn round(
        &mut self,
        nodes: &[u32],
        turns_at: impl Fn(u32) -> NeedlessTurns,
        order: &mut Vec<u32>,
    ) -> Result<()> {
        for &node in nodes {
            let edges = self.graph.of(node).len();
            if self.states[node as usize] != State::Open || edges > MOST_EDGES {
                continue;
            }
            if self.find_shortcuts(node, turns_at(node), edges)? {
                self.take_out(node)?;
                order.push(node);
            } else {
                self.states[node as usize] = State::Kept;
            }
        }
        for &node in nodes {
            if self.states[node as usize] == State::Spared {
                self.states[node as usize] = State::Open;
            }
        }
        Ok(())
    }

    /// False if there are more than `most`. Two neighbours need none if a way of one or two other
    /// edges is as short. Looking farther would cost more than the shortcuts that it saves.
    fn find_shortcuts(&mut self, node: u32, turns: NeedlessTurns, most: usize) -> Result<bool> {
        self.shortcuts.clear();
        let graph = &*self.graph;
        let mut later = graph.of(node);
        while let [first, rest @ ..] = later
            && self.shortcuts.len() <= most
        {
            later = rest;
            let needless = turns.with_any_of(first.edge.headings[0]);
            let mut seconds = rest
                .iter()
                .filter(|second| second.edge.headings[0] & needless == 0)
                .peekable();
            if seconds.peek().is_none() {
                continue;
            }
            for Link { edge, .. } in graph.of(first.edge.to) {
                self.lengths[edge.to as usize] = edge.length;
            }
            self.lengths[node as usize] = FAR;
            for second in seconds {
                let (to, length) = (second.edge.to, first.edge.length + second.edge.length);
                let is_as_short = |Link { edge, .. }: &Link| {
                    self.lengths[edge.to as usize] + edge.length <= length
                };
                if self.lengths[to as usize] > length && !graph.of(to).iter().any(is_as_short) {
                    let headings = [first.edge.headings[1], second.edge.headings[1]];
                    let edge = Edge {
                        to,
                        headings,
                        length,
                    };
                    graph.limit.push(
                        &mut self.shortcuts,
                        (first.edge.to, Link { edge, via: node }),
                    )?;
                }
            }
            for Link { edge, .. } in graph.of(first.edge.to) {
                self.lengths[edge.to as usize] = FAR;
            }
        }
        Ok(self.shortcuts.len() <= most)
    }

    fn take_out(&mut self, node: u32) -> Result<()> {
        for link in self.graph.of(node) {
            self.states[link.edge.to as usize] = State::Spared;
        }
        self.states[node as usize] = State::Gone;
        self.graph.take_out(node);
        for &(from, link) in &self.shortcuts {
            self.graph.join(from, link)?;
        }
        Ok(())
    }
}
