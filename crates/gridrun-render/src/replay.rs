use std::collections::BTreeMap;

use gridrun::{Cell, Error, Field, FieldKind, Map, Minimize, NoWay, Searcher, Terrain};
use gridrun_formats::{Question, Solution, export};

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
    pub(crate) flood: Option<Field>,
    /// Present with no way, where it shows how far the runner could get, or with layers.
    pub(crate) moves: Option<Field>,
    pub(crate) door_counts: Option<Field>,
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
    /// Solves the question. `layers` adds the fields that only a page shows.
    pub fn new(
        searcher: &mut Searcher,
        map: &'a Map,
        question: &'a Question,
        title: &str,
        layers: bool,
    ) -> Result<Self, Error> {
        let (solution, stuck) = question.solve_or_explain(searcher, map)?;
        let caption = export::sentence(question, &solution, stuck, 0);
        // Fields are about the map itself, and with no way about the one person who is stuck.
        let mut inside = Question {
            is_rescue: false,
            outside: false,
            ..question.clone()
        };
        let tracks = match stuck {
            None => solution
                .routes
                .iter()
                .enumerate()
                .map(|(person, cells)| Track {
                    person,
                    cells: cells.clone(),
                })
                .collect(),
            Some((person, no_way)) => {
                if question.is_rescue {
                    inside.starts = vec![question.starts[person]];
                }
                attempt(searcher, map, &inside, no_way.nearest)?
                    .routes
                    .into_iter()
                    .map(|cells| Track { person, cells })
                    .collect::<Vec<_>>()
            }
        };
        let mut field = |is_wanted: bool, kind: FieldKind| {
            is_wanted
                .then(|| searcher.field(map, &inside.query(), kind))
                .transpose()
        };
        let flood = field(!question.sources.is_empty(), FieldKind::Flood)?;
        let moves = field(layers || stuck.is_some(), FieldKind::Moves)?;
        let door_counts = field(layers, FieldKind::Doors)?;
        let last_tick = match &moves {
            // One tick past the runner's last shows the hazard closing in.
            Some(moves) if stuck.is_some() => {
                moves.values().flatten().max().unwrap_or(0) + u64::from(flood.is_some())
            }
            _ => 0,
        };
        let last_tick = tracks.iter().fold(last_tick, |last, track| {
            last.max(track.cells.len() as u64 - 1)
        });
        let (title, doors, no_way) = (
            title.to_owned(),
            opened_doors(map, &tracks),
            stuck.map(|stuck| stuck.1),
        );
        Ok(Self {
            map,
            question,
            title,
            caption,
            tracks,
            doors,
            no_way,
            last_tick,
            flood,
            moves,
            door_counts,
        })
    }

    /// At most `most` ticks, evenly spread, with the first and the last among them.
    pub(crate) fn frames(&self, most: u64) -> Vec<u64> {
        let steps = self.last_tick.min(most - 1);
        (0..=steps)
            .map(|step| step * self.last_tick / steps.max(1))
            .collect()
    }
}

/// The best route to the nearest cell. The real goals become walls, so they still stop the hazard.
fn attempt(
    searcher: &mut Searcher,
    map: &Map,
    question: &Question,
    nearest: Cell,
) -> Result<Solution, Error> {
    let mut map = map.clone();
    question
        .goals
        .iter()
        .try_for_each(|&goal| map.set(goal, Terrain::Wall))?;
    Question {
        goals: vec![nearest],
        minimize: Minimize::Moves,
        ..question.clone()
    }
    .solve(searcher, &map)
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
