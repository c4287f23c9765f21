//! From a sweep's values to a route, by steps that explain them, from the goal back to a start.

use std::collections::hash_map::{Entry, HashMap};
use std::collections::{HashSet, VecDeque};

use super::Values;
use crate::Cell;
use crate::cell::COMPASS;
use crate::cost::network::Timing;
use crate::cost::{Network, Seed};

/// Sums of the same steps in another order differ by rounding. Letting so small a share of a value
/// pass keeps routes straight where costs are even, and is far below a whole number's last digit.
const ROUNDING: f64 = 1e-14;
const MOST_SLACK: f64 = 1e-6;

struct Backtrack<'a> {
    network: &'a Network<'a>,
    values: &'a Values<'a>,
    starts: HashSet<Cell>,
}

pub fn route(network: &Network<'_>, values: &Values<'_>, seeds: &[Seed], goal: Cell) -> Vec<Cell> {
    let starts = seeds.iter().map(|seed| seed.cell).collect();
    let backtrack = Backtrack {
        network,
        values,
        starts,
    };
    let mut route = vec![goal];
    let mut cell = goal;
    let mut heading = 0;
    while !backtrack.is_start(cell) {
        match backtrack.step_down(cell, heading) {
            Some(step) => {
                heading = step;
                route.push(cell.offset(COMPASS[step]));
            }
            None => route.extend(backtrack.way_off_level(cell)),
        }
        cell = route[route.len() - 1];
    }
    route.reverse();
    route
}

impl Backtrack<'_> {
    fn value(&self, cell: Cell) -> f64 {
        self.values.get(self.network.job.layout.index(cell))
    }

    fn is_start(&self, cell: Cell) -> bool {
        self.value(cell) == 0.0 && self.starts.contains(&cell)
    }

    /// Whether the cell that lies `heading` from the one at `index` offers it no more than it has.
    fn explains(&self, index: usize, heading: usize, slack: f64) -> bool {
        let step = COMPASS[heading];
        let earlier = self.network.job.layout.index_beside(index, step);
        let offer = self.values.get(earlier) + self.network.weight(earlier, index, step);
        offer <= self.values.get(index) + slack
    }

    /// A step to a lower value that explains this cell's, in the direction `heading` if possible.
    fn step_down(&self, cell: Cell, heading: usize) -> Option<usize> {
        let value = self.value(cell);
        let slack = match self.network.timing {
            Timing::Free => MOST_SLACK.min(value * ROUNDING),
            // A deadline allows none.
            _ => 0.0,
        };
        let index = self.network.job.layout.index(cell);
        let steps = self.network.steps_from(cell);
        let same_way = steps.filter(|&step| step == heading);
        same_way.chain(steps).find(|&step| {
            let is_lower = self.value(cell.offset(COMPASS[step])) < value;
            is_lower && self.explains(index, step, slack)
        })
    }

    /// The fewest steps, at no cost, to a start or to a cell with a step down.
    fn way_off_level(&self, first: Cell) -> Vec<Cell> {
        let mut came_from = HashMap::from([(first, first)]);
        let mut queue = VecDeque::from([first]);
        loop {
            let cell = queue.pop_front().expect("every value came from a start");
            if self.is_start(cell) || self.step_down(cell, 0).is_some() {
                let chain = std::iter::successors(Some(cell), |cell| Some(came_from[cell]));
                let mut way: Vec<Cell> = chain.take_while(|&cell| cell != first).collect();
                way.reverse();
                return way;
            }
            let index = self.network.job.layout.index(cell);
            for step in self.network.steps_from(cell) {
                let next = cell.offset(COMPASS[step]);
                if self.explains(index, step, 0.0)
                    && let Entry::Vacant(entry) = came_from.entry(next)
                {
                    entry.insert(cell);
                    queue.push_back(next);
                }
            }
        }
    }
}
