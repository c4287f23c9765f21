//! The doors from one terminal to each cell, as far out as the nearest other terminal.
//!
//! No branch of a best tree is longer than that: it could be traded for the way to that terminal.

use super::Terminal;
use crate::Cell;
use crate::bits::{Front, Lanes, Marks, Scratch, Trail, Word, Zeroed};
use crate::cell::STRAIGHT;
use crate::error::{MemoryLimit, Result};
use crate::machine::Backend;
use crate::search::rooms::{Building, Rooms};

/// A trail that only serves to find the meeting place may take 2 bytes a cell, or this much.
/// Past that it is dropped, and the spread is run again where its numbers are needed.
const SMALL_TRAIL: u64 = 96 << 20;

pub struct Spread<'a> {
    backend: Backend,
    building: Building<'a>,
    from: Terminal<'a>,
    pub seen: &'a mut Marks,
    spare: &'a mut Marks,
    fronts: &'a mut [Front; 2],
    trail: Option<&'a Trail>,
    /// For each block, 1 plus its fewest doors, or 0; and its most doors.
    pub ranges: Zeroed<[u32; 2]>,
    /// The doors to the nearest other terminal.
    pub radius: u32,
    /// A cell of that terminal.
    pub arrival: Cell,
    /// Whether the exits are that near.
    pub reaches_exits: bool,
}

impl<'a> Spread<'a> {
    /// `None` if no other terminal can be reached. With `trace`, [`Self::doors_to`] can be used.
    pub fn new(
        scratch: &'a mut Scratch,
        building: Building<'a>,
        from: Terminal<'a>,
        others: &[Terminal<'_>],
        trace: bool,
    ) -> Result<Option<Self>> {
        let (backend, limit, layout) = (scratch.backend, scratch.limit, building.layout);
        let ([seen, spare], fronts, trail) = scratch.lend_arrays(layout)?;
        if !trace {
            trail.restart(MemoryLimit(
                SMALL_TRAIL.max(2 * layout.cells() as u64).min(limit.0 / 3),
            ));
        }
        let exits = others.iter().find_map(|other| match other {
            Terminal::Exits(exits) => Some(*exits),
            Terminal::Person(_) => None,
        });
        let mut ranges = Zeroed::<[u32; 2]>::new(layout.blocks())?;
        let mut rooms = Rooms::new(backend, building, seen, fronts);
        from.seed(&mut rooms);
        let (mut recorded, mut exit) = (Ok(()), None);
        let arrival = loop {
            let doors = rooms.count;
            recorded = recorded.and_then(|()| trail.begin_stage(doors.into()));
            rooms.fill(
                #[inline(always)]
                |block: usize, lanes: &Lanes| {
                    let [first, last] = &mut ranges[block];
                    (*first, *last) = (first.wrapping_sub(1).min(doors) + 1, doors);
                    if recorded.is_ok()
                        && let Err(error) = trail.record(block, lanes)
                    {
                        recorded = Err(error);
                    }
                    if let (Some(exits), None) = (exits, exit) {
                        exit = exits.first_among(layout, block, lanes);
                    }
                },
            );
            if trace {
                recorded.clone()?;
            }
            let person = others.iter().find_map(|other| match *other {
                Terminal::Person(cell) => rooms.seen.has(layout, cell).then_some(cell),
                Terminal::Exits(_) => None,
            });
            if let Some(arrival) = exit.or(person) {
                break arrival;
            }
            if !rooms.open_doors() {
                return Ok(None);
            }
        };
        if recorded.is_err() {
            *trail = Trail::default();
        }
        let (radius, trail) = (rooms.count, recorded.is_ok().then_some(&*trail));
        let reaches_exits = exit.is_some();
        Ok(Some(Self {
            backend,
            building,
            from,
            seen,
            spare,
            fronts,
            trail,
            ranges,
            radius,
            arrival,
            reaches_exits,
        }))
    }

    /// Whether [`Self::replay`] has to search again.
    pub fn has_lost_trail(&self) -> bool {
        self.trail.is_none()
    }

    /// Shows `visit` every cell again, with its doors: a block, a quarter of it, and its bits.
    #[inline]
    pub fn replay(&mut self, mut visit: impl FnMut(usize, usize, u64, u32)) {
        if let Some(trail) = self.trail {
            for (doors, words) in trail.stages() {
                words.iter().for_each(|word| {
                    visit(word.block(), word.quarter(), word.bits(), doors as u32)
                });
            }
            return;
        }
        let (from, radius) = (self.from, self.radius);
        let mut rooms = self.fresh_rooms();
        from.seed(&mut rooms);
        for doors in 0..=radius {
            rooms.fill(|block, lanes| {
                (0..)
                    .zip(Word::split(lanes))
                    .for_each(|(quarter, bits)| visit(block, quarter, bits, doors));
            });
            rooms.open_doors();
        }
    }

    /// The doors on a best way from the terminal to `cell`. This uses `seen` up.
    pub fn doors_to(mut self, mut cell: Cell) -> Vec<Cell> {
        let (Building { layout, floor, .. }, trail) = (self.building, self.trail);
        self.fresh_rooms();
        let mut rooms = Rooms::new(self.backend, self.building, self.spare, self.fronts);
        let (seen, mut doors) = (self.seen, Vec::new());
        // `seen` holds the cells behind at most `count` doors, and loses a level in each round.
        for (count, words) in trail.into_iter().flat_map(Trail::stages).rev() {
            seen.toggle(words);
            if count == 0 || seen.has(layout, cell) {
                continue;
            }
            if floor.has(layout, cell) {
                // Any door of this room at this level will do.
                seen.toggle(words);
                rooms.doors.clear();
                rooms.seed(&[cell]);
                rooms.fill_quietly();
                let door = rooms
                    .doors
                    .iter()
                    .find_map(|(block, lanes)| seen.first_among(layout, block, lanes));
                cell = door.expect("a room past level 0 was entered through a door");
                seen.toggle(words);
            }
            doors.push(cell);
            // A door on the border has no earlier neighbour, but is at the last level to look at.
            let mut neighbours = STRAIGHT.into_iter().map(|step| cell.offset(step));
            cell = neighbours
                .find(|&beside| seen.has(layout, beside))
                .unwrap_or(cell);
        }
        doors
    }

    fn fresh_rooms(&mut self) -> Rooms<'_> {
        self.spare.clear();
        self.fronts.iter_mut().for_each(Front::clear);
        Rooms::new(self.backend, self.building, self.spare, self.fronts)
    }
}
