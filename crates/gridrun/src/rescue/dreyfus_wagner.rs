//! Four or more terminals: the subset programme of Dreyfus and Wagner, on contracted rooms.
//!
//! With a 0-1 queue, *t* terminals take O(3^*t*) sums for each node.

use std::collections::VecDeque;

use super::graph::Graph;
use super::{Choice, Terminal};
use crate::Cell;
use crate::bits::{Block, CellSet, Scratch, Zeroed};
use crate::error::Result;
use crate::search::zero_one_bfs::{FloorPlan, ZeroOneBfs};
use crate::unstable::Search;

/// No tree. Twice this still fits.
const NONE: u32 = u32::MAX / 2;

/// What a node takes besides its part of the table, roughly: its cell, its arcs and the queues.
const BYTES_PER_NODE: usize = 96;

pub fn choose(
    scratch: &mut Scratch,
    floor_plan: FloorPlan<'_>,
    terminals: &[Terminal<'_>],
) -> Result<Option<Choice>> {
    let (backend, limit, layout) = (scratch.backend, scratch.limit, floor_plan.layout);
    let bound = match doors_if_none_is_shared(scratch, floor_plan, terminals)? {
        None => return Ok(None),
        Some(0) => return Ok(Some(Choice::default())),
        Some(bound) => bound,
    };
    scratch.searches.add(Search::DreyfusWagner);
    // Every cell of a tree lies between two terminals, so it is within half the tree of one.
    let ([region], fronts, _) = scratch.lend_arrays(layout)?;
    let mut search = ZeroOneBfs::new(backend, floor_plan, region, fronts);
    for terminal in terminals {
        terminal.seed(&mut search);
    }
    search.explore(bound.div_ceil(2), |_, _, _| ());
    // Refuse on the doors alone, before any work on single cells.
    let bytes_per_node = |terminals: usize| (size_of::<u32>() << (terminals - 1)) + BYTES_PER_NODE;
    limit.admit(
        count_doors(floor_plan, region),
        bytes_per_node(terminals.len()),
    )?;
    limit.admit(layout.cells(), size_of::<u32>())?;
    let graph = Graph::new(floor_plan, region, terminals)?;
    limit.admit(graph.doors.len(), bytes_per_node(graph.terminals.len()))?;
    let doors = Table::new(&graph, bound)?.doors();
    Ok(Some(Choice {
        opened: doors.len() as u32,
        doors,
    }))
}

fn count_doors(floor_plan: FloorPlan<'_>, region: &CellSet) -> usize {
    let doors_in = |(block, lanes)| {
        let floor: &_ = &floor_plan.floor.blocks[block];
        (Block::plain(lanes) - Block::plain(floor)).count() as usize
    };
    region.occupied().map(doors_in).sum()
}

/// No best tree has more doors than this. `None` if someone is cut off.
fn doors_if_none_is_shared(
    scratch: &mut Scratch,
    floor_plan: FloorPlan<'_>,
    terminals: &[Terminal<'_>],
) -> Result<Option<u32>> {
    let (backend, layout) = (scratch.backend, floor_plan.layout);
    let ([seen], fronts, _) = scratch.lend_arrays(layout)?;
    let mut search = ZeroOneBfs::new(backend, floor_plan, seen, fronts);
    let (root, people) = terminals
        .split_last()
        .expect("there are four terminals or more");
    root.seed(&mut search);
    let mut total = 0u32;
    loop {
        search.fill_quietly();
        let is_waiting = |terminal: &&Terminal<'_>| match **terminal {
            Terminal::Person(cell) => !search.seen.has(layout, cell),
            Terminal::Exits(_) => false,
        };
        let waiting = people.iter().filter(is_waiting).count();
        if waiting == 0 {
            return Ok(Some(total.min(NONE - 1)));
        }
        total = total.saturating_add(waiting as u32);
        if !search.open_doors() {
            return Ok(None);
        }
    }
}

/// For each set of terminals and each node: the fewest doors in a tree that holds them all.
/// A set is a bit for each terminal but the first, at whose node the answer is read.
struct Table<'a> {
    graph: &'a Graph,
    /// For each node: 1 for a door, and 0 for a room.
    weights: Vec<u8>,
    counts: Zeroed<u32>,
}

