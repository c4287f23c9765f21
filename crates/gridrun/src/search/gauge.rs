use crate::bits::Marks;

/// Below this, a visit to a block costs more than its cells do one by one.
const CELLS_PER_VISIT: u64 = 4;

/// Notices when a search's front is thin, as in a maze.
pub struct Gauge {
    rounds: u64,
    visits: u64,
}

impl Gauge {
    pub fn new() -> Self {
        Self {
            rounds: 0,
            visits: 0,
        }
    }

    /// Counts a round. Cells are counted ever more rarely, so that counting stays cheap.
    pub fn is_thin(&mut self, visits: usize, seen: &Marks) -> bool {
        if visits == 0 {
            return false;
        }
        self.rounds += 1;
        self.visits += visits as u64;
        self.rounds >= 128
            && self.rounds.is_power_of_two()
            && seen.count() < CELLS_PER_VISIT * self.visits
    }
}
