use std::fmt;

use crate::bits::Scratch;
use crate::error::{Mark, MemoryLimit, Result};
use crate::internal::{Backend, Threads};
use crate::rescue::{self, Scratches};
use crate::search::{Found, Scene, plan};
use crate::{Field, FieldKind, Map, NoWay, Query, Rescue, RescueQuery, Route};

/// Answers queries, and keeps its working memory between them.
///
/// Keep one for each thread. It serves any map, and a map may change between queries. With a kept
/// searcher a short query costs what it touches, plus the clearing of what the last one touched,
/// and not the map's size.
///
/// In the costs below, *n* is the number of cells that a search reaches, and *N* the map's.
///
/// # Errors
/// Every query fails if a mark is off the map or not on floor, if a mark that it needs is
/// missing, if a rule is out of range, or if its tables do not fit in memory.
pub struct Searcher {
    scratches: Box<Scratches>,
    threads: Threads,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl Searcher {
    /// The memory limit of a new searcher: 4 GiB.
    pub const DEFAULT_MEMORY_LIMIT: u64 = 4 << 30;

    /// A searcher that holds no memory yet.
    pub fn new() -> Self {
        Self::with_backend(Backend::default())
    }

    #[doc(hidden)]
    pub fn with_backend(backend: Backend) -> Self {
        let scratch = |_| Scratch::new(backend, MemoryLimit(Self::DEFAULT_MEMORY_LIMIT));
        Self {
            scratches: Box::new(std::array::from_fn(scratch)),
            threads: Threads::default(),
        }
    }

    /// With 1, no query starts a thread. With more, or with the default of 0 on several cores, a
    /// rescue on a large map searches from its three ends at once. Results are the same either way.
    #[must_use]
    pub fn threads(mut self, count: usize) -> Self {
        self.threads = Threads(count);
        self
    }

    /// A query is refused if one of its tables would take more bytes than this.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.scratches
            .iter_mut()
            .for_each(|scratch| scratch.limit = MemoryLimit(bytes));
        self
    }

    /// The moves of the best route, or `None` if there is no way. The route itself is not paid for.
    ///
    /// | rules | time | memory |
    /// |---|---|---|
    /// | any but those below | O(*n*), whatever the dash | under 4 bits a cell |
    /// | a dash in eight directions | O(*n*) | 8*N* + 16*n* bytes |
    /// | a budget of *B* ≤ 32 doors, single steps in four directions, one goal, no hazard | O(*nB*) | *B* + 1 bits a cell |
    /// | any other budget *B* that binds | O(*nB*) | 12*N* bytes, and 16 for each state |
    /// | fewest doors | one budget; with a hazard, O(log *B*) of them | the same |
    ///
    /// The outside adds the map's perimeter to the time, and a copy of the map that the map keeps.
    pub fn moves(&mut self, map: &Map, query: &Query) -> Result<Option<u64>> {
        Ok(self.search(map, query, false)?.1.map(|found| found.moves))
    }

    /// The best route, or `None` if there is no way.
    ///
    /// Among equally good routes it prefers one that looks straight. The choice is the same on
    /// every processor, and may change between releases.
    ///
    /// It costs what [`Searcher::moves`] does, and O(*n*) memory more: about a byte a cell on open
    /// ground, and up to 30 in a corridor.
    pub fn route(&mut self, map: &Map, query: &Query) -> Result<Option<Route>> {
        let (scene, found) = self.search(map, query, true)?;
        Ok(found.map(|found| {
            Route::new(
                map,
                found
                    .cells
                    .into_iter()
                    .map(|cell| scene.unframe(cell))
                    .collect(),
            )
        }))
    }

    /// [`Searcher::route`], or where there is none [`Searcher::why_no_route`], with one search less.
    pub fn route_or_no_way(&mut self, map: &Map, query: &Query) -> Result<Result<Route, NoWay>> {
        let (scene, found) = self.search(map, query, true)?;
        match found {
            Some(found) => Ok(Ok(Route::new(
                map,
                found
                    .cells
                    .into_iter()
                    .map(|cell| scene.unframe(cell))
                    .collect(),
            ))),
            None => NoWay::new(&mut self.scratches[0], &scene, query.max_doors).map(Err),
        }
    }

