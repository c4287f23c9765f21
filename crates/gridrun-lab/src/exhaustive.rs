//! A solver for tiny walled rescues that tries everything.

use gridrun::Terrain;

use crate::{Instance, plain};

/// As [`plain::rescue`], by trying every set of doors.
pub fn rescue(instance: &Instance) -> Option<u32> {
    let doors: Vec<usize> = (0..instance.cells.len())
        .filter(|&cell| instance.cells[cell] == Terrain::Door)
        .collect();
    let mut trial = instance.clone();
    let ends = if instance.goals.is_empty() {
        &instance.starts[..1]
    } else {
        &instance.goals
    };
    let frees_everyone = |opened: &u32| {
        for (bit, &door) in doors.iter().enumerate() {
            trial.cells[door] = if opened >> bit & 1 != 0 {
                Terrain::Floor
            } else {
                Terrain::Wall
            };
        }
        trial.starts = ends.to_vec();
        trial
            .starts
            .retain(|&end| trial.cells[end] == Terrain::Floor);
        let reached = plain::doors(&trial);
        instance.starts.iter().all(|&person| reached[person] == 0)
    };
    (0..1u32 << doors.len())
        .filter(frees_everyone)
        .map(u32::count_ones)
        .min()
}
