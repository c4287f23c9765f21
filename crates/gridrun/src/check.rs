//! Replays a route or a rescue against the rules, and names the first rule that it breaks.
//!
//! This shares no code with the searches: it reads the map through [`Map::get`] and works cell by
//! cell. It checks that a result is allowed, and not that it is the best.

use std::collections::{HashSet, VecDeque};

use crate::rescue::Destination;
use crate::{Cell, Directions, Map, Query, RescueQuery, Terrain};

/// A rule that a result can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rule {
    /// The route is empty, or its first cell is not a start.
    #[error("a route begins on a start")]
    BeginsOnStart,
    /// A move stays put, bends, or is a diagonal where there are four directions.
    #[error("a move runs in a straight line, in an allowed direction")]
    StraightLine,
    /// A move is longer than the dash.
    #[error("a move covers no more cells than the dash")]
    DashLength,
    /// A move leaves the map, and the outside does not exist.
    #[error("a move stays on the map")]
    StaysOnMap,
    /// A move enters a wall.
    #[error("no move enters a wall")]
    NoWall,
    /// A diagonal step passes a wall or a door.
    #[error("a diagonal step cuts no corner")]
    NoCornerCut,
    /// A move enters a cell that has flooded by its tick.
    #[error("a move enters only cells that flood later")]
    StaysDry,
    /// The route enters too many doors.
    #[error("a route keeps to the door budget")]
    DoorBudget,
    /// The route goes on past a goal.
    #[error("a route ends at the first goal that it touches")]
    StopsAtGoal,
    /// The route ends short of a goal, or where the others' routes do not.
    #[error("a route ends at the destination")]
    ReachesDestination,
    /// A rescue has more or fewer routes than people.
    #[error("a rescue has one route for each person")]
    RouteEach,
    /// A rescue lists a cell that is no door, or a door twice.
    #[error("a rescue lists only doors, each once")]
    ListsDoors,
    /// A rescue's route enters a door that is not listed.
    #[error("a person enters only opened doors")]
    DoorIsOpen,
}

/// The first broken rule, and where it broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("route {route} breaks a rule at {cell} in move {step}: {rule}")]
#[non_exhaustive]
pub struct Violation {
    /// The rule.
    pub rule: Rule,
    /// Which of a rescue's routes, from 0.
    pub route: usize,
    /// Which move, from 1; 0 for a fault before any move.
    pub step: usize,
    /// The cell at fault.
    pub cell: Cell,
}

/// Replays `cells`, the start and then the end of each move, and returns the doors entered.
///
/// It takes time in proportion to the route; with a hazard, O(*N*) time and 4 bytes a cell.
///
/// ```
/// use gridrun::{Cell, Map, Query, check};
///
/// let (map, query) = (Map::new(1, 4)?, Query::new().start((0, 0)).goal((0, 3)).dash(2));
/// let too_far = check::route(&map, &query, &[Cell::new(0, 0), Cell::new(0, 3)]);
/// assert_eq!(too_far.unwrap_err().rule, check::Rule::DashLength);
/// # Ok::<(), gridrun::Error>(())
/// ```
pub fn route(map: &Map, query: &Query, cells: &[Cell]) -> Result<Vec<Cell>, Violation> {
    Referee::new(map, query).replay(cells, |_| true)
}

/// Replays a rescue: the doors to open, and one route for each person, in the query's order.
pub fn rescue(
    map: &Map,
    query: &RescueQuery,
    doors: &[Cell],
    routes: &[Vec<Cell>],
) -> Result<(), Violation> {
    let early = |rule: Rule, cell: Cell| Violation {
        rule,
        route: 0,
        step: 0,
        cell,
    };
    let mut opened = HashSet::new();
    if let Some(&cell) = doors
        .iter()
        .find(|&&door| map.get(door) != Some(Terrain::Door) || !opened.insert(door))
    {
        return Err(early(Rule::ListsDoors, cell));
    }
    if routes.len() != query.people.len() {
        return Err(early(Rule::RouteEach, Cell::default()));
    }
    for (route, (&person, cells)) in query.people.iter().zip(routes).enumerate() {
        let mut walk = Query::new().start(person);
        match &query.destination {
            Destination::EachOther => walk.goals.extend(routes[0].last()),
            Destination::Exits { goals, outside } => {
                (walk.goals, walk.outside) = (goals.clone(), *outside)
            }
        }
        let replayed = Referee::new(map, &walk).replay(cells, |door| opened.contains(&door));
        replayed.map_err(|violation| Violation { route, ..violation })?;
    }
    Ok(())
}

struct Referee<'a> {
    map: &'a Map,
    query: &'a Query,
    goals: HashSet<Cell>,
    /// Each cell's steps from the nearest source, plus 1; or 0. Empty with no source.
    flood_steps: Vec<u32>,
}

