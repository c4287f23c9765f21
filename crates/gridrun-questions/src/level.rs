use gridrun::{Cell, Error, Map, Query, Searcher, Terrain};
use gridrun_formats::maps::MapFile;
use gridrun_formats::{Frame, Input, Marks, ReadError, tables};

use crate::{
    Answer, Detail, Fault, Question, RouteTarget, Rule, Subject, Units, WallCause, route_query,
};

/// A map as questions are asked of it: with its marks, its costs and its units.
#[derive(Clone, Debug)]
pub struct Level {
    file: MapFile,
    units: Units,
    /// For each change that has added walls, the terrain before it.
    changes: Vec<(WallCause, Map)>,
}

impl From<MapFile> for Level {
    fn from(file: MapFile) -> Self {
        let units = match file.is_ros() {
            true => Units::RosCells,
            false => Units::Cells,
        };
        Self {
            file,
            units,
            changes: Vec::new(),
        }
    }
}

impl Level {
    /// Floor of the size of a table of costs, with those costs.
    pub fn of_costs(table: &mut Input<'_>) -> Result<Self, ReadError> {
        let map = tables::map_of_costs(table)?;
        let floor = Map::new(map.rows(), map.cols())?;
        let mut level = Self::from(MapFile::from(map));
        level.changes.push((WallCause::NoCost, floor));
        Ok(level)
    }

    /// The map, with all changes.
    pub fn map(&self) -> &Map {
        &self.file.map
    }

    /// The starts, goals and sources.
    pub fn marks(&self) -> &Marks {
        &self.file.marks
    }

    /// The marks, to be replaced.
    pub fn marks_mut(&mut self) -> &mut Marks {
        &mut self.file.marks
    }

    /// What places and lengths count.
    pub fn units(&self) -> &Units {
        &self.units
    }

    /// Measures in metres from now on. Only a ROS map has a frame for that.
    pub fn use_metres(&mut self) -> Result<Frame, ReadError> {
        let frame = self.file.frame()?;
        self.units = Units::Metres(frame);
        Ok(frame)
    }

    /// Gives the cells the costs of a table.
    pub fn add_costs(&mut self, table: &mut Input<'_>) -> Result<(), ReadError> {
        self.note_change(WallCause::NoCost)?;
        tables::add_costs(table, &mut self.file.map)
    }

    /// Grows the walls by a radius in the level's units.
    pub fn grow_walls(&mut self, radius: f64) -> Result<(), Error> {
        let in_cells = self
            .units
            .frame()
            .map_or(radius, |frame| frame.in_cells(radius));
        self.note_change(WallCause::Radius)?;
        self.file.map.grow_walls(in_cells)
    }

    /// A query under `rules`, with the marks that `subject` has a use for. Any `targets` replace
    /// the level's own goals.
    pub fn query(&self, rules: Query, subject: Subject, targets: &[RouteTarget]) -> Query {
        let mut marks = self.marks().clone();
        if subject.is_backward() {
            marks.starts.clear();
        }
        if !Rule::Hazard.applies_to(subject) {
            marks.sources.clear();
        }
        let query = route_query(rules, &marks, targets);
        match self.units.frame() {
            Some(frame) => query.cell_size(frame.resolution),
            None => query,
        }
    }

    /// As [`Question::answer`], in the level's units.
    pub fn answer(
        &self,
        searcher: &mut Searcher,
        question: &Question,
        detail: Detail,
    ) -> Result<Answer, Box<Fault>> {
        let answer = question.answer(searcher, self.map(), detail);
        let mut answer = answer.map_err(|error| self.explain(error))?;
        answer.units = self.units;
        Ok(answer)
    }

    /// Adds what the level knows to an error about its map.
    pub fn explain(&self, error: Error) -> Box<Fault> {
        let cause = match error {
            Error::NotFloor {
                cell,
                terrain: Terrain::Wall,
                ..
            } => self.why_wall(cell),
            _ => None,
        };
        Fault::new(error, cause, &self.units)
    }

    fn why_wall(&self, cell: Cell) -> Option<WallCause> {
        let mut changes = self.changes.iter().rev();
        match changes.find(|(_, before)| before.get(cell) != Some(Terrain::Wall)) {
            Some((cause, _)) => Some(cause.clone()),
            None => self.file.explain_wall(cell).map(WallCause::File),
        }
    }

    fn note_change(&mut self, cause: WallCause) -> Result<(), Error> {
        let map = self.map();
        let terrain_at = |row, col| map.get((row, col)).unwrap_or(Terrain::Wall);
        let before = match map.has_costs() {
            // A clone would copy the costs too, at 64 times the size.
            true => Map::from_fn(map.rows(), map.cols(), terrain_at)?,
            false => map.clone(),
        };
        self.changes.push((cause, before));
        Ok(())
    }
}
