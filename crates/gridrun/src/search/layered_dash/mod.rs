//! Dashes in eight directions, or under a door budget: breadth-first search on blocks, with a
//! *layer* for each number of doors entered. With no budget there is one layer, and doors are free.

mod lines;
mod patch;

use self::lines::{Bundle, Lines};
use super::arrivals::{Arrivals, Extent};
use super::backtrack::StageKey;
use super::hazard::Hazard;
use super::thinness::Thinness;
use super::{Ending, Found, Job, few_diagonals};
use crate::bits::{Block, CellSet, Front, Lanes, Lent, Scratch, Trail};
use crate::error::Result;
use crate::machine::{Backend, Simd, dispatch};
use crate::unstable::Search;

/// Up to this budget, layers take no more memory than going cell by cell does.
const THRIFTY_BUDGET: u32 = 48;
/// A larger one is taken only so far, and only if all its layers fit in so many bytes.
const LARGEST_BUDGET: u32 = 1024;
const SMALL_LAYERS: usize = 64 << 20;
/// For the goals, and for the hazard with what it has closed.
const OTHER_SETS: usize = 3;
const HAZARD_FRONTS: usize = 2;

pub fn has_room(scratch: &Scratch, job: Job<'_>, budget: u32) -> bool {
    let bytes_per_layer = job.layout.blocks() * (size_of::<Lanes>() + 2 * size_of::<u32>());
    let layers = budget.min(LARGEST_BUDGET) as usize + 1;
    let is_small = budget <= LARGEST_BUDGET && layers <= SMALL_LAYERS / bytes_per_layer;
    let fits = scratch.limit.admit(layers + OTHER_SETS, bytes_per_layer);
    (budget <= THRIFTY_BUDGET || is_small) && fits.is_ok()
}

/// A `budget` of 0 means that doors are not counted.
pub(super) fn search(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    trace: bool,
) -> Result<Ending> {
    let (mut layers, goals, trail) = Layers::new(scratch, job, budget)?;
    job.add_goals_to(goals);
    loop {
        if trace {
            layers.record_in(trail)?;
        }
        let mut reached = layers.fronts.iter().flat_map(Front::iter);
        if reached.any(|(block, lanes)| goals.meets(block, lanes)) {
            break;
        }
        drop(reached);
        match layers.advance(|_, _| ()) {
            Some(Extent::GivenUp) => return Ok(Ending::TooThin),
            Some(_) => return Ok(Ending::Answer(None)),
            None => (),
        }
    }
    let cells = match trace {
        true => few_diagonals::route(job, goals, layers.flooded, layers.seen, trail)?,
        false => Vec::new(),
    };
    let moves = layers.tick;
    Ok(Ending::Answer(Some(Found { moves, cells })))
}

/// Reports every cell that the runner can reach, up to `last_tick`. Goals do not stop it.
pub(super) fn explore(
    scratch: &mut Scratch,
    job: Job<'_>,
    budget: u32,
    last_tick: u64,
    arrivals: &mut impl Arrivals,
) -> Result<Extent> {
    let (mut layers, ..) = Layers::new(scratch, job, budget)?;
    for (block, lanes) in layers.fronts[0].iter() {
        arrivals.in_block(block, lanes, 0);
    }
    for tick in 1..=last_tick {
        if let Some(extent) = layers.advance(|block, lanes| arrivals.in_block(block, lanes, tick)) {
            return Ok(extent);
        }
    }
    Ok(Extent::CutOff)
}

struct Layers<'a> {
    backend: Backend,
    job: Job<'a>,
    hazard: Hazard<'a>,
    flooded: &'a mut CellSet,
    /// For each layer: the cells reached so far, in it or in a lower one.
    seen: &'a mut [CellSet],
    /// For each layer: the cells that the last tick added to it.
    fronts: &'a mut [Front],
    entered: &'a mut [Front],
    bundles: Vec<Bundle>,
    tick: u64,
    thinness: Thinness,
    /// Those of all fronts so far.
    cells: u64,
}

impl<'a> Layers<'a> {
    /// At the starts; with an empty set and an empty trail besides.
    fn new(
        scratch: &'a mut Scratch,
        job: Job<'a>,
        budget: u32,
    ) -> Result<(Self, &'a mut CellSet, &'a mut Trail)> {
        scratch.searches.add(Search::LayeredDash);
        let (backend, count) = (scratch.backend, budget as usize + 1);
        let Lent {
            sets,
            fronts,
            trail,
        } = scratch.lend(job.layout, OTHER_SETS + count, HAZARD_FRONTS + 2 * count)?;
        let (Some(([spare, hazards, flooded], seen)), Some((hazard_fronts, fronts))) =
            (sets.split_first_chunk_mut(), fronts.split_first_chunk_mut())
        else {
            unreachable!("`lend` gives as many as it is asked for");
        };
        let (fronts, entered) = fronts.split_at_mut(count);
        let mut hazard = Hazard::new(backend, job, hazards, hazard_fronts);
        for start in hazard.dry_starts(flooded)? {
            entered[0].add_cell(job.layout, start);
        }
        let mut layers = Self {
            backend,
            job,
            hazard,
            flooded,
            seen,
            fronts,
            entered,
            bundles: Vec::new(),
            tick: 0,
            thinness: Thinness::with_patience(job.layout.blocks()),
            cells: 0,
        };
        dispatch!(backend, simd => layers.settle(simd, |_, _| ()));
        Ok((layers, spare, trail))
    }

    /// Makes one tick's moves, and shows `visit` the cells that nobody had reached. `None` if there
    /// may be another.
    fn advance(&mut self, mut visit: impl FnMut(usize, &Lanes)) -> Option<Extent> {
        let visits = self.fronts.iter().map(Front::len).sum();
        if visits == 0 {
            return Some(Extent::Whole);
        }
        if self.thinness.is_thin(visits, || self.cells) {
            return Some(Extent::GivenUp);
        }
        self.tick += 1;
        self.hazard.flood_until(self.tick, self.flooded);
        self.draw_lines();
        dispatch!(self.backend, simd => self.settle(simd, &mut visit));
        None
    }

    fn draw_lines(&mut self) {
        let mut lines = Lines {
            job: self.job,
            flooded: self.flooded,
            seen: self.seen,
            entered: self.entered,
            bundles: &mut self.bundles,
        };
        dispatch!(self.backend, simd => lines.draw(simd, self.fronts));
    }

    /// Turns the cells that were entered into fronts, each in the lowest layer that has it.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, mut visit: impl FnMut(usize, &Lanes)) {
        for (layer, front) in self.fronts.iter_mut().enumerate() {
            front.clear();
            for (block, lanes) in self.entered[layer].iter() {
                let mut new = Block::load(simd, lanes) - self.seen[layer].load(simd, block);
                front.add(block, new);
                self.cells += u64::from(new.count());
                for seen in &mut self.seen[layer..] {
                    new = new - seen.load(simd, block);
                    if !new.any() {
                        break;
                    }
                    seen.add(block, new);
                }
                if new.any() {
                    visit(block, &new.lanes());
                }
            }
            self.entered[layer].clear();
        }
    }

    fn record_in(&self, trail: &mut Trail) -> Result<()> {
        for (layer, front) in self.fronts.iter().enumerate() {
            if !front.is_empty() {
                trail.begin_stage(StageKey::new(self.tick, layer).packed())?;
            }
            for (block, lanes) in front.iter() {
                trail.record(block, lanes)?;
            }
        }
        Ok(())
    }
}
