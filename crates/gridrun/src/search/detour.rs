//! Walking to one goal, in order of detour (Hadlock's algorithm) and a block at a time.
//!
//! A cell's *cost* is its moves plus its Manhattan distance to the goal. Steps towards the goal
//! keep the cost and steps away add 2, so all cells of one cost are a fill, which bits do well.
//!
//! The same search runs a hazard that is level with the runner, as a party that goes first at each
//! cost; or a door budget, as one party for each number of doors entered.

use std::cmp::Reverse;

use super::gauge::Gauge;
use super::{Ending, Found, Job, unwind};
use crate::Cell;
use crate::bits::{Block, Dir, Front, Lanes, Lent, Marks, SIDE, Scratch, Trail, each_dir};
use crate::error::Result;
use crate::machine::{Simd, dispatch};

/// Each door of the budget takes a plane, and a write to it for each block visited.
const LARGEST_BUDGET: u32 = 32;

/// A party's fronts: for even costs, for odd costs, and for the present cost plus 2.
type Party = [Front; 3];
const LATER: usize = 2;

pub fn has_room(scratch: &Scratch, job: Job<'_>, budget: u32) -> bool {
    let bytes_per_block = (budget as usize + 1) * (size_of::<Lanes>() + 3 * size_of::<u32>());
    budget <= LARGEST_BUDGET
        && scratch
            .limit
            .admit(job.layout.blocks(), bytes_per_block)
            .is_ok()
}

/// A `budget` of 0 means that doors are not counted. One above 0 rules out a hazard.
pub fn search(scratch: &mut Scratch, job: Job<'_>, budget: usize, trace: bool) -> Result<Ending> {
    let (backend, goal) = (scratch.backend, job.goals[0]);
    let first_runner = usize::from(!job.sources.is_empty());
    let Lent {
        marks,
        fronts,
        trail,
    } = scratch.lend(job.layout, budget + 1, 3 * (first_runner + budget + 1))?;
    let parties: &mut [Party] = fronts.as_chunks_mut().0;
    let (mut sources, mut starts) = (Seeds::new(job.sources, goal), Seeds::new(job.starts, goal));
    let mut gauge = Gauge::new();
    // A dive finds an open way at once. A route is straighter if picked from a whole fill.
    let mut dive = if trace {
        0
    } else {
        starts.next_cost() as usize / 2 + 16
    };
    let mut cost = starts.next_cost().min(sources.next_cost());
    loop {
        let now = (cost % 2) as usize;
        sources.release(job, cost, &mut parties[0][now]);
        starts.release(job, cost, &mut parties[first_runner][now]);
        let mut visits = 0;
        for index in 0..parties.len() {
            let [party, later_parties @ ..] = &mut parties[index..] else {
                break;
            };
            if party[now].is_empty() {
                continue;
            }
            let is_runner = index >= first_runner;
            let doors = index.saturating_sub(first_runner);
            if trace && is_runner {
                trail.begin_stage(unwind::detour_label(cost, doors))?;
            }
            let mut sweep = Sweep {
                job: if budget > 0 {
                    job.with_doors_shut()
                } else {
                    job
                },
                is_runner,
                now,
                party,
                beyond_doors: later_parties
                    .first_mut()
                    .filter(|_| budget > 0)
                    .map(|party| (party, job)),
                seen: &mut marks[doors..],
                trail: (trace && is_runner).then_some(&mut *trail),
                dive: if is_runner {
                    std::mem::take(&mut dive)
                } else {
                    0
                },
                visits: 0,
            };
            if dispatch!(backend, simd => sweep.reaches_goal(simd))? {
                let cells = if trace {
                    unwind::detour(job, cost, marks, trail)
                } else {
                    Vec::new()
                };
                return Ok(Ending::Answer(Some(Found { moves: cost, cells })));
            }
            visits += sweep.visits;
        }
        parties
            .iter_mut()
            .filter(|party| !party[LATER].is_empty())
            .for_each(|party| party.swap(now, LATER));
        if budget == 0 && gauge.is_thin(visits, &marks[0]) {
            return Ok(Ending::TooThin);
        }
        let is_idle = |parties: &[Party]| parties.iter().flatten().all(Front::is_empty);
        if starts.0.is_empty() && is_idle(&parties[first_runner..]) {
            return Ok(Ending::Answer(None));
        }
        cost = if is_idle(parties) {
            starts.next_cost().min(sources.next_cost())
        } else {
            cost + 1
        };
    }
}

/// Cells that join the search when it comes to their cost, the costliest first.
struct Seeds(Vec<(u64, Cell)>);

impl Seeds {
    fn new(cells: &[Cell], goal: Cell) -> Self {
        let mut seeds: Vec<_> = cells
            .iter()
            .map(|&cell| (cell.manhattan(goal), cell))
            .collect();
        seeds.sort_by_key(|seed| Reverse(seed.0));
        Self(seeds)
    }

    fn next_cost(&self) -> u64 {
        self.0.last().map_or(u64::MAX, |seed| seed.0)
    }

    fn release(&mut self, job: Job<'_>, cost: u64, front: &mut Front) {
        while let Some((_, cell)) = self.0.pop_if(|seed| seed.0 == cost) {
            front.add_cell(job.layout, cell);
        }
    }
}

