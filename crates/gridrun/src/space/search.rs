//! The general search: A* on labels, with a round for each toll.
//!
//! A *label* is a way to be in a state. Labels are taken in order of time plus estimate, and one is
//! made only where it betters the state's time. No step goes back in time, so when the least sum
//! that waits is no better than the best goal, no way is.
//!
//! A step with a toll waits for a later round. That has less of the budget left, so it goes on only
//! where it betters a time, and one table of times serves all rounds.
//!
//! For *n* labels it takes O(*n*) time, times the up to 11 moves of each within the queue.

use std::collections::BTreeMap;

use super::merits::{Hashed, Merits, Table};
use super::radix_heap::RadixHeap;
use super::time::Sealed;
use super::traits::{Path, Space, Steps};
use crate::bits::Zeroed;
use crate::error::{Error, Result};
use crate::memory::{MemoryLimit, collect};

/// In place of a parent, at a start.
pub const NOBODY: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Label<State, Time> {
    pub time: Time,
    pub state: State,
    pub parent: u32,
}

type LabelOf<S> = Label<<S as Space>::State, <S as Space>::Time>;

/// What it keeps from search to search.
#[derive(Default)]
pub struct Memory {
    queue: RadixHeap<u32>,
    /// All are 0 between searches.
    merits: Zeroed<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim<Time> {
    /// The goal with the least time plus price.
    Quickest,
    /// That among the goals with the fewest tolls.
    FewestTolls,
    /// Every state, or those that are reached by this time. Goals and estimates play no part.
    Everywhere(Option<Time>),
}

pub struct Outcome<S: Space> {
    /// Each comes after its parent.
    pub labels: Vec<LabelOf<S>>,
    /// In a search of everywhere, the labels that no other of their states has bettered.
    pub best: Vec<u32>,
    /// The label at the best goal.
    arrival: Option<u32>,
    /// False if it ran out of patience, so that nothing is certain.
    pub is_whole: bool,
}

impl<S: Space> Outcome<S> {
    pub fn path(&self) -> Result<Option<Path<S::State, S::Time>>> {
        let label = |number: u32| self.labels.get(number as usize);
        let chain = std::iter::successors(self.arrival.and_then(label), |own| label(own.parent));
        let mut stops = collect(chain.map(|label| (label.state, label.time)))?;
        stops.reverse();
        Ok(self.arrival.map(|_| Path { stops }))
    }

    pub fn best_times(&self) -> Result<Vec<(S::State, S::Time)>> {
        let best = self.best.iter().map(|&number| self.labels[number as usize]);
        collect(best.map(|label| (label.state, label.time)))
    }
}

/// It gives up once it has more than `patience` labels.
pub fn run<S: Space>(
    memory: &mut Memory,
    limit: MemoryLimit,
    space: &S,
    aim: Aim<S::Time>,
    patience: usize,
) -> Result<Outcome<S>> {
    let Memory { queue, merits } = memory;
    let fits = |&count: &usize| limit.admit(count, size_of::<u64>()).is_ok();
    let Some(count) = space.state_count().filter(fits) else {
        let mut search = Search::new(space, aim, limit, queue, Hashed::new(limit));
        return search.run(patience).map(|()| search.outcome);
    };
    merits.fit(count)?;
    // Should the space panic, the table that it has left unclean is dropped.
    let mut table = std::mem::take(merits);
    let mut search = Search::new(space, aim, limit, queue, Table(&mut table[..count]));
    let ending = search.run(patience);
    let outcome = search.outcome;
    ending?;
    for label in &outcome.labels {
        table[space.index(label.state)] = 0;
    }
    *merits = table;
    Ok(outcome)
}

struct Search<'a, S: Space, M> {
    space: &'a S,
    aim: Aim<S::Time>,
    limit: MemoryLimit,
    merits: M,
    /// The numbers of labels, by the rank of time plus estimate.
    queue: &'a mut RadixHeap<u32>,
    /// No label of this rank or more is of use.
    bound: u64,
    /// The tolls of this round, and the labels that wait for later ones.
    tolls: u32,
    later: BTreeMap<u32, Vec<LabelOf<S>>>,
    /// The label whose steps are being added, and its time.
    parent: u32,
    now: Option<S::Time>,
    /// Adding a step cannot fail, so its error waits here.
    fault: Option<Error>,
    outcome: Outcome<S>,
}

