//! Costs and times in few characters.

use gridrun_questions::rounded;

pub const USUAL_DIGITS: usize = 4;

/// A number for a label, with a few significant digits.
pub fn short(value: f64) -> String {
    rounded(value, USUAL_DIGITS)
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
