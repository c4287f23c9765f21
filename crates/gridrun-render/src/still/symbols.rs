//! The shapes of each symbol. No two differ in colour alone.

use super::shape::{Point, Shape};
use crate::ink::{self, PEOPLE};
use crate::legend::Symbol;

const STAR: [Point; 10] = [
    [0.0, -0.46],
    [0.13, -0.15],
    [0.46, -0.12],
    [0.21, 0.1],
    [0.28, 0.42],
    [0.0, 0.25],
    [-0.28, 0.42],
    [-0.21, 0.1],
    [-0.46, -0.12],
    [-0.13, -0.15],
];
const TRIANGLE: [Point; 3] = [[0.0, -0.32], [0.32, 0.26], [-0.32, 0.26]];
const DIAMOND: [Point; 4] = [[0.0, -0.47], [0.47, 0.0], [0.0, 0.47], [-0.47, 0.0]];

/// The symbol in a square of this centre and size.
pub fn draw(symbol: Symbol, centre: Point, size: f32) -> Vec<Shape> {
    let place = |points: &[Point]| -> Vec<Point> {
        points
            .iter()
            .map(|point| [centre[0] + point[0] * size, centre[1] + point[1] * size])
            .collect()
    };
    let square = |half: f32| [[-half, -half], [half, -half], [half, half], [-half, half]];
    let fill = |points: &[Point], ink| Shape::Polygon(place(points), ink);
    let stroke = |points: &[Point], width: f32, ink| {
        Shape::Stroke(place(points), (width * size).max(1.0), ink)
    };
    let outline =
        |points: &[Point], width: f32, ink| stroke(&[points, &points[..1]].concat(), width, ink);
    let ring = |person: usize, radius: f32| {
        vec![
            Shape::Disc(centre, (radius + 0.05) * size, ink::PAPER),
            Shape::Disc(centre, radius * size, PEOPLE[person]),
        ]
    };
    let cross = |width: f32, ink| {
        [-0.22, 0.22].map(|side| stroke(&[[-0.22, side], [0.22, -side]], width, ink))
    };
    match symbol {
        Symbol::Wall => vec![fill(&square(0.5), ink::WALL)],
        Symbol::Door => {
            let bars = [-0.22, 0.0, 0.22].map(|x| stroke(&[[x, -0.3], [x, 0.3]], 0.06, ink::FRAME));
            [fill(&square(0.5), ink::DOOR)]
                .into_iter()
                .chain(bars)
                .collect()
        }
        Symbol::Opened => vec![
            fill(&square(0.42), ink::PAPER),
            outline(&square(0.42), 0.09, ink::FRAME),
        ],
        Symbol::Shared => {
            let mut shapes = draw(Symbol::Opened, centre, size);
            shapes.extend([
                fill(&DIAMOND, ink::GOAL),
                outline(&DIAMOND, 0.06, ink::TEXT),
            ]);
            shapes
        }
        Symbol::Source => vec![
            outline(&TRIANGLE, 0.1, ink::PAPER),
            fill(&TRIANGLE, ink::SOURCE),
        ],
        Symbol::Flooded => vec![fill(&square(0.5), ink::OLD_WATER)],
        Symbol::Reached => vec![
            fill(&square(0.5), ink::REACH),
            Shape::Disc(centre, 0.07 * size, ink::FRAME),
        ],
        Symbol::Start => ring(0, 0.33)
            .into_iter()
            .chain([Shape::Disc(centre, 0.19 * size, ink::PAPER)])
            .collect(),
        Symbol::Person(person) => {
            let number =
                Shape::centred_text((person + 1).to_string(), centre, 0.7 * size, ink::PAPER);
            ring(person, 0.36).into_iter().chain([number]).collect()
        }
        Symbol::Route => vec![
            stroke(&[[-0.45, 0.0], [0.3, 0.0]], 0.15, PEOPLE[0]),
            Shape::Disc(place(&[[0.3, 0.0]])[0], 0.2 * size, PEOPLE[0]),
        ],
        Symbol::Goal => vec![fill(&STAR, ink::GOAL), outline(&STAR, 0.05, ink::TEXT)],
        Symbol::Nearest => cross(0.24, ink::PAPER)
            .into_iter()
            .chain(cross(0.12, ink::TEXT))
            .collect(),
    }
}
