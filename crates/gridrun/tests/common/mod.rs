use gridrun::{Map, Terrain};

/// From rows of `.` for floor, `#` for a wall and `+` for a door.
pub fn map(rows: &[&str]) -> Map {
    Map::from_fn(rows.len(), rows[0].len(), |row, col| {
        match rows[row].as_bytes()[col] {
            b'#' => Terrain::Wall,
            b'+' => Terrain::Door,
            _ => Terrain::Floor,
        }
    })
    .unwrap()
}
