use crate::real::sort_key;

/// What a [`Space`](crate::Space) counts in: a whole number of 32 or 64 bits, or `f64`.
pub trait Time: Copy + Default + PartialOrd + Sealed {}

pub trait Sealed {
    /// The rank of a time that never comes: the largest whole number, or infinity.
    const NEVER: u64;

    /// Ranks sort as their times do.
    fn rank(self) -> u64;

    /// It stops at never.
    fn plus(self, other: Self) -> Self;
}

macro_rules! whole_times {
    ($($number:ty)*) => {$(
        impl Time for $number {}

        impl Sealed for $number {
            const NEVER: u64 = Self::MAX.abs_diff(Self::MIN) as u64;

            #[inline(always)]
            fn rank(self) -> u64 {
                self.abs_diff(Self::MIN) as u64
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
        }
    )*};
}
whole_times!(u32 u64 usize i32 i64);

impl Time for f64 {}

impl Sealed for f64 {
    const NEVER: u64 = Self::INFINITY.to_bits() | 1 << 63;

    #[inline(always)]
    fn rank(self) -> u64 {
        // Adding 0 turns -0 into 0.
        sort_key(self + 0.0).abs_diff(i64::MIN)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
}
