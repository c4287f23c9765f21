//! Grown walls are those of the definition.

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::{Cell, Error, Map, Quantity};
use gridrun_lab::{Instance, Rng, terrain};

fn grown_by_definition(instance: &Instance, radius_squared: i64) -> Map {
    let cells = || (0..instance.cells.len()).map(|index| instance.cell(index));
    let terrain_of = |cell: Cell| instance.cells[instance.index(cell)];
    let walls: Vec<Cell> = cells().filter(|&cell| terrain_of(cell) == Wall).collect();
    let grown = cells().map(|cell| {
        let distance_squared =
            |wall: &Cell| (wall.row - cell.row).pow(2) + (wall.col - cell.col).pow(2);
        let is_near = |wall: &Cell| distance_squared(wall) <= radius_squared;
        match walls.iter().any(is_near) {
            true => Wall,
            false => terrain_of(cell),
        }
    });
    Map::from_slice(instance.rows, instance.cols, &grown.collect::<Vec<_>>()).unwrap()
}

#[test]
fn a_cell_becomes_a_wall_exactly_when_one_is_within_the_radius() {
    const SIDES: [usize; 7] = [1, 2, 7, 15, 16, 17, 40];
    for seed in 0..600 {
        let rng = &mut Rng::new(seed);
        let mut instance = Instance::new(rng.pick(&SIDES), rng.pick(&SIDES), Floor);
        terrain::scatter(&mut instance, Floor, Door, rng.pick(&[0, 10]), rng);
        for _ in 0..rng.pick(&[0, 1, 2, 5, 30]) {
            let wall = rng.below(instance.cells.len());
            instance.cells[wall] = Wall;
        }
        let bound = rng.pick(&[3, 30, 300, 3000]);
        let radius_squared = rng.below(bound);
        // From just reaching a cell to just missing the next.
        let radius = (radius_squared as f64 + rng.pick(&[0.0, 0.5, 0.999])).sqrt();
        let mut map = instance.map();
        map.grow_walls(radius).unwrap();
        let expected = grown_by_definition(&instance, radius_squared as i64);
        for index in 0..instance.cells.len() {
            let (cell, before) = (instance.cell(index), instance.cells[index]);
            let covered = Some(before).filter(|&before| expected.get(cell) != Some(before));
            let found = (map.get(cell), map.before_growth(cell));
            assert_eq!(
                found,
                (expected.get(cell), covered),
                "radius {radius} on\n{instance}"
            );
        }
    }
}

#[test]
fn a_wall_by_cost_grows_and_a_huge_radius_covers_all() {
    let mut map = Map::from_costs(1, 4, &[2.0, 2.0, 2.0, -1.0]).unwrap();
    map.grow_walls(1.0).unwrap();
    assert_eq!((map.cost((0, 1)), map.cost((0, 2))), (Some(2.0), None));
    map.grow_walls(f64::MAX).unwrap();
    assert_eq!(map.get((0, 0)), Some(Wall));
}

#[test]
fn a_bad_radius_is_an_error() {
    for radius in [-1.0, f64::NAN, f64::INFINITY] {
        let grown = Map::new(2, 2).unwrap().grow_walls(radius);
        assert_eq!(grown, Err(Error::OutOfRange(Quantity::Radius)));
    }
}
