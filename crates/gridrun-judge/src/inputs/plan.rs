//! Which inputs a program meets, and in what order: small first, the largest last.

use gridrun_contests::Problem;

use super::{Bounds, Dice, Draft, Family};

/// The recipe for one input.
#[derive(Clone, Copy)]
pub struct Recipe {
    family: &'static str,
    seed: u64,
    size: Option<(usize, usize)>,
    /// How many inputs of the family are joined into one.
    repeats: u64,
    /// The size of one more random case at the end.
    then: Option<(usize, usize)>,
}

impl Recipe {
    pub fn cases(self, problem: &Problem) -> Vec<Draft> {
        let inputs = (0..self.repeats).filter_map(|repeat| {
            Some(Family::named(self.family)?.cases(problem, self.seed + repeat, self.size))
        });
        let last = self
            .then
            .zip(Family::named("random"))
            .map(|(size, family)| family.cases(problem, self.seed, Some(size)));
        inputs.chain(last).flatten().collect()
    }
}

fn recipe(family: &'static str, size: Option<(usize, usize)>, dice: &mut Dice) -> Recipe {
    Recipe {
        family,
        seed: dice.below(1 << 31) as u64,
        size,
        repeats: 1,
        then: None,
    }
}

/// Inputs of at most 30 cells a case.
pub fn small(problem: &Problem, dice: &mut Dice) -> Vec<Recipe> {
    const FAMILIES: [&str; 10] = [
        "tiny", "random", "thin", "sealed", "random", "crowd", "ties", "snake", "doors", "falling",
    ];
    // What one case leaves in a table shows in a smaller one after it. Both fit in 30 cells.
    let pair = |index: usize| {
        let (first, then) = dice.pick(&[
            ((4, 4), (3, 3)),
            ((4, 5), (3, 3)),
            ((5, 4), (3, 3)),
            ((4, 4), (3, 2)),
            ((3, 4), (2, 3)),
        ]);
        Recipe {
            then: Some(then),
            ..recipe(["doors", "random", "maze"][index % 3], Some(first), dice)
        }
    };
    let pairs: Vec<Recipe> = (0..if problem.input.has_many_cases() {
        150
    } else {
        0
    })
        .map(pair)
        .collect();
    let one = |index: usize| {
        let family = FAMILIES[index % FAMILIES.len()];
        let size = match family {
            "tiny" | "thin" => None,
            "doors" | "ties" => Some(dice.pick(&[(5, 6), (6, 5)])),
            _ => std::iter::repeat_with(|| Bounds::of(problem).between(2, 7, dice))
                .find(|(rows, cols)| rows * cols <= 30),
        };
        recipe(family, size, dice)
    };
    // The first round of the families comes early, as it has the small inputs that take too long.
    let mut recipes: Vec<Recipe> = (0..400).map(one).collect();
    recipes.splice(FAMILIES.len() - 1..FAMILIES.len() - 1, pairs);
    recipes
}

/// Inputs with sides of up to 40. Where an input may hold many cases, it does.
pub fn medium(problem: &Problem, dice: &mut Dice) -> Vec<Recipe> {
    const FAMILIES: [&str; 8] = [
        "random", "maze", "sealed", "falling", "crowd", "doors", "largest", "snake",
    ];
    let one = |index: usize| {
        let family = FAMILIES[index % FAMILIES.len()];
        let size = Bounds::of(problem).between(4, if index < 120 { 12 } else { 40 }, dice);
        let repeats = if problem.input.has_many_cases() && family != "falling" && index >= 8 {
            20
        } else {
            1
        };
        Recipe {
            repeats,
            ..recipe(family, Some(size), dice)
        }
    };
    (0..240).map(one).collect()
}

/// Inputs at the contest's limits, the most telling first.
pub fn large(problem: &Problem, dice: &mut Dice) -> Vec<Recipe> {
    const FAMILIES: [&str; 8] = [
        "snake",
        "open-sealed",
        "open",
        "largest",
        "falling",
        "maze",
        "largest",
        "crowd",
    ];
    let bounds = Bounds::of(problem);
    let ((shortest, longest), side) = (bounds.sides, bounds.square());
    let is_cheap = side <= 100;
    let mut recipes = Vec::new();
    for round in 0..if is_cheap { 16 } else { 3 } {
        for family in ["largest", "open"] {
            recipes.extend(
                [(shortest, longest), (longest, shortest)]
                    .map(|size| recipe(family, Some(size), dice)),
            );
        }
        recipes.extend(FAMILIES.map(|family| recipe(family, Some((side, side)), dice)));
        if problem.input.has_many_cases() && round < 2 {
            recipes.push(Recipe {
                repeats: 100,
                ..recipe("random", Some((side.min(100), side.min(100))), dice)
            });
        }
    }
    recipes
}
