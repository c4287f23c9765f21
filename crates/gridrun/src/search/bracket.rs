//! A route past few barriers, by two searches that know none.
//!
//! No route is shorter than the best with every barrier lifted. If that crosses none, it is the answer.
//! If it does, so is any route as short that crosses none, and one is likely to be found where the cells
//! at barriers are walls.

use super::{Ending, Found, Job};
use crate::bits::{Block, Scratch};
use crate::cell::heading_of;
use crate::error::Result;
use crate::fixtures::Fences;
use crate::unstable::Search;

/// `route` searches a job with no barriers, and gives its cells. The job's moves are single steps.
pub fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    fences: Fences<'_>,
    mut route: impl FnMut(&mut Scratch, Job<'_>) -> Result<Option<Found>>,
) -> Result<Ending> {
    let is_free = |found: &Found| {
        found.cells.windows(2).all(|ends| {
            let heading = heading_of((ends[1].row - ends[0].row, ends[1].col - ends[0].col));
            !fences.plane().has(job.layout, ends[0])
                || fences.barred_from(ends[0]) >> heading & 1 == 0
        })
    };
    let least = match route(scratch, job)? {
        Some(found) if !is_free(&found) => found.moves,
        lifted => return Ok(Ending::Answer(lifted)),
    };
    scratch.searches.add(Search::Bracket);
    let mut open = job.open.try_clone()?;
    for (open, barred) in open.blocks.iter_mut().zip(fences.plane().blocks.iter()) {
        (Block::plain(open) - Block::plain(barred)).store(open);
    }
    for &end in job.starts.iter().chain(job.listed_goals) {
        open.set(job.layout, end, job.open.has(job.layout, end));
    }
    Ok(match route(scratch, Job { open: &open, ..job })? {
        Some(found) if found.moves == least && is_free(&found) => Ending::Answer(Some(found)),
        _ => Ending::GivenUp,
    })
}
