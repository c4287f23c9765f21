use super::clock::Clock;
use super::flood::Flood;
use super::ground::Ground;
use super::violation::Rule;
use crate::{Cell, Closure, Terrain};

/// What holds for a place: all the cells that the runner covers, named by the top left one.
pub struct Places<'a> {
    pub ground: Ground<'a>,
    flood: Flood<'a>,
}

impl<'a> Places<'a> {
    pub fn new(ground: Ground<'a>) -> Self {
        let flood = Flood::new(&ground);
        Self { ground, flood }
    }

    /// Floor or a door, or else why the runner cannot be there. The other methods take only such places.
    pub fn terrain(&self, place: Cell) -> Result<Terrain, Rule> {
        match self.ground.terrain(place) {
            None => return Err(Rule::StaysOnMap),
            Some(Terrain::Wall) => return Err(Rule::NoWall),
            Some(_) => (),
        }
        let with = |so_far, cell| match self.ground.terrain(cell) {
            Some(Terrain::Floor) => Ok(so_far),
            Some(Terrain::Door) => Ok(Terrain::Door),
            _ => Err(Rule::HasRoom),
        };
        self.cells(place).try_fold(Terrain::Floor, with)
    }

    pub fn cost(&self, place: Cell) -> f64 {
        const OUTSIDE_COST: f64 = 1.0;
        let cost = |cell| self.ground.map.cost(cell).unwrap_or(OUTSIDE_COST);
        self.cells(place).map(cost).fold(0.0, f64::max)
    }

    pub fn closures(&self, place: Cell) -> impl Iterator<Item = &Closure> {
        self.cells(place)
            .flat_map(|cell| self.ground.closures(cell))
    }

    /// What forbids being there all the time from `since` through `now`, if anything does.
    pub fn closed_by(&self, place: Cell, since: Clock, now: Clock) -> Option<Rule> {
        let overlaps =
            |closure: &Closure| !now.is_before(closure.from) && !since.has_reached(closure.until);
        if self
            .cells(place)
            .any(|cell| !now.is_before(self.flood.tick(cell)))
        {
            Some(Rule::StaysDry)
        } else if self
            .cells(place)
            .any(|cell| !now.is_before(self.ground.deadline(cell)))
        {
            Some(Rule::MeetsDeadline)
        } else {
            self.closures(place)
                .any(overlaps)
                .then_some(Rule::AvoidsClosures)
        }
    }

    pub fn is_open(&self, place: Cell, now: Clock) -> bool {
        self.closed_by(place, now, now).is_none()
    }

    fn cells(&self, place: Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = i64::from(self.ground.query.get_size());
        let row = move |down| {
            (0..size).map(move |across| Cell::new(place.row + down, place.col + across))
        };
        (0..size).flat_map(row)
    }
}
