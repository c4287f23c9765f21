//! A field's values, as the colours of the tiles.

use crate::board::{Board, Layer, Legend};
use crate::colours::Rgb;
use crate::key::KeyEntry;
use crate::symbol::Symbol;

pub struct Heat {
    values: Vec<f64>,
    legend: Legend,
}

impl Heat {
    /// `None` unless the board shows a field.
    pub fn new(board: &Board<'_>) -> Option<Self> {
        let (measure, _) = board.replay.field?;
        let layer = Layer::of(measure);
        let values = board.values(layer)?;
        let legend = Legend::new(layer, &values, board.replay.clock.start);
        Some(Self { values, legend })
    }

    /// `None` for a tile with no value.
    pub fn colour(&self, tile: usize) -> Option<Rgb> {
        self.legend.colour(self.values[tile])
    }

    pub fn key(&self) -> Vec<KeyEntry> {
        let entry = |(colour, label)| KeyEntry {
            symbol: Symbol::Value(colour),
            label,
        };
        self.legend.samples().into_iter().map(entry).collect()
    }
}
