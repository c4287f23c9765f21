//! Seeded cases that mix every rule.

use gridrun::Terrain::{Door, Floor, Wall};

use crate::{Case, Dice, terrain};

/// Sides round every edge of a word, a block and a chunk of text.
pub const EDGE_SIDES: [usize; 14] = [1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 129];

/// Sides at which trying everything is quick.
pub const TINY_SIDES: [usize; 6] = [1, 2, 3, 4, 5, 7];

fn map(rows: usize, cols: usize, dice: &mut Dice) -> Case {
    let mut case = match dice.below(12) {
        0..=5 => terrain::noise(rows, cols, dice.pick(&[0, 5, 20, 30, 38]), dice),
        6 => terrain::rooms(rows, cols, dice.pick(&[3, 7, 19]), Floor, dice),
        7..=9 => terrain::maze(rows, cols, dice),
        10 => terrain::snake(rows, cols),
        _ => terrain::spiral(rows, cols),
    };
    terrain::scatter(&mut case, Wall, Floor, dice.pick(&[0, 0, 1, 10]), dice);
    case
}

/// Cells for marks. They become floor, but for some of those that are doors.
fn places(case: &mut Case, count: usize, dice: &mut Dice) -> Vec<usize> {
    let cells: Vec<usize> = (0..count).map(|_| dice.below(case.cells.len())).collect();
    for &cell in &cells {
        if case.cells[cell] == Wall || dice.percent(50) {
            case.cells[cell] = Floor;
        }
    }
    cells
}

/// One runner. Each rule is off more often than on, so that the fast paths get their share.
pub fn route(rows: usize, cols: usize, dice: &mut Dice) -> Case {
    let mut case = map(rows, cols, dice);
    if dice.percent(40) {
        terrain::scatter(
            &mut case,
            dice.pick(&[Wall, Floor]),
            Door,
            dice.pick(&[3, 20, 60]),
            dice,
        );
        case.max_doors = dice
            .percent(60)
            .then(|| dice.pick(&[0, 1, 1, 2, 3, 10, 40]));
        case.fewest_doors = dice.percent(35);
    }
    case.outside = dice.percent(12);
    case.starts = places(&mut case, dice.pick(&[1, 1, 1, 2, 5]), dice);
    let goals = if case.outside {
        dice.below(2)
    } else {
        dice.pick(&[1, 1, 1, 1, 2, 6])
    };
    case.goals = places(&mut case, goals, dice);
    if dice.percent(50) {
        case.sources = places(&mut case, dice.pick(&[1, 1, 1, 2, 6]), dice);
        case.sources
            .retain(|source| !case.starts.contains(source) && !case.goals.contains(source));
        for &source in &case.sources {
            case.cells[source] = Floor;
        }
        if dice.percent(45) {
            case.speed = dice.pick(&[
                (1, 1),
                (2, 2),
                (1, 2),
                (1, 3),
                (2, 3),
                (3, 2),
                (2, 1),
                (7, 1),
                (1, 9),
            ]);
            case.delay = dice.pick(&[0, 0, 1, 2, 30]);
        }
    }
    if dice.percent(40) {
        case.dash = if dice.percent(70) {
            2 + dice.below(34) as u32
        } else {
            dice.pick(&[2, 3, 47, 48, 49, u32::MAX])
        };
    }
    case.diagonal = dice.percent(25);
    case
}

/// Up to `most_people` people, who go to the outside, to goals, to both or to each other.
pub fn rescue(rows: usize, cols: usize, most_people: usize, dice: &mut Dice) -> Case {
    let mut case = map(rows, cols, dice);
    terrain::scatter(&mut case, Wall, Door, dice.pick(&[0, 10, 50]), dice);
    terrain::scatter(
        &mut case,
        Floor,
        Door,
        dice.pick(&[0, 20, 50, 80, 100]),
        dice,
    );
    let people = if dice.percent(50) {
        2
    } else {
        1 + dice.below(most_people)
    };
    case.starts = places(&mut case, people, dice);
    case.outside = dice.percent(45);
    case.goals = places(&mut case, dice.pick(&[0, 0, 0, 1, 3]), dice);
    case
}
