//! One tick's moves, from each label of a front.

use super::gates::{Doors, Gate, Gates};
use crate::bits::Zeroed;
use crate::cell::{DIAGONAL, STRAIGHT, Step, is_diagonal};
use crate::error::Result;
use crate::memory::MemoryLimit;
use crate::search::Job;

/// A way to be in a cell.
#[derive(Clone, Copy, Default)]
pub struct Label {
    pub place: u32,
    /// Until the label is settled, these leave out the cell's own.
    pub doors: Doors,
    /// Its node in the ancestry, or until it is settled its parent's.
    pub node: u32,
    /// The diagonal steps on the way here, those within a dash included.
    pub diagonals: u32,
}

pub struct Mover<'a> {
    job: Job<'a>,
    limit: MemoryLimit,
    pub gates: Gates,
    /// For dashes, and else empty: the gates as they were before this tick.
    pub earlier: Zeroed<Gate>,
    /// The first `count` of these have been admitted in this tick. The rest is room.
    pub admitted: Vec<Label>,
    pub count: usize,
}

impl<'a> Mover<'a> {
    pub fn new(job: Job<'a>, limit: MemoryLimit, gates: Gates) -> Result<Self> {
        let earlier = match job.dash {
            1 => Zeroed::default(),
            _ => gates.table.grown(gates.table.len())?,
        };
        Ok(Self {
            job,
            limit,
            gates,
            earlier,
            admitted: Vec::new(),
            count: 0,
        })
    }

    #[inline(always)]
    pub fn close(&mut self, place: u32) {
        self.gates.table[place as usize].close();
        if let Some(gate) = self.earlier.get_mut(place as usize) {
            gate.close();
        }
    }

    #[inline(always)]
    pub fn admit(&mut self, label: Label) -> Result<()> {
        self.limit
            .lengthen(&mut self.admitted, self.count + 1, label)?;
        self.admitted[self.count] = label;
        self.count += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn move_all(&mut self, front: &[Label]) -> Result<()> {
        self.move_along(STRAIGHT, front)?;
        if self.job.diagonal {
            self.move_along(DIAGONAL, front)?;
        }
        Ok(())
    }

    /// For a front in order of diagonals. Single steps are made in order of the count that they come
    /// to, so the first to reach a cell has the fewest.
    pub fn move_straightest_first(&mut self, front: &[Label]) -> Result<()> {
        for equals in front.chunk_by(|a, b| a.diagonals == b.diagonals) {
            self.move_all(equals)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn move_along(&mut self, steps: [Step; 4], labels: &[Label]) -> Result<()> {
        let places = self.gates.places;
        let ways = steps.map(|step| Way {
            offset: places.offset(step),
            flanks: [places.offset((step.0, 0)), places.offset((0, step.1))],
        });
        let diagonals = u32::from(is_diagonal(steps[0]));
        let needs_flanks = is_diagonal(steps[0]) && !self.job.cuts_corners;
        match self.job.dash {
            1 => self.step(ways, diagonals, needs_flanks, labels),
            _ => self.dash(ways, diagonals, needs_flanks, labels),
        }
    }

    /// Whether a step is admitted is close to a coin toss. So each is written, and counted if it is.
    #[inline(always)]
    fn step(
        &mut self,
        ways: [Way; 4],
        diagonals: u32,
        needs_flanks: bool,
        labels: &[Label],
    ) -> Result<()> {
        let room = self.count + ways.len() * labels.len();
        self.limit
            .lengthen(&mut self.admitted, room, Label::default())?;
        let (gates, admitted) = (&mut *self.gates.table, &mut *self.admitted);
        let mut count = self.count;
        for label in labels {
            for way in ways {
                if needs_flanks && !way.is_flanked(gates, label.place) {
                    continue;
                }
                let place = label.place.wrapping_add(way.offset);
                admitted[count] = Label {
                    place,
                    diagonals: label.diagonals + diagonals,
                    ..*label
                };
                let gate = &mut gates[place as usize];
                count += usize::from(gate.admits(label.doors));
                gate.lower_to(label.doors);
            }
        }
        self.count = count;
        Ok(())
    }

    #[inline(always)]
    fn dash(
        &mut self,
        ways: [Way; 4],
        diagonals: u32,
        needs_flanks: bool,
        labels: &[Label],
    ) -> Result<()> {
        for label in labels {
            for way in ways {
                let mut head = *label;
                for _ in 0..self.job.dash {
                    let place = head.place.wrapping_add(way.offset);
                    // Whoever was here sooner, and no worse off, has covered the rest of the line.
                    if !self.earlier[place as usize].admits(head.doors)
                        || (needs_flanks && !way.is_flanked(&self.earlier, head.place))
                    {
                        break;
                    }
                    head.place = place;
                    head.diagonals += diagonals;
                    let gate = self.gates.table[place as usize];
                    if gate.admits(head.doors) {
                        self.gates.table[place as usize].lower_to(head.doors);
                        self.admit(head)?;
                    }
                    head.doors = gate.toll(head.doors);
                }
            }
        }
        Ok(())
    }
}

/// A step, as what it adds to a place.
#[derive(Clone, Copy)]
struct Way {
    offset: u32,
    /// To the two cells that a diagonal passes between.
    flanks: [u32; 2],
}

impl Way {
    #[inline(always)]
    fn is_flanked(self, gates: &[Gate], from: u32) -> bool {
        let is_floor = |offset: u32| gates[from.wrapping_add(offset) as usize].has(Gate::FLOOR);
        is_floor(self.flanks[0]) & is_floor(self.flanks[1])
    }
}
