//! Up to three terminals. A best tree is then three shortest ways that meet in one cell.

use super::spread::Spread;
use super::{Choice, Terminal};
use crate::Cell;
use crate::bits::{Lanes, SIDE, Scratch, Word, Zeroed, for_each_bit};
use crate::error::Result;
use crate::internal::Threads;
use crate::search::rooms::Building;

/// Smaller maps are done before a thread has started.
const CELLS_FOR_THREADS: usize = 1 << 18;

pub fn of_two(
    scratch: &mut Scratch,
    building: Building<'_>,
    from: Terminal<'_>,
    to: Terminal<'_>,
    trace: bool,
) -> Result<Option<Choice>> {
    Ok(
        Spread::new(scratch, building, from, &[to], trace)?.map(|spread| {
            let (opened, arrival) = (spread.radius, spread.arrival);
            Choice {
                opened,
                doors: if trace {
                    spread.doors_to(arrival)
                } else {
                    Vec::new()
                },
            }
        }),
    )
}

/// The exits, if they are a terminal, come last.
pub fn of_three(
    scratches: &mut [Scratch; 3],
    threads: Threads,
    building: Building<'_>,
    terminals: [Terminal<'_>; 3],
    trace: bool,
) -> Result<Option<Choice>> {
    let threads = threads.only_if(building.layout.cells() >= CELLS_FOR_THREADS);
    // Three threads share two cores more evenly than two threads share three spreads.
    let threads = if threads.count() > 1 {
        Threads(3)
    } else {
        threads
    };
    let spreads = threads.map(
        scratches.iter_mut().enumerate(),
        || (),
        |(), (index, scratch)| {
            let others = [terminals[(index + 1) % 3], terminals[(index + 2) % 3]];
            Spread::new(scratch, building, terminals[index], &others, trace)
        },
    );
    let Some(mut spreads) = spreads.into_iter().collect::<Result<Option<Vec<_>>>>()? else {
        return Ok(None);
    };
    // The exits are a meeting place too, although not a cell.
    let apart = (spreads[0].reaches_exits && spreads[1].reaches_exits)
        .then(|| spreads[0].radius + spreads[1].radius);
    let place = best_place(&mut spreads, threads, building, apart.unwrap_or(u32::MAX))?;
    let Some(opened) = place.map(|(opened, _)| opened).or(apart) else {
        return Ok(None);
    };
    if !trace {
        return Ok(Some(Choice {
            opened,
            doors: Vec::new(),
        }));
    }
    spreads.truncate(if place.is_some() { 3 } else { 2 });
    let branches = threads.map(
        spreads.into_iter(),
        || (),
        |(), spread| {
            let end = place.map_or(spread.arrival, |(_, cell)| cell);
            spread.doors_to(end)
        },
    );
    let mut doors = branches.concat();
    doors.sort_unstable();
    doors.dedup();
    Ok(Some(Choice { opened, doors }))
}

/// A block that may hold the meeting place.
struct Candidate {
    /// No cell in it needs fewer doors.
    least: u32,
    block: usize,
}

/// The cell where meeting needs the fewest doors, if they are fewer than `bound`.
///
/// Only each block's range of doors is at hand. Cells are summed in the blocks that could win.
fn best_place(
    spreads: &mut [Spread<'_>],
    threads: Threads,
    building: Building<'_>,
    mut bound: u32,
) -> Result<Option<(u32, Cell)>> {
    let layout = building.layout;
    let mut candidates = Vec::new();
    for (block, _) in spreads[0].seen.occupied() {
        let shared = shared_cells(spreads, block);
        if shared != [0; SIDE] {
            let sum = |end: usize| {
                spreads.iter().fold(0u32, |sum, spread| {
                    sum.saturating_add(spread.ranges[block][end])
                })
            };
            let has_door = shared
                .iter()
                .zip(building.floor.blocks[block])
                .any(|(cells, floor)| cells & !floor != 0);
            candidates.push(Candidate {
                least: sum(0).saturating_sub(if has_door { 5 } else { 3 }),
                block,
            });
            bound = bound.min(sum(1).saturating_add(1));
        }
    }
    candidates.retain(|candidate| candidate.least < bound);
    candidates.sort_unstable_by_key(|candidate| (candidate.least, candidate.block));
    let (mut best, mut rest) = (None, candidates.as_slice());
    let mut slots = Zeroed::<u32>::new(layout.blocks())?;
    // A small batch first tightens the bound, and later ones take half a byte a cell in all. But if
    // each batch costs a search, they are large at once, in the memory that the trail has left.
    let is_costly = spreads.iter().any(Spread::has_lost_trail);
    let large = (layout.blocks() / if is_costly { 6 } else { 24 }).max(4096);
    let mut size = if is_costly { large } else { 64 };
    while let count @ 1.. = rest
        .partition_point(|candidate| candidate.least < bound)
        .min(size)
    {
        let batch;
        (batch, rest) = rest.split_at(count);
        (1..)
            .zip(batch)
            .for_each(|(slot, candidate)| slots[candidate.block] = slot);
        let shared: Vec<Lanes> = batch
            .iter()
            .map(|candidate| shared_cells(spreads, candidate.block))
            .collect();
        let tables = threads.only_if(layout.blocks() > 1 << 14).map(
            spreads.iter_mut(),
            || (),
            |(), spread| doors_in(spread, &slots, &shared),
        );
        let tables = tables.into_iter().collect::<Result<Vec<_>>>()?;
        for (slot, &Candidate { block, .. }) in batch.iter().enumerate() {
            slots[block] = 0;
            let floor = Word::split(&building.floor.blocks[block]);
            for (quarter, bits) in Word::split(&shared[slot]).into_iter().enumerate() {
                for_each_bit(bits, |bit| {
                    let sum = tables.iter().fold(0u32, |sum, table| {
                        sum.saturating_add(table[slot * 4 + quarter][bit])
                    });
                    // All three ways count a door at the meeting place.
                    let opened = sum - if floor[quarter] >> bit & 1 == 0 { 2 } else { 0 };
                    if opened < bound {
                        let offset = ((bit % SIDE) as i64, (quarter * 4 + bit / SIDE) as i64);
                        (bound, best) =
                            (opened, Some((opened, layout.corner(block).offset(offset))));
                    }
                });
            }
        }
        size = large;
    }
    Ok(best)
}

/// The block's cells that all three spreads reach. No other is a meeting place.
fn shared_cells(spreads: &[Spread<'_>], block: usize) -> Lanes {
    let [a, b, c] = [0, 1, 2].map(|index| &spreads[index].seen.blocks[block]);
    std::array::from_fn(|lane| a[lane] & b[lane] & c[lane])
}

/// One spread's doors for the `shared` cells of each block that has a slot, by quarter and bit.
fn doors_in(spread: &mut Spread<'_>, slots: &[u32], shared: &[Lanes]) -> Result<Zeroed<[u32; 64]>> {
    let mut table = Zeroed::<[u32; 64]>::new(4 * shared.len())?;
    spread.replay(|block, quarter, bits, doors| {
        if let Some(slot) = (slots[block] as usize).checked_sub(1) {
            let cells = &mut table[slot * 4 + quarter];
            for_each_bit(bits & Word::split(&shared[slot])[quarter], |bit| {
                cells[bit] = doors
            });
        }
    });
    Ok(table)
}
