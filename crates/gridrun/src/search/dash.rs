//! One tick of dashes in four directions.
//!
//! A line stops at a cell of an earlier tick, whose own line went farther and sooner. So each cell
//! is crossed in one tick only, at most once in each direction, however long the dash.

use super::Job;
use crate::bits::{ACROSS, Block, CellSet, Dir, Front, SIDE, each_dir};
use crate::machine::Simd;

#[inline(always)]
pub fn advance<S: Simd>(
    simd: S,
    job: Job<'_>,
    front: &Front,
    seen: &mut CellSet,
    next: &mut Front,
) {
    for (block, lanes) in front.iter() {
        let origins = Block::load(simd, lanes);
        let free = job.open.load(simd, block) - seen.load(simd, block);
        let mut reached = origins;
        each_dir!(dir => {
            let lines = match job.dash {
                ACROSS.. => origins.run(dir, free),
                reach => origins.run_up_to(dir, free, reach),
            };
            reached = reached | lines;
            follow(job, seen, next, block, dir, origins, lines);
        });
        next.add(block, reached & free);
    }
    // Only now: lines of one tick may cross.
    for (block, lanes) in next.iter() {
        seen.add(block, Block::load(simd, lanes));
    }
}

/// Follows the `lines` from `origins` out of their block.
#[cfg_attr(not(unoptimised), inline(always))]
fn follow<S: Simd>(
    job: Job<'_>,
    seen: &CellSet,
    next: &mut Front,
    mut block: usize,
    dir: Dir,
    origins: Block<S>,
    mut lines: Block<S>,
) {
    let simd = origins.simd();
    // How far past its origin's place in a block a line may end, in the block at hand.
    let mut slack = i64::from(job.dash);
    while slack > 0 {
        block = job.layout.beside(block, dir);
        slack -= SIDE as i64;
        let free = job.open.load(simd, block) - seen.load(simd, block);
        let entered = lines.spill(dir) & free;
        if !entered.any() {
            return;
        }
        lines = entered.run(dir, free);
        if slack < ACROSS.into() {
            // A dash ends in this block. Of several origins in a row or column, the foremost reaches
            // farthest, so each line is cut off `slack` cells past that origin's place in its own block.
            let up_to_origin = origins.run(dir.opposite(), Block::rows(simd, !0));
            lines = match u32::try_from(slack) {
                Ok(ahead) => lines - (!up_to_origin).shift(dir, ahead),
                Err(_) => lines & up_to_origin.shift(dir.opposite(), slack.unsigned_abs() as u32),
            };
        }
        next.add(block, lines);
    }
}
