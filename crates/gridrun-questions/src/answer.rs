use gridrun::unstable::collect;
use gridrun::{Cell, Error, Keys, Map, Query, Reason, RescueQuery, Route, Searcher, Step};
use gridrun_formats::KeyNames;

use crate::shortage::if_it_fits;
use crate::{Measure, Notation, Question, Scenery, Stuck, Units, Values};

/// How much of an [`Answer`] is wanted. Each adds to the one before, and costs more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The count alone.
    Number,
    /// The routes and their doors.
    Routes,
    /// Why there is no way.
    Reason,
    /// What a picture needs.
    Picture,
    /// The fields that only a page shows.
    Layers,
}

/// A question with its answer. What its [`Detail`] left out is empty.
#[derive(Clone, Debug)]
pub struct Answer {
    /// What was asked.
    pub question: Question,
    /// A route's moves, or a rescue's doors; `None` if there is no way, and where
    /// [`Detail::Number`] gives the cost instead.
    pub count: Option<u64>,
    /// Whether it is a runner's question that minimises cost.
    pub counts_cost: bool,
    /// The route's cost, if it counts and there is a way.
    pub cost: Option<f64>,
    /// When a runner is in each cell of its route, from the start time on.
    pub times: Vec<f64>,
    /// A runner's route, as the engine gives it.
    pub route: Option<Route>,
    /// One for a runner, or one for each person.
    pub routes: Vec<Vec<Cell>>,
    /// Each door once.
    pub doors: Vec<Cell>,
    /// Why there is no way.
    pub stuck: Option<Stuck>,
    /// What pictures show besides the routes.
    pub scenery: Scenery,
    /// Why the reason for no way or a part of the scenery is missing, though it was wanted.
    pub shortage: Option<Error>,
    /// What its sentence and its JSON measure in.
    pub units: Units,
    /// What its keys and locks are called.
    pub key_names: KeyNames,
    /// Where a contest asks for a field, and not for a route: that field.
    pub field: Option<(Measure, Values)>,
    /// A contest's characters and words, for pictures.
    pub notation: Option<Notation>,
}

impl Question {
    /// Answers the question, with no search that `detail` does not need.
    pub fn answer(
        &self,
        searcher: &mut Searcher,
        map: &Map,
        detail: Detail,
    ) -> Result<Answer, Error> {
        let mut answer = Answer::blank(self.clone());
        match self {
            Self::Route(query) => answer.find_route(searcher, map, query, detail)?,
            Self::Rescue(query) => answer.find_rescue(searcher, map, query, detail)?,
        }
        answer.add_scenery(searcher, map, detail)?;
        Ok(answer)
    }
}

impl Answer {
    /// With nothing found yet.
    pub fn blank(question: Question) -> Self {
        Self {
            question,
            count: None,
            counts_cost: false,
            cost: None,
            times: Vec::new(),
            route: None,
            routes: Vec::new(),
            doors: Vec::new(),
            stuck: None,
            scenery: Scenery::default(),
            shortage: None,
            units: Units::default(),
            key_names: KeyNames::default(),
            field: None,
            notation: None,
        }
    }

    /// The cost where that counts, and else the count; `None` if there is no way.
    pub fn number(&self) -> Option<f64> {
        self.cost.or(self.count.map(|count| count as f64))
    }

    /// A runner's moves, links and waits. There are none in a rescue, or with no way.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.route.iter().flat_map(Route::steps)
    }

    /// The keys that lie on a runner's start.
    pub fn keys_at_start(&self) -> Keys {
        self.route.as_ref().map_or(Keys::NONE, Route::keys_at_start)
    }

    /// The characters of these keys.
    pub fn names_of(&self, keys: Keys) -> Vec<char> {
        keys.iter().map(|key| self.key_names.key(key)).collect()
    }

    /// The characters of the locks that leave no way.
    pub fn locks_in_the_way(&self) -> Vec<char> {
        let locks = match self.stuck.map(|stuck| stuck.no_way.reason) {
            Some(Reason::Locked { locks }) => locks,
            _ => Keys::NONE,
        };
        locks.iter().map(|key| self.key_names.lock(key)).collect()
    }

    /// Takes on a runner's route.
    pub fn set_route(&mut self, route: Route) -> Result<(), Error> {
        self.count = Some(route.moves());
        self.cost = self.counts_cost.then(|| route.cost());
        self.times = collect(route.times())?;
        self.routes = vec![copy_of(route.cells())?];
        self.doors = copy_of(route.doors())?;
        self.route = Some(route);
        Ok(())
    }

    /// Adds what `detail` has beyond [`Detail::Reason`].
    pub fn add_scenery(
        &mut self,
        searcher: &mut Searcher,
        map: &Map,
        detail: Detail,
    ) -> Result<(), Error> {
        if detail >= Detail::Picture {
            let has_layers = detail >= Detail::Layers;
            let (question, stuck) = (&self.question, self.stuck);
            self.scenery = Scenery::new(
                searcher,
                map,
                question,
                stuck,
                has_layers,
                &mut self.shortage,
            )?;
        }
        Ok(())
    }

    fn find_route(
        &mut self,
        searcher: &mut Searcher,
        map: &Map,
        query: &Query,
        detail: Detail,
    ) -> Result<(), Error> {
        self.counts_cost = self.question.counts_cost(map);
        let route = match detail {
            Detail::Number if self.counts_cost => {
                self.cost = searcher.cost(map, query)?;
                return Ok(());
            }
            Detail::Number => {
                self.count = searcher.moves(map, query)?;
                return Ok(());
            }
            Detail::Routes => searcher.route(map, query)?,
            _ => match if_it_fits(searcher.route_or_no_way(map, query), &mut self.shortage)? {
                Some(Ok(route)) => Some(route),
                Some(Err(no_way)) => {
                    self.stuck = Some(Stuck { person: 0, no_way });
                    None
                }
                // This fails too, unless it was the reason that did not fit.
                None => searcher.route(map, query)?,
            },
        };
        route.map_or(Ok(()), |route| self.set_route(route))
    }

    fn find_rescue(
        &mut self,
        searcher: &mut Searcher,
        map: &Map,
        query: &RescueQuery,
        detail: Detail,
    ) -> Result<(), Error> {
        if detail == Detail::Number {
            self.count = searcher.doors_to_open(map, query)?.map(u64::from);
        } else if let Some(rescue) = searcher.rescue(map, query)? {
            self.count = Some(rescue.doors().len() as u64);
            self.routes = rescue
                .routes()
                .iter()
                .map(|route| copy_of(route))
                .collect::<Result<_, _>>()?;
            self.doors = copy_of(rescue.doors())?;
        } else if detail >= Detail::Reason {
            let stuck = if_it_fits(searcher.why_no_rescue(map, query), &mut self.shortage)?;
            self.stuck = stuck
                .flatten()
                .map(|(person, no_way)| Stuck { person, no_way });
        }
        Ok(())
    }
}

fn copy_of(cells: &[Cell]) -> Result<Vec<Cell>, Error> {
    collect(cells.iter().copied())
}
