//! Costs and times for people to read.

use std::ops::Range;

/// Other sizes get an exponent.
const PLAIN_SIZES: Range<f64> = 1e-4..1e12;

/// With at most this many significant digits, but that a whole part keeps all of its own.
pub fn rounded(value: f64, digits: usize) -> String {
    if value == 0.0 {
        return "0".to_owned();
    }
    let decimals = digits - 1;
    let nearest: f64 = format!("{value:.decimals$e}").parse().unwrap_or(value);
    if !PLAIN_SIZES.contains(&value.abs()) {
        format!("{nearest:e}")
    } else if nearest.fract() == 0.0 {
        value.round().to_string()
    } else {
        nearest.to_string()
    }
}
