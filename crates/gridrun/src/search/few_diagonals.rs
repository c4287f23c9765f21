//! From the trail of a search in eight directions to a route that does not swerve.
//!
//! A diagonal is one move like any other, so most routes with the fewest moves wander. This walks
//! back from the goals along many of them at once, and keeps those with the fewest diagonals.

use super::Job;
use crate::Cell;
use crate::bits::{CellSet, Trail};
use crate::cell::{COMPASS, Step, is_diagonal};

/// The walks that are kept at each tick. Keeping all would cost far more than the search did.
const WIDTH: usize = 32;
/// The most starts that the estimate of a walk's diagonals looks at.
const MOST_STARTS: usize = 8;

/// The end of a route, from a cell to a goal.
#[derive(Clone, Copy)]
struct Walk {
    cell: Cell,
    /// The step back that led here.
    heading: Option<Step>,
    diagonals: u32,
    turns: u32,
    /// Where the rest of the walk is in the history.
    rest: Option<usize>,
}

/// The route of a search whose last stage, one a tick, holds a goal. `stage` is working memory.
pub fn route(job: Job<'_>, stage: &mut CellSet, trail: &Trail) -> Vec<Cell> {
    debug_assert!(job.dash == 1 && job.diagonal);
    let last_tick = trail.stage_count() - 1;
    stage.clear();
    stage.toggle(trail.stage(last_tick));
    let reached = job
        .goals
        .iter()
        .filter(|&&goal| stage.has(job.layout, goal));
    let mut walks: Vec<Walk> = reached.map(|&goal| Walk::at(goal)).collect();
    // Of each kept walk, its first cell and where its rest is.
    let mut history = Vec::new();
    let mut longer = Vec::new();
    for tick in (1..=last_tick).rev() {
        keep_the_best(job, &mut walks, tick);
        stage.toggle(trail.stage(tick));
        stage.toggle(trail.stage(tick - 1));
        for walk in walks.drain(..) {
            for step in COMPASS {
                let earlier = walk.cell.offset(step);
                if stage.has(job.layout, earlier) && job.clears_corners(walk.cell, step) {
                    longer.push(walk.extended(step, history.len()));
                }
            }
            history.push((walk.cell, walk.rest));
        }
        std::mem::swap(&mut walks, &mut longer);
    }
    let best = walks.iter().min_by_key(|walk| (walk.diagonals, walk.turns));
    let best = best.expect("every cell in the trail was reached from another");
    let first = Some((best.cell, best.rest));
    let links = std::iter::successors(first, |&(_, rest)| rest.map(|index| history[index]));
    links.map(|(cell, _)| cell).collect()
}

/// Whether a route of single steps has more diagonals than its ends and its length force on it.
pub fn may_be_too_many(route: &[Cell]) -> bool {
    let [first, .., last] = route else {
        return false;
    };
    let is_diagonal = |ends: &&[Cell]| ends[0].row != ends[1].row && ends[0].col != ends[1].col;
    let forced = first
        .manhattan(*last)
        .saturating_sub(route.len() as u64 - 1);
    route.windows(2).filter(is_diagonal).count() as u64 > forced
}

impl Walk {
    fn at(goal: Cell) -> Self {
        Self {
            cell: goal,
            heading: None,
            diagonals: 0,
            turns: 0,
            rest: None,
        }
    }

    /// One step longer. This walk's own place in the history is `index`.
    fn extended(self, step: Step, index: usize) -> Self {
        let is_turn = self.heading.is_some_and(|heading| heading != step);
        Self {
            cell: self.cell.offset(step),
            heading: Some(step),
            diagonals: self.diagonals + u32::from(is_diagonal(step)),
            turns: self.turns + u32::from(is_turn),
            rest: Some(index),
        }
    }
}

/// Leaves one walk for each cell, and of those the [`WIDTH`] most promising.
fn keep_the_best(job: Job<'_>, walks: &mut Vec<Walk>, moves_left: usize) {
    walks.sort_by_key(|walk| (walk.cell, walk.diagonals, walk.turns));
    walks.dedup_by_key(|walk| walk.cell);
    if walks.len() <= WIDTH {
        return;
    }
    let starts = if job.starts.len() <= MOST_STARTS {
        job.starts
    } else {
        &[]
    };
    // A straight step covers one row or column and a diagonal two, so some diagonals are forced.
    let forced_diagonals = |cell: Cell| {
        let distances = starts.iter().map(|start| start.manhattan(cell));
        distances
            .min()
            .unwrap_or(0)
            .saturating_sub(moves_left as u64)
    };
    walks.sort_by_key(|walk| {
        (
            u64::from(walk.diagonals) + forced_diagonals(walk.cell),
            walk.turns,
        )
    });
    walks.truncate(WIDTH);
}
