//! From a [`Trail`] to a route in four directions, by walking back from the goal. Both walks keep
//! their heading for as long as they can, so that routes look straight.

use super::Job;
use crate::Cell;
use crate::bits::{CellSet, Quarter, Trail};
use crate::cell::{Offset, STRAIGHT};
use crate::error::Result;
use crate::memory::MemoryLimit;

const REACHED: &str = "every cell in the trail was reached from another";

/// What a stage is known by in the trail.
#[derive(Clone, Copy)]
pub struct StageKey {
    /// Its tick, or in Hadlock's search its estimate.
    pub round: u64,
    pub doors: usize,
}

impl StageKey {
    const DOOR_BITS: u32 = 16;
    /// In place of the doors, where a stage holds flooded cells.
    const FLOOD: usize = (1 << Self::DOOR_BITS) - 1;

    pub fn new(round: u64, doors: usize) -> Self {
        debug_assert!(doors < 1 << Self::DOOR_BITS);
        Self { round, doors }
    }

    pub fn of_flood(tick: u64) -> Self {
        Self::new(tick, Self::FLOOD)
    }

    pub fn is_flood(self) -> bool {
        self.doors == Self::FLOOD
    }

    pub fn packed(self) -> u64 {
        self.round << Self::DOOR_BITS | self.doors as u64
    }

    /// Each stage of a trail with such keys.
    pub fn stages(trail: &Trail) -> impl DoubleEndedIterator<Item = (Self, &[Quarter])> {
        trail.stages().map(|(key, cells)| {
            let doors = key % (1 << Self::DOOR_BITS);
            (Self::new(key >> Self::DOOR_BITS, doors as usize), cells)
        })
    }
}

/// The route of Hadlock's search, which took `moves`. It needs a set for each number of doors.
pub fn hadlock(job: Job<'_>, moves: u64, sets: &mut [CellSet], trail: &Trail) -> Result<Vec<Cell>> {
    sets.iter_mut().for_each(CellSet::clear);
    for (stage, cells) in StageKey::stages(trail) {
        sets[stage.doors].toggle(cells);
    }
    let mut latest_stages = StageKey::stages(trail).rev().peekable();
    let goal = job.listed_goals[0];
    let mut route = room_for_route(moves)?;
    let mut cell = goal;
    let mut heading = STRAIGHT[0];
    let mut estimate = moves;
    let mut doors = sets.len() - 1;
    while estimate > cell.manhattan(goal) {
        route.push(cell);
        if sets.len() > 1 && job.is_door(cell) {
            doors -= 1;
        }
        // The sets hold the cells of this estimate or less. A neighbour among them that is farther
        // from the goal is one move earlier; if there is none, one of the estimate before is.
        let step_back = |sets: &[CellSet], is_farther: bool| {
            heading_first(heading).find(|&step| {
                let earlier = cell.offset(step);
                let is_reached = sets[..=doors]
                    .iter()
                    .any(|set| set.has(job.layout, earlier));
                is_reached && (earlier.manhattan(goal) > cell.manhattan(goal)) == is_farther
            })
        };
        heading = step_back(sets, true).unwrap_or_else(|| {
            estimate -= 2;
            while let Some((stage, cells)) =
                latest_stages.next_if(|(stage, _)| stage.round > estimate)
            {
                sets[stage.doors].toggle(cells);
            }
            step_back(sets, false).expect(REACHED)
        });
        cell = cell.offset(heading);
    }
    route.push(cell);
    route.reverse();
    Ok(route)
}

/// The route of a breadth-first search whose last stage, one a tick, holds `goal`.
pub fn bfs(
    job: Job<'_>,
    goal: Cell,
    goals: &CellSet,
    sets: [&mut CellSet; 2],
    trail: &Trail,
) -> Result<Vec<Cell>> {
    let [mut now, mut before] = sets;
    now.clear();
    before.clear();
    let last_tick = trail.stage_count() - 1;
    now.toggle(trail.stage(last_tick));
    let mut route = room_for_route(last_tick as u64)?;
    route.push(goal);
    let mut heading = STRAIGHT[0];
    for tick in (1..=last_tick).rev() {
        before.toggle(trail.stage(tick - 1));
        let end = route[last_tick - tick];
        let move_back = |step: Offset| Some((origin(job, end, step, now, before)?, step));
        let (cell, step) = heading_first(heading).find_map(move_back).expect(REACHED);
        heading = step;
        route.push(cell);
        now.toggle(trail.stage(tick));
        std::mem::swap(&mut now, &mut before);
    }
    route.reverse();
    stop_at_first_goal(&mut route, |cell| goals.has(job.layout, cell));
    Ok(route)
}

/// An empty list that holds a route of so many moves without growing.
pub fn room_for_route(moves: u64) -> Result<Vec<Cell>> {
    let mut route = Vec::new();
    MemoryLimit::NONE.reserve(&mut route, moves as usize + 1)?;
    Ok(route)
}

/// The last dash may have passed over another goal, and then ends there.
pub fn stop_at_first_goal(route: &mut [Cell], mut is_goal: impl FnMut(Cell) -> bool) {
    if let [.., from, end] = route {
        let first_goal = from.line_to(*end).find(|&cell| is_goal(cell));
        *end = first_goal.unwrap_or(*end);
    }
}

/// Where a move that ends on `end` began, looking back along `step`. It passes only through cells
/// that are new at its tick, which are therefore dry.
fn origin(job: Job<'_>, end: Cell, step: Offset, now: &CellSet, before: &CellSet) -> Option<Cell> {
    let mut cell = end;
    for _ in 0..job.dash {
        if !now.has(job.layout, cell) {
            break;
        }
        cell = cell.offset(step);
        if before.has(job.layout, cell) {
            return Some(cell);
        }
    }
    None
}

/// The four steps, with `heading` tried first.
pub fn heading_first(heading: Offset) -> impl Iterator<Item = Offset> {
    std::iter::once(heading).chain(STRAIGHT)
}
