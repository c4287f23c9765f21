//! Lowers the values of a window until no step within it lowers any.
//!
//! Everything here is `inline(always)`, so that the `match`es on a kernel's constant rules fold away.

use super::lookahead::Lookahead;
use super::tile::WINDOW;
use super::window::{Limit, QUADS, Window, beside, load_row};
use crate::bits::Quad;
use crate::cell::{COMPASS, STRAIGHT, heading_of};
use crate::cost::network::Payer;
use crate::machine::{Backend, Simd, dispatch_reals};

const LAST_QUAD: usize = QUADS - 1;

/// For each quad and heading: that heading's bit of that quad's byte.
static STEP_BITS: [[f64; 8]; QUADS] = {
    let mut bits = [[0.0; 8]; QUADS];
    let mut bit = 0;
    while bit < u64::BITS as usize {
        bits[bit / 8][bit % 8] = f64::from_bits(1 << bit);
        bit += 1;
    }
    bits
};

/// Which diagonal steps a window has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagonals {
    None,
    All,
    /// Those that pass between open gates.
    Gated,
    /// Of those, the ones that end before the later of the two cells beside them closes.
    Timed,
}

#[derive(Clone, Copy)]
pub struct StepRules {
    pub payer: Payer,
    pub limit: Limit,
    pub diagonals: Diagonals,
    /// Whether the window has [`Window::barred`].
    pub has_barriers: bool,
    /// As a network's.
    pub factors: [f64; 2],
}

#[derive(Clone, Copy)]
struct Kernel<S: Simd> {
    simd: S,
    rules: StepRules,
}

/// The rows of a window, as bits, whose values have fallen since it was last settled.
#[derive(Clone, Copy)]
pub struct News {
    pub rows: u32,
    /// Whether the best of them is in the upper half, so that the first sweep should go down.
    pub is_from_above: bool,
}

/// How a window was left. Rows are bits.
pub struct Settled {
    pub changed: u32,
    /// The rows whose values are yet to be passed on, if the allowance ran out.
    pub pending: u32,
    /// The rows that were relaxed.
    pub work: u32,
}

/// Passes on the values of the rows with news, and of all that this changes.
#[inline(never)]
pub fn settle(
    backend: Backend,
    rules: StepRules,
    window: &mut Window,
    news: News,
    allowance: u32,
    lookahead: Lookahead<'_>,
) -> Settled {
    macro_rules! settle_with {
        ($rules:expr) => {
            dispatch_reals!(backend, simd => {
                Kernel { simd, rules: $rules }.settle(window, news, allowance, lookahead)
            })
        };
    }
    // The commonest rules are compiled as constants. Each such copy takes seconds to build.
    match (rules.payer, rules.limit, rules.has_barriers) {
        (Payer::Reached, Limit::None, false) => {
            settle_with!(rules.with(Payer::Reached, Limit::None))
        }
        (Payer::Left, Limit::AtLeast, false) => {
            settle_with!(rules.with(Payer::Left, Limit::AtLeast))
        }
        (payer, limit, false) => settle_with!(rules.with(payer, limit)),
        _ => settle_with!(rules),
    }
}

/// For each cell of an inner row, the set of steps to cells that offer it no more than it has.
#[inline(never)]
pub fn explaining_steps(
    backend: Backend,
    rules: StepRules,
    window: &Window,
    row: usize,
) -> [u8; WINDOW] {
    assert!((1..WINDOW - 1).contains(&row));
    macro_rules! explain_with {
        ($payer:expr) => {
            dispatch_reals!(backend, simd => {
                let rules = rules.with($payer, rules.limit);
                Kernel { simd, rules }.explaining_steps(window, row)
            })
        };
    }
    let mut steps = match rules.payer {
        Payer::Reached => explain_with!(Payer::Reached),
        Payer::Left => explain_with!(Payer::Left),
        Payer::Both => explain_with!(Payer::Both),
    };
    if rules.has_barriers {
        window.drop_barred(row, &mut steps);
    }
    steps
}

impl StepRules {
    /// With no barriers.
    #[inline(always)]
    fn with(self, payer: Payer, limit: Limit) -> Self {
        Self {
            payer,
            limit,
            has_barriers: false,
            ..self
        }
    }
}

impl<S: Simd> Kernel<S> {
    #[inline(always)]
    fn explaining_steps(self, window: &Window, row: usize) -> [u8; WINDOW] {
        let (failing, headings) = match self.rules.diagonals {
            Diagonals::None => (
                self.failing_steps::<4, false, false>(window, row),
                STRAIGHT.len(),
            ),
            Diagonals::All => (
                self.failing_steps::<8, false, false>(window, row),
                COMPASS.len(),
            ),
            Diagonals::Gated => (
                self.failing_steps::<8, true, false>(window, row),
                COMPASS.len(),
            ),
            Diagonals::Timed => (
                self.failing_steps::<8, true, true>(window, row),
                COMPASS.len(),
            ),
        };
        let all_steps = u64::from_ne_bytes([u8::MAX >> (COMPASS.len() - headings); QUADS]);
        // A lane's eight columns are the bytes of one word.
        bytemuck::must_cast(
            failing
                .numbers()
                .map(|word| (word.to_bits() ^ all_steps).to_le()),
        )
    }

