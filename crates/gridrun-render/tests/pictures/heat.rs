use gridrun::{FieldKind, Query, Searcher};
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
