//! Links in a sweep. A cell that passes its value on passes it through its links too.

use rustc_hash::FxHashMap;

use super::values::Values;
use crate::Cell;
use crate::cost::Network;

/// A value times this is the least that is sure to change it.
const FELT: f64 = 1e-15;

/// Whether ways can be told from a sweep's values. That takes all steps or all links to raise a
/// value, as a way through both that raised none could go round in a circle.
pub fn takes_links(network: &Network<'_>) -> bool {
    let (job, (least_step, _)) = (network.job, network.step_range());
    let costs = network.link_costs().map(|(cost, _)| cost);
    let least_link = costs.fold(f64::INFINITY, f64::min);
    let prices = network.prices.iter().map(|price| price.0.abs());
    let last_deadline = network.deadlines.map_or(0.0, |deadlines| deadlines.latest);
    let last_flood = job.timetable.tick_of(job.layout.cells() as u64) as f64;
    let extremes = prices.fold(0.0, f64::max) + last_deadline + last_flood;
    // Time to spare reaches four times as far.
    least_step.max(least_link) > FELT * 4.0 * (network.longest_route() + extremes + 1.0)
}

/// For the index of each cell whose value a link has lowered: that link's other end, and the value.
#[derive(Default)]
pub struct Landings(FxHashMap<usize, (Cell, f64)>);

impl Landings {
    pub fn note(&mut self, index: usize, from: Cell, value: f64) {
        self.0.insert(index, (from, value));
    }

    /// Where the cell's value has come from, unless a step has lowered it since.
    pub fn origin(&self, index: usize, values: &Values<'_>) -> Option<Cell> {
        let &(from, value) = self.0.get(&index)?;
        (value == values.get(index)).then_some(from)
    }

    /// Each cell that has an origin, with it.
    pub fn all(&self, values: &Values<'_>) -> impl Iterator<Item = (usize, Cell)> {
        let indices = self.0.keys();
        indices.filter_map(|&index| Some((index, self.origin(index, values)?)))
    }
}
