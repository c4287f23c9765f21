use std::sync::{Mutex, MutexGuard, PoisonError};

use gridrun::Searcher;
use pyo3::prelude::*;

/// The working memory of one map's searches: a searcher for each thread that asks at a time.
#[pyclass(frozen, module = "gridrun._native")]
#[derive(Default)]
pub struct Searchers(Mutex<Vec<Searcher>>);

#[pymethods]
impl Searchers {
    #[new]
    fn new() -> Self {
        Self::default()
    }
}

impl Searchers {
    /// A searcher whose work fails or panics is not kept, which also frees what it had taken.
    pub fn lend<T, E>(
        &self,
        memory_limit: u64,
        work: impl FnOnce(&mut Searcher) -> Result<T, E>,
    ) -> Result<T, E> {
        let kept = self.idle().pop();
        let mut searcher = kept.unwrap_or_default().memory_limit(memory_limit);
        let result = work(&mut searcher)?;
        self.idle().push(searcher);
        Ok(result)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Searcher>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
