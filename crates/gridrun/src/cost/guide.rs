//! What lies ahead of each cell, so that a long search under a door budget can drop most labels.

use super::network::Timing;
use super::{Network, sweep};
use crate::bits::{Scratch, Tally, Zeroed};
use crate::error::Result;
use crate::search::zero_one_bfs;

pub struct Guide {
    /// The fewest doors between each cell and a goal, plus 1; or 0 if those are past the budget. The
    /// cell's own door is among them, and the goal's is not.
    doors: Zeroed<u32>,
    /// The least cost and price from each cell, whatever the doors. It is empty where cells close: a
    /// vast cost ahead would round away the difference between two arrivals, of which one may be late.
    costs: Zeroed<f64>,
}

impl Guide {
    pub fn new(scratch: &mut Scratch, network: Network<'_>, budget: u32) -> Result<Self> {
        let job = network.job;
        let mut tally = Tally::new(scratch.backend, job.layout, scratch.limit)?;
        let goals = scratch.limit.collect(job.goals())?;
        zero_one_bfs::explore(
            scratch,
            job.into(),
            &goals,
            budget,
            |block, lanes, doors| tally.put(block, lanes, doors),
        )?;
        let mut costs = Zeroed::default();
        if let Timing::Free = network.timing {
            costs = sweep::costs_to_goals(scratch, network)?;
        }
        let doors = tally.finish();
        Ok(Self { doors, costs })
    }

    /// False if no goal can be reached from the cell by one who came to it with so many doors left.
    #[inline(always)]
    pub fn may_arrive(&self, index: usize, doors_left: u32) -> bool {
        let doors_ahead = self.doors[index].checked_sub(1);
        doors_ahead.is_some_and(|doors| doors <= doors_left)
    }

    #[inline(always)]
    pub fn cost_from(&self, index: usize) -> Option<f64> {
        self.costs.get(index).copied()
    }
}