impl<'a, S: Space, M: Merits<S>> Search<'a, S, M> {
    fn new(
        space: &'a S,
        aim: Aim<S::Time>,
        limit: MemoryLimit,
        queue: &'a mut RadixHeap<u32>,
        merits: M,
    ) -> Self {
        queue.restart(limit);
        Self {
            space,
            aim,
            limit: limit.for_numbered::<LabelOf<S>>(),
            merits,
            queue,
            bound: match aim {
                Aim::Everywhere(Some(most)) if most.rank() < S::Time::NEVER => most.rank() + 1,
                _ => S::Time::NEVER,
            },
            tolls: 0,
            later: BTreeMap::new(),
            parent: NOBODY,
            now: None,
            fault: None,
            outcome: Outcome {
                labels: Vec::new(),
                best: Vec::new(),
                arrival: None,
                is_whole: false,
            },
        }
    }

    fn run(&mut self, patience: usize) -> Result<()> {
        self.space.starts(self);
        loop {
            while let Some((rank, number)) = self.queue.pop()? {
                if rank >= self.bound || self.fault.is_some() {
                    break;
                }
                if self.outcome.labels.len() > patience {
                    return Ok(());
                }
                self.take(rank, number);
            }
            self.fault.take().map_or(Ok(()), Err)?;
            let is_settled = self.aim == Aim::FewestTolls && self.outcome.arrival.is_some();
            let Some((tolls, labels)) = self.later.pop_first().filter(|_| !is_settled) else {
                return self.finish();
            };
            self.tolls = tolls;
            self.queue.restart(self.limit);
            labels.into_iter().try_for_each(|label| self.offer(label))?;
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.outcome.is_whole = true;
        if !self.has_goals() {
            let labels = &self.outcome.labels;
            let is_best = |&number: &u32| self.is_best(labels[number as usize]);
            self.outcome.best = self
                .limit
                .collect((0..labels.len() as u32).filter(is_best))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn is_best(&self, label: LabelOf<S>) -> bool {
        self.merits.get(self.space, label.state) == merit(label.time)
    }

    #[inline(always)]
    fn take(&mut self, rank: u64, number: u32) {
        let (space, label) = (self.space, self.outcome.labels[number as usize]);
        if !self.is_best(label) {
            return;
        }
        if self.has_goals() && space.is_goal(label.state) {
            let total = label.time.plus(space.price(label.state)).rank();
            if total < self.bound {
                self.bound = total;
                self.outcome.arrival = Some(number);
            }
        }
        if rank < self.bound {
            (self.parent, self.now) = (number, Some(label.time));
            space.steps(label.state, label.time, self);
        }
    }

    #[inline(always)]
    fn has_goals(&self) -> bool {
        !matches!(self.aim, Aim::Everywhere(_))
    }

    /// Keeps and queues a label of this round, unless it is of no use.
    #[inline(always)]
    fn offer(&mut self, label: LabelOf<S>) -> Result<()> {
        let has_goals = self.has_goals();
        let known = self.merits.place_of(self.space, label.state)?;
        if merit(label.time) <= *known {
            return Ok(());
        }
        let rank = match has_goals {
            true => label.time.plus(self.space.estimate(label.state)).rank(),
            false => label.time.rank(),
        };
        if rank >= self.bound {
            return Ok(());
        }
        *known = merit(label.time);
        let number = self.outcome.labels.len() as u32;
        self.limit.push(&mut self.outcome.labels, label)?;
        self.queue.push(rank, number)
    }

    #[inline(never)]
    fn put_off(&mut self, label: LabelOf<S>, tolls: u32) -> Result<()> {
        let total = self.tolls.checked_add(tolls);
        match total.filter(|&total| total <= self.space.budget()) {
            Some(total) if !self.is_reached(label.state, label.time) => {
                self.limit.push(self.later.entry(total).or_default(), label)
            }
            _ => Ok(()),
        }
    }
}

impl<S: Space, M: Merits<S>> Steps<S> for Search<'_, S, M> {
    #[inline(always)]
    fn add_with_tolls(&mut self, state: S::State, time: S::Time, tolls: u32) {
        let parent = self.parent;
        let label = Label {
            time,
            state,
            parent,
        };
        // NaN fails this too.
        let goes_forward = time >= self.now.unwrap_or(time);
        let added = match (goes_forward, tolls) {
            (false, _) => Err(Error::BackInTime),
            (true, 0) => self.offer(label),
            (true, _) => self.put_off(label, tolls),
        };
        if let Err(fault) = added {
            self.fault = Some(fault);
        }
    }

    #[inline(always)]
    fn is_reached(&self, state: S::State, time: S::Time) -> bool {
        self.merits.get(self.space, state) >= merit(time).max(1)
    }
}

#[inline(always)]
fn merit(time: impl Sealed) -> u64 {
    !time.rank()
}
