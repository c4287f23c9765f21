use std::fmt::Debug;

use gridrun::Searcher;
use gridrun::unstable::{Backend, Search};

use crate::Instance;

/// A kept searcher for each vector back end of this processor.
pub struct Engines(pub(super) Vec<(&'static str, Searcher)>);

impl Default for Engines {
    fn default() -> Self {
        let engine = |(name, backend)| (name, Searcher::with_backend(backend).threads(2));
        Self(Backend::all().map(engine).collect())
    }
}

impl Engines {
    /// Those that have run on every back end since the last call.
    pub fn take_searches(&mut self) -> Vec<Search> {
        let searchers = self.0.iter_mut();
        let ran: Vec<_> = searchers
            .map(|(_, searcher)| searcher.take_searches())
            .collect();
        let has_run = |&search: &Search| ran.iter().all(|ran| ran.has(search));
        Search::ALL.into_iter().filter(has_run).collect()
    }

    /// Fails unless each of these has run on every back end since the last call.
    #[track_caller]
    pub fn assert_ran(&mut self, searches: &[Search]) {
        let ran = self.take_searches();
        for search in searches {
            assert!(ran.contains(search), "{search:?} never ran");
        }
    }

    /// The answer that every back end gives.
    #[track_caller]
    pub(super) fn unanimous<T: PartialEq + Debug>(
        &mut self,
        instance: &Instance,
        mut ask: impl FnMut(&mut Searcher) -> Result<T, gridrun::Error>,
    ) -> T {
        let mut answers = self
            .0
            .iter_mut()
            .map(|(name, searcher)| match ask(searcher) {
                Ok(answer) => (name, answer),
                Err(error) => panic!("{name}: {error:?} on\n{instance}"),
            });
        let (_, first) = answers.next().expect("there is a back end");
        for (name, answer) in answers {
            assert_eq!(answer, first, "{name} differs on\n{instance}");
        }
        first
    }
}
