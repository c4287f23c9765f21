//! Lowers the values of a window until no step within it lowers any.
//!
//! Everything here is `inline(always)`, so that the `match`es on a kernel's constant rules fold away.

use super::tile::WINDOW;
use super::window::{Limit, QUADS, Window, beside, each_quad, load_row};
use crate::bits::Quad;
use crate::cost::network::Payer;
use crate::machine::Simd;

const LAST_QUAD: usize = QUADS - 1;

/// Which diagonal steps a window has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagonals {
    None,
    All,
    /// Those that pass between open gates.
    Gated,
}

#[derive(Clone, Copy)]
pub struct Kernel<S: Simd> {
    pub simd: S,
    pub payer: Payer,
    pub limit: Limit,
    pub diagonals: Diagonals,
    /// As a network's.
    pub factors: [f64; 2],
}

/// How a window was left. Rows are bits.
pub struct Settled {
    pub changed: u32,
    /// The rows whose values are yet to be passed on, if the allowance ran out.
    pub pending: u32,
    /// The rows that were relaxed.
    pub work: u32,
}

impl<S: Simd> Kernel<S> {
    /// Passes on the values of the `dirty` rows, and of all that this changes.
    #[inline(always)]
    pub fn settle(self, window: &mut Window, dirty: u32, allowance: u32) -> Settled {
        let mut changed = 0;
        let mut work = 0;
        // The rows that have news for the row below, for the row above, and within themselves.
        let (mut for_below, mut for_above, mut for_itself) = (dirty, dirty, dirty);
        let mut is_going_down = true;
        loop {
            for_below &= !(1 << (WINDOW - 1));
            for_above &= !1;
            let (from, to) = if for_itself != 0 {
                let row = for_itself.trailing_zeros() as usize;
                for_itself &= for_itself - 1;
                (row, row)
            } else if for_below | for_above == 0 || work >= allowance {
                return Settled {
                    changed,
                    pending: for_below | for_above,
                    work,
                };
            } else if for_above == 0 || (is_going_down && for_below != 0) {
                is_going_down = true;
                let row = for_below.trailing_zeros() as usize;
                for_below &= for_below - 1;
                (row, row + 1)
            } else {
                is_going_down = false;
                let row = for_above.ilog2() as usize;
                for_above ^= 1 << row;
                (row, row - 1)
            };
            let (from, to) = (from % WINDOW, to % WINDOW);
            work += 1;
            let mut values = load_row(self.simd, &window.values[to]);
            if from != to && !self.relax_from_row(window, from, to, &mut values) {
                continue;
            }
            self.relax_along_row(window, to, &mut values);
            each_quad!(k => { window.values[to][k] = values[k].numbers() });
            changed |= 1 << to;
            for_below |= 1 << to;
            for_above |= 1 << to;
        }
    }

    /// Lowers `values`, which are row `to`'s, by steps from the next row. True if any fell.
    #[inline(always)]
    fn relax_from_row(
        self,
        window: &Window,
        from: usize,
        to: usize,
        values: &mut [Quad<S>; QUADS],
    ) -> bool {
        let with = |diagonals: Diagonals| Self { diagonals, ..self };
        match self.diagonals {
            Diagonals::None => with(Diagonals::None).relax_quads(window, from, to, values),
            Diagonals::All => with(Diagonals::All).relax_quads(window, from, to, values),
            Diagonals::Gated => with(Diagonals::Gated).relax_quads(window, from, to, values),
        }
    }

    #[inline(always)]
    fn relax_quads(
        self,
        window: &Window,
        from: usize,
        to: usize,
        values: &mut [Quad<S>; QUADS],
    ) -> bool {
        let mut fell = Quad::splat(self.simd, 0.0);
        each_quad!(k => {
            let mut offer = self.offer(window, Some(from), to, k, 0);
            if self.diagonals != Diagonals::None {
                let from_left = self.offer(window, Some(from), to, k, -1);
                offer = offer.min(from_left.min(self.offer(window, Some(from), to, k, 1)));
            }
            offer = self.limited(window, to, k, offer);
            fell = fell | offer.below(values[k]);
            values[k] = values[k].min(offer);
        });
        fell.any()
    }

