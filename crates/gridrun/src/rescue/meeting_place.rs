//! The cell where three ways meet with the fewest doors.
//!
//! Only each block's range of doors is at hand. Cells are summed in the blocks that could win.

use super::ball::Ball;
use crate::Cell;
use crate::bits::{Block, Lanes, Quarter, Zeroed, for_each_bit};
use crate::error::Result;
use crate::search::zero_one_bfs::FloorPlan;
use crate::threads::Threads;

/// All three ways count a door at the meeting place, so it is in their sum twice too often.
const RECOUNTED: u32 = 2;

/// The first batch of blocks is small, as it tightens the bound for the rest.
const FIRST_BATCH: usize = 64;
const LEAST_BATCH: usize = 4096;
/// With this share of the map's blocks, a batch's tables take half a byte a cell.
const BATCH_DIVISOR: usize = 24;
/// Where each batch costs a search, batches are larger, in the memory that the trail has left.
const COSTLY_BATCH_DIVISOR: usize = 6;
/// On a smaller map a batch is done before a thread has started.
const BLOCKS_FOR_THREADS: usize = 1 << 14;

/// One ball's doors for the cells of a quarter of a block.
type QuarterDoors = [u32; Quarter::CELLS];

#[derive(Clone, Copy)]
pub struct MeetingPlace {
    pub opened: u32,
    pub cell: Cell,
}

/// A block that may hold the meeting place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// No cell in it needs fewer doors.
    least: u32,
    block: usize,
}

/// The best place, if it needs fewer doors than `bound`.
pub fn best(
    balls: &mut [Ball<'_>],
    threads: Threads,
    floor_plan: FloorPlan<'_>,
    mut bound: u32,
) -> Result<Option<MeetingPlace>> {
    let layout = floor_plan.layout;
    let threads = threads.only_if(layout.blocks() > BLOCKS_FOR_THREADS);
    let candidates = candidates(balls, floor_plan, &mut bound);
    let is_costly = balls.iter().any(Ball::has_lost_trail);
    let divisor = if is_costly {
        COSTLY_BATCH_DIVISOR
    } else {
        BATCH_DIVISOR
    };
    let usual_size = LEAST_BATCH.max(layout.blocks() / divisor);
    let mut size = if is_costly { usual_size } else { FIRST_BATCH };
    // For each block, 1 plus its place in the batch, or 0.
    let mut slots = Zeroed::<u32>::new(layout.blocks())?;
    let mut waiting = candidates.as_slice();
    let mut best = None;
    loop {
        let hopeful = waiting.partition_point(|candidate| candidate.least < bound);
        if hopeful == 0 {
            return Ok(best);
        }
        let (batch, rest) = waiting.split_at(hopeful.min(size));
        let mut shared = Vec::with_capacity(batch.len());
        for candidate in batch {
            shared.push(shared_cells(balls, candidate.block));
            slots[candidate.block] = shared.len() as u32;
        }
        let tables = threads.map(balls.iter_mut(), |ball| {
            doors_in(ball, batch, &slots, &shared)
        });
        let tables = tables.into_iter().collect::<Result<Vec<_>>>()?;
        for (slot, &Candidate { block, .. }) in batch.iter().enumerate() {
            slots[block] = 0;
            let floor = Quarter::split(&floor_plan.floor.blocks[block]);
            for (quarter, bits) in Quarter::split(&shared[slot]).into_iter().enumerate() {
                for_each_bit(bits, |bit| {
                    let ways = tables.iter().map(|table| table[slot][quarter][bit]);
                    let is_door = floor[quarter] >> bit & 1 == 0;
                    let opened = ways.fold(0, u32::saturating_add) - RECOUNTED * u32::from(is_door);
                    if opened < bound {
                        bound = opened;
                        let cell = layout.corner(block).offset(Quarter::offset(quarter, bit));
                        best = Some(MeetingPlace { opened, cell });
                    }
                });
            }
        }
        waiting = rest;
        size = usual_size;
    }
}

/// The blocks that could win, the most hopeful first. It lowers `bound` as far as ranges allow.
fn candidates(balls: &[Ball<'_>], floor_plan: FloorPlan<'_>, bound: &mut u32) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (block, _) in balls[0].seen.occupied() {
        let shared = Block::plain(&shared_cells(balls, block));
        if !shared.any() {
            continue;
        }
        let ranges = balls.iter().map(|ball| ball.ranges[block]);
        let fewest = ranges
            .clone()
            .map(|range| range.fewest())
            .fold(0, u32::saturating_add);
        let most = ranges.map(|range| range.most).fold(0, u32::saturating_add);
        let has_door = (shared - Block::plain(&floor_plan.floor.blocks[block])).any();
        let least = fewest.saturating_sub(RECOUNTED * u32::from(has_door));
        candidates.push(Candidate { least, block });
        *bound = most.saturating_add(1).min(*bound);
    }
    candidates.retain(|candidate| candidate.least < *bound);
    candidates.sort_unstable();
    candidates
}

/// The block's cells that all three balls hold. No other is a meeting place.
fn shared_cells(balls: &[Ball<'_>], block: usize) -> Lanes {
    let [a, b, c] = [0, 1, 2].map(|index| Block::plain(&balls[index].seen.blocks[block]));
    (a & b & c).lanes()
}

/// One ball's doors for the `shared` cells of each block that has a slot.
fn doors_in(
    ball: &mut Ball<'_>,
    batch: &[Candidate],
    slots: &[u32],
    shared: &[Lanes],
) -> Result<Zeroed<[QuarterDoors; Quarter::PER_BLOCK]>> {
    let mut table = Zeroed::<[QuarterDoors; Quarter::PER_BLOCK]>::new(shared.len())?;
    let (mut fewest, mut most) = (u32::MAX, 0);
    for range in batch.iter().map(|candidate| ball.ranges[candidate.block]) {
        (fewest, most) = (fewest.min(range.fewest()), most.max(range.most));
    }
    ball.for_each_quarter(fewest..=most, |block, quarter, bits, doors| {
        if let Some(slot) = (slots[block] as usize).checked_sub(1) {
            let cells = &mut table[slot][quarter];
            let wanted = Quarter::split(&shared[slot])[quarter];
            for_each_bit(bits & wanted, |bit| cells[bit] = doors);
        }
    });
    Ok(table)
}
