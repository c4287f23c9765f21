//! Links and barriers in a breadth-first search.
//!
//! The wave moves all cells but the few that a barrier concerns. Those, and the ends of links, go one
//! by one within the same tick, so the search stays one of ticks.

use super::backtrack::room_for_route;
use super::claim::Gait;
use super::job::Job;
use super::wave::Wave;
use crate::Cell;
use crate::bits::{CellSet, Plane, Trail};
use crate::cell::{COMPASS, STRAIGHT, opposite};
use crate::error::Result;
use crate::fixtures::{Fences, Links};

#[derive(Clone, Copy, Default)]
pub struct Detours<'a> {
    pub links: Option<&'a Links>,
    pub fences: Option<Fences<'a>>,
}

impl Detours<'_> {
    pub fn are_none(self) -> bool {
        self.links.is_none() && self.fences.is_none()
    }

    /// One of the job's moves, or a link.
    #[inline]
    pub fn advance(self, wave: &mut Wave<'_>, job: Job<'_>, wet: Option<&Plane>) {
        if self.are_none() {
            return wave.advance(job, wet);
        }
        let mut ends = Vec::new();
        if let Some(links) = self.links {
            wave.for_each_in_front(&links.ends, |cell| {
                ends.extend(links.at(cell, false).map(|(end, _)| end));
            });
        }
        wave.step_by(Gait::of(job, wet), self.fences);
        ends.into_iter().for_each(|end| wave.enter(end, job.open));
    }

    /// The route of a search whose last stage, one a tick, holds `goal`. It keeps its heading while it
    /// can, and takes a diagonal only where no straight step will do.
    pub fn walk_back(
        self,
        job: Job<'_>,
        goal: Cell,
        before: &mut CellSet,
        trail: &Trail,
    ) -> Result<Vec<Cell>> {
        let last_tick = trail.stage_count() - 1;
        let mut route = room_for_route(last_tick as u64)?;
        route.push(goal);
        before.clear();
        let mut heading = 0;
        for tick in (0..last_tick).rev() {
            before.toggle(trail.stage(tick));
            let end = route[route.len() - 1];
            let was_reached = |cell: Cell| before.has(job.layout, cell);
            let leads_back = |&back: &usize| {
                let from = end.offset(COMPASS[back]);
                was_reached(from) && self.has_step(job, from, opposite(back))
            };
            let back = [heading]
                .into_iter()
                .chain(0..COMPASS.len())
                .find(leads_back);
            let mut origins = self.links.iter().flat_map(|links| links.at(end, true));
            let from = match back {
                Some(back) => Some(end.offset(COMPASS[back])),
                None => origins.find_map(|(from, _)| was_reached(from).then_some(from)),
            };
            heading = back
                .filter(|&back| back < STRAIGHT.len())
                .unwrap_or(heading);
            route.push(from.expect("every cell in the trail was reached from another"));
            before.toggle(trail.stage(tick));
        }
        route.reverse();
        Ok(route)
    }

    fn has_step(self, job: Job<'_>, from: Cell, heading: usize) -> bool {
        let steps = Gait::of(job, None).steps_from(job.layout, from);
        let barred = |fences: Fences<'_>| fences.barred(job.layout.index(from));
        (steps.0 & !self.fences.map_or(0, barred)) >> heading & 1 != 0
    }
}
