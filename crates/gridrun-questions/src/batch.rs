//! Many routes on one map, under the same rules.

use std::sync::{Mutex, PoisonError};

use gridrun::{Cell, Error, Mark, Minimize, Query, Reason, Searcher};
use gridrun_formats::pool;
use rayon::prelude::*;

use crate::{Answer, Detail, Fault, Level, Question, Units};

/// Queries times cells. Less is done before a thread has started.
const WORK_FOR_THREADS: usize = 1 << 22;

/// What became of one query of a batch.
#[derive(Debug)]
pub enum Reply {
    /// It was answered, perhaps with "no way".
    Answered(Box<Answer>),
    /// One of its ends is in a bad place. That counts as no way, and does not stop the others.
    Unasked {
        /// Why there is no way.
        reason: Reason,
        /// What is wrong with the end.
        fault: Box<Fault>,
    },
}

/// A level and rules, with searchers that are kept from one call to the next.
pub struct Batch<'a> {
    level: &'a Level,
    rules: Query,
    detail: Detail,
    memory_limit: u64,
    idle: Mutex<Vec<Searcher>>,
}

impl<'a> Batch<'a> {
    /// Each query has the rules and the hazard of `query`, and ends of its own.
    pub fn new(level: &'a Level, query: &Query, detail: Detail, memory_limit: u64) -> Self {
        let rules = query.without_marks().sources(query.get_sources());
        Self {
            level,
            rules,
            detail,
            memory_limit,
            idle: Mutex::default(),
        }
    }

    /// Whether the answers are costs.
    pub(crate) fn counts_cost(&self) -> bool {
        self.rules.objective(self.level.map()) == Minimize::Cost
    }

    pub(crate) fn units(&self) -> &Units {
        self.level.units()
    }

    /// Whether so many queries are enough work to share out.
    pub fn repays_threads(&self, queries: usize) -> bool {
        let map = self.level.map();
        queries > 1 && queries.saturating_mul(map.rows() * map.cols()) >= WORK_FOR_THREADS
    }

    /// Answers each start and goal, in rayon's current pool if there is enough work. Each reply
    /// goes through `digest` on its own thread, and the results keep the queries' order. Once
    /// `must_stop` is true, queries are left out.
    pub fn answer<T: Send>(
        &self,
        ends: &[(Cell, Cell)],
        must_stop: impl Fn() -> bool + Sync,
        digest: impl Fn(Reply) -> T + Sync,
    ) -> Result<Vec<T>, Box<Fault>> {
        let answer = |&(start, goal): &(Cell, Cell)| {
            (!must_stop()).then(|| self.reply(start, goal).map(&digest))
        };
        let has_threads = || pool::is_available() && rayon::current_num_threads() > 1;
        if !self.repays_threads(ends.len()) || !has_threads() {
            return ends.iter().map_while(answer).collect();
        }
        // Collected whole, so that it is the first error that counts on any number of threads.
        let results: Vec<_> = ends.par_iter().with_max_len(1).map(answer).collect();
        results.into_iter().flatten().collect()
    }

    fn reply(&self, start: Cell, goal: Cell) -> Result<Reply, Box<Fault>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = idle().pop();
        let mut searcher =
            kept.unwrap_or_else(|| Searcher::new().threads(1).memory_limit(self.memory_limit));
        let question = Question::Route(self.rules.clone().start(start).goal(goal));
        let answer = self.level.answer(&mut searcher, &question, self.detail);
        idle().push(searcher);
        let fault = match answer {
            Ok(answer) => return Ok(Reply::Answered(Box::new(answer))),
            Err(fault) => fault,
        };
        let reason = match fault.error {
            Error::NotFloor {
                mark: Mark::Start | Mark::Goal,
                ..
            } => Reason::WalledOff,
            Error::SourceOnEnd(_) => Reason::Hazard,
            _ => return Err(fault),
        };
        Ok(Reply::Unasked { reason, fault })
    }
}
