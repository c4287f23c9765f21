//! A map is stored as its rows, each a string of `.` for floor, `#` for a wall and `+` for a door.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Alphabet, Map, MapBuilder, Terrain};

fn character(terrain: Terrain) -> u8 {
    match terrain {
        Terrain::Floor => b'.',
        Terrain::Wall => b'#',
        Terrain::Door => b'+',
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text_of = |row: usize| -> String {
            let cells = (0..self.cols()).filter_map(|col| self.get((row, col)));
            cells.map(character).map(char::from).collect()
        };
        serializer.collect_seq((0..self.rows()).map(text_of))
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let cols = rows.first().map_or(0, String::len);
        if let Some(row) = rows.iter().position(|text| text.len() != cols) {
            return Err(D::Error::custom(format!(
                "row {row} is not as long as row 0"
            )));
        }
        let kinds = [Terrain::Floor, Terrain::Wall, Terrain::Door];
        let alphabet = Alphabet::new(kinds.map(|kind| (character(kind), kind)));
        let mut builder = MapBuilder::new(rows.len(), cols).map_err(D::Error::custom)?;
        let unknown = builder.write(0..rows.len(), rows.concat().as_bytes(), cols, &alphabet);
        match unknown.map_err(D::Error::custom)?.first() {
            Some(cell) => Err(D::Error::custom(format!("cell {cell} is none of `.#+`"))),
            None => builder.finish().map_err(D::Error::custom),
        }
    }
}
