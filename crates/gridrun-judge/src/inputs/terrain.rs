//! The steps from which families are made. Changing one changes their inputs, which are promised.

use gridrun::Searcher;
use gridrun_contests::{Ends, Problem, Promise};
use gridrun_formats::Glyph::{self, Door, Floor, Goal, Region, Source, Start, Wall};

use super::{Dice, Draft};

/// The marks that every case of the problem has, in the order in which they are placed.
pub fn required_marks(problem: &Problem) -> Vec<Glyph> {
    match problem.input.ends {
        Ends::Marked(starts) => std::iter::repeat_n(Start, starts)
            .chain(problem.input.character(Goal).map(|_| Goal))
            .collect(),
        Ends::BeforeGrid | Ends::AfterGrid => vec![Start, Goal],
        Ends::Regions => (0..3).map(Region).collect(),
        Ends::Corners => Vec::new(),
    }
}

/// Whether the problem's routes end anywhere on the border, or begin anywhere on it.
pub fn leads_outside(problem: &Problem) -> bool {
    problem.rules.leads_outside()
}

impl Draft {
    /// Each cell is a wall, or else a door, with these chances in 100.
    pub(super) fn noise(size: (usize, usize), walls: usize, doors: usize, dice: &mut Dice) -> Self {
        Self::from_fn(size, |_, _| {
            if dice.percent(walls) {
                Wall
            } else if dice.percent(doors) {
                Door
            } else {
                Floor
            }
        })
    }

    /// A perfect maze, dug depth first from the top left.
    pub(super) fn maze(size: (usize, usize), dice: &mut Dice) -> Self {
        let (mut maze, mut path) = (Self::from_fn(size, |_, _| Wall), vec![0]);
        maze.cells[0] = Floor;
        while let Some(&here) = path.last() {
            let around = [(-2, 0), (2, 0), (0, -2), (0, 2)]
                .into_iter()
                .filter_map(|step| maze.beside(here, step));
            match &around
                .filter(|&there| maze.cells[there] == Wall)
                .collect::<Vec<_>>()[..]
            {
                [] => drop(path.pop()),
                fresh => {
                    let there = dice.pick(fresh);
                    (maze.cells[there], maze.cells[(here + there) / 2]) = (Floor, Floor);
                    path.push(there);
                }
            }
        }
        maze
    }

    /// One corridor of `glyph` along every other row, `inset` cells from the edge; and its cells.
    pub(super) fn snake(size: (usize, usize), inset: usize, glyph: Glyph) -> (Self, Vec<usize>) {
        let (mut snake, mut path) = (Self::from_fn(size, |_, _| Wall), Vec::new());
        for (turn, row) in (inset..size.0 - inset).enumerate() {
            let mut cols: Vec<usize> = (inset..size.1 - inset).collect();
            if matches!(turn % 4, 1 | 2) {
                cols.reverse();
            }
            path.extend(
                cols.iter()
                    .take(if turn % 2 == 0 { size.1 } else { 1 })
                    .map(|col| row * size.1 + col),
            );
        }
        path.iter().for_each(|&index| snake.cells[index] = glyph);
        (snake, path)
    }

    /// Turns each cell of one kind into another, with this chance in 100.
    pub(super) fn scatter(&mut self, from: Glyph, to: Glyph, chance: usize, dice: &mut Dice) {
        self.cells
            .iter_mut()
            .filter(|cell| **cell == from && dice.percent(chance))
            .for_each(|cell| *cell = to);
    }

    /// Turns the border's cells into walls, each with this chance in 100.
    pub(super) fn fence(&mut self, chance: usize, dice: &mut Dice) {
        for index in 0..self.cells.len() {
            if self.is_on_border(index) && !self.cells[index].is_mark() && dice.percent(chance) {
                self.cells[index] = Wall;
            }
        }
    }

    /// Puts walls beside a cell, where there is no mark.
    pub(super) fn seal(&mut self, index: usize) {
        for beside in self.neighbours(index).collect::<Vec<_>>() {
            if !self.cells[beside].is_mark() {
                self.cells[beside] = Wall;
            }
        }
    }

    /// Puts a mark on the first cell from `index` on that has none.
    fn put(&mut self, mark: Glyph, index: usize) {
        if let Some(free) = (index..self.cells.len())
            .chain(0..index)
            .find(|&index| !self.cells[index].is_mark())
        {
            self.cells[free] = mark;
        }
    }

    /// Puts the required marks on these cells, and any that are left over anywhere.
    pub(super) fn put_marks(&mut self, problem: &Problem, places: &[usize], dice: &mut Dice) {
        for (order, mark) in required_marks(problem).into_iter().enumerate() {
            let place = places
                .get(order)
                .copied()
                .unwrap_or_else(|| dice.below(self.cells.len()));
            self.put(mark, place);
        }
    }

    pub(super) fn put_sources(&mut self, count: usize, dice: &mut Dice) {
        for _ in 0..count {
            let index = dice.below(self.cells.len());
            if !self.cells[index].is_mark() {
                self.cells[index] = Source;
            }
        }
    }

    /// Lets each region take cells beside it, for this many steps of a random walk.
    pub(super) fn grow_regions(&mut self, steps: usize, dice: &mut Dice) {
        for region in (0..3).map(Region) {
            let Some(mut here) = self.find(region).next() else {
                continue;
            };
            for _ in 0..steps {
                let there = dice.pick(&self.neighbours(here).collect::<Vec<_>>());
                if self.cells[there] == region || !self.cells[there].is_mark() {
                    (self.cells[there], here) = (region, there);
                }
            }
        }
    }

    /// Fits it to the problem. Where a way is promised, walls become doors until there is one.
    pub(super) fn finished(
        self,
        problem: &Problem,
        searcher: &mut Searcher,
        dice: &mut Dice,
    ) -> Self {
        let mut draft = self.fitted(problem);
        let mut people = draft.find(Start).collect::<Vec<_>>().into_iter();
        while problem.limits.promises.contains(&Promise::Solvable)
            && draft.answer(problem, searcher).is_none()
            && let Some(person) = people.next()
        {
            let step = dice.pick(&[(-1, 0), (1, 0), (0, -1), (0, 1)]);
            for index in std::iter::successors(Some(person), |&index| draft.beside(index, step))
                .collect::<Vec<_>>()
            {
                if draft.cells[index] == Wall {
                    draft.cells[index] = Door;
                }
            }
        }
        draft
    }
}
