//! From a [`Trail`] to a route, by walking back from the goal. Both walks keep their direction
//! for as long as they can, so that routes look straight.

use super::Job;
use crate::Cell;
use crate::bits::{Marks, Trail};
use crate::cell::{STRAIGHT, Step};

const DOOR_BITS: u32 = 8;

/// The label of a stage of the detour search.
pub fn detour_label(cost: u64, doors: usize) -> u64 {
    cost << DOOR_BITS | doors as u64
}

/// The route of a detour search that ended at `cost`. It needs a plane for each number of doors.
pub fn detour(job: Job<'_>, mut cost: u64, planes: &mut [Marks], trail: &Trail) -> Vec<Cell> {
    let doors_of = |label: u64| (label % (1 << DOOR_BITS)) as usize;
    planes.iter_mut().for_each(Marks::clear);
    trail
        .stages()
        .for_each(|(label, words)| planes[doors_of(label)].toggle(words));
    let mut stages = trail.stages().rev().peekable();
    let goal = job.goals[0];
    let mut cells = Vec::with_capacity(cost as usize + 1);
    let (mut cell, mut heading, mut doors) = (goal, STRAIGHT[0], planes.len() - 1);
    while cost > cell.manhattan(goal) {
        cells.push(cell);
        doors -= usize::from(planes.len() > 1 && job.is_door(cell));
        // The planes hold the cells of this cost or less. A neighbour among them that is farther
        // from the goal is one move earlier; if there is none, one of the cost before is.
        let find = |planes: &[Marks], farther: bool| {
            std::iter::once(heading).chain(STRAIGHT).find(|&step| {
                let earlier = cell.offset(step);
                planes[..=doors]
                    .iter()
                    .any(|plane| plane.has(job.layout, earlier))
                    && (earlier.manhattan(goal) > cell.manhattan(goal)) == farther
            })
        };
        heading = find(planes, true).unwrap_or_else(|| {
            cost -= 2;
            while let Some((label, words)) = stages.next_if(|stage| stage.0 >> DOOR_BITS > cost) {
                planes[doors_of(label)].toggle(words);
            }
            find(planes, false).expect("every cell in the trail was reached from another")
        });
        cell = cell.offset(heading);
    }
    cells.push(cell);
    cells.reverse();
    cells
}

/// The route of a race whose last stage, one a tick, holds `goal`.
pub fn race(job: Job<'_>, goal: Cell, planes: [&mut Marks; 2], trail: &Trail) -> Vec<Cell> {
    let [mut now, mut before] = planes;
    now.clear();
    before.clear();
    let last = trail.stage_count() - 1;
    now.toggle(trail.stage(last).1);
    let (mut cells, mut heading) = (vec![goal], job.steps()[0]);
    for tick in (1..=last).rev() {
        before.toggle(trail.stage(tick - 1).1);
        let end = cells[last - tick];
        // A move passes only through cells that are new at its tick, which are therefore dry.
        let origin = |step: Step| {
            let mut cell = end;
            for _ in 0..job.dash {
                if !now.has(job.layout, cell) || !job.clears_corners(cell, step) {
                    break;
                }
                cell = cell.offset(step);
                if before.has(job.layout, cell) {
                    return Some((cell, step));
                }
            }
            None
        };
        let found = std::iter::once(&heading)
            .chain(job.steps())
            .find_map(|&step| origin(step));
        let (cell, step) = found.expect("every cell in the trail was reached from another");
        heading = step;
        cells.push(cell);
        now.toggle(trail.stage(tick).1);
        std::mem::swap(&mut now, &mut before);
    }
    cells.reverse();
    cells
}
