use std::collections::BTreeMap;

use gridrun::{Cell, Field, Map, NoWay, Terrain};
use gridrun_questions::{Answer, Question};

/// What happens on a map, tick by tick. Every output draws from this.
pub struct Replay<'a> {
    pub(crate) map: &'a Map,
    pub(crate) question: &'a Question,
    /// The user's name for it, such as a file's. It may hold any characters.
    pub(crate) title: String,
    /// The result, as a sentence in ASCII.
    pub(crate) caption: String,
    /// Each runner's cell at each tick. With no way, the one track leads to the nearest cell.
    pub(crate) tracks: Vec<Track>,
    pub(crate) doors: Vec<OpenedDoor>,
    pub(crate) no_way: Option<NoWay>,
    pub(crate) last_tick: u64,
    pub(crate) flood: Option<&'a Field>,
    /// Present with no way, where it shows how far the runner could get, or with layers.
    pub(crate) moves: Option<&'a Field>,
    pub(crate) door_counts: Option<&'a Field>,
}

pub(crate) struct Track {
    /// Which of a rescue's people; 0 for a runner.
    pub person: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub(crate) struct OpenedDoor {
    pub cell: Cell,
    pub tick: u64,
    /// Whether several people pass through it.
    pub is_shared: bool,
}

impl<'a> Replay<'a> {
    /// For an answer with [`Detail::Picture`](gridrun_questions::Detail::Picture) or more.
    pub fn new(map: &'a Map, answer: &'a Answer, title: &str) -> Self {
        let scenery = &answer.scenery;
        let track = |(person, cells): (usize, &Vec<Cell>)| Track {
            person,
            cells: cells.clone(),
        };
        let tracks: Vec<Track> = match answer.stuck {
            None => answer.routes.iter().enumerate().map(track).collect(),
            Some(stuck) => scenery
                .attempt
                .iter()
                .map(|cells| track((stuck.person, cells)))
                .collect(),
        };
        let last_tick = match &scenery.moves {
            // One tick past the runner's last shows the hazard closing in.
            Some(moves) if answer.stuck.is_some() => {
                moves.values().flatten().max().unwrap_or(0) + u64::from(scenery.flood.is_some())
            }
            _ => 0,
        };
        let last_tick = tracks.iter().fold(last_tick, |last, track| {
            last.max(track.cells.len() as u64 - 1)
        });
        Self {
            map,
            question: &answer.question,
            title: title.to_owned(),
            caption: answer.sentence(0),
            doors: opened_doors(map, &tracks),
            tracks,
            no_way: answer.stuck.map(|stuck| stuck.no_way),
            last_tick,
            flood: scenery.flood.as_ref(),
            moves: scenery.moves.as_ref(),
            door_counts: scenery.doors.as_ref(),
        }
    }

    /// At most `most` ticks, evenly spread, with the first and the last among them.
    pub(crate) fn frames(&self, most: u64) -> Vec<u64> {
        let steps = self.last_tick.min(most - 1);
        (0..=steps)
            .map(|step| step * self.last_tick / steps.max(1))
            .collect()
    }
}

/// The cells that a move enters.
pub(crate) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (down, across) = (to.row - from.row, to.col - from.col);
    let length = down.abs().max(across.abs());
    let along = move |start: i64, change: i64, step: i64| {
        start + (2 * change * step + length).div_euclid(2 * length)
    };
    (1..=length)
        .map(move |step| Cell::new(along(from.row, down, step), along(from.col, across, step)))
}

fn opened_doors(map: &Map, tracks: &[Track]) -> Vec<OpenedDoor> {
    let mut doors = BTreeMap::new();
    for track in tracks {
        for (tick, ends) in (1..).zip(track.cells.windows(2)) {
            for cell in line(ends[0], ends[1]).filter(|&cell| map.get(cell) == Some(Terrain::Door))
            {
                let again = |door: &mut OpenedDoor| {
                    (door.tick, door.is_shared) = (door.tick.min(tick), true)
                };
                doors.entry(cell).and_modify(again).or_insert(OpenedDoor {
                    cell,
                    tick,
                    is_shared: false,
                });
            }
        }
    }
    doors.into_values().collect()
}
