//! The vocabulary of the kernels for costs, written once for every back end.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul};

use crate::machine::Simd;

/// Four numbers in registers; or a mask, in whose lanes all bits are set or none. No lane is NaN
/// but a mask's.
#[derive(Clone, Copy)]
pub(crate) struct Quad<S: Simd>(S::Reals, S);

impl<S: Simd> Quad<S> {
    #[inline(always)]
    pub fn load(simd: S, numbers: &[f64; 4]) -> Self {
        Self(simd.load_reals(*numbers), simd)
    }

    #[inline(always)]
    pub fn splat(simd: S, number: f64) -> Self {
        Self::load(simd, &[number; 4])
    }

    /// The mask of the words that have this bit.
    #[inline(always)]
    pub fn where_set(simd: S, words: &[u64; 4], bit: usize) -> Self {
        Self(simd.mask_of_bit(*words, bit as u32), simd)
    }

    #[inline(always)]
    pub fn numbers(self) -> [f64; 4] {
        self.1.store_reals(self.0)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.1.min_reals(self.0, other.0), self.1)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.1.max_reals(self.0, other.0), self.1)
    }

    /// The mask of the lanes that are below the other's.
    #[inline(always)]
    pub fn below(self, other: Self) -> Self {
        Self(self.1.less_reals(self.0, other.0), self.1)
    }

    /// For a mask: `set` in its lanes, and `clear` in the rest.
    #[inline(always)]
    pub fn select(self, set: Self, clear: Self) -> Self {
        Self(self.1.select_reals(self.0, set.0, clear.0), self.1)
    }

    /// For a mask: whether it has a lane.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.1.any_reals(self.0)
    }

    /// Each lane takes the one before it, and the first infinity.
    #[inline(always)]
    pub fn rise(self) -> Self {
        Self(self.1.rise_reals(self.0), self.1)
    }

    /// Each lane takes the one after it, and the last infinity.
    #[inline(always)]
    pub fn fall(self) -> Self {
        Self(self.1.fall_reals(self.0), self.1)
    }

    /// Exchanges the rows and the columns of a square.
    #[inline(always)]
    pub fn transpose([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let simd = a.1;
        let [a, b, c, d] = simd.transpose_reals([a.0, b.0, c.0, d.0]);
        [Self(a, simd), Self(b, simd), Self(c, simd), Self(d, simd)]
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $instruction:ident) => {
        impl<S: Simd> $trait for Quad<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.1.$instruction(self.0, other.0), self.1)
            }
        }
    };
}
operator!(Add, add, add_reals);
operator!(Mul, mul, mul_reals);
operator!(BitAnd, bitand, and_reals);
operator!(BitOr, bitor, or_reals);
operator!(BitXor, bitxor, xor_reals);
