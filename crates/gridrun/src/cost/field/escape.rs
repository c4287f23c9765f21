//! The quickest safe way from a cell, which depends on when one leaves and so is in no table.

use crate::bits::Scratch;
use crate::error::Result;
use crate::machine::Backend;
use crate::memory::MemoryLimit;
use crate::task::Setting;
use crate::threads::Threads;
use crate::{Cell, Map, Minimize, Query, Subject, plan};

/// The map and the question of a field of time to spare, as they were when it was made.
pub struct Escape {
    map: Map,
    /// With no start.
    query: Query,
}

impl Escape {
    pub fn new(map: &Map, query: &Query) -> Result<Self> {
        let mut query = query.clone().minimize(Minimize::Cost);
        query.starts.clear();
        let map = map.try_clone()?;
        Ok(Self { map, query })
    }

    pub fn route(&self, cell: Cell, time: f64) -> Result<Option<Vec<Cell>>> {
        let query = self.query.clone().start(cell).start_time(time);
        let setting = Setting::new(&self.map, &query, Subject::Route)?;
        let mut scratch = Scratch::new(Backend::default(), MemoryLimit::USUAL);
        scratch.threads = Threads(1);
        let route = plan::route::for_user(&mut scratch, &self.map, &setting)?;
        Ok(route.map(|route| route.cells))
    }
}
