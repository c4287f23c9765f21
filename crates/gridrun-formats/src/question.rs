use gridrun::{Cell, Directions, Error, Map, Minimize, NoWay, Query, RescueQuery, Searcher};

/// A question about a map, in the open form that readers fill in and pictures draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Question {
    /// Whether the starts are people who share doors, and not choices for one runner.
    pub is_rescue: bool,
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub sources: Vec<Cell>,
    pub outside: bool,
    pub dash: u32,
    pub directions: Directions,
    /// Cells, and the ticks that they take.
    pub hazard_speed: (u32, u32),
    pub hazard_delay: u32,
    pub max_doors: Option<u32>,
    pub minimize: Minimize,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            is_rescue: false,
            starts: Vec::new(),
            goals: Vec::new(),
            sources: Vec::new(),
            outside: false,
            dash: 1,
            directions: Directions::Four,
            hazard_speed: (1, 1),
            hazard_delay: 0,
            max_doors: None,
            minimize: Minimize::Moves,
        }
    }
}

/// A question's answer, with all that lies behind it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// A route's moves or a rescue's doors; `None` if there is no way.
    pub count: Option<u64>,
    /// One for a runner, or one for each person.
    pub routes: Vec<Vec<Cell>>,
    /// Each door once.
    pub doors: Vec<Cell>,
}

impl Question {
    /// The engine's query for one runner.
    pub fn query(&self) -> Query {
        let query = Query::new()
            .starts(self.starts.iter().copied())
            .goals(self.goals.iter().copied())
            .sources(self.sources.iter().copied())
            .dash(self.dash)
            .directions(self.directions)
            .hazard_speed(self.hazard_speed.0, self.hazard_speed.1)
            .hazard_delay(self.hazard_delay)
            .minimize(self.minimize);
        let query = self.max_doors.into_iter().fold(query, Query::max_doors);
        if self.outside {
            query.to_outside()
        } else {
            query
        }
    }

    /// The engine's query for a rescue. With no goal and no outside, the people meet.
    pub fn rescue_query(&self) -> RescueQuery {
        let query = RescueQuery::new(self.starts.iter().copied());
        let query = if self.goals.is_empty() {
            query
        } else {
            query.goals(self.goals.iter().copied())
        };
        if self.outside {
            query.to_outside()
        } else {
            query
        }
    }

    /// [`Solution::count`] alone, which is cheaper.
    pub fn count(&self, searcher: &mut Searcher, map: &Map) -> Result<Option<u64>, Error> {
        match self.is_rescue {
            true => Ok(searcher
                .doors_to_open(map, &self.rescue_query())?
                .map(u64::from)),
            false => searcher.moves(map, &self.query()),
        }
    }

    /// The answer with its routes and doors.
    pub fn solve(&self, searcher: &mut Searcher, map: &Map) -> Result<Solution, Error> {
        let found = match self.is_rescue {
            true => searcher.rescue(map, &self.rescue_query())?.map(|rescue| {
                (
                    rescue.doors().len() as u64,
                    rescue.routes().to_vec(),
                    rescue.doors().to_vec(),
                )
            }),
            false => searcher.route(map, &self.query())?.map(|route| {
                (
                    route.moves(),
                    vec![route.cells().to_vec()],
                    route.doors().to_vec(),
                )
            }),
        };
        Ok(
            found.map_or_else(Solution::default, |(count, routes, doors)| Solution {
                count: Some(count),
                routes,
                doors,
            }),
        )
    }

    /// [`Self::solve`], and where there is no way, [`Self::why_not`].
    pub fn solve_or_explain(
        &self,
        searcher: &mut Searcher,
        map: &Map,
    ) -> Result<(Solution, Option<(usize, NoWay)>), Error> {
        let solution = self.solve(searcher, map)?;
        let no_way = if solution.count.is_none() {
            self.why_not(searcher, map)?
        } else {
            None
        };
        Ok((solution, no_way))
    }

    /// Why there is no way, and for which of a rescue's people.
    pub fn why_not(
        &self,
        searcher: &mut Searcher,
        map: &Map,
    ) -> Result<Option<(usize, NoWay)>, Error> {
        match self.is_rescue {
            true => searcher.why_no_rescue(map, &self.rescue_query()),
            false => Ok(searcher
                .why_no_route(map, &self.query())?
                .map(|no_way| (0, no_way))),
        }
    }
}