impl<'a> Referee<'a> {
    fn new(map: &'a Map, query: &'a Query) -> Self {
        let goals: HashSet<Cell> = query.goals.iter().copied().collect();
        let mut flood_steps = vec![
            0;
            if query.sources.is_empty() {
                0
            } else {
                map.rows() * map.cols()
            }
        ];
        let mut queue: VecDeque<(Cell, u32)> =
            query.sources.iter().map(|&source| (source, 1)).collect();
        while let Some((cell @ Cell { row, col }, steps)) = queue.pop_front() {
            if map.get(cell) != Some(Terrain::Floor) {
                continue;
            }
            let known = &mut flood_steps[row as usize * map.cols() + col as usize];
            if *known == 0 && !goals.contains(&cell) {
                *known = steps;
                let beside = [
                    (row - 1, col),
                    (row + 1, col),
                    (row, col - 1),
                    (row, col + 1),
                ];
                queue.extend(beside.map(|cell| (cell.into(), steps.saturating_add(1))));
            }
        }
        Self {
            map,
            query,
            goals,
            flood_steps,
        }
    }

    fn is_outside(&self, cell: Cell) -> bool {
        self.query.outside
            && self.map.get(cell).is_none()
            && (-1..=self.map.rows() as i64).contains(&cell.row)
            && (-1..=self.map.cols() as i64).contains(&cell.col)
    }

    fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.map
            .get(cell)
            .or(self.is_outside(cell).then_some(Terrain::Floor))
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.goals.contains(&cell) || self.is_outside(cell)
    }

    fn is_flooded(&self, cell: Cell, tick: usize) -> bool {
        if self.flood_steps.is_empty() || self.map.get(cell).is_none() {
            return false;
        }
        let clock = self.query.clock;
        match self.flood_steps[cell.row as usize * self.map.cols() + cell.col as usize] {
            0 => false,
            1 => true,
            steps => {
                let spread_for = tick as i128 - i128::from(clock.delay);
                i128::from(steps - 1) * i128::from(clock.ticks)
                    <= spread_for * i128::from(clock.cells)
            }
        }
    }

    fn replay(
        &self,
        cells: &[Cell],
        is_open: impl Fn(Cell) -> bool,
    ) -> Result<Vec<Cell>, Violation> {
        let mut cell = cells.first().copied().unwrap_or_default();
        let require = |holds: bool, rule: Rule, step: usize, cell: Cell| match holds {
            true => Ok(()),
            false => Err(Violation {
                rule,
                route: 0,
                step,
                cell,
            }),
        };
        let is_start = !cells.is_empty() && self.query.starts.contains(&cell);
        require(
            is_start && self.map.get(cell) == Some(Terrain::Floor),
            Rule::BeginsOnStart,
            0,
            cell,
        )?;
        let mut doors = Vec::new();
        for (step, &end) in cells.iter().enumerate().skip(1) {
            let (down, across) = (end.row.abs_diff(cell.row), end.col.abs_diff(cell.col));
            let is_diagonal =
                down == across && down > 0 && self.query.directions == Directions::Eight;
            require(
                is_diagonal || (down == 0) != (across == 0),
                Rule::StraightLine,
                step,
                end,
            )?;
            require(
                down.max(across) <= self.query.dash.into(),
                Rule::DashLength,
                step,
                end,
            )?;
            while cell != end {
                require(!self.is_goal(cell), Rule::StopsAtGoal, step, cell)?;
                let next = Cell::new(
                    cell.row + (end.row - cell.row).signum(),
                    cell.col + (end.col - cell.col).signum(),
                );
                let flanks = [Cell::new(cell.row, next.col), Cell::new(next.row, cell.col)];
                let cuts = is_diagonal
                    && flanks
                        .iter()
                        .any(|&flank| self.terrain(flank) != Some(Terrain::Floor));
                cell = next;
                require(self.terrain(cell).is_some(), Rule::StaysOnMap, step, cell)?;
                require(
                    self.terrain(cell) != Some(Terrain::Wall),
                    Rule::NoWall,
                    step,
                    cell,
                )?;
                require(!cuts, Rule::NoCornerCut, step, cell)?;
                require(!self.is_flooded(cell, step), Rule::StaysDry, step, cell)?;
                if self.terrain(cell) == Some(Terrain::Door) {
                    doors.push(cell);
                    require(is_open(cell), Rule::DoorIsOpen, step, cell)?;
                    let is_within = self
                        .query
                        .max_doors
                        .is_none_or(|most| doors.len() <= most as usize);
                    require(is_within, Rule::DoorBudget, step, cell)?;
                }
            }
        }
        require(
            self.is_goal(cell),
            Rule::ReachesDestination,
            cells.len() - 1,
            cell,
        )?;
        Ok(doors)
    }
}
