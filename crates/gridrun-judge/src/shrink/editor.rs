//! The loop of edits, for any kind of input.

use std::hash::Hash;

/// What knows how to make one kind of input simpler.
pub trait Editor: Sync {
    type Input: Hash + Sync;
    type Edit: Sync;

    /// An input of up to this size can be checked by hand.
    const SMALL_SIZE: usize;

    /// Each edit that makes the input simpler, the boldest first. No run of edits goes on for ever.
    fn edits(&self, input: &Self::Input) -> Vec<Self::Edit>;

    /// `None` if it changes nothing. The result may be invalid.
    fn apply(&self, edit: &Self::Edit, input: &Self::Input) -> Option<Self::Input>;

    fn size(&self, input: &Self::Input) -> usize;
}

/// Goes on until `first_failing`, given the input and the edits to try, finds none after which the
/// input still fails.
pub fn shrink<E: Editor, Error>(
    editor: &E,
    mut input: E::Input,
    mut first_failing: impl FnMut(&E::Input, &[E::Edit]) -> Result<Option<usize>, Error>,
) -> Result<E::Input, Error> {
    let mut resume_at = 0;
    loop {
        let mut edits = editor.edits(&input);
        let postponed = resume_at.min(edits.len());
        edits.rotate_left(postponed);
        let Some(index) = first_failing(&input, &edits)? else {
            return Ok(input);
        };
        let edited = editor
            .apply(&edits[index], &input)
            .expect("the edit has just been made");
        // While the size stays the same, the edits that have just been tried would mostly be of no
        // use again. So they go last.
        resume_at = if editor.size(&edited) < editor.size(&input) {
            0
        } else {
            (postponed + index) % edits.len()
        };
        input = edited;
    }
}