    /// Lowers a row's `values` by steps to the left and to the right, however many.
    #[inline(always)]
    fn relax_along_row(self, window: &Window, row: usize, values: &mut [Quad<S>; QUADS]) {
        // A pass runs along each lane's eight columns. It takes another to cross into the next lane.
        let (mut into_first, mut into_last) = self.offers_across_lanes(window, row, values);
        loop {
            values[0] = values[0].min(into_first);
            values[LAST_QUAD] = values[LAST_QUAD].min(into_last);
            // The two directions take turns, so that neither waits for its own last sum.
            each_quad!(k in 1 2 3 4 5 6 7 => {
                values[k] = values[k].min(self.side_offer(window, row, k, -1, values[k - 1]));
                let k = LAST_QUAD - k;
                values[k] = values[k].min(self.side_offer(window, row, k, 1, values[k + 1]));
            });
            (into_first, into_last) = self.offers_across_lanes(window, row, values);
            if !(into_first.below(values[0]) | into_last.below(values[LAST_QUAD])).any() {
                return;
            }
        }
    }

    #[inline(always)]
    fn offers_across_lanes(
        self,
        window: &Window,
        row: usize,
        values: &[Quad<S>; QUADS],
    ) -> (Quad<S>, Quad<S>) {
        (
            self.side_offer(window, row, 0, -1, values[LAST_QUAD].rise()),
            self.side_offer(window, row, LAST_QUAD, 1, values[0].fall()),
        )
    }

    /// What the cells `across` columns away in the same row, which hold `values`, offer quad `k`.
    #[inline(always)]
    fn side_offer(
        self,
        window: &Window,
        row: usize,
        k: usize,
        across: i64,
        values: Quad<S>,
    ) -> Quad<S> {
        self.limited(
            window,
            row,
            k,
            values + self.weight(window, None, row, k, across),
        )
    }

    /// What the cells `across` columns away offer quad `k` of row `to`. They are in row `from`, or
    /// with `None` in the same row.
    #[inline(always)]
    pub fn offer(
        self,
        window: &Window,
        from: Option<usize>,
        to: usize,
        k: usize,
        across: i64,
    ) -> Quad<S> {
        let simd = self.simd;
        let mut values = beside(simd, &window.values[from.unwrap_or(to)], k, across);
        if let Some(from) = from
            && across != 0
            && self.diagonals == Diagonals::Gated
        {
            let in_own_row = beside(simd, &window.gates[to], k, across);
            let in_own_col = beside(simd, &window.gates[from], k, 0);
            values = values.max(in_own_row).max(in_own_col);
        }
        values + self.weight(window, from, to, k, across)
    }

    /// The same sum as [`Network::weight`](crate::cost::Network::weight), bit for bit.
    #[inline(always)]
    fn weight(
        self,
        window: &Window,
        from: Option<usize>,
        to: usize,
        k: usize,
        across: i64,
    ) -> Quad<S> {
        let simd = self.simd;
        let reached = Quad::load(simd, &window.costs[to][k]);
        let paid = match self.payer {
            Payer::Reached => reached,
            Payer::Left => beside(simd, &window.costs[from.unwrap_or(to)], k, across),
            Payer::Both => beside(simd, &window.costs[from.unwrap_or(to)], k, across) + reached,
        };
        let is_diagonal = across != 0 && from.is_some();
        paid * Quad::splat(simd, self.factors[usize::from(is_diagonal)])
    }

    #[inline(always)]
    fn limited(self, window: &Window, row: usize, k: usize, offer: Quad<S>) -> Quad<S> {
        let limit = Quad::load(self.simd, &window.limits[row][k]);
        match self.limit {
            Limit::None => offer,
            Limit::Before => offer
                .below(limit)
                .select(offer, Quad::splat(self.simd, f64::INFINITY)),
            Limit::AtLeast => offer.max(limit),
        }
    }
}
