use super::bearing::Bearing;
use crate::bits::{Block, CellSet, Dir, Front, Plane, Trail, each_dir};
use crate::error::Result;
use crate::machine::Simd;
use crate::search::Job;

/// A party's fronts: for even estimates, for odd ones, and for the present estimate plus 2.
pub type Party = [Front; FRONTS_PER_PARTY];
pub const FRONTS_PER_PARTY: usize = 3;
pub const LATER: usize = 2;

/// One party's fill at one estimate.
pub struct Fill<'a> {
    pub job: Job<'a>,
    /// The cells that this party enters without becoming the next one.
    pub passable: &'a Plane,
    pub is_runner: bool,
    /// Which of a party's fronts holds the present estimate.
    pub now: usize,
    pub party: &'a mut Party,
    /// The party that has entered one more door.
    pub beyond_doors: Option<&'a mut Party>,
    /// This party's cells, then those of the parties that it makes redundant.
    pub seen: &'a mut [CellSet],
    pub trail: Option<&'a mut Trail>,
    /// How many visits go depth first.
    pub dive: usize,
    pub visits: usize,
    /// Those that the visits have filled.
    pub cells: u64,
}

impl Fill<'_> {
    #[inline(always)]
    pub fn reaches_goal<S: Simd>(&mut self, simd: S) -> Result<bool> {
        let (layout, passable, goal) = (self.job.layout, self.passable, self.job.listed_goals[0]);
        let (goal_block, goal_lanes) = layout.single(goal);
        let goal_cell = Block::load(simd, &goal_lanes);
        while let Some((block, seeds)) = self.party[self.now].pop(simd, self.visits < self.dive) {
            let mut taken = self.seen[0].load(simd, block);
            if block == goal_block && !self.is_runner {
                taken = taken | goal_cell;
            }
            let seeds = seeds - taken;
            if !seeds.any() {
                continue;
            }
            self.visits += 1;
            let corner = layout.corner(block);
            let bearing = Bearing {
                row: goal.row - corner.row,
                col: goal.col - corner.col,
            };
            let free = passable.load(simd, block) - taken;
            let cells = bearing.fill(seeds, free);
            self.cells += u64::from(cells.count());
            for seen in &mut *self.seen {
                seen.add(block, cells);
            }
            if let Some(trail) = &mut self.trail {
                trail.record(block, &cells.lanes())?;
            }
            if block == goal_block && (cells & goal_cell).any() {
                return Ok(true);
            }
            self.party[LATER].add(block, cells.neighbours() & (free - cells));
            each_dir!(dir => {
                let beside = layout.beside(block, dir);
                let free = passable.load(simd, beside) - self.seen[0].load(simd, beside);
                let entered = cells.spill(dir) & free;
                if entered.any() {
                    let front = if bearing.lies_beyond(dir) { self.now } else { LATER };
                    self.party[front].add(beside, entered);
                }
            });
            self.enter_doors(block, cells, bearing);
            // A dive takes the block that was added last, which is one to the side unless told.
            if self.visits < self.dive && bearing.row.abs() > bearing.col.abs() {
                let dir = if bearing.row < 0 { Dir::Up } else { Dir::Down };
                self.party[self.now].raise(layout.beside(block, dir));
            }
        }
        Ok(false)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn enter_doors<S: Simd>(&mut self, block: usize, cells: Block<S>, bearing: Bearing) {
        let Some(party) = &mut self.beyond_doors else {
            return;
        };
        let Job {
            layout,
            floor,
            open,
            ..
        } = self.job;
        let simd = cells.simd();
        let seen = &self.seen[1];
        let mut onward = Block::rows(simd, 0);
        each_dir!(dir => {
            onward = onward | (cells.step(dir) & bearing.entered_onward(simd, dir));
            let beside = layout.beside(block, dir);
            let doors = open.load(simd, beside) - floor.load(simd, beside) - seen.load(simd, beside);
            let front = if bearing.lies_beyond(dir) { self.now } else { LATER };
            party[front].add(beside, cells.spill(dir) & doors);
        });
        let doors = open.load(simd, block) - floor.load(simd, block) - seen.load(simd, block);
        party[self.now].add(block, onward & doors);
        party[LATER].add(block, (cells.neighbours() - onward) & doors);
    }
}
