use super::Network;
use crate::Cell;

/// Where a search may end: it estimates what is left to pay, and keeps the best arrival.
pub struct Goals {
    /// In reading order, each with its price.
    priced: Vec<(Cell, f64)>,
    top_left: Cell,
    bottom_right: Cell,
    /// The least that the longer and the shorter side of the way cost, for each cell.
    rates: [f64; 2],
    least_price: f64,
    /// Nothing whose value plus estimate is this much or more is worth following.
    pub bound: f64,
    /// The best goal so far, and its value.
    pub best: Option<(Cell, f64)>,
}

impl Goals {
    /// For a field: no goal, and no value above `most`.
    pub fn none(most: f64) -> Self {
        Self {
            priced: Vec::new(),
            top_left: Cell::default(),
            bottom_right: Cell::default(),
            rates: [0.0; 2],
            least_price: 0.0,
            bound: most.next_up(),
            best: None,
        }
    }

    pub fn of(network: &Network<'_>) -> Self {
        let (job, query) = (network.job, network.query);
        let goals = job.goals.iter().enumerate();
        let mut priced: Vec<_> = goals
            .map(|(index, &goal)| (goal, query.price(index)))
            .collect();
        priced.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        priced.dedup_by_key(|(goal, _)| *goal);
        let (top_left, bottom_right) = Cell::corners_round(job.goals);
        let (least_step, _) = network.step_range();
        let diagonal = if job.diagonal {
            query.tariff.diagonal.0
        } else {
            2.0
        };
        Self {
            least_price: priced
                .iter()
                .map(|&(_, price)| price)
                .fold(f64::INFINITY, f64::min),
            priced,
            top_left,
            bottom_right,
            rates: [least_step, least_step * (diagonal - 1.0)],
            bound: f64::INFINITY,
            best: None,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.priced.iter().map(|&(goal, _)| goal)
    }

    /// A lower bound on what is left to pay from `cell`. No step lowers it by more than it costs.
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> f64 {
        if self.priced.is_empty() {
            return 0.0;
        }
        let gap = |own: i64, low: i64, high: i64| (low - own).max(own - high).max(0);
        let down = gap(cell.row, self.top_left.row, self.bottom_right.row);
        let across = gap(cell.col, self.top_left.col, self.bottom_right.col);
        let (longer, shorter) = (down.max(across) as f64, down.min(across) as f64);
        longer * self.rates[0] + shorter * self.rates[1] + self.least_price
    }

    /// Takes note of a cell's value, in case it is a goal. True if it is the best one so far.
    #[inline]
    pub fn arrive(&mut self, cell: Cell, value: f64) -> bool {
        let Ok(place) = self.priced.binary_search_by_key(&cell, |&(goal, _)| goal) else {
            return false;
        };
        let total = value + self.priced[place].1;
        let is_best = total < self.bound;
        if is_best {
            self.bound = total;
            self.best = Some((cell, value));
        }
        is_best
    }

    /// Ends a route at the first goal that is as good as its last, as steps may cost nothing.
    pub fn cut_short(&self, route: &mut Vec<Cell>) {
        let price_at = |cell: &Cell| {
            let place = self.priced.binary_search_by_key(cell, |&(goal, _)| goal);
            place.map_or(f64::INFINITY, |place| self.priced[place].1)
        };
        let last_price = route.last().map_or(0.0, price_at);
        if let Some(first) = route.iter().position(|cell| price_at(cell) <= last_price) {
            route.truncate(first + 1);
        }
    }
}
