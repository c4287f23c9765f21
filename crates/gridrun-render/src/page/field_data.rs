//! The layers as data: each tile's value in few bytes, and the colours for those values.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use crate::board::{Board, Layer, Legend};

/// By the names that the script knows them by.
const LAYERS: [(&str, Layer); 7] = [
    ("moves", Layer::Moves),
    ("flood", Layer::Flood),
    ("doors", Layer::Doors),
    ("cellCost", Layer::CellCost),
    ("cost", Layer::Cost),
    ("deadline", Layer::Deadline),
    ("spare", Layer::Spare),
];

/// Past this, a double does not hold every whole number.
const LARGEST_WHOLE: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
const DOUBLE_WIDTH: usize = size_of::<f64>();
/// On a board with more tiles, a double keeps only its top bytes, which hold 10 digits.
const MOST_EXACT_TILES: usize = 1 << 16;
const SHORTENED_WIDTH: usize = 6;

pub type Fields = BTreeMap<&'static str, FieldData>;

/// The layers in which some tile has a value.
pub fn fields(board: &Board<'_>) -> Fields {
    let mut fields = Fields::new();
    for (name, layer) in LAYERS {
        let repeats_flood = layer == Layer::Deadline && board.replay.deadlines.is_none();
        if !repeats_flood
            && let Some(values) = board.values(layer)
            && values.iter().any(|value| !value.is_nan())
        {
            let field = FieldData {
                scales: Legend::new(layer, &values, board.replay.clock.start),
                packed: Packed::new(&values),
            };
            fields.insert(name, field);
        }
    }
    fields
}

/// The layer that the page opens on, or an empty name for the replay.
pub fn first_layer(board: &Board<'_>) -> &'static str {
    let shown = board.replay.field.map(|(measure, _)| Layer::of(measure));
    let named = LAYERS.into_iter().find(|&(_, layer)| Some(layer) == shown);
    named.map_or("", |(name, _)| name)
}

#[derive(Serialize)]
pub struct FieldData {
    scales: Legend,
    packed: Packed,
}

/// `width` bytes for each tile, little-endian, in Base64.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Packed {
    /// If so, the bytes are the value plus 1, or 0 for none. If not, they are a double's top ones.
    is_whole: bool,
    width: usize,
    bytes: String,
}

impl Packed {
    fn new(values: &[f64]) -> Self {
        let is_count = |value: f64| value.fract() == 0.0 && (0.0..LARGEST_WHOLE).contains(&value);
        let is_whole = values
            .iter()
            .all(|&value| value.is_nan() || is_count(value));
        let mut bytes = Vec::new();
        if is_whole {
            // The cast turns NaN into 0.
            let stored = |value: f64| (value + 1.0) as u64;
            let bits = u64::BITS - stored(largest(values)).leading_zeros();
            let width = bits.div_ceil(u8::BITS) as usize;
            for &value in values {
                bytes.extend_from_slice(&stored(value).to_le_bytes()[..width]);
            }
        } else {
            let dropped = DOUBLE_WIDTH - double_width(values);
            for value in values {
                bytes.extend_from_slice(&value.to_le_bytes()[dropped..]);
            }
        }
        Self {
            is_whole,
            width: bytes.len() / values.len(),
            bytes: BASE64_STANDARD.encode(bytes),
        }
    }
}

/// Without the low bytes that are 0 in every value.
fn double_width(values: &[f64]) -> usize {
    let used_bits = values.iter().fold(0, |bits, value| bits | value.to_bits());
    let exact = DOUBLE_WIDTH - (used_bits.trailing_zeros() / u8::BITS) as usize;
    if values.len() > MOST_EXACT_TILES {
        exact.min(SHORTENED_WIDTH)
    } else {
        exact
    }
}

fn largest(values: &[f64]) -> f64 {
    values.iter().copied().fold(0.0, f64::max)
}
