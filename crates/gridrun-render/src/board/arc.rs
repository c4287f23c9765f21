//! The curves of links and leaps, which pass over the cells between their ends.

use gridrun::Cell;

use super::scale::Scale;
use crate::replay::{Gait, Replay};
use crate::symbol::Symbol;

/// How far a curve's middle lies from the straight line, as a part of that line's length.
const BULGE: f64 = 0.16;
/// Likewise at most, as a part of the board's shorter side, so that it stays on the board.
const LARGEST_BULGE: f64 = 0.35;

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
pub struct Arc {
    /// [`Symbol::Link`] or [`Symbol::Leap`].
    pub symbol: Symbol,
    pub from: Cell,
    pub to: Cell,
    /// The control point's row and column.
    pub bend: [f64; 2],
    /// It is shown from this time on.
    pub since: f64,
}

impl Arc {
    /// The map's links, and then the moves that are not walked.
    pub fn all_in(replay: &Replay<'_>, scale: Scale) -> Vec<Self> {
        let mut arcs = Vec::new();
        let mut add = |symbol, from, to, since| {
            let [from, to] = [from, to].map(|cell| scale.tile_of(cell));
            if from != to {
                let bend = bend(from.min(to), from.max(to), scale);
                arcs.push(Self {
                    symbol,
                    from,
                    to,
                    bend,
                    since,
                });
            }
        };
        for link in replay.links() {
            add(Symbol::Link, link.from, link.to, f64::NEG_INFINITY);
        }
        let journeys = replay.journeys.iter();
        for ends in journeys.flat_map(|journey| journey.stops.windows(2)) {
            if ends[1].gait != Gait::Walk {
                add(Symbol::Leap, ends[0].at, ends[1].at, ends[1].time);
            }
        }
        arcs
    }

    /// The row and column this far along it, from 0 to 1.
    pub fn place_at(&self, part: f64) -> [f64; 2] {
        let rest = 1.0 - part;
        let [from, to] = [self.from, self.to].map(place_of);
        [0, 1].map(|axis| {
            rest * rest * from[axis] + 2.0 * rest * part * self.bend[axis] + part * part * to[axis]
        })
    }

    /// In a straight line.
    pub fn length(&self) -> f64 {
        let [from, to] = [self.from, self.to].map(place_of);
        (to[0] - from[0]).hypot(to[1] - from[1])
    }
}

/// It bends towards the middle of the board.
fn bend(first: Cell, last: Cell, scale: Scale) -> [f64; 2] {
    let [first, last] = [first, last].map(place_of);
    let sides = [scale.rows(), scale.cols()].map(|side| side as f64);
    let middle = [0, 1].map(|axis| (first[axis] + last[axis]) / 2.0);
    let inwards = [0, 1].map(|axis| (sides[axis] - 1.0) / 2.0 - middle[axis]);
    let normal = [first[1] - last[1], last[0] - first[0]];
    let length = normal[0].hypot(normal[1]);
    let bulge = BULGE.min(LARGEST_BULGE * sides[0].min(sides[1]) / length);
    let side = (normal[0] * inwards[0] + normal[1] * inwards[1]).signum();
    // A curve goes half of the way to its control point.
    [0, 1].map(|axis| middle[axis] + 2.0 * side * bulge * normal[axis])
}

fn place_of(tile: Cell) -> [f64; 2] {
    [tile.row as f64, tile.col as f64]
}
