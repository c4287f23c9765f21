use std::f64::consts::SQRT_2;

use gridrun::{Charge, Deadlines, Minimize, NoData, Query};

/// The rules that only a least cost has. An empty table is one that was not given.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct CostRules {
    pub costs: Vec<f64>,
    /// NaN and infinity are never, and a negative one has passed.
    pub deadlines: Vec<f64>,
    /// For the first goals. The rest have none.
    pub prices: Vec<f64>,
    pub diagonal: f64,
    pub cell_size: f64,
    pub charge: Charge,
}

impl Default for CostRules {
    fn default() -> Self {
        Self {
            costs: Vec::new(),
            deadlines: Vec::new(),
            prices: Vec::new(),
            diagonal: SQRT_2,
            cell_size: 1.0,
            charge: Charge::Entered,
        }
    }
}

impl CostRules {
    /// Adds all but the prices, which come with the goals.
    pub(super) fn add_to(&self, query: Query, rows: usize, cols: usize) -> Query {
        let query = query
            .minimize(Minimize::Cost)
            .diagonal(self.diagonal)
            .cell_size(self.cell_size)
            .charge(self.charge);
        if self.deadlines.is_empty() {
            return query;
        }
        let table = Deadlines::with_nodata(rows, cols, &self.deadlines, NoData::Nothing);
        query.deadlines(table.expect("a deadline for each cell"))
    }
}

/// Whether a table's entry is a cost, and not a wall.
pub fn is_value(entry: f64) -> bool {
    entry.is_finite() && entry >= 0.0
}
