//! A map as it was at one moment.
//!
//! A search and its result each keep the map that they were asked about, whatever is changed later.
//! A copy for each change would make planning again slow. So a change moves the map on to a new
//! version, and leaves in the old one what undoes it: this is Baker's persistent array.
//!
//! A version is locked only by a thread that holds the GIL. A fork needs the GIL too, so its child
//! never finds a lock that another thread has left behind.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridrun::Error;
use gridrun_questions::Level;
use pyo3::Python;

use crate::change::Change;

/// After changes to this share of the cells, the map is copied once. That bounds the memory which
/// an old result holds on to.
const CELLS_PER_LOGGED_CHANGE: usize = 16;

pub struct Version {
    state: Mutex<State>,
    /// The cells that have changed since the map was last copied.
    logged: usize,
}

enum State {
    Whole(Arc<Level>),
    Before {
        next: Arc<Version>,
        /// To be applied from the last to the first.
        undo: Vec<Change>,
    },
    /// Only while it is being dropped.
    Gone,
}

impl Version {
    pub fn new(level: Level) -> Arc<Self> {
        Self::whole(Arc::new(level), 0)
    }

    fn whole(level: Arc<Level>, logged: usize) -> Arc<Self> {
        let state = Mutex::new(State::Whole(level));
        Arc::new(Self { state, logged })
    }

    /// The map. An old version first has to make its copy.
    pub fn level(&self, _: Python<'_>) -> Result<Arc<Level>, Error> {
        Ok(Arc::clone(made_whole(&mut self.lock())?))
    }

    /// The version in which these changes are made. If that fails, this one is as it was.
    pub fn changed(
        &self,
        _: Python<'_>,
        changes: impl ExactSizeIterator<Item = Change> + Clone,
    ) -> Result<Arc<Self>, Error> {
        let mut state = self.lock();
        let shared = made_whole(&mut state)?;
        let map = shared.map();
        let logged = self.logged + changes.len();
        let is_short = logged <= map.rows() * map.cols() / CELLS_PER_LOGGED_CHANGE;
        // No change takes back a map's first cost.
        let can_undo = map.has_costs() || !changes.clone().any(Change::is_of_cost);
        // A search that is under way shares the map, which then has to stay as it is.
        let Some(level) = Arc::get_mut(shared).filter(|_| is_short && can_undo) else {
            let mut copy = shared.try_clone()?;
            apply(&mut copy, changes)?;
            return Ok(Self::new(copy));
        };
        let undoing = |change: Change| change.undoing(level.map());
        let undo: Vec<_> = changes.clone().flat_map(undoing).collect();
        if let Err(error) = apply(level, changes) {
            apply(level, undo.into_iter().rev())?;
            return Err(error);
        }
        let next = Self::whole(Arc::clone(shared), logged);
        *state = State::Before {
            next: Arc::clone(&next),
            undo,
        };
        Ok(next)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn made_whole(state: &mut State) -> Result<&mut Arc<Level>, Error> {
    if let State::Before { next, undo } = state {
        let level = rebuilt(Arc::clone(next), undo.clone())?;
        *state = State::Whole(Arc::new(level));
    }
    match state {
        State::Whole(level) => Ok(level),
        _ => unreachable!("a version that is in use has not been dropped"),
    }
}

/// A copy of the first later version that is whole, with all changes up to it undone.
fn rebuilt(mut later: Arc<Version>, mut all_undo: Vec<Change>) -> Result<Level, Error> {
    let whole = loop {
        let next = match &*later.lock() {
            State::Whole(level) => break Arc::clone(level),
            State::Before { next, undo } => {
                all_undo.extend(undo);
                Arc::clone(next)
            }
            State::Gone => unreachable!("a version that is in use has not been dropped"),
        };
        later = next;
    };
    let mut level = whole.try_clone()?;
    apply(&mut level, all_undo.into_iter().rev())?;
    Ok(level)
}

fn apply(level: &mut Level, mut changes: impl Iterator<Item = Change>) -> Result<(), Error> {
    changes.try_for_each(|change| change.apply(level.map_mut()))
}

/// In a loop, as a long chain would overflow the stack.
impl Drop for Version {
    fn drop(&mut self) {
        let take = |version: &Self| mem::replace(&mut *version.lock(), State::Gone);
        let mut state = take(self);
        while let State::Before { next, .. } = state {
            state = Arc::into_inner(next).map_or(State::Gone, |last_holder| take(&last_holder));
        }
    }
}
