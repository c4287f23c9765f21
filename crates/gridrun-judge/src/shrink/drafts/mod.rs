//! Shrinks the cases of a problem that gridrun knows.

mod candidates;
mod edit;

use gridrun_contests::Problem;

use super::Editor;
use crate::inputs::{Draft, SMALL_CELLS, total_cells};

pub struct DraftEditor<'a>(pub &'a Problem);

impl Editor for DraftEditor<'_> {
    type Input = Vec<Draft>;
    type Edit = edit::Edit;

    const SMALL_SIZE: usize = SMALL_CELLS;

    fn edits(&self, drafts: &Vec<Draft>) -> Vec<edit::Edit> {
        candidates::edits(self.0, drafts)
    }

    fn apply(&self, edit: &edit::Edit, drafts: &Vec<Draft>) -> Option<Vec<Draft>> {
        edit.apply(self.0, drafts)
    }

    fn size(&self, drafts: &Vec<Draft>) -> usize {
        total_cells(drafts)
    }
}
