use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use crate::machine::cores;

/// How many threads may work at once. 0, the default, is one for each core.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threads(pub usize);

impl Threads {
    /// The calling thread alone.
    pub const ONE: Self = Self(1);

    /// The number, with 0 looked up.
    pub fn count(self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        match self.0 {
            _ if !cfg!(feature = "threads") => 1,
            0 => *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from)),
            count => count,
        }
    }

    /// These threads if the work is large enough to repay starting them, and one otherwise.
    #[must_use]
    pub fn only_if(self, worthwhile: bool) -> Self {
        if worthwhile { self } else { Self::ONE }
    }

    /// `work` on each item, with the results in the items' order. Each thread makes one `state`.
    ///
    /// Scoped threads, not a pool: a run lasts a few milliseconds, and the caller works too.
    pub fn map<Item: Send, State, Output: Send>(
        self,
        items: impl ExactSizeIterator<Item = Item> + Send,
        state: impl Fn() -> State + Sync,
        work: impl Fn(&mut State, Item) -> Output + Sync,
    ) -> Vec<Output> {
        let helpers = if items.len() > 1 {
            self.count().min(items.len()) - 1
        } else {
            0
        };
        let queue = Mutex::new(items.enumerate());
        let drain = || -> Vec<(usize, Output)> {
            let mut state = state();
            let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
            std::iter::from_fn(next)
                .map(|(index, item)| (index, work(&mut state, item)))
                .collect()
        };
        let home = cores::current();
        let help = || {
            home.into_iter().for_each(cores::leave);
            drain()
        };
        let mut outputs = thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let helpers: Vec<_> = (0..helpers)
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
                .collect();
            if !helpers.is_empty() {
                // Lets one that waits on this core get up and leave.
                thread::yield_now();
            }
            let mut outputs = drain();
            for helper in helpers {
                outputs.extend(
                    helper
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                );
            }
            outputs
        });
        outputs.sort_unstable_by_key(|(index, _)| *index);
        outputs.into_iter().map(|(_, output)| output).collect()
    }
}
