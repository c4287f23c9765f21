use crate::bits::CellSet;

/// Below this, a visit to a block costs more than its cells do one by one.
const CELLS_PER_VISIT: u64 = 4;
/// Every front is thin at first.
const FIRST_VERDICT: u64 = 128;

/// Notices when a search's front is thin, as in a maze.
#[derive(Default)]
pub struct Thinness {
    rounds: u64,
    visits: u64,
}

impl Thinness {
    /// Counts a round. Cells are counted ever more rarely, so that counting stays cheap.
    pub fn is_thin(&mut self, visits: usize, seen: &CellSet) -> bool {
        if visits == 0 {
            return false;
        }
        self.rounds += 1;
        self.visits += visits as u64;
        let is_due = self.rounds >= FIRST_VERDICT && self.rounds.is_power_of_two();
        is_due && seen.count() < CELLS_PER_VISIT * self.visits
    }
}
