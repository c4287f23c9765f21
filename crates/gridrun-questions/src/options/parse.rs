//! One parser for each kind of value. An error says what the value should have been.

use gridrun::KNIGHT;
use gridrun_formats::{Text, text};

const LARGEST: u32 = u32::MAX;

/// `600.0` will do.
pub fn whole(text: &str, least: u32) -> Result<u32, Text> {
    match number(text, least.into(), LARGEST.into()) {
        Ok(number) if number.fract() == 0.0 => Ok(number as u32),
        _ => Err(text!(
            "a whole number from {least} to {LARGEST}",
            "{least}부터 {LARGEST}까지의 정수"
        )),
    }
}

pub fn number(text: &str, least: f64, most: f64) -> Result<f64, Text> {
    match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ if most.is_infinite() => Err(text!("a number from {least} up", "{least} 이상의 수")),
        _ => Err(text!(
            "a number from {least} to {most}",
            "{least}부터 {most}까지의 수"
        )),
    }
}

/// An exact fraction in lowest terms: a decimal never goes through floating point.
pub fn speed(text: &str) -> Result<(u32, u32), Text> {
    let fraction = match text.split_once('/') {
        Some((cells, ticks)) => digits(cells).zip(digits(ticks)),
        None => decimal(text),
    };
    let Some((cells @ 1.., ticks @ 1..)) = fraction else {
        return Err(text!(
            "a number or a fraction above 0, such as 2, 1/3 or 0.5",
            "2, 1/3, 0.5처럼 0보다 큰 수나 분수"
        ));
    };
    let divisor = greatest_common_divisor(cells, ticks);
    match [cells, ticks].map(|term| u32::try_from(term / divisor)) {
        [Ok(cells), Ok(ticks)] => Ok((cells, ticks)),
        _ => Err(text!(
            "a fraction such as 1/3, with terms up to {LARGEST}",
            "1/3처럼 분자와 분모가 {LARGEST} 이하인 분수"
        )),
    }
}

fn digits(text: &str) -> Option<u128> {
    text.trim().parse().ok()
}

/// `1.25` or `125e-2`, as 125 and 100.
fn decimal(text: &str) -> Option<(u128, u128)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let numerator = digits(&format!("{units}{decimals}"))?;
    let places = i32::try_from(decimals.len()).ok()?;
    let shift = exponent.parse::<i32>().ok()?.checked_sub(places)?;
    let power = 10u128.checked_pow(shift.unsigned_abs())?;
    match shift < 0 {
        true => Some((numerator, power)),
        false => Some((numerator.checked_mul(power)?, 1)),
    }
}

fn greatest_common_divisor(first: u128, second: u128) -> u128 {
    match second {
        0 => first,
        _ => greatest_common_divisor(second, first % second),
    }
}

pub fn offsets(text: &str) -> Result<Vec<(i64, i64)>, Text> {
    let wanted = || {
        text!(
            "offsets ROW,COL with spaces between them, or knight, such as 'knight 0,1 -1,0'",
            "'knight 0,1 -1,0'처럼 띄어 쓴 행,열 변위나 knight"
        )
    };
    // A space beside a comma parts no steps.
    let closed_up = Vec::from_iter(text.split(',').map(str::trim)).join(",");
    let mut offsets = Vec::new();
    for word in closed_up.split_whitespace() {
        match word {
            "knight" => offsets.extend(KNIGHT),
            _ => offsets.push(offset(word).ok_or_else(wanted)?),
        }
    }
    match offsets.is_empty() {
        true => Err(wanted()),
        false => Ok(offsets),
    }
}

fn offset(word: &str) -> Option<(i64, i64)> {
    let (rows, cols) = word.split_once(',')?;
    Some((rows.parse().ok()?, cols.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_exact_fractions() {
        for (text, terms) in [
            ("2", (2, 1)),
            ("2/6", (1, 3)),
            ("0.1", (1, 10)),
            (".50", (1, 2)),
            ("1.25", (5, 4)),
            ("1e3", (1000, 1)),
            ("2.5E-2", (1, 40)),
        ] {
            assert_eq!(speed(text), Ok(terms));
        }
        for text in ["0", "1/0", "-1", "fast", "", ".", "1e99", "0.33333333333"] {
            assert!(speed(text).is_err(), "{text}");
        }
    }

    #[test]
    fn offsets_are_pairs_or_the_knights() {
        assert_eq!(offsets("0,1  -1, 0"), Ok(vec![(0, 1), (-1, 0)]));
        assert_eq!(offsets("knight 0,1"), Ok([&KNIGHT[..], &[(0, 1)]].concat()));
        for text in ["", "0 1", "0,1,1,0", "0,1, 1,0", "0.5,1", "bishop"] {
            assert!(offsets(text).is_err(), "{text}");
        }
    }
}
