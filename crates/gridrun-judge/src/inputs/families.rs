//! A family and a seed give the same input for good. A better generator gets a new name.

use gridrun::Searcher;
use gridrun_contests::{Ends, Problem, Promise};
use gridrun_formats::Glyph::{Door, Floor, Goal, Source, Wall};

use super::terrain::{leads_outside, required_marks};
use super::{Dice, Draft, text};
use crate::mistakes;

type Size = (usize, usize);

/// A named kind of input.
pub struct Family {
    /// Its name for `gen --family`.
    pub name: &'static str,
    /// What it is like.
    pub summary: &'static str,
    size: fn(Bounds, &mut Dice) -> Size,
    case: fn(&Problem, Size, &mut Dice) -> Draft,
    /// The most cases, where the problem takes several. Each is no larger than the one before.
    cases: usize,
}

const fn family(
    name: &'static str,
    summary: &'static str,
    size: fn(Bounds, &mut Dice) -> Size,
    case: fn(&Problem, Size, &mut Dice) -> Draft,
) -> Family {
    Family {
        name,
        summary,
        size,
        case,
        cases: 1,
    }
}

/// Every family. Each serves every problem.
pub static FAMILIES: [Family; 14] = [
    family(
        "random",
        "walls, doors and marks anywhere",
        |bounds, dice| bounds.up_to(12, dice),
        scattered,
    ),
    family(
        "tiny",
        "at most 4 x 4",
        |bounds, dice| bounds.up_to(4, dice),
        scattered,
    ),
    family(
        "thin",
        "as few rows, or columns, as the contest allows",
        Bounds::thin,
        scattered,
    ),
    family(
        "ties",
        "the hazard and the runner arrive together, or two ways nearly tie",
        |bounds, dice| bounds.between(3, 6, dice),
        ties,
    ),
    family(
        "crossing",
        "fronts that cross, so that the order of a search matters",
        |bounds, dice| bounds.between(4, 7, dice),
        crossing,
    ),
    family(
        "sealed",
        "a goal, a source or a door that is walled off",
        |bounds, dice| bounds.between(3, 9, dice),
        sealed,
    ),
    family(
        "doors",
        "dozens of doors; dense walls where there are none",
        |bounds, dice| bounds.between(5, 9, dice),
        doors,
    ),
    family(
        "crowd",
        "many sources, and so a wide front",
        |bounds, dice| bounds.between(4, 14, dice),
        crowd,
    ),
    family(
        "maze",
        "corridors with a few loops",
        |bounds, dice| bounds.between(5, 21, dice),
        maze,
    ),
    Family {
        cases: 100,
        ..family(
            "falling",
            "many cases of falling size, where the problem takes several",
            |bounds, dice| bounds.between(8, 30, dice),
            scattered,
        )
    },
    family(
        "snake",
        "one long corridor at the largest size, for the largest answer",
        Bounds::largest,
        snake,
    ),
    family(
        "open",
        "the largest open map, with the goal far off",
        Bounds::largest,
        open,
    ),
    family(
        "open-sealed",
        "the largest open map and the largest K, with the goal sealed",
        Bounds::largest,
        open_sealed,
    ),
    family(
        "largest",
        "random at the largest size, with marks on the far edges",
        Bounds::largest,
        far_apart,
    ),
];

/// The text of one input.
pub fn generate(
    problem: &Problem,
    family: &str,
    seed: u64,
    size: Option<Size>,
) -> Result<String, String> {
    let family = Family::named(family).ok_or_else(|| format!("there is no family {family:?}"))?;
    if let Some((rows, cols)) = size.filter(|&size| !Bounds::of(problem).allows(size)) {
        let Bounds {
            sides: (shortest, longest),
            cells: (fewest, most),
        } = Bounds::of(problem);
        return Err(format!(
            "{rows}x{cols} is outside the limits of {}: sides of {shortest} to {longest}, and {fewest} to {most} cells",
            problem.id
        ));
    }
    Ok(text(problem, &family.cases(problem, seed, size)))
}

impl Family {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        FAMILIES.iter().find(|family| family.name == name)
    }

    pub(crate) fn cases(&self, problem: &Problem, seed: u64, size: Option<Size>) -> Vec<Draft> {
        /// The contests' own inputs with many cases are not much larger.
        const MOST_CELLS: usize = 2_000_000;
        let salt = self.name.bytes().fold(0u64, |salt, byte| {
            salt.wrapping_mul(131).wrapping_add(byte.into())
        });
        let (bounds, dice, searcher) = (
            Bounds::of(problem),
            &mut Dice::new(seed ^ salt << 20),
            &mut Searcher::new().threads(1),
        );
        let (rows, cols) = size.unwrap_or_else(|| (self.size)(bounds, dice));
        let count = if problem.input.has_many_cases() {
            self.cases
                .min(rows + cols)
                .min((MOST_CELLS / (rows * cols)).max(3))
        } else {
            1
        };
        let fall = |side: usize, index: usize| (side - side * index / count).max(side.min(2));
        let sizes = (0..count).map(|index| (fall(rows, index), fall(cols, index)));
        sizes
            .map(|size| (self.case)(problem, size, dice).finished(problem, searcher, dice))
            .collect()
    }
}