/// One party's fill at one cost.
struct Sweep<'a> {
    job: Job<'a>,
    is_runner: bool,
    now: usize,
    party: &'a mut Party,
    /// The party that has entered one more door, and the job in which doors are open.
    beyond_doors: Option<(&'a mut Party, Job<'a>)>,
    /// This party's plane, then those of the parties that it makes redundant.
    seen: &'a mut [Marks],
    trail: Option<&'a mut Trail>,
    /// How many visits go depth first.
    dive: usize,
    visits: usize,
}

impl Sweep<'_> {
    #[inline(always)]
    fn reaches_goal<S: Simd>(&mut self, simd: S) -> Result<bool> {
        let Job {
            layout,
            open,
            goals,
            ..
        } = self.job;
        let (goal_block, goal) = layout.single(goals[0]);
        let goal = Block::load(simd, &goal);
        while let Some((block, seeds)) = self.party[self.now].pop(simd, self.visits < self.dive) {
            let mut taken = self.seen[0].load(simd, block);
            if block == goal_block && !self.is_runner {
                taken = taken | goal;
            }
            let seeds = seeds - taken;
            if !seeds.any() {
                continue;
            }
            self.visits += 1;
            let corner = layout.corner(block);
            let bearing = Bearing {
                row: goals[0].row - corner.row,
                col: goals[0].col - corner.col,
            };
            let free = open.load(simd, block) - taken;
            let cells = bearing.fill(seeds, free);
            for seen in &mut *self.seen {
                seen.add(block, cells);
            }
            if let Some(trail) = &mut self.trail {
                trail.record(block, &cells.lanes())?;
            }
            if block == goal_block && (cells & goal).any() {
                return Ok(true);
            }
            self.party[LATER].add(block, cells.neighbours() & (free - cells));
            each_dir!(dir => {
                let beside = layout.beside(block, dir);
                let entered = cells.spill(dir) & (open.load(simd, beside) - self.seen[0].load(simd, beside));
                if entered.any() {
                    self.party[if bearing.lies_beyond(dir) { self.now } else { LATER }].add(beside, entered);
                }
            });
            self.enter_doors(block, cells, bearing);
            if self.visits < self.dive && bearing.row.abs() > bearing.col.abs() {
                let dir = if bearing.row < 0 { Dir::Up } else { Dir::Down };
                self.party[self.now].raise(layout.beside(block, dir));
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn enter_doors<S: Simd>(&mut self, block: usize, cells: Block<S>, bearing: Bearing) {
        let Some((
            party,
            Job {
                layout,
                floor,
                open,
                ..
            },
        )) = &mut self.beyond_doors
        else {
            return;
        };
        let (simd, seen) = (cells.simd(), &self.seen[1]);
        let mut onward = Block::rows(simd, 0);
        each_dir!(dir => {
            onward = onward | (cells.step(dir) & bearing.entered_onward(simd, dir));
            let beside = layout.beside(block, dir);
            let doors = open.load(simd, beside) - floor.load(simd, beside) - seen.load(simd, beside);
            party[if bearing.lies_beyond(dir) { self.now } else { LATER }].add(beside, cells.spill(dir) & doors);
        });
        let doors = open.load(simd, block) - floor.load(simd, block) - seen.load(simd, block);
        party[self.now].add(block, onward & doors);
        party[LATER].add(block, (cells.neighbours() - onward) & doors);
    }
}

/// The goal as seen from a block's top left cell.
#[derive(Clone, Copy)]
struct Bearing {
    row: i64,
    col: i64,
}

impl Bearing {
    #[inline(always)]
    fn lies_beyond(self, dir: Dir) -> bool {
        match dir {
            Dir::Up => self.row < 0,
            Dir::Down => self.row >= SIDE as i64,
            Dir::Left => self.col < 0,
            Dir::Right => self.col >= SIDE as i64,
        }
    }

    /// The cells where a step in `dir` ends nearer to the goal than it began.
    #[inline(always)]
    fn entered_onward<S: Simd>(self, simd: S, dir: Dir) -> Block<S> {
        match dir {
            Dir::Up => !Block::rows_through(simd, self.row - 1),
            Dir::Down => Block::rows_through(simd, self.row),
            Dir::Left => !Block::cols_through(simd, self.col - 1),
            Dir::Right => Block::cols_through(simd, self.col),
        }
    }

    /// All that `seeds` reach through `free` by steps towards the goal.
    #[inline(always)]
    fn fill<S: Simd>(self, seeds: Block<S>, free: Block<S>) -> Block<S> {
        let mut cells = seeds;
        each_dir!(vertical in Up Down => {
            each_dir!(horizontal in Left Right => {
                if self.lies_beyond(vertical) && self.lies_beyond(horizontal) {
                    loop {
                        cells = cells.run(horizontal, free).run(vertical, free);
                        if !(cells.step(horizontal) & (free - cells)).any() {
                            return cells;
                        }
                    }
                }
            });
        });
        // The block is in line with the goal, so "towards" differs from cell to cell.
        loop {
            let before = cells;
            each_dir!(dir => { cells = cells.run(dir, free & self.entered_onward(seeds.simd(), dir)) });
            if !(cells - before).any() {
                return cells;
            }
        }
    }
}
