//! Four or more terminals: the subset programme of Dreyfus and Wagner, on contracted rooms.

use std::collections::VecDeque;

use super::graph::Graph;
use super::{Choice, Terminal};
use crate::Cell;
use crate::bits::{Scratch, Word, Zeroed};
use crate::error::Result;
use crate::search::rooms::{Building, Rooms};

/// No tree. Twice this still fits.
const NONE: u32 = u32::MAX / 2;

/// What a node takes besides its row of the table, roughly: its cell, its arcs and the queues.
const BYTES_PER_NODE: usize = 96;

pub fn choose(
    scratch: &mut Scratch,
    building: Building<'_>,
    terminals: &[Terminal<'_>],
) -> Result<Option<Choice>> {
    let (backend, limit, layout) = (scratch.backend, scratch.limit, building.layout);
    let Some(bound) = separate_ways(scratch, building, terminals)? else {
        return Ok(None);
    };
    if bound == 0 {
        return Ok(Some(Choice {
            opened: 0,
            doors: Vec::new(),
        }));
    }
    // Every cell of a tree lies between two terminals, so it is within half the tree of one.
    let ([region], fronts, _) = scratch.lend_arrays(layout)?;
    let mut rooms = Rooms::new(backend, building, region, fronts);
    terminals
        .iter()
        .for_each(|terminal| terminal.seed(&mut rooms));
    rooms.fill_through(bound.div_ceil(2));
    let doors = region.occupied().flat_map(|(block, lanes)| {
        let words = Word::split(lanes)
            .into_iter()
            .zip(Word::split(&building.floor.blocks[block]));
        words.map(|(cells, floor)| (cells & !floor).count_ones() as usize)
    });
    // Refuse on the doors alone, before any work on single cells.
    let bytes_per_node = |terminals: usize| (size_of::<u32>() << (terminals - 1)) + BYTES_PER_NODE;
    limit.admit(doors.sum(), bytes_per_node(terminals.len()))?;
    limit.admit(layout.cells(), size_of::<u32>())?;
    let graph = Graph::new(building, region, terminals)?;
    limit.admit(graph.doors.len(), bytes_per_node(graph.terminals.len()))?;
    let doors = Table::new(&graph, bound)?.doors();
    Ok(Some(Choice {
        opened: doors.len() as u32,
        doors,
    }))
}

/// The doors if nobody shares any, which no best tree exceeds. `None` if someone is cut off.
fn separate_ways(
    scratch: &mut Scratch,
    building: Building<'_>,
    terminals: &[Terminal<'_>],
) -> Result<Option<u32>> {
    let backend = scratch.backend;
    let ([seen], fronts, _) = scratch.lend_arrays(building.layout)?;
    let mut rooms = Rooms::new(backend, building, seen, fronts);
    let (mut waiting, mut total) = (terminals.to_vec(), 0u32);
    waiting
        .pop()
        .into_iter()
        .for_each(|root| root.seed(&mut rooms));
    loop {
        rooms.fill_quietly();
        waiting.retain(
            |terminal| matches!(*terminal, Terminal::Person(cell) if !rooms.seen.has(building.layout, cell)),
        );
        if waiting.is_empty() {
            return Ok(Some(total.min(NONE - 1)));
        }
        total = total.saturating_add(waiting.len() as u32);
        if !rooms.open_doors() {
            return Ok(None);
        }
    }
}

/// For each set of terminals and each node: the fewest doors in a tree that holds them all.
/// The first terminal is in no set; the answer is read at its node.
struct Table<'a> {
    graph: &'a Graph,
    weights: Vec<u8>,
    costs: Zeroed<u32>,
}

impl<'a> Table<'a> {
    fn new(graph: &'a Graph, bound: u32) -> Result<Self> {
        let (nodes, leaves) = (graph.doors.len(), &graph.terminals[1..]);
        let weights: Vec<u8> = graph
            .doors
            .iter()
            .map(|door| door.is_some().into())
            .collect();
        let mut costs = Zeroed::<u32>::new(nodes << leaves.len())?;
        for set in 1..1usize << leaves.len() {
            let (done, rest) = costs.split_at_mut(set * nodes);
            let (row, row_of) = (&mut rest[..nodes], |set: usize| {
                &done[set * nodes..][..nodes]
            });
            row.fill(NONE);
            if set.is_power_of_two() {
                row[leaves[set.ilog2() as usize]] = 0;
            }
            for part in splits(set) {
                let parts = row_of(part).iter().zip(row_of(set ^ part)).zip(&weights);
                for (cost, ((a, b), &weight)) in row.iter_mut().zip(parts) {
                    *cost = (*cost).min(a + b - u32::from(weight));
                }
            }
            let others = graph
                .terminals
                .iter()
                .enumerate()
                .filter(|(index, _)| (set << 1) >> index & 1 == 0);
            extend(
                graph,
                &weights,
                row,
                bound,
                &others.map(|(_, &node)| node).collect::<Vec<_>>(),
            );
        }
        Ok(Self {
            graph,
            weights,
            costs,
        })
    }

    fn cost(&self, set: usize, node: usize) -> u32 {
        self.costs[set * self.weights.len() + node]
    }

    fn doors(&self) -> Vec<Cell> {
        let everyone = (1 << (self.graph.terminals.len() - 1)) - 1;
        let (mut doors, mut open) = (Vec::new(), vec![(everyone, self.graph.terminals[0])]);
        while let Some((set, node)) = open.pop() {
            let (cost, weight) = (self.cost(set, node), u32::from(self.weights[node]));
            if cost == 0 {
                continue;
            }
            doors.extend(self.graph.doors[node]);
            let is_fork = |&part: &usize| {
                self.cost(part, node) + self.cost(set ^ part, node) - weight == cost
            };
            match splits(set).find(is_fork) {
                Some(part) => open.extend([(part, node), (set ^ part, node)]),
                None => {
                    let earlier = self
                        .graph
                        .neighbours(node)
                        .find(|&other| self.cost(set, other) + weight == cost);
                    open.extend(earlier.map(|other| (set, other)));
                }
            }
        }
        doors.sort_unstable();
        doors.dedup();
        doors
    }
}

/// One side of each way to cut a set in two.
fn splits(set: usize) -> impl Iterator<Item = usize> {
    let rest = set & (set - 1);
    std::iter::successors(Some(rest), move |part| Some(part.wrapping_sub(1) & rest))
        .take_while(|&part| part != 0)
}

/// Lets every tree in `row` grow a path, cheapest first, up to `bound` doors.
///
/// It stops soon after the first of the `others`: in a best tree, a part that cost more could be
/// traded for the tree that reaches that terminal.
fn extend(graph: &Graph, weights: &[u8], row: &mut [u32], bound: u32, others: &[usize]) {
    let mut bound = others
        .iter()
        .fold(bound, |bound, &other| bound.min(row[other] + 1));
    // A tree that a neighbour's beats need not be sorted: the queue will come by.
    let is_seed = |node: usize| {
        row[node] <= bound
            && graph
                .neighbours(node)
                .all(|other| row[other] + u32::from(weights[node]) >= row[node])
    };
    let mut seeds: Vec<(u32, u32)> = (0..row.len())
        .filter(|&node| is_seed(node))
        .map(|node| (row[node], node as u32))
        .collect();
    seeds.sort_unstable_by_key(|seed| seed.0);
    let (mut seeds, mut queue) = (seeds.into_iter().peekable(), VecDeque::<(u32, u32)>::new());
    while let Some((cost, node)) = seeds
        .next_if(|seed| queue.front().is_none_or(|first| seed.0 < first.0))
        .or_else(|| queue.pop_front())
    {
        if cost > row[node as usize] || cost > bound {
            continue;
        }
        if (node as usize) < graph.terminals.len() && others.contains(&(node as usize)) {
            bound = bound.min(cost + 1);
        }
        for other in graph.neighbours(node as usize) {
            let cost = cost + u32::from(weights[other]);
            if cost < row[other] && cost <= bound {
                row[other] = cost;
                match weights[other] {
                    0 => queue.push_front((cost, other as u32)),
                    _ => queue.push_back((cost, other as u32)),
                }
            }
        }
    }
}