/// The sizes that a contest allows.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub sides: (usize, usize),
    cells: (usize, usize),
}

impl Bounds {
    pub fn of(problem: &Problem) -> Self {
        let sides = (
            *problem.limits.sides.start() as usize,
            *problem.limits.sides.end() as usize,
        );
        let stated = problem
            .limits
            .promises
            .iter()
            .find_map(|promise| match *promise {
                Promise::MostCells(most) => Some(most as usize),
                _ => None,
            });
        let ends_may_be_one =
            problem.rules.has_dash() && !problem.limits.promises.contains(&Promise::DistinctEnds);
        let fewest = if ends_may_be_one {
            1
        } else {
            required_marks(problem).len().max(sides.0 * sides.0)
        };
        Self {
            sides,
            cells: (fewest, stated.unwrap_or_else(|| sides.1 * sides.1)),
        }
    }

    pub fn allows(self, (rows, cols): Size) -> bool {
        [rows, cols]
            .iter()
            .all(|side| (self.sides.0..=self.sides.1).contains(side))
            && (self.cells.0..=self.cells.1).contains(&(rows * cols))
    }

    pub fn between(self, shortest: usize, longest: usize, dice: &mut Dice) -> Size {
        loop {
            let [rows, cols] = [0; 2].map(|_| shortest + dice.below(longest - shortest + 1));
            if self.allows((rows, cols)) {
                return (rows, cols);
            }
        }
    }

    fn up_to(self, longest: usize, dice: &mut Dice) -> Size {
        self.between(1, longest, dice)
    }

    fn thin(self, dice: &mut Dice) -> Size {
        let long = 3 + dice.below(12);
        dice.pick(&[(self.sides.0, long), (long, self.sides.0)])
    }

    /// The side of the largest square.
    pub fn square(self) -> usize {
        self.sides.1.min(self.cells.1.isqrt())
    }

    fn largest(self, _: &mut Dice) -> Size {
        (self.square(), self.square())
    }
}

fn some_k(problem: &Problem, (rows, cols): Size, dice: &mut Dice) -> u64 {
    let (most, any) = (
        problem.limits.most_k.unwrap_or(1),
        1 + dice.below(rows.max(cols)) as u64,
    );
    dice.pick(&[1, 2, 2, 3, 3, 4, any, most])
}

/// Gives terrain its marks, sources and K.
fn furnished(mut draft: Draft, problem: &Problem, sources: usize, dice: &mut Dice) -> Draft {
    let (rows, cols) = (draft.rows, draft.cols);
    let mut inner = Vec::new();
    // From the border, the way out is no question at all.
    if leads_outside(problem) && rows.min(cols) > 2 && dice.percent(80) {
        draft.fence(dice.pick(&[0, 50, 80, 95]), dice);
        inner.extend([0; 2].map(|_| (1 + dice.below(rows - 2)) * cols + 1 + dice.below(cols - 2)));
    }
    draft.put_marks(problem, &inner, dice);
    draft.grow_regions(dice.below(rows + cols), dice);
    draft.put_sources(sources, dice);
    if !problem.limits.promises.contains(&Promise::DistinctEnds)
        && problem.input.ends == Ends::AfterGrid
    {
        draft.scatter(Goal, Floor, 4, dice);
    }
    Draft {
        k: some_k(problem, (rows, cols), dice),
        ..draft
    }
}

pub fn scattered(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let doors = if problem.rules.has_door_budget() {
        0
    } else {
        dice.pick(&[0, 15, 30, 50, 70])
    };
    let draft = Draft::noise(size, dice.pick(&[0, 10, 20, 20, 30, 40]), doors, dice);
    furnished(draft, problem, dice.pick(&[0, 1, 1, 1, 2, 3]), dice)
}

/// The first of many random cases that shows one of these mistakes, where the problem has one.
fn showing(names: [&str; 3], problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let (searcher, mut draft) = (
        &mut Searcher::new().threads(1),
        scattered(problem, size, dice).fitted(problem),
    );
    let Some(mistake) = mistakes::of(problem).find(|mistake| names.contains(&mistake.name)) else {
        return draft;
    };
    for _ in 0..1_000_000 / (size.0 * size.1 + 16) {
        if mistake.is_shown_by(problem, &draft, draft.answer(problem, searcher), 0) {
            break;
        }
        draft = scattered(problem, size, dice).fitted(problem);
    }
    draft
}

fn ties(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    showing(
        ["tie-survives", "door-counted-three-times", "dash-too-short"],
        problem,
        size,
        dice,
    )
}

fn crossing(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    showing(
        ["scan-stops-early", "plain-queue", "visited-ignores-doors"],
        problem,
        size,
        dice,
    )
}

