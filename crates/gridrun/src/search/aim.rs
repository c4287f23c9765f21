//! Direction for a search by ticks: a scout finds some route, and its length then prunes the rest.

use super::Job;
use crate::Cell;
use crate::bits::{Front, SIDE};

/// Blocks that the scout keeps in its front.
const BEAM: usize = 12;

/// A lower bound on the moves left, from the rectangle that holds all goals.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    job: Job<'a>,
    top_left: Cell,
    bottom_right: Cell,
}

impl<'a> Aim<'a> {
    pub fn new(job: Job<'a>) -> Self {
        let corner = |pick: fn(i64, i64) -> i64| {
            let corner = |a: Cell, b: &Cell| Cell::new(pick(a.row, b.row), pick(a.col, b.col));
            job.goals.iter().fold(job.goals[0], corner)
        };
        Self {
            job,
            top_left: corner(i64::min),
            bottom_right: corner(i64::max),
        }
    }

    /// The rows and the columns between the goals and a square of cells.
    #[inline]
    fn gaps(self, corner: Cell, side: i64) -> [u32; 2] {
        let gap = |start: i64, low: i64, high: i64| {
            (low - (start + side - 1)).max(start - high).max(0) as u32
        };
        [
            gap(corner.row, self.top_left.row, self.bottom_right.row),
            gap(corner.col, self.top_left.col, self.bottom_right.col),
        ]
    }

    #[inline]
    fn moves_across(self, gaps: [u32; 2]) -> u64 {
        let [down, across] = gaps.map(|gap| u64::from(gap.div_ceil(self.job.dash)));
        if self.job.diagonal {
            down.max(across)
        } else {
            down + across
        }
    }

    #[inline]
    fn gaps_from_block(self, block: usize) -> [u32; 2] {
        self.gaps(self.job.layout.corner(block), SIDE as i64)
    }

    /// No route has fewer moves than this.
    pub fn least_moves(self) -> u64 {
        self.job
            .starts
            .iter()
            .map(|&start| self.moves_across(self.gaps(start, 1)))
            .min()
            .unwrap_or(0)
    }

    /// Drops the blocks from which no route can end before tick `bound`.
    pub fn prune(self, tick: u64, bound: u64, front: &mut Front) {
        // Now and then is enough: what is spared goes at the next pruning.
        if tick.is_multiple_of(4) {
            front.retain(|block| tick + self.moves_across(self.gaps_from_block(block)) < bound);
        }
    }
}

/// Narrows a front to the blocks nearest to the goals.
pub struct Scout<'a> {
    aim: Aim<'a>,
    /// Visits left. After them a scout that has dropped nothing goes on as a whole search.
    patience: usize,
    ranks: Vec<(u64, u64, usize)>,
    pub has_dropped: bool,
}

impl<'a> Scout<'a> {
    pub fn new(aim: Aim<'a>) -> Self {
        let patience = if aim.least_moves() > 0 {
            aim.job.layout.blocks() / 4 + 2048
        } else {
            0
        };
        Self {
            aim,
            patience,
            ranks: Vec::new(),
            has_dropped: false,
        }
    }

    pub fn narrow(&mut self, front: &mut Front) {
        self.patience = self.patience.saturating_sub(front.len().min(2 * BEAM));
        if self.patience == 0 {
            if self.has_dropped {
                front.clear();
            }
        } else if front.len() > 2 * BEAM {
            self.ranks.clear();
            self.ranks
                .extend(front.iter().map(|(block, _)| Self::rank(self.aim, block)));
            let worst = *self.ranks.select_nth_unstable(BEAM).1;
            front.retain(|block| Self::rank(self.aim, block) < worst);
            self.has_dropped = true;
        }
    }

    /// Among equals, the middle way: it leaves the most ways open.
    fn rank(aim: Aim<'_>, block: usize) -> (u64, u64, usize) {
        let gaps = aim.gaps_from_block(block);
        let [down, across] = gaps.map(u64::from);
        (
            aim.moves_across(gaps),
            down.max(across) + down + across,
            block,
        )
    }
}
