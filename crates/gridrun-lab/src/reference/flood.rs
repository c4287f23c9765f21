use std::collections::VecDeque;

use gridrun::{Cell, Passes, Terrain};

use super::ground::{directions, flanks, gets_past, has_barrier, shifted, terrain_as_set};
use super::table::Table;
use crate::Instance;

/// The tick at which each cell floods; infinity for never.
pub fn ticks(instance: &Instance) -> Table<f64> {
    let mut ticks = Table::new(instance, |_| f64::INFINITY);
    if instance.sources.is_empty() {
        return ticks;
    }
    let floodable = floodable(instance);
    let can_enter = |cell: Cell| floodable.get(cell) == Some(&true);
    let is_thin_wall =
        |one, other| has_barrier(instance, one, other) && has_barrier(instance, other, one);
    let can_spread = |from: Cell, to: Cell| {
        let kept_corners = flanks(from, to).filter(|_| !instance.cut_corners);
        can_enter(to)
            && kept_corners.is_none_or(|flanks| flanks.into_iter().all(can_enter))
            && gets_past(instance, from, to, is_thin_wall)
    };
    let mut queue = VecDeque::new();
    for &source in &instance.sources {
        ticks[instance.cell(source)] = 0.0;
        queue.push_back((instance.cell(source), 0));
    }
    while let Some((from, steps)) = queue.pop_front() {
        let (cells, in_ticks) = instance.speed;
        let tick = instance.delay + u32::div_ceil((steps + 1) * in_ticks, cells);
        for &offset in directions(instance.extras.diagonal_hazard) {
            let to = shifted(from, offset);
            if can_spread(from, to) && ticks[to].is_infinite() {
                ticks[to] = tick.into();
                queue.push_back((to, steps + 1));
            }
        }
    }
    ticks
}

fn floodable(instance: &Instance) -> Table<bool> {
    let passes = |what: Passes| instance.extras.hazard_passes.contains(&what);
    let mut floodable = Table::new(instance, |cell| match terrain_as_set(instance, cell) {
        Terrain::Floor => instance.has(cell) || passes(Passes::Goals),
        Terrain::Door => passes(Passes::Doors),
        _ => false,
    });
    for &goal in &instance.goals {
        floodable[instance.cell(goal)] &= passes(Passes::Goals);
    }
    floodable
}