fn sealed(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let mut draft = scattered(problem, size, dice);
    let kind = dice.pick(&[Goal, Goal, Source, Door]);
    let cells: Vec<usize> = draft.find(kind).collect();
    draft.seal(if cells.is_empty() {
        dice.below(draft.cells.len())
    } else {
        dice.pick(&cells)
    });
    draft
}

fn doors(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let walls = if problem.input.character(Door).is_some() {
        dice.pick(&[0, 10])
    } else {
        40
    };
    let mut draft = Draft::noise(size, walls, dice.pick(&[80, 100]), dice);
    draft.put_marks(problem, &[size.0 / 2 * size.1 + size.1 / 2], dice);
    Draft {
        k: some_k(problem, size, dice),
        ..draft
    }
}

fn crowd(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let mut draft = Draft::noise(size, dice.pick(&[0, 10]), 20, dice);
    (0..size.1)
        .filter(|_| dice.percent(70))
        .for_each(|col| draft.cells[col] = Source);
    draft.cells[0] = Floor;
    let lower = [0; 3].map(|_| draft.cells.len() - 1 - dice.below(draft.cells.len().div_ceil(2)));
    let mut draft = Draft {
        k: some_k(problem, size, dice),
        ..draft
    };
    // The required marks come first on a grid too small for both.
    if size.0 < 2 || draft.cells.len() < 6 {
        draft.scatter(Source, Floor, 100, dice);
    }
    draft.put_marks(problem, &lower, dice);
    draft
}

fn maze(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let mut draft = Draft::maze(size, dice);
    draft.scatter(Wall, Floor, dice.pick(&[0, 5, 20]), dice);
    if !problem.rules.has_door_budget() {
        draft.scatter(Floor, Door, dice.pick(&[10, 40]), dice);
    }
    furnished(draft, problem, dice.below(2), dice)
}

fn snake(problem: &Problem, (rows, cols): Size, dice: &mut Dice) -> Draft {
    let is_upright = dice.percent(50);
    let size = if is_upright {
        (cols, rows)
    } else {
        (rows, cols)
    };
    let inset = usize::from(leads_outside(problem) && rows.min(cols) > 2);
    let (mut draft, path) = Draft::snake(
        size,
        inset,
        if problem.rules.has_door_budget() {
            Floor
        } else {
            Door
        },
    );
    let (has_source, last) = (
        problem.input.character(Source).is_some() && path.len() > 3 && dice.percent(50),
        path[path.len() - 1],
    );
    let first = path[usize::from(has_source)];
    if inset > 0 {
        let gate = draft
            .neighbours(last)
            .find(|&index| draft.is_on_border(index));
        gate.into_iter().for_each(|gate| draft.cells[gate] = Door);
    }
    let second = if problem.rules.is_rescue() && problem.rules.leads_outside() {
        first
    } else {
        last
    };
    draft.put_marks(problem, &[first, second, path[path.len() / 2]], dice);
    // The hazard follows at the runner's heels.
    if has_source {
        draft.cells[path[0]] = Source;
    }
    draft.turned(if is_upright { 4 } else { 0 })
}

fn open(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let (mut draft, last) = (Draft::from_fn(size, |_, _| Floor), size.0 * size.1 - 1);
    let mut first = 0;
    if leads_outside(problem) && size.0.min(size.1) > 2 {
        draft.fence(100, dice);
        (draft.cells[last - 1], first) = (Floor, size.1 + 1);
    }
    draft.put_marks(
        problem,
        &[
            first,
            if problem.rules.is_rescue() && problem.rules.leads_outside() {
                last / 2
            } else {
                last
            },
            size.1 - 1,
        ],
        dice,
    );
    Draft {
        k: dice.pick(&[1, 2, u64::MAX]),
        ..draft
    }
}

fn open_sealed(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let mut draft = open(problem, size, dice);
    draft.seal(size.0 * size.1 - 1);
    Draft {
        k: u64::MAX,
        ..draft
    }
}

fn far_apart(problem: &Problem, size: Size, dice: &mut Dice) -> Draft {
    let (rows, cols) = size;
    let mut draft = Draft::noise(
        size,
        dice.pick(&[5, 15, 30]),
        if problem.rules.has_door_budget() {
            0
        } else {
            50
        },
        dice,
    );
    if leads_outside(problem) && dice.percent(70) {
        return furnished(draft, problem, dice.below(3), dice);
    }
    let edges = [
        rows * cols - 1,
        (rows - 1) * cols + dice.below(cols),
        dice.below(rows) * cols + cols - 1,
    ];
    let mut places = [
        dice.below(rows) * cols,
        dice.pick(&edges),
        dice.pick(&edges),
    ];
    places.swap(0, dice.below(2));
    draft.put_marks(problem, &places, dice);
    draft.put_sources(dice.below(2), dice);
    Draft {
        k: some_k(problem, size, dice),
        ..draft
    }
}
