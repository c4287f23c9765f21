//! A table of costs that knows its least and its greatest.

use super::extremes::{Extremes, Range};
use crate::bits::Zeroed;
use crate::error::Result;
use crate::real::{LEAST_FILL_VALUE, is_value, may_be_value};
use crate::table;

/// The cells that are looked at together when a whole table is set.
pub const RUN: usize = 64;

#[derive(Clone)]
pub(crate) struct Costs {
    /// Row after row. A negative entry stands for the terrain that a wall hides.
    pub table: Zeroed<f64>,
    /// Of the costs that the table has now.
    pub(super) range: Range,
    /// Made at the first change to a single entry.
    extremes: Option<Extremes>,
}

impl Costs {
    fn new(table: Zeroed<f64>, range: Range) -> Self {
        Self {
            table,
            range,
            extremes: None,
        }
    }

    pub(super) fn of_ones(cells: usize) -> Result<Self> {
        Ok(Self::new(Zeroed::filled(cells, 1.0)?, Range::of(1.0)))
    }

    /// With the entries that are no costs still to be covered; and for each run, whether it may have any.
    pub(super) fn copy_of<T: Copy + Into<f64>>(costs: &[T]) -> Result<(Self, Vec<bool>)> {
        let mut table = Zeroed::new(costs.len())?;
        let mut runs_with_walls = Vec::new();
        // Plain comparisons in separate lanes, which the compiler turns into vector code.
        let mut least = [f64::INFINITY; RUN];
        let mut greatest = [0.0; RUN];
        for (entries, costs) in table.chunks_mut(RUN).zip(costs.chunks(RUN)) {
            let mut has_wall = false;
            for (lane, (entry, &cost)) in entries.iter_mut().zip(costs).enumerate() {
                let cost: f64 = cost.into();
                let may_be_cost = may_be_value(cost);
                *entry = cost;
                has_wall |= !may_be_cost;
                let (low, high) = if may_be_cost {
                    (cost, cost)
                } else {
                    (f64::INFINITY, 0.0)
                };
                least[lane] = if low < least[lane] { low } else { least[lane] };
                greatest[lane] = if high > greatest[lane] {
                    high
                } else {
                    greatest[lane]
                };
            }
            runs_with_walls.push(has_wall);
        }
        let mut range = Range {
            least: least.into_iter().fold(f64::INFINITY, f64::min),
            greatest: greatest.into_iter().fold(0.0, f64::max),
        };
        // Fill values are rare, so the loop above does not look for them.
        if range.greatest >= LEAST_FILL_VALUE {
            let others = table.iter_mut().filter(|entry| !is_value(**entry));
            others.for_each(|entry| *entry = -1.0);
            range = Range::of_entries(&table);
            runs_with_walls.fill(true);
        }
        Ok((Self::new(table, range), runs_with_walls))
    }

    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self::new(self.table.grown(self.table.len())?, self.range))
    }

    pub(super) fn framed(&self, cols: usize) -> Result<Self> {
        let table = table::framed(&self.table, cols, 1.0)?;
        Ok(Self::new(table, self.range.with(Range::of(1.0))))
    }

    /// The least and the greatest cost.
    pub fn range(&self) -> (f64, f64) {
        let Range { least, greatest } = self.range;
        (least.min(greatest), greatest)
    }

    pub(super) fn set(&mut self, index: usize, entry: f64) -> Result<()> {
        let extremes = match &mut self.extremes {
            Some(extremes) => extremes,
            none => none.insert(Extremes::new(&self.table)?),
        };
        self.table[index] = entry;
        self.range = extremes.update(&self.table, index);
        Ok(())
    }
}