    /// Why there is no way, or `None` if there is one. It costs a few searches, and O(*N*) more.
    pub fn why_no_route(&mut self, map: &Map, query: &Query) -> Result<Option<NoWay>> {
        match self.search(map, query, false)? {
            (scene, None) => NoWay::new(&mut self.scratches[0], &scene, query.max_doors).map(Some),
            _ => Ok(None),
        }
    }

    /// The fewest doors that a rescue opens, or `None` if someone is walled off.
    ///
    /// Count the people, and one more for the outside or the goals. Up to three of these *t*
    /// terminals take O(*n*) time and at most 8 bytes a cell. More take O(3^*t* *v*) time and
    /// 4*N* + 2^(*t*+1) *v* bytes, where *v* counts the doors and rooms near them.
    pub fn doors_to_open(&mut self, map: &Map, query: &RescueQuery) -> Result<Option<u32>> {
        query.check(map)?;
        let choice = rescue::choose(&mut self.scratches, self.threads, map, query, false)?;
        Ok(choice.map(|choice| choice.opened))
    }

    /// The doors to open and everyone's route, or `None` if someone is walled off.
    ///
    /// Each route is a shortest one through the opened doors. People who have to reach each other
    /// all end on one cell. It costs what [`Searcher::doors_to_open`] does, a copy of the map, and a
    /// route for each person.
    pub fn rescue(&mut self, map: &Map, query: &RescueQuery) -> Result<Option<Rescue>> {
        query.check(map)?;
        let Some(choice) = rescue::choose(&mut self.scratches, self.threads, map, query, true)?
        else {
            return Ok(None);
        };
        let opened = rescue::opened_map(map, &choice.doors)?;
        let routes = query.people.iter().map(|&person| {
            Ok(self
                .route(&opened, &rescue::query_for(query, person))?
                .map(|route| route.cells))
        });
        let routes: Option<Vec<_>> = routes.collect::<Result<_>>()?;
        Ok(routes.map(|routes| Rescue {
            doors: choice.doors,
            routes,
        }))
    }

    /// The first person who cannot be rescued, as an index into the query's people, and how near
    /// they can get; or `None` if everyone can. It costs [`Searcher::why_no_route`] for each person.
    pub fn why_no_rescue(
        &mut self,
        map: &Map,
        query: &RescueQuery,
    ) -> Result<Option<(usize, NoWay)>> {
        query.check(map)?;
        for (index, &person) in query.people.iter().enumerate() {
            if let Some(no_way) = self.why_no_route(map, &rescue::query_for(query, person))? {
                return Ok(Some((index, no_way)));
            }
        }
        Ok(None)
    }

    /// A number for every cell. A flood field needs no start, and no field needs a goal.
    ///
    /// It takes 4 bytes a cell, one more while it is made, and O(*N*) time. A moves field with a door budget *B*, or with a
    /// dash in eight directions, takes 13 bytes a cell and O(*NB*) time.
    pub fn field(&mut self, map: &Map, query: &Query, kind: FieldKind) -> Result<Field> {
        query.check(
            map,
            if kind == FieldKind::Flood {
                &[]
            } else {
                &[Mark::Start]
            },
        )?;
        Field::new(
            &mut self.scratches[0],
            map.layout,
            &Scene::new(map, query)?,
            query.max_doors,
            kind,
        )
    }

    fn search<'a>(
        &mut self,
        map: &'a Map,
        query: &'a Query,
        trace: bool,
    ) -> Result<(Scene<'a>, Option<Found>)> {
        query.check(map, &[Mark::Start, Mark::Goal])?;
        let scene = Scene::new(map, query)?;
        let found = plan::best(
            &mut self.scratches[0],
            scene.job(),
            query.max_doors,
            query.minimize,
            trace,
        )?;
        Ok((scene, found))
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Searcher").finish_non_exhaustive()
    }
}
