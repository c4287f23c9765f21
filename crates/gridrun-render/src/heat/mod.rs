//! A field as a heat map, with nothing round it, so that it can be laid over the map.

mod indexed;

use std::io::{self, Write};

use gridrun::{Cell, CostField, CostKind, Field, Map, Terrain};

use crate::colours::{self, Rgb, WHOLE};
use crate::gradient::{Gradient, SpareGradients};
use crate::number;

// The palette's indices: the ramp from 0, and then two for cells without a value.
const RAMP_END: u8 = 253;
const WALL_INDEX: u8 = 254;
const UNREACHED_INDEX: u8 = 255;

// Time to spare divides the ramp's indices: trapped, then in time, then safe for good.
const HALF_RAMP_END: u8 = 125;
const FIRST_IN_TIME_INDEX: u8 = HALF_RAMP_END + 1;
const SAFE_INDEX: u8 = RAMP_END;

const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// Writes a PNG, and returns the largest value. Dark violet is 0 and yellow the largest; walls are
/// black, and other cells without a value are white.
pub fn write(map: &Map, field: &Field, output: &mut dyn Write) -> io::Result<Option<u64>> {
    let largest = field.values().flatten().max();
    let index_of = |cell| Some(ramp_index(field.get(cell)?, largest?));
    write_cells(map, shades(&colours::RAMP, RAMP_END), index_of, output)?;
    Ok(largest)
}

/// Writes a PNG, and returns what its colours mean, as a clause with no full stop, such as
/// `violet is 0 and yellow 9.5`. Walls are black, and other cells without a value are white.
pub fn write_costs(map: &Map, field: &CostField, output: &mut dyn Write) -> io::Result<String> {
    if field.kind() == CostKind::Spare {
        return write_spare(map, field, output);
    }
    let gradient = Gradient::fit(field.as_slice().iter().copied(), &colours::RAMP);
    let index_of = |cell| Some(index_on(gradient.as_ref()?, field.get(cell)?, RAMP_END));
    write_cells(map, shades(&colours::RAMP, RAMP_END), index_of, output)?;
    Ok(match gradient {
        Some(gradient) => meaning(&gradient, "violet", "yellow"),
        None => "no cell has a value".to_owned(),
    })
}

fn write_spare(map: &Map, field: &CostField, output: &mut dyn Write) -> io::Result<String> {
    let SpareGradients { trapped, in_time } = SpareGradients::fit(field.as_slice(), 0.0);
    let mut palette = shades(&colours::TRAPPED_RAMP, HALF_RAMP_END);
    palette.extend(shades(&colours::IN_TIME_RAMP, HALF_RAMP_END));
    palette.resize(usize::from(SAFE_INDEX) + 1, colours::SAFE);
    let index_of = |cell| match field.get(cell)? {
        f64::INFINITY => Some(SAFE_INDEX),
        spare @ ..=0.0 => Some(index_on(trapped.as_ref()?, spare, HALF_RAMP_END)),
        spare => Some(FIRST_IN_TIME_INDEX + index_on(in_time.as_ref()?, spare, HALF_RAMP_END)),
    };
    write_cells(map, palette, index_of, output)?;

    let mut clauses = Vec::new();
    if let Some(trapped) = &trapped {
        clauses.push(format!("trapped: {}", meaning(trapped, "red", "amber")));
    }
    if let Some(in_time) = &in_time {
        let colours = meaning(in_time, "pale blue", "mid blue");
        clauses.push(format!("in time: {colours}"));
    }
    clauses.push("dark blue is safe for good, and white walled off".to_owned());
    Ok(clauses.join("; "))
}

/// `palette` holds the colours up to [`RAMP_END`].
fn write_cells(
    map: &Map,
    mut palette: Vec<Rgb>,
    index_of: impl Fn(Cell) -> Option<u8>,
    output: &mut dyn Write,
) -> io::Result<()> {
    palette.extend([BLACK, WHITE]);
    let index_of_any = |cell| match index_of(cell) {
        Some(index) => index,
        None if map.get(cell) == Some(Terrain::Wall) => WALL_INDEX,
        None => UNREACHED_INDEX,
    };
    indexed::write(map, palette, index_of_any, output)
}

fn shades(ramp: &[Rgb], last_index: u8) -> Vec<Rgb> {
    let ratios = (0..=last_index).map(|index| colours::ratio(index.into(), last_index.into()));
    ratios.map(|ratio| colours::on_ramp(ramp, ratio)).collect()
}

fn ramp_index(value: u64, largest: u64) -> u8 {
    let ratio = u32::from(colours::ratio(value, largest));
    (ratio * u32::from(RAMP_END) / u32::from(WHOLE)) as u8
}

fn index_on(gradient: &Gradient, value: f64, last_index: u8) -> u8 {
    (gradient.position(value) * f64::from(last_index)) as u8
}

fn meaning(gradient: &Gradient, first_colour: &str, last_colour: &str) -> String {
    let stops: Vec<String> = gradient.stops.iter().copied().map(number::short).collect();
    match &stops[..] {
        [least, largest] => format!("{first_colour} is {least} and {last_colour} {largest}"),
        [only] => format!("{first_colour} is {only}"),
        _ => {
            let stops = stops.join(", ");
            format!("{first_colour} to {last_colour} in equal steps is {stops}")
        }
    }
}
