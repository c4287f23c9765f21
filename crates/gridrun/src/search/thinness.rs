/// Below this, a visit to a block costs more than its cells do one by one.
const CELLS_PER_VISIT: u64 = 4;
/// Every front is thin at first.
const FIRST_VERDICT: u64 = 128;

/// Notices when a search's front is thin, as in a maze.
#[derive(Default)]
pub struct Thinness {
    rounds: u64,
    visits: u64,
    /// There is no verdict before so many visits.
    patience: u64,
}

impl Thinness {
    /// For a search whose stand-in takes about as long to set up as so many visits do.
    pub fn with_patience(visits: usize) -> Self {
        Self {
            patience: visits as u64,
            ..Self::default()
        }
    }

    /// Counts a round. It asks ever more rarely for all the cells reached, as counting them is dear.
    pub fn is_thin(&mut self, visits: usize, cells: impl FnOnce() -> u64) -> bool {
        if visits == 0 {
            return false;
        }
        self.rounds += 1;
        self.visits += visits as u64;
        let is_due = self.rounds >= FIRST_VERDICT && self.rounds.is_power_of_two();
        is_due && self.visits >= self.patience && cells() < CELLS_PER_VISIT * self.visits
    }
}
