//! Maps made in bulk are the maps that were meant.

use gridrun::Terrain::{self, Door, Floor, Wall};
use gridrun::unstable::Backend;
use gridrun::{Alphabet, Cell, Error, Map, MapBuilder, Mark, Query, Searcher};
use gridrun_lab::random::{self, EDGE_SIDES};
use gridrun_lab::{Rng, terrain};

/// Bytes are drawn from below this, so that some are in no alphabet.
const BYTES: usize = 6;

fn cell_by_cell(rows: usize, cols: usize, terrain: impl Fn(usize, usize) -> Terrain) -> Map {
    let mut map = Map::new(rows, cols).unwrap();
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        map.set((row, col), terrain(row, col)).unwrap();
    }
    map
}

#[test]
fn any_writes_in_any_order_give_the_last_written_cells() {
    for (seed, (name, backend)) in
        (0..400).flat_map(|seed| Backend::all().map(move |each| (seed, each)))
    {
        let rng = &mut Rng::new(seed);
        let (rows, cols) = (rng.pick(&EDGE_SIDES), rng.pick(&EDGE_SIDES));
        let mut builder = MapBuilder::new(rows, cols).unwrap();
        builder.use_backend(backend);
        let mut expected = vec![vec![Wall; cols]; rows];
        for _ in 0..3 {
            let meanings: Vec<_> = (0..rng.below(BYTES))
                .map(|_| (rng.below(BYTES) as u8, rng.pick(&[Floor, Wall, Wall, Door])))
                .collect();
            let first = rng.below(rows);
            let written = first..first + rng.below(rows - first + 1);
            let pitch = cols + rng.below(3);
            let bytes: Vec<u8> = (0..written.len() * pitch)
                .map(|_| rng.below(BYTES) as u8)
                .collect();
            let mut unknown = Vec::new();
            for (row, line) in written.clone().zip(bytes.chunks(pitch)) {
                for (col, &byte) in line[..cols].iter().enumerate() {
                    let meaning = meanings.iter().find(|meaning| meaning.0 == byte);
                    expected[row][col] = meaning.map_or(Floor, |meaning| meaning.1);
                    unknown.extend(meaning.is_none().then_some(Cell::from((row, col))));
                }
            }
            let others = builder.write(written, &bytes, pitch, &Alphabet::new(meanings));
            assert_eq!(others, Ok(unknown), "{name}, seed {seed}");
        }
        let kept = if rng.percent(50) {
            rows
        } else {
            1 + rng.below(rows)
        };
        builder.truncate(kept).unwrap();
        let expected = cell_by_cell(kept, cols, |row, col| expected[row][col]);
        assert_eq!(builder.finish(), Ok(expected), "{name}, seed {seed}");
    }
}

#[test]
fn bad_writes_are_errors() {
    let alphabet = Alphabet::new([(0, Floor)]);
    let mut builder = MapBuilder::new(2, 3).unwrap();
    let mut write = |rows, pitch| builder.write(rows, &[0; 9], pitch, &alphabet);
    assert!(matches!(write(0..3, 3), Err(Error::OffMap { .. })));
    assert!(matches!(write(0..2, 7), Err(Error::SliceLength { .. })));
    assert!(matches!(
        write(0..2, usize::MAX),
        Err(Error::SliceLength { .. })
    ));
    assert!(matches!(write(0..2, 2), Err(Error::Pitch { .. })));
    assert_eq!(write(1..2, usize::MAX), Ok(Vec::new()));
    assert!(builder.truncate(0).is_err() && builder.truncate(3).is_err());
}

#[test]
fn the_nearest_floor_is_the_first_of_the_nearest() {
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let mut instance = terrain::noise(50, 40, 100, rng);
        for _ in 0..rng.pick(&[0, 1, 5, 200]) {
            instance.cells[rng.below(2000)] = Floor;
        }
        let wall = rng.below(2000);
        instance.cells[wall] = Wall;
        let centre = instance.cell(wall);
        let floor = (0..2000).filter(|&index| instance.cells[index] == Floor);
        let distance = |cell: &Cell| cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col);
        let expected = floor.map(|index| instance.cell(index)).min_by_key(distance);
        let error =
            Searcher::new().moves(&instance.map(), &Query::new().start(centre).goal(centre));
        let Err(Error::NotFloor {
            mark: Mark::Start,
            nearby,
            ..
        }) = error
        else {
            panic!("{error:?}");
        };
        assert_eq!(nearby, expected, "round {centre} on\n{instance}");
    }
}

#[test]
fn neighbours_are_the_cells_one_move_away() {
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let mut instance = random::route(4, 5, rng);
        instance.starts.truncate(1);
        instance.sources.clear();
        instance.outside = false;
        instance.dash = 1;
        let moves = gridrun_lab::plain::field(&instance, gridrun::FieldKind::Moves);
        let expected = (0..moves.len()).filter(|&index| moves[index] == Some(1));
        let mut found: Vec<Cell> = instance
            .map()
            .neighbours(instance.cell(instance.starts[0]), &instance.query())
            .collect();
        found.sort();
        assert!(
            expected.map(|index| instance.cell(index)).eq(found),
            "on\n{instance}"
        );
    }
}
