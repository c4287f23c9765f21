//! A route past few links, by a plain search for each walk between them that may matter.
//!
//! The *stops* are the starts, the links and the goals, and the general search goes over those. A walk
//! first counts as the least that it can take. Only when that comes up is the walk searched, so every
//! stop is reached at a true time and the answer is exact. Where walls make those bounds poor, it gives up.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{Ending, Found, Job};
use crate::bits::Scratch;
use crate::error::Result;
use crate::fixtures::Links;
use crate::memory::{MemoryLimit, collect};
use crate::space::search::{self, Aim};
use crate::unstable::Search;
use crate::{Cell, Link, Space, Steps};

const MOST_LINKS: usize = 256;
/// It gives up after this many walks, or after one of over twice its least and so many moves more.
const MOST_WALKS: usize = 48;
const SLACK: u64 = 64;

/// The stop for the starts as a walk's origin, and for the goals as its end. Others are numbers of links.
const ENDS: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stop {
    /// At the start, or at a link's far end.
    Landed(usize),
    /// From there through a link or to a goal, at the soonest time that is conceivable.
    Walking(usize, usize),
    Arrived,
}

struct Stops<'a, Walk> {
    job: Job<'a>,
    links: Vec<Link>,
    /// The top left and the bottom right cell round the starts, and round the goals.
    ends: [(Cell, Cell); 2],
    /// The least that is left from each link's far end.
    estimates: Vec<u64>,
    walker: RefCell<Walker<'a, Walk>>,
}

struct Walker<'a, Walk> {
    scratch: &'a mut Scratch,
    search: Walk,
    walks: FxHashMap<(usize, usize), Found>,
    /// False once it has given up.
    goes_on: Result<bool>,
}

/// `walk` searches a job with no links, and gives its cells. There must be no hazard, as a walk has to be the same at any time.
pub fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    links: &Links,
    walk: impl FnMut(&mut Scratch, Job<'_>) -> Result<Option<Found>>,
) -> Result<Ending> {
    let is_usable = |link: &Link| job.open.has(job.layout, link.to);
    let links = collect(links.iter().filter(is_usable).take(MOST_LINKS + 1))?;
    if links.len() > MOST_LINKS {
        return Ok(Ending::GivenUp);
    }
    scratch.searches.add(Search::LinkStops);
    let (limit, mut memory) = (scratch.limit, std::mem::take(scratch.kept.get()));
    let round_starts = Cell::corners_round(job.starts.iter().copied());
    let mut stops = Stops {
        job,
        links,
        ends: [round_starts, job.corners_round_goals()],
        estimates: Vec::new(),
        walker: RefCell::new(Walker {
            scratch,
            search: walk,
            walks: FxHashMap::default(),
            goes_on: Ok(true),
        }),
    };
    stops.estimates = stops.least_from_each_link();
    let path = search::run(&mut memory, limit, &stops, Aim::Quickest, usize::MAX)?.path()?;
    let walker = stops.walker.into_inner();
    *walker.scratch.kept.get() = memory;
    if !walker.goes_on? {
        return Ok(Ending::GivenUp);
    }
    let Some(path) = path else {
        return Ok(Ending::Answer(None));
    };
    let mut cells = Vec::new();
    for &(stop, _) in path.stops() {
        if let Stop::Walking(from, to) = stop {
            let walk = &walker.walks[&(from, to)];
            MemoryLimit::NONE.extend(&mut cells, walk.cells.iter().copied())?;
        }
    }
    let moves = path.time();
    Ok(Ending::Answer(Some(Found { moves, cells })))
}

impl<Walk> Stops<'_, Walk> {
    /// The fewest moves that are conceivable from one stop to the link or the goal of another.
    #[inline]
    fn least_walk(&self, from: usize, to: usize) -> u64 {
        let (near, far) = self
            .links
            .get(from)
            .map_or(self.ends[0], |link| (link.to, link.to));
        let (low, high) = self
            .links
            .get(to)
            .map_or(self.ends[1], |link| (link.from, link.from));
        let down = (low.row - far.row).max(near.row - high.row);
        let across = (low.col - far.col).max(near.col - high.col);
        self.job
            .least_moves([down, across].map(|gap| gap.max(0) as u32))
    }

    /// Dijkstra's search from the goals, on those bounds.
    fn least_from_each_link(&self) -> Vec<u64> {
        let links = 0..self.links.len();
        let mut least: Vec<u64> = links
            .clone()
            .map(|from| self.least_walk(from, ENDS))
            .collect();
        let mut waiting: Vec<usize> = links.collect();
        while let Some(place) = (0..waiting.len()).min_by_key(|&place| least[waiting[place]]) {
            let to = waiting.swap_remove(place);
            for &from in &waiting {
                least[from] = least[from].min(self.least_walk(from, to) + 1 + least[to]);
            }
        }
        least
    }
}

impl<Walk: FnMut(&mut Scratch, Job<'_>) -> Result<Option<Found>>> Stops<'_, Walk> {
    /// Its moves, or `None` if there is no way or the search has given up.
    fn walk(&self, from: usize, to: usize) -> Option<u64> {
        let walker = &mut *self.walker.borrow_mut();
        let mut job = self.job;
        if let Some(link) = self.links.get(from) {
            job.starts = std::slice::from_ref(&link.to);
        }
        if let Some(link) = self.links.get(to) {
            job = job.aimed_at(std::slice::from_ref(&link.from));
        }
        let found = (walker.search)(walker.scratch, job);
        let most = 2 * self.least_walk(from, to) + SLACK;
        let has_patience = walker.walks.len() < MOST_WALKS;
        match found {
            Ok(Some(walk)) if walk.moves <= most && has_patience => {
                let moves = walk.moves;
                walker.walks.insert((from, to), walk);
                return Some(moves);
            }
            other => walker.goes_on = other.map(|_| false),
        }
        None
    }
}

impl<Walk: FnMut(&mut Scratch, Job<'_>) -> Result<Option<Found>>> Space for Stops<'_, Walk> {
    type State = Stop;
    type Time = u64;

    fn starts(&self, steps: &mut impl Steps<Self>) {
        steps.add(Stop::Landed(ENDS), 0);
    }

    fn steps(&self, stop: Stop, time: u64, steps: &mut impl Steps<Self>) {
        match stop {
            _ if self.walker.borrow().goes_on != Ok(true) => (),
            Stop::Landed(from) => {
                for to in (0..self.links.len()).chain([ENDS]) {
                    let soonest = time + self.least_walk(from, to) + u64::from(to != ENDS);
                    steps.add(Stop::Walking(from, to), soonest);
                }
            }
            Stop::Walking(from, to) => {
                let end = if to == ENDS {
                    Stop::Arrived
                } else {
                    Stop::Landed(to)
                };
                if !steps.is_reached(end, time)
                    && let Some(moves) = self.walk(from, to)
                {
                    steps.add(end, time - self.least_walk(from, to) + moves);
                }
            }
            Stop::Arrived => (),
        }
    }

    fn is_goal(&self, stop: Stop) -> bool {
        stop == Stop::Arrived
    }

    fn estimate(&self, stop: Stop) -> u64 {
        match stop {
            Stop::Landed(link) | Stop::Walking(_, link) if link != ENDS => self.estimates[link],
            _ => 0,
        }
    }
}