impl<'a> Table<'a> {
    fn new(graph: &'a Graph, bound: u32) -> Result<Self> {
        let nodes = graph.doors.len();
        let leaves = &graph.terminals[1..];
        let weights: Vec<u8> = graph
            .doors
            .iter()
            .map(|door| door.is_some().into())
            .collect();
        let mut counts = Zeroed::<u32>::new(nodes << leaves.len())?;
        for set in 1..1usize << leaves.len() {
            let (done, rest) = counts.split_at_mut(set * nodes);
            let row_of = |set: usize| &done[set * nodes..][..nodes];
            let row = &mut rest[..nodes];
            row.fill(NONE);
            if set.is_power_of_two() {
                row[leaves[set.ilog2() as usize]] = 0;
            }
            for part in splits(set) {
                let forks = row_of(part).iter().zip(row_of(set ^ part)).zip(&weights);
                for (count, ((one, other), &weight)) in row.iter_mut().zip(forks) {
                    *count = (*count).min(one + other - u32::from(weight));
                }
            }
            let left_out = (0..leaves.len()).filter(|leaf| set >> leaf & 1 == 0);
            let mut others: Vec<usize> = left_out.map(|leaf| leaves[leaf]).collect();
            others.push(graph.terminals[0]);
            extend(graph, &weights, row, bound, &others);
        }
        Ok(Self {
            graph,
            weights,
            counts,
        })
    }

    fn count(&self, set: usize, node: usize) -> u32 {
        self.counts[set * self.weights.len() + node]
    }

    /// Those of a best tree for everyone, found by undoing its forks and its steps.
    fn doors(&self) -> Vec<Cell> {
        let everyone = (1 << (self.graph.terminals.len() - 1)) - 1;
        let mut doors = Vec::new();
        let mut trees = vec![(everyone, self.graph.terminals[0])];
        while let Some((set, node)) = trees.pop() {
            let count = self.count(set, node);
            if count == 0 {
                continue;
            }
            doors.extend(self.graph.doors[node]);
            let weight = u32::from(self.weights[node]);
            let forks_here = |&part: &usize| {
                self.count(part, node) + self.count(set ^ part, node) - weight == count
            };
            let leads_here = |&other: &usize| self.count(set, other) + weight == count;
            if let Some(part) = splits(set).find(forks_here) {
                trees.extend([(part, node), (set ^ part, node)]);
            } else if let Some(other) = self.graph.neighbours(node).find(leads_here) {
                trees.push((set, other));
            }
        }
        doors.sort_unstable();
        doors.dedup();
        doors
    }
}

/// One side of each way to cut a set in two.
fn splits(set: usize) -> impl Iterator<Item = usize> {
    let all_but_lowest = set & (set - 1);
    let next_subset = move |part: &usize| Some(part.wrapping_sub(1) & all_but_lowest);
    std::iter::successors(Some(all_but_lowest), next_subset).take_while(|&part| part != 0)
}

/// Lets every tree in `row` grow a path, fewest doors first, up to `bound` doors.
///
/// It stops soon after the first of the `others`: in a best tree, a part with more doors could be
/// traded for the tree that reaches that terminal.
fn extend(graph: &Graph, weights: &[u8], row: &mut [u32], mut bound: u32, others: &[usize]) {
    for &other in others {
        bound = bound.min(row[other] + 1);
    }
    // A tree that a neighbour's beats need not be sorted: the queue will come by.
    let is_seed = |&node: &usize| {
        let is_no_better = |other: usize| row[other] + u32::from(weights[node]) >= row[node];
        row[node] <= bound && graph.neighbours(node).all(is_no_better)
    };
    let seed_nodes = (0..row.len()).filter(is_seed);
    let mut seeds: Vec<(u32, u32)> = seed_nodes.map(|node| (row[node], node as u32)).collect();
    seeds.sort_unstable_by_key(|&(count, _)| count);
    let mut seeds = seeds.into_iter().peekable();
    let mut queue = VecDeque::<(u32, u32)>::new();
    loop {
        let queued = queue.front().map_or(u32::MAX, |&(count, _)| count);
        let seed = seeds.next_if(|&(count, _)| count < queued);
        let Some((count, node)) = seed.or_else(|| queue.pop_front()) else {
            return;
        };
        let node = node as usize;
        if count > row[node] || count > bound {
            continue;
        }
        if node < graph.terminals.len() && others.contains(&node) {
            bound = bound.min(count + 1);
        }
        for other in graph.neighbours(node) {
            let count = count + u32::from(weights[other]);
            if count < row[other] && count <= bound {
                row[other] = count;
                match weights[other] {
                    0 => queue.push_front((count, other as u32)),
                    _ => queue.push_back((count, other as u32)),
                }
            }
        }
    }
}
