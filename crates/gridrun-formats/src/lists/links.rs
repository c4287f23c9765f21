//! Files of links: rows of `from_row,from_col,to_row,to_col`, and perhaps `cost`.

use std::collections::HashMap;

use gridrun::{Link, Map, Terrain};

use super::layout::Shape;
use super::record::Record;
use super::table::{self, Listed, Options};
use crate::error::{ReadError, Result};
use crate::{Input, text};

/// What a link costs unless it says otherwise.
const USUAL_COST: f64 = 1.0;

/// All links of the input, for this map. Of those between the same cells, the cheapest stands.
pub fn read(input: &mut Input<'_>, map: &Map, options: &Options<'_>) -> Result<Listed<Link>> {
    let lines = table::lines_of(input)?;
    let mut listed = table::read(&lines, Shape::EndsAndCost, map, options, link)?;
    listed.items = without_repeats(listed.items);
    Ok(listed)
}

fn link(record: &Record<'_>) -> Result<Link> {
    let (from, to) = record.ends()?;
    for (number, cell) in [(0, from), (2, to)] {
        if record.map.get(cell) == Some(Terrain::Wall) {
            let error = ReadError::new(text!(
                "cell {cell} is a wall, so it cannot be an end of a link",
                "{cell} 칸은 벽이어서 통로의 끝이 될 수 없습니다"
            ));
            return Err(record.at_cell(number, error));
        }
    }
    let cost = record.cost()?;
    Ok(Link { from, to, cost })
}

fn without_repeats(links: Vec<Link>) -> Vec<Link> {
    let mut kept: Vec<Link> = Vec::new();
    let mut indices = HashMap::new();
    for link in links {
        let index = *indices.entry((link.from, link.to)).or_insert(kept.len());
        match kept.get_mut(index) {
            Some(earlier) => earlier.cost = cheaper(earlier.cost, link.cost),
            None => kept.push(link),
        }
    }
    kept
}

/// It is `None` only if both are, as any cost that is given makes a query minimise cost.
fn cheaper(first: Option<f64>, second: Option<f64>) -> Option<f64> {
    let least = f64::min(first.unwrap_or(USUAL_COST), second.unwrap_or(USUAL_COST));
    first.or(second).map(|_| least)
}
