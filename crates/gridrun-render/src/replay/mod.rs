mod doors;
mod line;

use gridrun::{Cell, Field, Map, NoWay};
use gridrun_questions::{Answer, Question};

pub(crate) use doors::OpenedDoor;
pub(crate) use line::cells_entered;

/// What happens on a map, tick by tick. Every output draws from this.
pub struct Replay<'a> {
    pub(crate) map: &'a Map,
    pub(crate) question: &'a Question,
    /// The user's name for it, such as a file's. It may hold any characters.
    pub(crate) title: String,
    /// The result, as a sentence in ASCII.
    pub(crate) caption: String,
    /// With no way, the one journey leads to the nearest cell.
    pub(crate) journeys: Vec<Journey<'a>>,
    pub(crate) doors: Vec<OpenedDoor>,
    pub(crate) no_way: Option<NoWay>,
    pub(crate) last_tick: u64,
    pub(crate) flood: Option<&'a Field>,
    /// Present with no way, where it shows how far the runner could get, or with layers.
    pub(crate) moves: Option<&'a Field>,
    pub(crate) door_counts: Option<&'a Field>,
}

/// One person's cell at each tick.
pub(crate) struct Journey<'a> {
    /// Which of a rescue's people; 0 for a runner.
    pub person: usize,
    pub cells: &'a [Cell],
}

impl<'a> Replay<'a> {
    /// For an answer with [`Detail::Picture`](gridrun_questions::Detail::Picture) or more.
    pub fn new(map: &'a Map, answer: &'a Answer, title: &str) -> Self {
        let journeys = journeys(answer);
        Self {
            map,
            question: &answer.question,
            title: title.to_owned(),
            // The picture shows the doors, so the caption names none.
            caption: answer.sentence(0),
            doors: doors::opened(map, answer, &journeys),
            no_way: answer.stuck.map(|stuck| stuck.no_way),
            last_tick: last_tick(answer, &journeys),
            journeys,
            flood: answer.scenery.flood.as_ref(),
            moves: answer.scenery.moves.as_ref(),
            door_counts: answer.scenery.doors.as_ref(),
        }
    }

    pub(crate) fn has_dash(&self) -> bool {
        self.question.dash() > 1
    }

    /// The ticks of an animation's frames: evenly spread, with the first and the last among them.
    pub(crate) fn frame_ticks(&self, most_frames: u64) -> Vec<u64> {
        let intervals = self.last_tick.min(most_frames - 1);
        (0..=intervals)
            .map(|frame| frame * self.last_tick / intervals.max(1))
            .collect()
    }
}

fn journeys(answer: &Answer) -> Vec<Journey<'_>> {
    let mut journeys = Vec::new();
    for (person, cells) in answer.routes.iter().enumerate() {
        journeys.push(Journey { person, cells });
    }
    if let Some(stuck) = answer.stuck
        && let Some(cells) = &answer.scenery.attempt
    {
        let person = stuck.person;
        journeys.push(Journey { person, cells });
    }
    journeys
}

fn last_tick(answer: &Answer, journeys: &[Journey<'_>]) -> u64 {
    let mut last_tick = 0;
    if answer.stuck.is_some()
        && let Some(moves) = &answer.scenery.moves
    {
        last_tick = moves.values().flatten().max().unwrap_or(0);
        if answer.scenery.flood.is_some() {
            // One more tick shows the hazard closing in.
            last_tick += 1;
        }
    }
    for journey in journeys {
        let arrival = journey.cells.len() as u64 - 1;
        last_tick = last_tick.max(arrival);
    }
    last_tick
}
