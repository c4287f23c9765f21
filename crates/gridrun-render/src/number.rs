//! Costs and times in few characters.

use std::ops::Range;

pub const USUAL_DIGITS: usize = 4;
/// Other sizes get an exponent.
const PLAIN_SIZES: Range<f64> = 1e-4..1e12;

/// A number for a label, with a few significant digits.
pub fn short(value: f64) -> String {
    rounded(value, USUAL_DIGITS)
}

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

#[cfg(test)]
mod tests {
    use super::short;

    #[test]
    fn a_label_is_short_at_any_size() {
        let values = [
            -0.0,
            0.1 + 0.2,
            -14.14213,
            9.99999,
            123_456.7,
            1.5e-7,
            2e300,
        ];
        let labels = ["0", "0.3", "-14.14", "10", "123457", "1.5e-7", "2e300"];
        assert_eq!(values.map(short), labels);
    }
}
