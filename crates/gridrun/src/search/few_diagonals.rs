//! From the trail of a search in eight directions, or in layers, to a route that does not swerve.
//!
//! A diagonal is one move like any other, so most routes with the fewest moves wander. This walks
//! back from the goals along many of them at once, and keeps those with the fewest diagonals.

use super::Job;
use super::backtrack::{StageKey, stop_at_first_goal};
use crate::Cell;
use crate::bits::{CellSet, Plane, Quarter, Trail};
use crate::cell::{COMPASS, Offset, StepSet, count_diagonals, is_diagonal};
use crate::error::Result;
use crate::memory::{MemoryLimit, collect};

/// The walks that are kept at each tick. Keeping all would cost far more than the search did.
const WIDTH: usize = 32;
/// A dash is followed back through any open cell if it is no longer than this, and there is no hazard.
/// Else it keeps to the cells that the search passed at its tick, which are few and dry.
const SHORT_DASH: u32 = 16;
/// The most starts that the estimate of a walk's diagonals looks at.
const MOST_STARTS: usize = 8;

/// The end of a route, from a cell to a goal.
#[derive(Clone, Copy)]
struct Walk {
    cell: Cell,
    /// The doors that were counted on the way to the cell.
    doors: u32,
    /// The step back that led here, as an index into [`COMPASS`].
    heading: Option<u8>,
    diagonals: u32,
    turns: u32,
    /// Where the rest of the walk is in the history.
    rest: Option<u32>,
}

/// What one tick's move is followed back over.
#[derive(Clone, Copy)]
struct Ground<'a> {
    /// The cells that a dash may have crossed.
    passable: &'a Plane,
    /// The cells that had flooded when it ended.
    wet: Option<&'a Plane>,
    /// For each number of doors, the cells of the tick before.
    layers: &'a [CellSet],
}

/// The route of a search whose last tick holds a goal. It needs a set in `layers` for each number
/// of doors; those and `passed` are working memory. `wet` has the cells that had flooded by the last
/// tick, if the trail tells when.
pub fn route(
    job: Job<'_>,
    goals: &CellSet,
    passed: &mut CellSet,
    mut wet: Option<&mut CellSet>,
    layers: &mut [CellSet],
    trail: &Trail,
) -> Result<Vec<Cell>> {
    let latest_first = || StageKey::stages(trail).rev();
    let mut floods = latest_first().filter(|(key, _)| key.is_flood());
    let mut stages = latest_first().filter(|(key, _)| !key.is_flood()).peekable();
    let last_tick = stages.peek().map_or(0, |(key, _)| key.round);
    let mut take_stages = |tick: u64, taken: &mut Vec<_>| {
        taken.clear();
        while let Some((key, cells)) = stages.next_if(|(key, _)| key.round == tick) {
            taken.push((key.doors, cells));
        }
    };
    let mut present = Vec::new();
    take_stages(last_tick, &mut present);
    layers.iter_mut().for_each(CellSet::clear);
    toggle(layers, &present);
    let mut walks = ends(job, goals, layers)?;
    // Of each kept walk, its first cell and where its rest is.
    let mut history = Vec::new();
    let mut longer = Vec::new();
    let lists_passed = job.dash > SHORT_DASH || (job.dash > 1 && job.has_hazard());
    for tick in (1..=last_tick).rev() {
        keep_the_best(job, &mut walks, tick);
        if lists_passed {
            passed.clear();
            for (_, cells) in &present {
                passed.add_quarters(cells);
            }
        }
        toggle(layers, &present);
        take_stages(tick - 1, &mut present);
        toggle(layers, &present);
        let passable: &Plane = if lists_passed { passed } else { job.open };
        let ground = Ground {
            passable,
            wet: wet.as_ref().map(|wet| &***wet),
            layers,
        };
        for walk in walks.drain(..) {
            for heading in walk.headings(job, ground) {
                let moved = walk.turned(heading as u8, history.len() as u32);
                moved.go_back(job, COMPASS[heading], ground, &mut longer)?;
            }
            MemoryLimit::NONE
                .for_numbered::<(Cell, Option<u32>)>()
                .push(&mut history, (walk.cell, walk.rest))?;
        }
        std::mem::swap(&mut walks, &mut longer);
        if let Some(wet) = &mut wet
            && let Some((_, cells)) = floods.next()
        {
            wet.toggle(cells);
        }
    }
    let best = walks.iter().min_by_key(|walk| (walk.diagonals, walk.turns));
    let best = best.expect("every cell in the trail was reached from another");
    let first = Some((best.cell, best.rest));
    let links = std::iter::successors(first, |&(_, rest)| {
        rest.map(|index| history[index as usize])
    });
    let mut route = collect(links.map(|(cell, _)| cell))?;
    stop_at_first_goal(&mut route, |cell| goals.has(job.layout, cell));
    Ok(route)
}

