use gridrun::{CostKind, Deadlines, FieldKind, Map, Query, Searcher};
use gridrun_render::heat;

use crate::example::read_map;
use crate::pixels::DecodedPng;

#[test]
fn a_heat_map_has_a_square_for_each_cell() {
    let (map, marks) = read_map("S.#.\n");
    let query = Query::new().starts(marks.starts);
    let field = Searcher::new().field(&map, &query, FieldKind::Moves);
    let mut file = Vec::new();
    heat::write(&map, &field.unwrap(), &mut file).unwrap();

    let png = DecodedPng::new(&file);
    assert_eq!(png.width, 800);
    let indices = [0, 200, 400, 600].map(|x| png.samples[x]);
    // The ramp's two ends, a wall, and a cell with no value.
    assert_eq!(indices, [0, 253, 254, 255]);
}

/// For a map of one row: each cell's index into the palette, and what the colours mean.
fn cost_heat(costs: &[f64], query: Query, kind: CostKind) -> (Vec<u8>, String) {
    let map = Map::from_costs(1, costs.len(), costs).unwrap();
    let field = Searcher::new().cost_field(&map, &query, kind).unwrap();
    let mut file = Vec::new();
    let meaning = heat::write_costs(&map, &field, &mut file).unwrap();
    let png = DecodedPng::new(&file);
    let top_row = png.samples.into_iter().take(png.width as usize);
    let zoom = png.width as usize / costs.len();
    (top_row.step_by(zoom).collect(), meaning)
}

#[test]
fn a_cost_field_runs_from_its_least_value_to_its_largest() {
    let query = Query::new().priced_goal((0, 0), -1.0);
    let (indices, meaning) = cost_heat(&[1.0, 3.0, 1.0, -1.0, 1.0], query, CostKind::ToGoal);
    assert_eq!(indices, [0, 63, 253, 254, 255]);
    assert_eq!(meaning, "violet is -1 and yellow 3");
}

#[test]
fn one_huge_cost_does_not_flatten_the_rest() {
    let query = Query::new().start((0, 0));
    let (indices, meaning) = cost_heat(&[1.0, 1.0, 1.0, 1.0, 1e9], query, CostKind::FromStart);
    assert_eq!(indices, [0, 63, 126, 189, 253]);
    assert!(meaning.ends_with("0, 1, 2, 3, 1000000003"), "{meaning}");
}

#[test]
fn time_to_spare_diverges_at_zero() {
    let never = -1.0;
    let times = [never, never, never, 2.0, never, never, never, never];
    let deadlines = Deadlines::new(1, times.len(), &times).unwrap();
    let query = Query::new().goal((0, 5)).deadlines(deadlines);
    let costs = [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, -1.0, 1.0];
    let (indices, meaning) = cost_heat(&costs, query, CostKind::Spare);
    // Two trapped, two in time, two safe for good, a wall, and one walled off.
    assert_eq!(indices, [0, 125, 126, 251, 253, 253, 254, 255]);
    assert!(meaning.starts_with("trapped: red is -1 and amber 0; in time: pale blue is 1"));
}
