//! The engine starts scoped threads of its own, so that it leaves no pool behind in a game.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use crate::machine::cores;
use crate::once::get_or_make;

/// How many threads may work at once. 0, the default, is one for each core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threads(pub usize);

impl Threads {
    /// The number, with 0 looked up.
    pub fn count(self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        match self.0 {
            _ if !cfg!(feature = "threads") => 1,
            0 => *get_or_make(&CORES, || {
                thread::available_parallelism().map_or(1, usize::from)
            }),
            count => count,
        }
    }

    /// These threads if the work is large enough to repay starting them, and one otherwise.
    #[must_use]
    pub fn only_if(self, worthwhile: bool) -> Self {
        if worthwhile { self } else { Self(1) }
    }

    /// `work` on each item, with the results in the items' order.
    ///
    /// The threads are scoped, so that the engine leaves no pool behind in a game.
    pub fn map<Item: Send, Output: Send>(
        self,
        items: impl ExactSizeIterator<Item = Item> + Send,
        work: impl Fn(Item) -> Output + Sync,
    ) -> Vec<Output> {
        let helper_count = self.count().min(items.len()).saturating_sub(1);
        let queue = Mutex::new(items.enumerate());
        let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let drain = || -> Vec<(usize, Output)> {
            let taken = std::iter::from_fn(take);
            taken.map(|(index, item)| (index, work(item))).collect()
        };
        let home = cores::current();
        let help = || {
            if let Some(core) = home {
                cores::leave(core);
            }
            drain()
        };
        let mut outputs = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let helpers: Vec<_> = (0..helper_count).map_while(spawn).collect();
            if !helpers.is_empty() {
                // Lets one that waits on this core get up and leave.
                thread::yield_now();
            }
            let mut outputs = drain();
            for helper in helpers {
                let joined = helper.join();
                outputs.extend(joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            outputs
        });
        outputs.sort_unstable_by_key(|(index, _)| *index);
        outputs.into_iter().map(|(_, output)| output).collect()
    }
}
