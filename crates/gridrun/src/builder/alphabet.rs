use crate::Terrain;

/// Which terrain each byte stands for, in a [`MapBuilder`](crate::MapBuilder).
///
/// The first byte given for each terrain is read fastest, and so is a second one for walls where
/// there are no doors. So put the common ones first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    terrains: [Option<Terrain>; 256],
    pub(super) floor: Option<u8>,
    pub(super) wall: Option<u8>,
    /// One more byte that is read fast: a door's, or else a second wall's.
    pub(super) third: Option<(u8, Terrain)>,
}

impl Alphabet {
    /// A byte that is given twice keeps its first meaning.
    pub fn new(meanings: impl IntoIterator<Item = (u8, Terrain)>) -> Self {
        let mut terrains = [None; 256];
        let (mut floor, mut wall, mut door, mut second_wall) = (None, None, None, None);
        for (byte, terrain) in meanings {
            let meaning = &mut terrains[usize::from(byte)];
            if meaning.is_some() {
                continue;
            }
            *meaning = Some(terrain);
            let fast_byte = match terrain {
                Terrain::Floor => &mut floor,
                Terrain::Door => &mut door,
                Terrain::Wall if wall.is_none() => &mut wall,
                Terrain::Wall => &mut second_wall,
            };
            fast_byte.get_or_insert(byte);
        }
        let door = door.map(|byte| (byte, Terrain::Door));
        let second_wall = second_wall.map(|byte| (byte, Terrain::Wall));
        Self {
            terrains,
            floor,
            wall,
            third: door.or(second_wall),
        }
    }

    pub(super) fn terrain(&self, byte: u8) -> Option<Terrain> {
        self.terrains[usize::from(byte)]
    }

    pub(super) fn has_doors(&self) -> bool {
        matches!(self.third, Some((_, Terrain::Door)))
    }
}
