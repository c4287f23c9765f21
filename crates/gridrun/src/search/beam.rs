//! Direction for a search by ticks: a beam search finds some route, and its length then prunes
//! the whole search.

use super::Job;
use crate::Cell;
use crate::bits::{Front, SIDE};
use crate::fixtures::Links;

/// Blocks that a beam keeps in its front. It is cut back when it has twice as many.
const WIDTH: usize = 12;
/// A beam may visit this share of the map's blocks, and [`LEAST_PATIENCE`] more.
const PATIENCE_DIVISOR: usize = 4;
const LEAST_PATIENCE: usize = 2048;
/// Ticks from one pruning to the next. What is hopeless and lives a little longer does no harm.
pub const PRUNING_PERIOD: u64 = 4;

/// A lower bound on the moves left, from the rectangle that holds all goals.
#[derive(Clone, Copy)]
pub struct Heuristic<'a> {
    job: Job<'a>,
    top_left: Cell,
    bottom_right: Cell,
    /// The fewest moves that are left for one who is about to take a link.
    by_links: u64,
}

impl<'a> Heuristic<'a> {
    pub fn new(job: Job<'a>) -> Self {
        let (top_left, bottom_right) = job.corners_round_goals();
        Self {
            job,
            top_left,
            bottom_right,
            by_links: u64::MAX,
        }
    }

    pub fn with_links(self, links: Option<&Links>) -> Self {
        let links = links.into_iter().flat_map(Links::iter);
        let from_links = links.map(|link| 1 + self.moves_from(link.to));
        let by_links = from_links.min().unwrap_or(u64::MAX);
        Self { by_links, ..self }
    }

    /// The rows and the columns between the goals and a square of cells.
    #[inline]
    fn gaps(self, corner: Cell, side: i64) -> [u32; 2] {
        let gap = |first: i64, low: i64, high: i64| {
            let last = first + side - 1;
            (low - last).max(first - high).max(0) as u32
        };
        [
            gap(corner.row, self.top_left.row, self.bottom_right.row),
            gap(corner.col, self.top_left.col, self.bottom_right.col),
        ]
    }

    #[inline]
    fn moves_across(self, gaps: [u32; 2]) -> u64 {
        self.job.least_moves(gaps).min(self.by_links)
    }

    #[inline]
    fn gaps_from_block(self, block: usize) -> [u32; 2] {
        self.gaps(self.job.layout.corner(block), SIDE as i64)
    }

    #[inline]
    pub fn moves_from(self, cell: Cell) -> u64 {
        self.moves_across(self.gaps(cell, 1))
    }

    /// No route has fewer moves than this.
    pub fn least_moves(self) -> u64 {
        let moves_from = |&start: &Cell| self.moves_from(start);
        self.job.starts.iter().map(moves_from).min().unwrap_or(0)
    }

    /// Drops the blocks from which no route can end before tick `bound`.
    pub fn prune(self, tick: u64, bound: u64, front: &mut Front) {
        if tick.is_multiple_of(PRUNING_PERIOD) {
            front.retain(|block| tick + self.moves_across(self.gaps_from_block(block)) < bound);
        }
    }

    /// Lower is nearer. Among equals it favours the middle way, which leaves the most ways open.
    fn rank(self, block: usize) -> (u64, u64, usize) {
        let gaps = self.gaps_from_block(block);
        let [down, across] = gaps.map(u64::from);
        let off_middle = down.max(across) + down + across;
        (self.moves_across(gaps), off_middle, block)
    }
}

/// Narrows a front to the blocks nearest to the goals.
pub struct Beam<'a> {
    heuristic: Heuristic<'a>,
    pub visits: usize,
    /// After so many visits it ends, or if it has dropped nothing, goes on as a whole search.
    patience: usize,
    /// Whether it ends then in any case.
    must_end: bool,
    ranks: Vec<(u64, u64, usize)>,
    pub has_dropped: bool,
}

impl<'a> Beam<'a> {
    pub fn new(heuristic: Heuristic<'a>, must_end: bool) -> Self {
        let patience = match heuristic.least_moves() {
            // A start lies among the goals, so there is no direction to prefer.
            0 => 0,
            _ => heuristic.job.layout.blocks() / PATIENCE_DIVISOR + LEAST_PATIENCE,
        };
        Self {
            heuristic,
            visits: 0,
            patience,
            must_end,
            ranks: Vec::new(),
            has_dropped: false,
        }
    }

    pub fn narrow(&mut self, front: &mut Front) {
        self.visits += front.len().min(2 * WIDTH);
        if self.visits >= self.patience {
            self.has_dropped |= self.must_end;
            if self.has_dropped {
                front.clear();
            }
        } else if front.len() > 2 * WIDTH {
            let heuristic = self.heuristic;
            self.ranks.clear();
            self.ranks
                .extend(front.iter().map(|(block, _)| heuristic.rank(block)));
            let (_, &mut first_dropped, _) = self.ranks.select_nth_unstable(WIDTH);
            front.retain(|block| heuristic.rank(block) < first_dropped);
            self.has_dropped = true;
        }
    }
}