    /// For each column a byte, with a bit for each heading from which it is offered more than it has.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn failing_steps<const HEADINGS: usize, const GATED: bool, const TIMED: bool>(
        self,
        window: &Window,
        row: usize,
    ) -> Quad<S> {
        let mut failing = Quad::splat(self.simd, 0.0);
        for (k, bits) in STEP_BITS.iter().enumerate() {
            let values = Quad::load(self.simd, &window.values[row][k]);
            macro_rules! try_headings {
                ($gated:expr, $timed:expr; $($heading:literal)*) => {$(
                    let (down, across) = COMPASS[$heading];
                    let from = (down != 0).then_some(row.wrapping_add_signed(down as isize));
                    let offer = self.offer::<{ $gated }, { $timed }>(window, from, row, k, across);
                    failing = failing | (values.below(offer) & Quad::splat(self.simd, bits[$heading]));
                )*};
            }
            try_headings!(false, false; 0 1 2 3);
            if HEADINGS > STRAIGHT.len() {
                try_headings!(GATED, TIMED; 4 5 6 7);
            }
        }
        failing
    }

    #[inline(always)]
    fn settle(
        self,
        window: &mut Window,
        news: News,
        allowance: u32,
        mut lookahead: Lookahead<'_>,
    ) -> Settled {
        let mut changed = 0;
        let mut work = 0;
        // The rows that have news to take from the row above, from the row below, and from themselves.
        let mut from_above = news.rows << 1;
        let mut from_below = news.rows >> 1;
        let mut from_itself = news.rows;
        let mut is_going_down = news.is_from_above;
        loop {
            let from_behind = if is_going_down {
                &mut from_above
            } else {
                &mut from_below
            };
            let ahead = *from_behind | from_itself;
            if ahead == 0 {
                let pending = from_above >> 1 | from_below << 1;
                if pending == 0 || work >= allowance {
                    lookahead.finish();
                    return Settled {
                        changed,
                        pending,
                        work,
                    };
                }
                is_going_down = !is_going_down;
                continue;
            }
            // Both are below `WINDOW` wherever they are used. Saying so saves the bounds checks.
            let to = if is_going_down {
                ahead.trailing_zeros()
            } else {
                ahead.ilog2()
            } as usize
                % WINDOW;
            let from = if is_going_down {
                to.wrapping_sub(1)
            } else {
                to + 1
            } % WINDOW;
            let row = 1 << to;
            let mut values = load_row(self.simd, &window.values[to]);
            let mut has_news = from_itself & row != 0;
            if *from_behind & row != 0 {
                has_news |= self.relax_from_row(window, from, to, &mut values);
            }
            *from_behind &= !row;
            from_itself &= !row;
            work += 1;
            lookahead.advance();
            if !has_news {
                continue;
            }
            self.relax_along_row(window, to, &mut values);
            for (numbers, quad) in window.values[to].iter_mut().zip(values) {
                *numbers = quad.numbers();
            }
            changed |= row;
            from_above |= row << 1;
            from_below |= row >> 1;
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
        match self.rules.diagonals {
            Diagonals::None => self.relax_quads::<false, false, false>(window, from, to, values),
            Diagonals::All => self.relax_quads::<true, false, false>(window, from, to, values),
            // Nothing closes where there is no limit. Saying so keeps that case out of such a kernel.
            Diagonals::Timed if self.rules.limit != Limit::None => {
                self.relax_quads::<true, true, true>(window, from, to, values)
            }
            _ => self.relax_quads::<true, true, false>(window, from, to, values),
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn relax_quads<const DIAGONALS: bool, const GATED: bool, const TIMED: bool>(
        self,
        window: &Window,
        from: usize,
        to: usize,
        values: &mut [Quad<S>; QUADS],
    ) -> bool {
        let mut fell = Quad::splat(self.simd, 0.0);
        for (k, values) in values.iter_mut().enumerate() {
            let mut offer = self.offer::<false, false>(window, Some(from), to, k, 0);
            if TIMED {
                offer = offer.min(self.offer::<GATED, TIMED>(window, Some(from), to, k, -1));
                offer = offer.min(self.offer::<GATED, TIMED>(window, Some(from), to, k, 1));
            } else if DIAGONALS {
                offer = offer.min(self.diagonal_offer::<GATED>(window, from, to, k));
            }
            offer = self.limited(window, to, k, offer);
            fell = fell | offer.below(*values);
            *values = values.min(offer);
        }
        fell.any()
    }

    /// Lowers a row's `values` by steps to the left and to the right, however many.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn relax_along_row(self, window: &Window, row: usize, values: &mut [Quad<S>; QUADS]) {
        // A pass runs along each lane's eight columns. It takes another to cross into the next lane.
        let (mut into_first, mut into_last) = self.offers_across_lanes(window, row, values);
        loop {
            values[0] = values[0].min(into_first);
            values[LAST_QUAD] = values[LAST_QUAD].min(into_last);
            // The two directions take turns, so that neither waits for its own last sum.
            for k in 1..QUADS {
                values[k] = values[k].min(self.side_offer(window, row, k, -1, values[k - 1]));
                let k = LAST_QUAD - k;
                values[k] = values[k].min(self.side_offer(window, row, k, 1, values[k + 1]));
            }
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
    /// with `None` in the same row. Only a diagonal offer may be `GATED` or `TIMED`.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn offer<const GATED: bool, const TIMED: bool>(
        self,
        window: &Window,
        from: Option<usize>,
        to: usize,
        k: usize,
        across: i64,
    ) -> Quad<S> {
        let their_row = from.unwrap_or(to);
        let mut values = self.past_side_gate::<GATED>(window, their_row, to, k, across);
        if GATED {
            values = values.max(Quad::load(self.simd, &window.gates[their_row][k]));
        }
        let weight = self.weight(window, from, to, k, across);
        if !TIMED {
            return values + weight;
        }
        // As in `Network::cross`. The two cells beside the step are in its two rows.
        let first = Quad::load(self.simd, &window.limits[their_row][k]);
        let second = beside(self.simd, &window.limits[to], k, across);
        match self.rules.limit {
            Limit::Before => self.if_below(values + weight, first.max(second)),
            _ => values.max(first.min(second)) + weight,
        }
    }

    /// The better of the two diagonal offers from row `from`.
    #[inline(always)]
    fn diagonal_offer<const GATED: bool>(
        self,
        window: &Window,
        from: usize,
        to: usize,
        k: usize,
    ) -> Quad<S> {
        let left = self.past_side_gate::<GATED>(window, from, to, k, -1);
        let right = self.past_side_gate::<GATED>(window, from, to, k, 1);
        let left_weight = self.weight(window, Some(from), to, k, -1);
        let offer = match self.rules.payer {
            // Both steps cost the same, which saves a sum.
            Payer::Reached if !self.rules.has_barriers => left.min(right) + left_weight,
            _ => (left + left_weight).min(right + self.weight(window, Some(from), to, k, 1)),
        };
        if GATED {
            offer.max(Quad::load(self.simd, &window.gates[from][k]))
        } else {
            offer
        }
    }

    /// The values `across` columns away in row `from`; infinity where row `to` has a shut gate there.
    #[inline(always)]
    fn past_side_gate<const GATED: bool>(
        self,
        window: &Window,
        from: usize,
        to: usize,
        k: usize,
        across: i64,
    ) -> Quad<S> {
        let values = beside(self.simd, &window.values[from], k, across);
        if GATED {
            values.max(beside(self.simd, &window.gates[to], k, across))
        } else {
            values
        }
    }

    /// The same sum as in [`Network::cross`](crate::cost::Network::cross), bit for bit.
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
        let departed = beside(simd, &window.costs[from.unwrap_or(to)], k, across);
        let paid = match self.rules.payer {
            Payer::Reached => reached,
            Payer::Left => departed,
            Payer::Both => departed + reached,
        };
        let is_diagonal = across != 0 && from.is_some();
        let weight = paid * Quad::splat(simd, self.rules.factors[usize::from(is_diagonal)]);
        if !self.rules.has_barriers {
            return weight;
        }
        let down = from.map_or(0, |from| if from < to { -1 } else { 1 });
        let barred = Quad::where_set(simd, &window.barred[heading_of((down, across))][k], to);
        weight.max(barred & Quad::splat(simd, f64::INFINITY))
    }

    #[inline(always)]
    fn limited(self, window: &Window, row: usize, k: usize, offer: Quad<S>) -> Quad<S> {
        let limit = Quad::load(self.simd, &window.limits[row][k]);
        match self.rules.limit {
            Limit::None => offer,
            Limit::Before => self.if_below(offer, limit),
            Limit::AtLeast => offer.max(limit),
        }
    }

    #[inline(always)]
    fn if_below(self, offer: Quad<S>, limit: Quad<S>) -> Quad<S> {
        let too_late = Quad::splat(self.simd, f64::INFINITY);
        offer.below(limit).select(offer, too_late)
    }
}
