//! What stands on single cells, and for how long: keys, locks, links, barriers, closures and waits.

use std::collections::BTreeMap;

use gridrun::{Cell, Closure, Key, Keys, Link, Map, Terrain};
use gridrun_formats::KeyNames;

use super::journey::Journey;
use crate::symbol::{Kind, Side, Symbol};

const EVER: f64 = f64::NEG_INFINITY;
const NEVER: f64 = f64::INFINITY;

/// A symbol that is shown from one time up to, but not at, another.
#[derive(Clone, Copy)]
pub struct Sign {
    pub symbol: Symbol,
    pub at: Cell,
    pub from: f64,
    pub until: f64,
}

impl Sign {
    fn new(symbol: Symbol, at: Cell, from: f64, until: f64) -> Self {
        Self {
            symbol,
            at,
            from,
            until,
        }
    }

    fn lasting(symbol: Symbol, at: Cell) -> Self {
        Self::new(symbol, at, EVER, NEVER)
    }

    pub fn is_shown(&self, time: f64) -> bool {
        self.from <= time && time < self.until
    }
}

/// What the signs are made from.
pub struct Facts<'a> {
    pub map: &'a Map,
    pub closures: &'a [Closure],
    pub runner: Option<&'a Journey>,
    pub locks_in_the_way: Keys,
    pub names: &'a KeyNames,
}

impl Facts<'_> {
    /// From the bottom up.
    pub fn signs(&self) -> Vec<Sign> {
        let mut signs = self.closures();
        signs.extend(usable_links(self.map).flat_map(|link| {
            let ends = [(Symbol::LinkEnd, link.to), (Symbol::LinkStart, link.from)];
            ends.map(|(symbol, at)| Sign::lasting(symbol, at))
        }));
        signs.extend(self.keys_and_locks());
        signs.extend(self.barriers());
        let waits = self.runner.iter().flat_map(|runner| &runner.waits);
        signs.extend(waits.map(|wait| Sign::new(Symbol::Wait, wait.at, wait.time, NEVER)));
        signs.retain(|sign| sign.from < sign.until && is_open(self.map, sign.at));
        signs.sort_by_key(|sign| sign.symbol);
        signs
    }

    fn closures(&self) -> Vec<Sign> {
        let mut signs = Vec::new();
        for &Closure { cell, from, until } in self.closures {
            if from < until {
                signs.push(Sign::lasting(Symbol::Closable, cell));
                signs.push(Sign::new(Symbol::Shut, cell, from, until));
            }
        }
        signs
    }

    fn keys_and_locks(&self) -> Vec<Sign> {
        // A still picture's font has only ASCII.
        let kind_of = |key: Key, name_in: fn(&KeyNames, Key) -> char| {
            let name = match name_in(self.names, key) {
                name if name.is_ascii_graphic() => name,
                _ => name_in(&KeyNames::default(), key),
            };
            Kind { key, name }
        };
        let pick_ups = self.pick_ups();
        let mut opening_times = [NEVER; Key::COUNT];
        let mut signs = Vec::new();
        for (at, key) in self.map.keys() {
            let kind = kind_of(key, KeyNames::key);
            let time = pick_ups.get(&at).copied().unwrap_or(NEVER);
            opening_times[key.kind()] = time.min(opening_times[key.kind()]);
            signs.push(Sign::new(Symbol::Key(kind), at, EVER, time));
            signs.push(Sign::new(Symbol::TakenKey(kind), at, time, NEVER));
        }
        for (at, key) in self.map.locks() {
            let kind = kind_of(key, KeyNames::lock);
            let time = opening_times[key.kind()];
            let locked = match self.locks_in_the_way.has(key) {
                true => Symbol::LockInTheWay(kind),
                false => Symbol::Lock(kind),
            };
            signs.push(Sign::new(locked, at, EVER, time));
            signs.push(Sign::new(Symbol::OpenLock(kind), at, time, NEVER));
        }
        signs
    }

    /// When the runner first is on each key.
    fn pick_ups(&self) -> BTreeMap<Cell, f64> {
        let mut times = BTreeMap::new();
        let Some(runner) = self.runner.filter(|_| self.map.keys().next().is_some()) else {
            return times;
        };
        let start = (runner.stops[0].at, EVER);
        for (at, time) in [start].into_iter().chain(runner.entries()) {
            if self.map.key(at).is_some() {
                times.entry(at).or_insert(time);
            }
        }
        times
    }

    /// A one-way barrier is a sign of the cell that it stops one from leaving, and a thin wall of
    /// the cell above it or to its left.
    fn barriers(&self) -> impl Iterator<Item = Sign> {
        let barriers = self.map.barriers();
        let effective = barriers.filter(|&(_, to)| is_open(self.map, to));
        effective.filter_map(|(from, to)| {
            let side = Side::towards(from, to);
            match self.map.has_barrier(to, from) {
                true => (from < to).then(|| Sign::lasting(Symbol::ThinWall(side), from)),
                false => Some(Sign::lasting(Symbol::OneWay(side), from)),
            }
        })
    }
}

pub fn usable_links(map: &Map) -> impl Iterator<Item = Link> {
    let is_wall = |cell: Cell| map.get(cell) == Some(Terrain::Wall);
    map.links()
        .filter(move |link| link.from != link.to && !is_wall(link.from) && !is_wall(link.to))
}

/// A grown wall does not count, as a thin wall under it still stops the hazard.
fn is_open(map: &Map, cell: Cell) -> bool {
    let terrain = map.before_growth(cell).or(map.get(cell));
    terrain.is_some_and(|terrain| terrain != Terrain::Wall)
}
