//! A cost for each step whose offset differs from the one before.

use super::state::State;

#[derive(Clone, Copy)]
pub struct Turning {
    cost: f64,
    /// How many headings a state may have, with 0. That is all where turning is free.
    pub headings: usize,
    /// Whether a runner may have to wait in a cell that then closes. A turn holds no cell, so one who
    /// still has to turn can leave sooner for the same arrival, and no heading beats another.
    may_help: bool,
}

impl Turning {
    pub fn new(cost: Option<f64>, offsets: usize, may_help: bool) -> Self {
        let cost = cost.unwrap_or(0.0);
        let headings = if cost > 0.0 { offsets + 1 } else { 1 };
        Self {
            cost,
            headings,
            may_help,
        }
    }

    /// The heading after a step by the offset of this number, or with 0 by a link; and what turning to it costs.
    #[inline(always)]
    pub fn turn(self, heading: u8, offset: u8) -> (u8, f64) {
        if self.headings == 1 {
            return (0, 0.0);
        }
        let is_turn = heading != 0 && offset != 0 && heading != offset;
        (offset, if is_turn { self.cost } else { 0.0 })
    }

    /// Whether the same state with another heading is reached so much sooner that it can afford any turn.
    #[inline(always)]
    pub fn is_needless(
        self,
        state: State,
        time: f64,
        is_reached: impl Fn(State, f64) -> bool,
    ) -> bool {
        let mut rivals = (1..self.headings).map(|heading| heading as u8);
        state.heading != 0
            && !self.may_help
            && rivals.any(|heading| is_reached(State { heading, ..state }, time - self.cost))
    }
}
