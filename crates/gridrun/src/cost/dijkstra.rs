//! Dijkstra's search on labels, for a door budget and for fields that stay small.
//!
//! It comes back to a cell only with more doors left than ever before. It keeps nothing for a cell
//! that it does not reach, so it costs what it touches.

use std::cmp::Reverse;

use super::goals::Goals;
use super::{Cheapest, Network, Seed};
use crate::Cell;
use crate::bits::Scratch;
use crate::cell::COMPASS;
use crate::error::Result;
use crate::memory::{Heap, MemoryLimit, collect};
use crate::real::sort_key;
use crate::unstable::Search;

/// A way to be in a cell.
#[derive(Clone, Copy)]
pub struct Label {
    pub value: f64,
    /// The cell's index.
    pub cell: u32,
    /// The label that it came from; its own index at a seed.
    pub parent: u32,
    /// The doors that may still be entered, plus 1.
    credit: u32,
}

/// The labels of a finished search.
#[derive(Clone)]
pub struct Tree {
    pub labels: Vec<Label>,
    /// The best label of each cell that was reached.
    pub best: Vec<u32>,
}

impl Tree {
    /// `None` at a seed.
    #[inline]
    pub fn parent(&self, label: u32) -> Option<u32> {
        Some(self.labels[label as usize].parent).filter(|&parent| parent != label)
    }

    /// The labels from this one back to a seed.
    fn chain(&self, first: u32) -> impl Iterator<Item = &Label> {
        let chain = std::iter::successors(Some(first), |&label| self.parent(label));
        chain.map(|label| &self.labels[label as usize])
    }
}

/// What is known of a cell that has been offered a label.
#[derive(Clone, Copy)]
struct Record {
    cell: u32,
    /// Its label with the least value.
    cheapest: u32,
    /// The most credit with which it has been left; 0 until then.
    credit: u32,
}

pub fn route(scratch: &mut Scratch, network: Network<'_>, budget: u32) -> Result<Option<Cheapest>> {
    let mut goals = Goals::of(&network)?;
    let mut search = Dijkstra::new(scratch, network, Some(budget), &mut goals)?;
    search.run(&network.start_seeds()?, usize::MAX)?;
    let (arrival, tree) = (search.arrival, search.tree);
    let Some(last) = arrival else {
        return Ok(None);
    };
    let cell_of = |label: &Label| network.job.layout.cell_at(label.cell as usize);
    let mut cells = collect(tree.chain(last).map(cell_of))?;
    cells.reverse();
    goals.cut_short(&mut cells);
    let cost = tree.labels[last as usize].value;
    Ok(Some(Cheapest { cost, cells }))
}

/// All that lies within `most`, or `None` if that takes more than `patience` labels.
pub fn tree(
    scratch: &mut Scratch,
    network: Network<'_>,
    seeds: &[Seed],
    budget: Option<u32>,
    most: f64,
    patience: usize,
) -> Result<Option<Tree>> {
    let mut goals = Goals::none(most);
    let mut search = Dijkstra::new(scratch, network, budget, &mut goals)?;
    let is_complete = search.run(seeds, patience)?;
    Ok(is_complete.then_some(search.tree))
}

struct Dijkstra<'a> {
    network: Network<'a>,
    budget: Option<u32>,
    limit: MemoryLimit,
    goals: &'a mut Goals,
    tree: Tree,
    /// Labels by value plus estimate, and of equals the one with the most credit first.
    queue: Heap<(Reverse<i64>, u32, u32)>,
    records: Vec<Record>,
    /// Where each cell's record is.
    slots: &'a mut [u32],
    /// The label at the best goal.
    arrival: Option<u32>,
}

impl<'a> Dijkstra<'a> {
    fn new(
        scratch: &'a mut Scratch,
        network: Network<'a>,
        budget: Option<u32>,
        goals: &'a mut Goals,
    ) -> Result<Self> {
        scratch.searches.add(Search::Dijkstra);
        let limit = scratch.limit;
        Ok(Self {
            network,
            budget,
            limit: limit.for_numbered::<Label>(),
            goals,
            tree: Tree {
                labels: Vec::new(),
                best: Vec::new(),
            },
            queue: Heap::default(),
            records: Vec::new(),
            slots: scratch
                .for_costs
                .slots
                .lend(network.job.layout.cells(), limit)?,
            arrival: None,
        })
    }

    /// False if it ran out of patience.
    fn run(&mut self, seeds: &[Seed], patience: usize) -> Result<bool> {
        let credit = self.budget.map_or(1, |budget| budget.saturating_add(1));
        for seed in seeds {
            let own_index = self.tree.labels.len() as u32;
            self.offer(seed.cell, seed.value, credit, own_index)?;
        }
        while let Some((Reverse(key), _, label)) = self.queue.pop() {
            if key >= sort_key(self.goals.bound) {
                break;
            }
            if self.tree.labels.len() > patience {
                return Ok(false);
            }
            self.leave(label)?;
        }
        Ok(true)
    }

    fn leave(&mut self, index: u32) -> Result<()> {
        let (network, layout) = (self.network, self.network.job.layout);
        let label = self.tree.labels[index as usize];
        let record = &mut self.records[self.slots[label.cell as usize] as usize];
        if label.credit <= record.credit {
            return Ok(());
        }
        if record.credit == 0 {
            self.limit.push(&mut self.tree.best, index)?;
        }
        record.credit = label.credit;
        let cell = layout.cell_at(label.cell as usize);
        if self.goals.arrive(cell, label.value) {
            self.arrival = Some(index);
        }
        for step in network.steps_from(cell).map(|step| COMPASS[step]) {
            let next = cell.offset(step);
            let weight = network.weight(label.cell as usize, layout.index(next), step);
            let value = network.admit(layout.index(next), label.value + weight);
            let credit =
                label.credit - u32::from(self.budget.is_some() && network.job.is_door(next));
            self.offer(next, value, credit, index)?;
        }
        Ok(())
    }

    /// Adds a label, unless it is of no use or the cell has one that is as good in both ways.
    #[inline(always)]
    fn offer(&mut self, cell: Cell, value: f64, credit: u32, parent: u32) -> Result<()> {
        let key = value + self.goals.estimate(cell);
        if credit == 0 || key >= self.goals.bound {
            return Ok(());
        }
        let index = self.network.job.layout.index(cell);
        let cell = index as u32;
        let labels = &mut self.tree.labels;
        let new = labels.len() as u32;
        match self.records.get_mut(self.slots[index] as usize) {
            Some(record) if record.cell == cell => {
                let cheapest = labels[record.cheapest as usize];
                if credit <= record.credit || (credit <= cheapest.credit && value >= cheapest.value)
                {
                    return Ok(());
                }
                if value <= cheapest.value {
                    record.cheapest = new;
                }
            }
            _ => {
                self.slots[index] = self.records.len() as u32;
                let record = Record {
                    cell,
                    cheapest: new,
                    credit: 0,
                };
                self.limit.push(&mut self.records, record)?;
            }
        }
        self.limit.push(
            labels,
            Label {
                value,
                cell,
                parent,
                credit,
            },
        )?;
        self.queue
            .push(self.limit, (Reverse(sort_key(key)), credit, new))
    }
}
