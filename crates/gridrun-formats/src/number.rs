//! Numbers as spreadsheets write them.

/// The digits in each group of a number such as `1,000,000`.
const GROUP_DIGITS: usize = 3;

/// A number with a decimal point or a decimal comma, or `inf` or `nan`.
#[inline]
pub fn parse(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| with_decimal_comma(text))
}

fn with_decimal_comma(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once(',')?;
    if !fraction.starts_with(|character: char| character.is_ascii_digit()) {
        return None;
    }
    [whole, fraction].join(".").parse().ok()
}

/// Whether the comma in a number could as well part its thousands, as in `1,250`.
pub fn may_be_thousands(text: &str) -> bool {
    let Some((whole, fraction)) = text.trim_start_matches(['-', '+']).split_once(',') else {
        return false;
    };
    let is_first_group = (1..=GROUP_DIGITS).contains(&whole.len()) && !whole.starts_with('0');
    is_first_group && fraction.len() == GROUP_DIGITS
}
