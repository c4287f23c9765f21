//! The labels of one tick, and the way to those of the next.

use super::ancestry::{Ancestry, NOBODY};
use super::gates::{Doors, Gate, Gates};
use super::moves::{Label, Mover};
use crate::Cell;
use crate::bits::{Lanes, Scratch};
use crate::error::Result;
use crate::memory::{MemoryLimit, collect};
use crate::search::Job;
use crate::search::hazard::Hazard;

/// Which of the labels that were admitted to a cell live on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// In each tick, the one with the fewest doors.
    Best,
    /// Those with more doors too, as they have fewer diagonals.
    Straighter,
    /// The best of the cell's first tick, and none of a later one.
    First,
}

pub struct LabelFront<'a> {
    job: Job<'a>,
    limit: MemoryLimit,
    keep: Keep,
    hazard: Hazard<'a>,
    pub mover: Mover<'a>,
    /// The first `count` are this tick's. The rest is room.
    labels: Vec<Label>,
    count: usize,
    /// Where among them those on watched cells are.
    watched: Vec<usize>,
    pub ancestry: Option<Ancestry>,
    pub tick: u64,
}

impl<'a> LabelFront<'a> {
    /// At the starts.
    pub fn new(
        scratch: &'a mut Scratch,
        job: Job<'a>,
        gates: Gates,
        keep: Keep,
        trace: bool,
    ) -> Result<Self> {
        let (backend, limit) = (scratch.backend, scratch.limit);
        let ([flooded, hazards], fronts, _) = scratch.lend_arrays(job.layout)?;
        let mut hazard = Hazard::new(backend, job, hazards, fronts);
        let mut mover = Mover::new(job, limit, gates)?;
        for start in hazard.dry_starts(flooded)? {
            let place = mover.gates.places.of(start);
            // A start's door is not counted.
            mover.gates.at(start).set(Gate::DOOR, false);
            mover.close(place);
            mover.admit(Label {
                place,
                node: NOBODY,
                ..Label::default()
            })?;
        }
        for (block, lanes) in flooded.occupied() {
            close_block(job, &mut mover, block, lanes);
        }
        let mut front = Self {
            job,
            limit,
            keep,
            hazard,
            mover,
            labels: Vec::new(),
            count: 0,
            watched: Vec::new(),
            ancestry: trace.then(|| Ancestry::new(limit)),
            tick: 0,
        };
        front.settle()?;
        Ok(front)
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The labels on watched cells. Where diagonals matter, those with fewer come first.
    pub fn watched(&self) -> impl Iterator<Item = Label> {
        self.watched.iter().map(|&index| self.labels[index])
    }

    /// Shows `visit` each watched cell that has a label, with its doors, and watches it no longer.
    #[inline(always)]
    pub fn take_watched(&mut self, mut visit: impl FnMut(Cell, Doors)) {
        let gates = &mut self.mover.gates;
        for label in self.watched.iter().map(|&index| self.labels[index]) {
            let gate = &mut gates.table[label.place as usize];
            if gate.has(Gate::WATCHED) {
                gate.set(Gate::WATCHED, false);
                visit(gates.places.cell(label.place), label.doors);
            }
        }
    }

    /// Drops the labels that have these doors or more.
    pub fn keep_below(&mut self, doors: Doors) {
        self.labels.truncate(self.count);
        self.labels.retain(|label| label.doors < doors);
        self.count = self.labels.len();
        self.watched.clear();
    }

    /// Goes on to the next tick. The node of `kept` stays valid.
    pub fn advance(&mut self, kept: Option<&mut Label>) -> Result<()> {
        let labels = &mut self.labels[..self.count];
        if let Some(ancestry) = self
            .ancestry
            .as_mut()
            .filter(|all| all.is_due(labels.len()))
        {
            let roots = labels.iter_mut().chain(kept);
            ancestry.collect(&mut collect(roots.map(|label| &mut label.node))?)?;
        }
        self.tick += 1;
        self.hazard.spread_until(self.tick, |wave| {
            for (block, lanes) in wave.front.iter() {
                close_block(self.job, &mut self.mover, block, lanes);
            }
        });
        match self.keep {
            Keep::Straighter => self.mover.move_straightest_first(labels)?,
            _ => self.mover.move_all(labels)?,
        }
        self.settle()
    }

    /// Makes a front of the labels that were admitted.
    #[inline(always)]
    fn settle(&mut self) -> Result<()> {
        let admitted = std::mem::take(&mut self.mover.count);
        std::mem::swap(&mut self.labels, &mut self.mover.admitted);
        let labels = &mut self.labels[..admitted];
        let keeps_all = self.keep == Keep::Straighter;
        if keeps_all && self.job.dash > 1 {
            labels.sort_unstable_by_key(|label| (label.diagonals, label.place, label.doors));
        }
        let gates = &*self.mover.gates.table;
        let mut count = 0;
        self.watched.clear();
        for index in 0..admitted {
            let label = labels[index];
            let gate = gates[label.place as usize];
            let doors = gate.toll(label.doors);
            labels[count] = Label { doors, ..label };
            let is_kept = keeps_all | (gate.bar() == label.doors);
            if is_kept & gate.has(Gate::WATCHED) {
                self.limit.push(&mut self.watched, count)?;
            }
            count += usize::from(is_kept);
        }
        self.count = count;
        let labels = &mut labels[..count];
        if self.keep == Keep::First {
            labels
                .iter()
                .for_each(|label| self.mover.close(label.place));
        } else if self.job.dash > 1 {
            for place in labels.iter().map(|label| label.place as usize) {
                self.mover.earlier[place] = gates[place];
            }
        }
        match &mut self.ancestry {
            Some(ancestry) => ancestry.add(
                labels
                    .iter_mut()
                    .map(|label| (label.place, &mut label.node)),
            ),
            None => Ok(()),
        }
    }
}

fn close_block(job: Job<'_>, mover: &mut Mover<'_>, block: usize, lanes: &Lanes) {
    let places = mover.gates.places;
    job.layout
        .for_each_cell(block, lanes, |cell| mover.close(places.of(cell)));
}
