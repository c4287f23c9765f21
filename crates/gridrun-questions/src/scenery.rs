use gridrun::{Cell, Error, Field, FieldKind, Map, Minimize, Query, Searcher, Terrain};

use crate::{Question, Stuck};

/// What pictures show besides the routes. Its fields cover the map, and not the outside.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// With no way: the stuck person's route to the nearest reachable cell.
    pub attempt: Option<Vec<Cell>>,
    /// With a hazard: when each cell floods.
    pub flood: Option<Field>,
    /// With no way, or with layers: the fewest moves to each cell.
    pub moves: Option<Field>,
    /// With layers: the fewest doors to each cell.
    pub doors: Option<Field>,
}

impl Scenery {
    pub(crate) fn new(
        searcher: &mut Searcher,
        map: &Map,
        question: &Question,
        stuck: Option<Stuck>,
        has_layers: bool,
    ) -> Result<Self, Error> {
        let (rules, starts) = match (question, stuck) {
            (Question::Route(query), _) => (query.without_marks(), question.starts()),
            (Question::Rescue(_), None) => (Query::new(), question.starts()),
            (Question::Rescue(_), Some(Stuck { person, .. })) => {
                (Query::new(), &question.starts()[person..=person])
            }
        };
        let runner = rules.starts(starts).sources(question.sources());
        let mut scenery = Self::default();
        if let Some(stuck) = stuck {
            scenery.attempt = attempt(
                searcher,
                map,
                &runner,
                question.goals(),
                stuck.no_way.nearest,
            )?;
        }
        let runner = runner.goals(question.goals());
        if !question.sources().is_empty() {
            scenery.flood = Some(searcher.field(map, &runner, FieldKind::Flood)?);
        }
        if has_layers || stuck.is_some() {
            scenery.moves = Some(searcher.field(map, &runner, FieldKind::Moves)?);
        }
        if has_layers {
            scenery.doors = Some(searcher.field(map, &runner, FieldKind::Doors)?);
        }
        Ok(scenery)
    }
}

/// The best route to `nearest`. The real goals become walls, so that they still stop the hazard.
fn attempt(
    searcher: &mut Searcher,
    map: &Map,
    runner: &Query,
    goals: &[Cell],
    nearest: Cell,
) -> Result<Option<Vec<Cell>>, Error> {
    let mut map = map.clone();
    for goal in goals {
        map.set(goal, Terrain::Wall)?;
    }
    let query = runner.clone().goal(nearest).minimize(Minimize::Moves);
    let route = searcher.route(&map, &query)?;
    Ok(route.map(|route| route.cells().to_vec()))
}
