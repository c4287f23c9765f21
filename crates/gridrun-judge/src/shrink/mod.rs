//! Makes a failing input smaller, one edit at a time, for as long as it still fails.

mod candidates;
mod edit;
mod failure;

use std::convert::Infallible;

use gridrun_contests::Problem;

use crate::inputs::{Draft, total_cells};
use edit::Edit;
pub use failure::shrink_failure;

/// An edit after which the input still fails.
struct Reduction {
    /// Its place among the edits that were offered.
    edit_index: usize,
    drafts: Vec<Draft>,
}

/// Shrinks one case, with a check that is quick.
pub fn shrink_draft(
    problem: &Problem,
    draft: Draft,
    mut fails: impl FnMut(&Draft) -> bool,
) -> Draft {
    let first_failing = |drafts: &[Draft], edits: &[Edit]| {
        for (edit_index, edit) in edits.iter().enumerate() {
            if let Some(drafts) = edit.apply(problem, drafts)
                && fails(&drafts[0])
            {
                return Ok(Some(Reduction { edit_index, drafts }));
            }
        }
        Ok::<_, Infallible>(None)
    };
    let Ok(mut drafts) = shrink(problem, vec![draft], first_failing);
    drafts.remove(0)
}

/// Goes on until `first_failing`, given the input and the edits to try, finds none.
fn shrink<E>(
    problem: &Problem,
    mut drafts: Vec<Draft>,
    mut first_failing: impl FnMut(&[Draft], &[Edit]) -> Result<Option<Reduction>, E>,
) -> Result<Vec<Draft>, E> {
    let mut resume_at = 0;
    loop {
        let mut edits = candidates::edits(problem, &drafts);
        let postponed = resume_at.min(edits.len());
        edits.rotate_left(postponed);
        let Some(reduction) = first_failing(&drafts, &edits)? else {
            return Ok(drafts);
        };
        // While the size stays the same, the edits that have just been tried would mostly be of no
        // use again. So they go last.
        resume_at = if total_cells(&reduction.drafts) < total_cells(&drafts) {
            0
        } else {
            (postponed + reduction.edit_index) % edits.len()
        };
        drafts = reduction.drafts;
    }
}
