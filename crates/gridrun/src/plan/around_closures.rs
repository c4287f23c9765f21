//! A route among few closures, by two searches on bits that know none.
//!
//! No route is quicker than the best with no closure. One as quick that keeps off every cell that ever
//! closes is therefore the answer, and on even ground there often is one.

use crate::bits::{Plane, Scratch};
use crate::error::Result;
use crate::search::counting::Counting;
use crate::search::{self, Found, Job};
use crate::task::Task;
use crate::unstable::Search;

/// `None` if that does not settle it.
pub fn route(scratch: &mut Scratch, task: Task<'_>, trace: bool) -> Result<Option<Found>> {
    let (job, closures) = (task.job, &[]);
    let is_closure = |start| task.closures.iter().any(|closure| closure.cell == start);
    let starts_freely = || matches!(job.starts, &[start] if !is_closure(start));
    let applies =
        !task.closures.is_empty() && task.size == 1 && task.links.is_none() && starts_freely();
    let unclosed = Task { closures, ..task };
    let Some(counting) = applies.then(|| Counting::of(unclosed)).flatten() else {
        return Ok(None);
    };
    let Some(least) = search::plan::best(scratch, counting, false)? else {
        return Ok(None);
    };
    scratch.searches.add(Search::AroundClosures);
    let never_closed = |plane: &Plane| -> Result<Plane> {
        let mut cells = plane.try_clone()?;
        for closure in task.closures {
            cells.set(job.layout, closure.cell, false);
        }
        Ok(cells)
    };
    let floor = &never_closed(job.floor)?;
    let with_doors = job
        .has_doors()
        .then(|| never_closed(job.open))
        .transpose()?;
    let open = with_doors.as_ref().unwrap_or(floor);
    let job = Job { floor, open, ..job };
    let Some(counting) = Counting::of(Task { job, ..unclosed }) else {
        return Ok(None);
    };
    let found = search::plan::best(scratch, counting, trace)?;
    Ok(found.filter(|found| found.moves == least.moves))
}
