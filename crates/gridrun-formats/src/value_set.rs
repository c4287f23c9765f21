//! A choice among the values of a table or the greys of an image.

use std::str::FromStr;

/// The values that are walls.
pub type Walls = ValueSet;

/// Numbers and bounds with commas between them, such as `1`, `12,37`, `>=0` or `<240`. A value
/// is in the set if it fits any of them. `nan` also stands for an empty cell.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueSet {
    terms: Vec<(Relation, f64)>,
}

/// The part of a text that keeps it from being a [`ValueSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is no number or bound; expected values such as 1, 12,37, >=0 or <240")]
pub struct ValueSetError(String);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Relation {
    AtMost,
    AtLeast,
    Below,
    Above,
    Equal,
}

/// A sign comes before any that begins it.
const SIGNS: [(&str, Relation); 4] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("<", Relation::Below),
    (">", Relation::Above),
];

impl ValueSet {
    /// Whether the value fits a number or a bound.
    #[inline]
    pub fn contains(&self, value: f64) -> bool {
        self.terms.iter().any(|&(relation, number)| match relation {
            Relation::AtMost => value <= number,
            Relation::AtLeast => value >= number,
            Relation::Below => value < number,
            Relation::Above => value > number,
            Relation::Equal => value == number || (value.is_nan() && number.is_nan()),
        })
    }

    /// The set with each of its numbers put through `round`.
    pub(crate) fn rounded(&self, round: impl Fn(f64) -> f64) -> Self {
        let rounded = |&(relation, number): &(Relation, f64)| (relation, round(number));
        Self {
            terms: self.terms.iter().map(rounded).collect(),
        }
    }
}

impl FromStr for ValueSet {
    type Err = ValueSetError;

    fn from_str(text: &str) -> Result<Self, ValueSetError> {
        let terms = text.split(',').map(|text| term(text.trim()));
        Ok(Self {
            terms: terms.collect::<Result<_, _>>()?,
        })
    }
}

fn term(text: &str) -> Result<(Relation, f64), ValueSetError> {
    let signed = |&(sign, relation): &(&str, Relation)| Some((relation, text.strip_prefix(sign)?));
    let (relation, digits) = SIGNS
        .iter()
        .find_map(signed)
        .unwrap_or((Relation::Equal, text));
    match digits.trim_start().parse::<f64>() {
        Ok(number) if relation == Relation::Equal || !number.is_nan() => Ok((relation, number)),
        _ => Err(ValueSetError(text.to_owned())),
    }
}
