//! The map as a graph: which steps there are, and what each does to a value.

use super::Seed;
use super::closing::Closing;
use crate::bits::Plane;
use crate::cell::{COMPASS, Step, is_diagonal};
use crate::error::Result;
use crate::map::Costs;
use crate::memory::{MemoryLimit, collect};
use crate::real::rounding;
use crate::search::{Framed, Job};
use crate::{Cell, Charge, Query};

/// Whose cost a step pays, as the search sees it. A search from the goals takes steps backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Payer {
    Reached,
    Left,
    Both,
}

/// What the time at which a cell closes does to a value.
#[derive(Clone, Copy)]
pub enum Timing<'a> {
    Free,
    /// The value is the time since the start, and has to be before the cell closes.
    Arriving(&'a Closing<'a>),
    /// The value is minus the time before which one has to leave, which is at most when the cell
    /// closes.
    Leaving(&'a Closing<'a>),
}

/// Some of [`COMPASS`], a bit for each.
#[derive(Clone, Copy)]
pub struct StepSet(pub u8);

impl StepSet {
    pub const STRAIGHT: u8 = 0x0f;
}

impl Iterator for StepSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % COMPASS.len());
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Network<'a> {
    pub job: Job<'a>,
    pub query: &'a Query,
    pub(super) costs: Option<&'a Costs>,
    pub(super) payer: Payer,
    /// What a straight and a diagonal step multiply the paying cells' costs by.
    pub(super) factors: [f64; 2],
    pub(super) timing: Timing<'a>,
}

impl<'a> Network<'a> {
    /// For a search from the starts.
    pub fn new(framed: &'a Framed<'_>) -> Self {
        let query = framed.query();
        let (payer, share) = match query.tariff.charge {
            Charge::Entered => (Payer::Reached, 1.0),
            Charge::Mean => (Payer::Both, 0.5),
        };
        let straight = query.tariff.cell_size.0 * share;
        Self {
            job: framed.job(),
            query,
            costs: framed.map().costs.as_ref(),
            payer,
            factors: [straight, straight * query.tariff.diagonal.0],
            timing: Timing::Free,
        }
    }

    /// For a search from the goals.
    pub(super) fn backwards(self) -> Self {
        let payer = match self.payer {
            Payer::Reached => Payer::Left,
            Payer::Left => Payer::Reached,
            Payer::Both => Payer::Both,
        };
        Self { payer, ..self }
    }

    /// Whether any cell ever closes.
    pub fn is_timed(&self) -> bool {
        self.job.has_hazard() || self.query.deadlines.is_some()
    }

    pub(super) fn start_time(&self) -> f64 {
        self.job.start_time.into()
    }

    /// Each cell's cost; empty on a map with none.
    #[inline(always)]
    pub(super) fn cost_table(&self) -> &'a [f64] {
        self.costs.map_or(&[], |costs| &costs.table)
    }

    /// The starts that have not closed by the start time.
    pub(super) fn start_seeds(&self) -> Result<Vec<Seed>> {
        let is_open = |cell: &&Cell| self.admit(self.job.layout.index(**cell), 0.0).is_finite();
        let starts = self.job.starts.iter().filter(is_open);
        collect(starts.map(|&cell| Seed { cell, value: 0.0 }))
    }

    /// No straight step costs less than the first, and no step more than the second.
    pub(super) fn step_range(&self) -> (f64, f64) {
        let (least, greatest) = self
            .costs
            .map_or((1.0, 1.0), |costs| (costs.least, costs.greatest));
        let length = self.query.tariff.cell_size.0;
        (
            least * length,
            greatest * length * self.query.tariff.diagonal.0,
        )
    }

    /// What a step between two open cells costs. They are given by their indices.
    #[inline(always)]
    pub(super) fn weight(&self, left: usize, reached: usize, step: Step) -> f64 {
        let cost = |index: usize| self.costs.map_or(1.0, |costs| costs.table[index]);
        let paid = match self.payer {
            Payer::Reached => cost(reached),
            Payer::Left => cost(left),
            Payer::Both => cost(left) + cost(reached),
        };
        paid * self.factors[usize::from(is_diagonal(step))]
    }

    /// What becomes of `value` in the cell at `index`; infinity where it is too late.
    #[inline(always)]
    pub(super) fn admit(&self, index: usize, value: f64) -> f64 {
        match self.timing {
            Timing::Free => value,
            Timing::Arriving(closing) => {
                let left = closing.at(index) - self.start_time();
                if value < left - rounding(left) {
                    value
                } else {
                    f64::INFINITY
                }
            }
            Timing::Leaving(closing) => value.max(-closing.at(index)),
        }
    }

    /// The steps that lead out of a cell. Between open cells, each can also be taken back.
    #[inline(always)]
    pub(super) fn steps_from(&self, cell: Cell) -> StepSet {
        let job = &self.job;
        let around = |plane: &Plane| plane.around(job.layout, cell);
        let open = around(job.open);
        if !job.diagonal {
            return StepSet(open & StepSet::STRAIGHT);
        }
        if job.cuts_corners {
            return StepSet(open);
        }
        let floor = if job.has_doors() {
            around(job.floor)
        } else {
            open
        };
        // Each diagonal lies between the straight step four places before it and the next one.
        let sides = floor & StepSet::STRAIGHT;
        let flanked = sides & (sides >> 1 | sides << 3);
        StepSet(open & (flanked << 4 | StepSet::STRAIGHT))
    }

    /// The cost from a route's start to each of its cells.
    pub fn costs_along(&self, cells: &[Cell]) -> Result<Vec<f64>> {
        let layout = self.job.layout;
        let mut costs = Vec::new();
        MemoryLimit::NONE.reserve(&mut costs, cells.len())?;
        let mut total = 0.0;
        costs.push(total);
        for ends in cells.windows(2) {
            let step = (ends[1].row - ends[0].row, ends[1].col - ends[0].col);
            total += self.weight(layout.index(ends[0]), layout.index(ends[1]), step);
            costs.push(total);
        }
        Ok(costs)
    }
}
