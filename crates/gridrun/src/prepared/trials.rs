//! At which distances the tables answer sooner than an ordinary search.
//!
//! Trials are weighed by counting what each side does, and not by a clock. So a map chooses alike on
//! every machine, and gives the same routes.

use super::search::Tables;
use crate::bits::Layout;
use crate::error::Result;
use crate::unstable::Search;
use crate::{Cell, Map, Query, Searcher, Terrain};

/// The first class of distances ends here, and each later one is this many times as wide.
const FIRST_CLASS: u64 = 8;
const GROWTH: u64 = 3;
const TRIALS: usize = 12;
/// Pairs of cells that are drawn for one distance at most, as some are walls or have no way.
const DRAWS: usize = 100 * TRIALS;
const EFFORT_PER_QUERY: u64 = 100;
/// Counting is rough, so the tables have to be this many times as quick.
const MARGIN: f64 = 2.0;
/// Once the searches of one class have taken so many times the tables' effort, and so much more, the
/// tables are taken to win at all longer distances too, whose trials would be slower yet.
const LANDSLIDE_GAIN: u64 = 8;
const LANDSLIDE: u64 = 400_000;

/// The tables, and what an ordinary search would be given.
#[derive(Clone, Copy)]
pub struct Rivals<'a> {
    pub map: &'a Map,
    pub rules: &'a Query,
    pub tables: &'a Tables,
}

/// A bit for each class of distances in which the tables are used.
#[derive(Clone, Copy)]
pub struct Choice(u32);

impl Choice {
    pub const ALWAYS: Self = Self(u32::MAX);

    /// For routes, or with no `trace` for their costs alone.
    pub fn by_trials(rivals: Rivals<'_>, searcher: &mut Searcher, trace: bool) -> Result<Self> {
        let longest = (rivals.map.rows() + rivals.map.cols()) as u64 / 2;
        let mut choice = 0;
        for class in 0..=class_of(longest) {
            let middle = FIRST_CLASS * GROWTH.pow(class) * 2 / 3;
            let gain = gain(rivals, searcher, middle.min(longest) as usize, trace)?;
            let from_here_on = u32::MAX << class;
            choice = if gain > MARGIN {
                choice | from_here_on
            } else {
                choice & !from_here_on
            };
            if gain == f64::INFINITY {
                break;
            }
        }
        Ok(Self(choice))
    }

    #[inline]
    pub fn uses_tables(self, start: Cell, goal: Cell) -> bool {
        self.0 >> class_of(start.manhattan(goal)) & 1 != 0
    }
}

#[inline]
fn class_of(distance: u64) -> u32 {
    let widths = distance / FIRST_CLASS;
    widths.checked_ilog(GROWTH).map_or(0, |steps| steps + 1)
}

/// How many times as quick the tables are; infinity for a landslide.
fn gain(rivals: Rivals<'_>, searcher: &mut Searcher, distance: usize, trace: bool) -> Result<f64> {
    let Rivals { map, rules, tables } = rivals;
    let is_open = |cell: &Cell| {
        map.get(cell)
            .is_some_and(|terrain| terrain != Terrain::Wall)
    };
    let pairs = (0..DRAWS).map(|draw| pair(map.layout, distance, draw));
    let (mut trials, mut with_tables, mut without) = (0, 0, 0);
    for [start, goal] in pairs.filter(|ends| ends.iter().all(is_open)) {
        searcher.scratch().effort = 0;
        if tables.shortest(searcher.scratch(), start, goal)?.is_none() {
            continue;
        }
        with_tables += EFFORT_PER_QUERY + std::mem::take(&mut searcher.scratch().effort);
        searcher.take_searches();
        let query = rules.clone().start(start).goal(goal);
        match trace {
            true => drop(searcher.route(map, &query)?),
            false => drop(searcher.cost(map, &query)?),
        }
        without += searcher.scratch().effort;
        trials += 1;
        // A search through corridors counts no effort, and is far slower than the tables.
        let is_maze = searcher.take_searches().has(Search::WindowBfs);
        if is_maze || without > LANDSLIDE + LANDSLIDE_GAIN * with_tables {
            return Ok(f64::INFINITY);
        }
        if trials == TRIALS {
            break;
        }
    }
    // Where hardly any pair has a way, an ordinary search is slow to find that out.
    Ok(if trials == 0 {
        f64::INFINITY
    } else {
        without as f64 / with_tables as f64
    })
}

/// Two cells so far apart, of which the second may be off the map. Draws spread evenly over the
/// map and over all bearings, as multiples of irrational numbers do.
fn pair(layout: Layout, distance: usize, draw: usize) -> [Cell; 2] {
    let share =
        |step: f64, whole: usize| ((0.5 + step * draw as f64).fract() * whole as f64) as i64;
    let start = Cell::new(share(0.819_173, layout.rows), share(0.671_044, layout.cols));
    let down = share(0.549_700, distance.min(layout.rows));
    let across = distance as i64 - down;
    let towards_middle = |place: i64, side: usize| if place < side as i64 / 2 { 1 } else { -1 };
    let step = (
        down * towards_middle(start.row, layout.rows),
        across * towards_middle(start.col, layout.cols),
    );
    [start, start.offset(step)]
}
