use std::fmt;
use std::hash::{Hash, Hasher};

/// A number that compares by its bits, so that types that hold one can still be `Eq` and `Hash`.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Real(pub f64);

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Real {}

impl Hash for Real {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

impl fmt::Debug for Real {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Whether a table's entry is a cost or a deadline, and not "no value".
#[inline(always)]
pub(crate) fn is_value(number: f64) -> bool {
    (0.0..f64::INFINITY).contains(&number)
}

/// A whole number that sorts as `number` does, and is quicker to compare.
#[inline(always)]
pub(crate) fn sort_key(number: f64) -> i64 {
    let bits = number.to_bits() as i64;
    // A negative number's other bits count away from zero, so they are turned round.
    bits ^ (bits >> 63 & i64::MAX)
}

/// Sums of decimals such as 0.1 are a little off. Numbers that differ by less than this share, and
/// by less than [`MOST_ROUNDING`], are taken to be a tie.
pub(crate) const ROUNDING: f64 = 1e-12;
pub(crate) const MOST_ROUNDING: f64 = 1e-9;

/// How far rounding may have moved a sum of this size.
#[inline(always)]
pub(crate) fn rounding(size: f64) -> f64 {
    let share = size * ROUNDING;
    if share < MOST_ROUNDING {
        share
    } else {
        MOST_ROUNDING
    }
}

/// The nearest whole number, if that is at most `margin` away.
#[inline(always)]
pub(crate) fn snapped(number: f64, margin: f64) -> f64 {
    /// Adding this leaves no bit for a fraction. Unlike `round`, it needs no call.
    const NO_FRACTION: f64 = (3u64 << 51) as f64;
    let whole = number + NO_FRACTION - NO_FRACTION;
    if (whole - number).abs() <= margin {
        whole
    } else {
        number
    }
}
