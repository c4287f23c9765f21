//! Signs and arcs as data. There may be any number of each, so they lie in arrays.

use gridrun_formats::Text;
use serde::Serialize;

use super::arrays::{Arrays, Span};
use super::icon_data::{self, IconData};
use crate::board::{Arc, Board};
use crate::graphics::icons;
use crate::key;
use crate::replay::Sign;
use crate::symbol::Symbol;

/// All signs of one symbol.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SignGroup {
    icon: IconData,
    label: Text,
    /// Whether it keeps to the size of its tile, however small that is.
    fits_tile: bool,
    rows: Span,
    cols: Span,
    froms: Span,
    untils: Span,
}

/// All arcs of one symbol.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ArcGroup {
    is_link: bool,
    colour: &'static str,
    /// Of a dot, as a part of a tile's side.
    radius: f32,
    /// Likewise from dot to dot.
    spacing: f32,
    /// For each arc, the rows and columns of its start, its control point and its end.
    points: Span,
    sinces: Span,
}

/// From the bottom up.
pub fn signs(board: &Board<'_>, arrays: &mut Arrays) -> Vec<SignGroup> {
    let group = |signs: &[Sign]| {
        let symbol = signs[0].symbol;
        SignGroup {
            icon: icon_data::icon(symbol),
            label: key::label(symbol, board.replay),
            fits_tile: symbol.fits_tile(),
            rows: arrays.add_each(signs, |sign| sign.at.row as f64),
            cols: arrays.add_each(signs, |sign| sign.at.col as f64),
            froms: arrays.add_each(signs, |sign| sign.from),
            untils: arrays.add_each(signs, |sign| sign.until),
        }
    };
    board.sign_groups().map(group).collect()
}

pub fn arcs(board: &Board<'_>, arrays: &mut Arrays) -> Vec<ArcGroup> {
    let group = |arcs: &[Arc]| {
        let (radius, colour) = icons::dot_of(arcs[0].symbol);
        let points = |arc: &Arc| [arc.place_at(0.0), arc.bend, arc.place_at(1.0)];
        let points: Vec<f64> = arcs.iter().flat_map(points).flatten().collect();
        ArcGroup {
            is_link: arcs[0].symbol == Symbol::Link,
            colour: colour.name,
            radius,
            spacing: icons::DOT_SPACING,
            points: arrays.add_numbers(&points),
            sinces: arrays.add_each(arcs, |arc| arc.since),
        }
    };
    let groups = board.arcs.chunk_by(|a, b| a.symbol == b.symbol);
    groups.map(group).collect()
}
