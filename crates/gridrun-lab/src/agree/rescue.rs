//! The fewest doors of a rescue.

use gridrun::{Terrain, check};

use super::engines::Engines;
use crate::{Instance, exhaustive, plain};

/// Below this many cells, and with at most so many doors, everything can be tried.
pub const TINY_CELLS: usize = 50;
const FEW_DOORS: usize = 8;

impl Engines {
    /// The number, the doors and the routes.
    pub fn rescue(&mut self, instance: &Instance) {
        let (map, query) = (instance.map(), instance.rescue_query());
        let mut walled = instance.walled();
        // A door in which someone stands is open already.
        for &person in &walled.starts {
            walled.cells[person] = Terrain::Floor;
        }
        let expected = plain::rescue(&walled);
        let doors = instance.cells.iter().filter(|&&cell| cell == Terrain::Door);
        if instance.cells.len() < TINY_CELLS && doors.count() <= FEW_DOORS {
            assert_eq!(
                exhaustive::rescue(&walled),
                expected,
                "the references differ on\n{instance}"
            );
        }
        let opened = self.unanimous(instance, |searcher| searcher.doors_to_open(&map, &query));
        assert_eq!(opened, expected, "the doors on\n{instance}");
        let rescue = self.unanimous(instance, |searcher| searcher.rescue(&map, &query));
        let opened = rescue.as_ref().map(|rescue| {
            let replayed = check::rescue(&map, &query, rescue.doors(), rescue.routes());
            assert_eq!(replayed, Ok(()), "on\n{instance}");
            rescue.doors().len() as u32
        });
        assert_eq!(opened, expected, "the rescue on\n{instance}");
        let (_, searcher) = &mut self.0[0];
        let stuck = searcher.why_no_rescue(&map, &query).unwrap();
        assert_eq!(stuck.is_some(), expected.is_none(), "on\n{instance}");
    }
}