fn toggle(layers: &mut [CellSet], stages: &[(usize, &[Quarter])]) {
    for &(doors, cells) in stages {
        layers[doors].toggle(cells);
    }
}

/// A walk from each goal that the layers hold.
fn ends(job: Job<'_>, goals: &CellSet, layers: &[CellSet]) -> Result<Vec<Walk>> {
    let mut walks = Vec::new();
    for (doors, layer) in layers.iter().enumerate() {
        for (block, lanes) in layer.occupied() {
            MemoryLimit::NONE.reserve(&mut walks, Quarter::PER_BLOCK * Quarter::CELLS)?;
            let reached = goals.among(block, lanes);
            job.layout.for_each_cell(block, &reached, |goal| {
                walks.push(Walk::at(goal, doors as u32))
            });
        }
    }
    Ok(walks)
}

/// Whether a route of single steps has more diagonals than its ends and its length force on it.
pub fn may_be_too_many(route: &[Cell]) -> bool {
    let [first, .., last] = route else {
        return false;
    };
    let forced = first
        .manhattan(*last)
        .saturating_sub(route.len() as u64 - 1);
    count_diagonals(route) as u64 > forced
}

impl Walk {
    fn at(goal: Cell, doors: u32) -> Self {
        Self {
            cell: goal,
            doors,
            heading: None,
            diagonals: 0,
            turns: 0,
            rest: None,
        }
    }

    /// 1 if the cell is a door that counts.
    #[inline(always)]
    fn door_here(self, job: Job<'_>, layers: &[CellSet]) -> u32 {
        u32::from(layers.len() > 1 && job.is_door(self.cell))
    }

    /// Those along which a move may have come. Most are ruled out for a single step.
    #[inline(always)]
    fn headings(self, job: Job<'_>, ground: Ground<'_>) -> StepSet {
        let all = if job.diagonal {
            u8::MAX
        } else {
            StepSet::STRAIGHT
        };
        let doors_before = self.doors.checked_sub(self.door_here(job, ground.layers));
        match doors_before {
            _ if job.dash > 1 => StepSet(all),
            Some(doors) => {
                StepSet(all & ground.layers[doors as usize].around(job.layout, self.cell))
            }
            None => StepSet(0),
        }
    }

    /// About to make one more move back. This walk's own place in the history is `index`.
    fn turned(self, heading: u8, index: u32) -> Self {
        let is_turn = self.heading.is_some_and(|own| own != heading);
        Self {
            heading: Some(heading),
            turns: self.turns + u32::from(is_turn),
            rest: Some(index),
            ..self
        }
    }

    /// Adds to `longer` a walk from each cell along `step` at which the move may have begun.
    #[inline]
    fn go_back(
        mut self,
        job: Job<'_>,
        step: Offset,
        ground: Ground<'_>,
        longer: &mut Vec<Self>,
    ) -> Result<()> {
        let Ground {
            passable,
            wet,
            layers,
        } = ground;
        for _ in 0..job.dash {
            let door = self.door_here(job, layers);
            if self.doors < door || !job.clears_corners(self.cell, step, wet) {
                break;
            }
            self.cell = self.cell.offset(step);
            self.doors -= door;
            self.diagonals += u32::from(is_diagonal(step));
            if layers[self.doors as usize].has(job.layout, self.cell) {
                MemoryLimit::NONE.push(longer, self)?;
            }
            if !passable.has(job.layout, self.cell) {
                break;
            }
        }
        Ok(())
    }
}

/// Leaves one walk for each cell and number of doors, and of those the [`WIDTH`] most promising.
fn keep_the_best(job: Job<'_>, walks: &mut Vec<Walk>, moves_left: u64) {
    walks.sort_by_key(|walk| (job.layout.index(walk.cell), walk.doors));
    walks.dedup_by(|later, kept| {
        let is_same = (later.cell, later.doors) == (kept.cell, kept.doors);
        if is_same && (later.diagonals, later.turns) < (kept.diagonals, kept.turns) {
            *kept = *later;
        }
        is_same
    });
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
            .saturating_sub(moves_left.saturating_mul(job.dash.into()))
    };
    let promise = |walk: &Walk| {
        let diagonals = u64::from(walk.diagonals) + forced_diagonals(walk.cell);
        (diagonals, walk.turns, walk.cell, walk.doors)
    };
    walks.select_nth_unstable_by_key(WIDTH, promise);
    walks.truncate(WIDTH);
}
