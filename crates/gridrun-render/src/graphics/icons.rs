//! Each symbol's icon. No two differ in colour alone.
//!
//! Icons are designed in a square of side 1 round the origin, and all lengths here are in it.

use super::primitive::{Point, Primitive, Rectangle};
use crate::colours::{self, Colour};
use crate::symbol::{Kind, Side, Symbol};

const ORIGIN: Point = [0.0, 0.0];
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
const CROSS: [[Point; 2]; 2] = [
    [[-0.22, -0.22], [0.22, 0.22]],
    [[-0.22, 0.22], [0.22, -0.22]],
];
const DOOR_BARS: [[Point; 2]; 3] = [
    [[-0.22, -0.3], [-0.22, 0.3]],
    [[0.0, -0.3], [0.0, 0.3]],
    [[0.22, -0.3], [0.22, 0.3]],
];
const HATCH: [Point; 2] = [[-0.46, 0.46], [0.46, -0.46]];
const MOVE: [Point; 2] = [[-0.45, 0.0], [0.3, 0.0]];

const KEY_BOW: Point = [-0.17, 0.0];
const KEY_BLADE: [[Point; 2]; 3] = [
    [[0.0, 0.0], [0.42, 0.0]],
    [[0.42, 0.0], [0.42, 0.17]],
    [[0.26, 0.0], [0.26, 0.14]],
];
const PADLOCK: [Point; 4] = [[-0.34, -0.13], [0.34, -0.13], [0.34, 0.43], [-0.34, 0.43]];
const PADLOCK_MIDDLE: Point = [0.0, 0.15];
const SHACKLE: [Point; 6] = [
    [-0.19, -0.13],
    [-0.19, -0.3],
    [-0.09, -0.4],
    [0.09, -0.4],
    [0.19, -0.3],
    [0.19, -0.13],
];
// Badges stand in corners, as the route runs through the middle.
const NAME_BADGE: Point = [-0.28, 0.28];
const WAIT_BADGE: Point = [0.27, -0.27];
const PAUSE_BARS: [[Point; 2]; 2] = [[[0.2, -0.36], [0.2, -0.18]], [[0.34, -0.36], [0.34, -0.18]]];
/// In a key.
const BADGE_ZOOM: f32 = 1.8;
const NO_ENTRY_BAR: [Point; 2] = [[-0.26, 0.0], [0.26, 0.0]];
/// One of four, which are turned to each side.
const BRACKET: [Point; 3] = [[0.22, 0.42], [0.42, 0.42], [0.42, 0.22]];
// These are on the right, and are turned to their side. The arrow points the way that is open.
const EDGE: [Point; 2] = [[0.5, -0.47], [0.5, 0.47]];
const ARROW: [Point; 3] = [[0.5, -0.24], [0.5, 0.24], [0.24, 0.0]];
const DOTTED_CURVE: [Point; 5] = [
    [-0.42, 0.2],
    [-0.24, -0.05],
    [0.0, -0.15],
    [0.24, -0.05],
    [0.42, 0.2],
];

const DOORWAY_SIDE: f32 = 0.84;
const SHUT_SIDE: f32 = 0.92;

// The widths of lines. A halo, in the paper's colour, sets an icon off from any ground.
const BAR_WIDTH: f32 = 0.06;
const DOORWAY_EDGE: f32 = 0.09;
const DIAMOND_EDGE: f32 = 0.06;
const STAR_EDGE: f32 = 0.05;
const TRIANGLE_HALO: f32 = 0.1;
const DISC_HALO: f32 = 0.05;
const CROSS_WIDTH: f32 = 0.12;
const CROSS_HALO: f32 = 0.24;
const HATCH_WIDTH: f32 = 0.06;
const SWATCH_EDGE: f32 = 0.04;
const MOVE_WIDTH: f32 = 0.15;
const METAL_WIDTH: f32 = 0.1;
const RING_WIDTH: f32 = 0.07;
const THIN_WALL_WIDTH: f32 = 0.14;
pub const BODY_EDGE: f32 = 0.08;

// The radii of discs.
pub const REACHED_RADIUS: f32 = 0.07;
const START_RADIUS: f32 = 0.33;
const START_HOLE_RADIUS: f32 = 0.19;
const PERSON_RADIUS: f32 = 0.36;
const STOP_RADIUS: f32 = 0.2;
const KEY_BOW_RADIUS: f32 = 0.28;
const BADGE_RADIUS: f32 = 0.21;
const RING_RADIUS: f32 = 0.39;
const LINK_DOT_RADIUS: f32 = 0.035;
const LEAP_DOT_RADIUS: f32 = 0.07;
/// What a key adds to the radius of a curve's dots, as its icons are small.
const SAMPLE_DOT_GROWTH: f32 = 0.04;

/// From dot to dot of a curve.
pub const DOT_SPACING: f32 = 0.22;
const RING_CORNERS: u8 = 24;

const NUMBER_HEIGHT: f32 = 0.7;
const NAME_HEIGHT: f32 = 0.6;
const BADGE_NAME_HEIGHT: f32 = 0.44;

/// In pixels, so that a small icon keeps its lines.
const THINNEST_LINE: f32 = 1.0;

/// The symbol in a square of this centre and side, from the bottom up.
pub fn draw(symbol: Symbol, centre: Point, side: f32) -> Vec<Primitive> {
    let mut icon = Icon::new(centre, side);
    icon.symbol(symbol);
    icon.primitives
}

/// The line of [`Symbol::Trapped`] alone, for a tile that has a colour of its own.
pub fn hatch(centre: Point, side: f32) -> Vec<Primitive> {
    let mut icon = Icon::new(centre, side);
    icon.hatch();
    icon.primitives
}

/// The bars of [`Symbol::Door`] alone, for a tile that has a colour of its own.
pub fn bars(centre: Point, side: f32) -> Vec<Primitive> {
    let mut icon = Icon::new(centre, side);
    icon.bars();
    icon.primitives
}

/// The radius and the colour of the dots of [`Symbol::Link`] or [`Symbol::Leap`].
pub fn dot_of(symbol: Symbol) -> (f32, Colour) {
    match symbol {
        Symbol::Link => (LINK_DOT_RADIUS, colours::LINK),
        _ => (LEAP_DOT_RADIUS, colours::RUNNER),
    }
}

/// As [`draw`], but that what would stand alone at the edge of the square is moved to its middle.
pub fn sample(symbol: Symbol, [x, y]: Point, side: f32) -> Vec<Primitive> {
    let [across, down] = match symbol {
        Symbol::OneWay(edge) | Symbol::ThinWall(edge) => turned([[0.5, 0.0]], edge)[0],
        Symbol::TakenKey(_) => NAME_BADGE,
        Symbol::Wait => WAIT_BADGE,
        _ => ORIGIN,
    };
    let is_badge = matches!(symbol, Symbol::TakenKey(_) | Symbol::Wait);
    let side = if is_badge { BADGE_ZOOM * side } else { side };
    draw(symbol, [x - across * side, y - down * side], side)
}

/// The diamond of [`Symbol::Shared`] alone, to be laid over the routes.
pub fn diamond(centre: Point, side: f32) -> Vec<Primitive> {
    let mut icon = Icon::new(centre, side);
    icon.diamond();
    icon.primitives
}

struct Icon {
    centre: Point,
    side: f32,
    primitives: Vec<Primitive>,
}

impl Icon {
    fn new(centre: Point, side: f32) -> Self {
        Self {
            centre,
            side,
            primitives: Vec::new(),
        }
    }

    fn symbol(&mut self, symbol: Symbol) {
        match symbol {
            Symbol::Wall => self.fill(colours::WALL),
            Symbol::Door => {
                self.fill(colours::DOOR);
                self.bars();
            }
            Symbol::GrownWall => self.fill(colours::GROWN_WALL),
            Symbol::ClosedDoor => {
                self.symbol(Symbol::Closed);
                self.bars();
            }
            Symbol::ClosedGoal => {
                self.symbol(Symbol::Closed);
                self.symbol(Symbol::Goal);
            }
            Symbol::Opened => {
                let doorway = Rectangle::square(ORIGIN, DOORWAY_SIDE).corners();
                self.polygon(&doorway, colours::PAPER);
                self.outline(&doorway, DOORWAY_EDGE, colours::ACCENT);
            }
            Symbol::Shared => {
                self.symbol(Symbol::Opened);
                self.diamond();
            }
            Symbol::Source => {
                self.outline(&TRIANGLE, TRIANGLE_HALO, colours::PAPER);
                self.polygon(&TRIANGLE, colours::SOURCE);
            }
            Symbol::Closed => self.fill(colours::OLD_WATER),
            Symbol::Trapped => {
                self.fill(colours::TRAPPED);
                self.hatch();
            }
            Symbol::Cost(shade) => self.swatch(colours::COSTS[usize::from(shade)]),
            Symbol::Value(rgb) => self.swatch(Colour::unnamed(rgb)),
            Symbol::Reached => {
                self.fill(colours::REACH);
                self.disc(ORIGIN, REACHED_RADIUS, colours::ACCENT);
            }
            Symbol::Start => {
                self.disc(ORIGIN, START_RADIUS + DISC_HALO, colours::PAPER);
                self.disc(ORIGIN, START_RADIUS, colours::RUNNER);
                self.disc(ORIGIN, START_HOLE_RADIUS, colours::PAPER);
            }
            Symbol::Person(person) => {
                self.disc(ORIGIN, PERSON_RADIUS + DISC_HALO, colours::PAPER);
                self.disc(ORIGIN, PERSON_RADIUS, colours::PEOPLE[person]);
                self.text((person + 1).to_string(), ORIGIN, NUMBER_HEIGHT);
            }
            Symbol::Route => {
                let [_, end] = MOVE;
                self.lines(&[MOVE], MOVE_WIDTH, colours::RUNNER);
                self.disc(end, STOP_RADIUS, colours::RUNNER);
            }
            Symbol::Goal => {
                self.polygon(&STAR, colours::GOAL);
                self.outline(&STAR, STAR_EDGE, colours::TEXT);
            }
            Symbol::Nearest => {
                self.lines(&CROSS, CROSS_HALO, colours::PAPER);
                self.lines(&CROSS, CROSS_WIDTH, colours::TEXT);
            }
            Symbol::Closable => {
                for side in [Side::Right, Side::Bottom, Side::Left, Side::Top] {
                    self.line(&turned(BRACKET, side), BAR_WIDTH, colours::SHUT);
                }
            }
            Symbol::Shut => {
                let square = Rectangle::square(ORIGIN, SHUT_SIDE).corners();
                self.polygon(&square, colours::SHUT);
                self.line(&NO_ENTRY_BAR, MOVE_WIDTH, colours::PAPER);
            }
            Symbol::Wait => {
                self.disc(WAIT_BADGE, BADGE_RADIUS, colours::TEXT);
                self.lines(&PAUSE_BARS, BAR_WIDTH, colours::PAPER);
            }
            Symbol::LinkStart => self.ring(colours::LINK),
            Symbol::LinkEnd => self.outline(&DIAMOND, BAR_WIDTH, colours::LINK),
            Symbol::Link | Symbol::Leap => {
                let (radius, colour) = dot_of(symbol);
                for centre in DOTTED_CURVE {
                    self.disc(centre, radius + SAMPLE_DOT_GROWTH, colour);
                }
            }
            Symbol::Key(kind) => {
                self.lines(&KEY_BLADE, METAL_WIDTH, colour_of(kind));
                self.disc(KEY_BOW, KEY_BOW_RADIUS, colour_of(kind));
                self.text(kind.name.into(), KEY_BOW, NAME_HEIGHT);
            }
            Symbol::TakenKey(kind) => {
                self.disc(NAME_BADGE, BADGE_RADIUS, colour_of(kind));
                self.text(kind.name.into(), NAME_BADGE, BADGE_NAME_HEIGHT);
            }
            Symbol::Lock(kind) => {
                self.line(&SHACKLE, METAL_WIDTH, colour_of(kind));
                self.polygon(&PADLOCK, colour_of(kind));
                self.text(kind.name.into(), PADLOCK_MIDDLE, NAME_HEIGHT);
            }
            Symbol::LockInTheWay(kind) => {
                self.symbol(Symbol::Lock(kind));
                let edge = Rectangle::square(ORIGIN, 1.0).corners();
                self.outline(&edge, DOORWAY_EDGE, colours::SHUT);
            }
            Symbol::OpenLock(kind) => {
                let doorway = Rectangle::square(ORIGIN, DOORWAY_SIDE).corners();
                let badge = Rectangle::square(NAME_BADGE, 2.0 * BADGE_RADIUS).corners();
                self.outline(&doorway, DOORWAY_EDGE, colour_of(kind));
                self.polygon(&badge, colour_of(kind));
                self.text(kind.name.into(), NAME_BADGE, BADGE_NAME_HEIGHT);
            }
            Symbol::OneWay(side) => {
                self.line(&turned(EDGE, side), BAR_WIDTH, colours::TEXT);
                self.polygon(&turned(ARROW, side), colours::TEXT);
            }
            Symbol::ThinWall(side) => {
                self.line(&turned(EDGE, side), THIN_WALL_WIDTH, colours::WALL)
            }
            Symbol::Body => {
                let edge = Rectangle::square(ORIGIN, DOORWAY_SIDE).corners();
                self.outline(&edge, BODY_EDGE, colours::RUNNER);
            }
        }
    }

    fn bars(&mut self) {
        self.lines(&DOOR_BARS, BAR_WIDTH, colours::ACCENT);
    }

    fn ring(&mut self, colour: Colour) {
        let corner = |index: u8| {
            let angle = std::f32::consts::TAU * f32::from(index) / f32::from(RING_CORNERS);
            [RING_RADIUS * angle.cos(), RING_RADIUS * angle.sin()]
        };
        let corners: Vec<Point> = (0..RING_CORNERS).map(corner).collect();
        self.outline(&corners, RING_WIDTH, colour);
    }

    fn swatch(&mut self, colour: Colour) {
        self.fill(colour);
        let edge = Rectangle::square(ORIGIN, 1.0).corners();
        self.outline(&edge, SWATCH_EDGE, colours::GRID);
    }

    fn diamond(&mut self) {
        self.polygon(&DIAMOND, colours::GOAL);
        self.outline(&DIAMOND, DIAMOND_EDGE, colours::TEXT);
    }

    fn hatch(&mut self) {
        self.lines(&[HATCH], HATCH_WIDTH, colours::HATCH);
    }

    fn fill(&mut self, colour: Colour) {
        let area = Rectangle::square(self.centre, self.side);
        self.primitives.push(Primitive::rectangle(area, colour));
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        let corners = self.place_all(corners);
        self.primitives.push(Primitive::Polygon { corners, colour });
    }

    fn outline(&mut self, corners: &[Point], width: f32, colour: Colour) {
        let outline = Primitive::outline(self.place_all(corners), self.line_width(width), colour);
        self.primitives.push(outline);
    }

    fn lines(&mut self, lines: &[[Point; 2]], width: f32, colour: Colour) {
        for ends in lines {
            self.line(ends, width, colour);
        }
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let line = Primitive::polyline(self.place_all(points), self.line_width(width), colour);
        self.primitives.push(line);
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        let disc = Primitive::disc(self.place(centre), radius * self.side, colour);
        self.primitives.push(disc);
    }

    fn text(&mut self, text: String, centre: Point, height: f32) {
        let height = height * self.side;
        let text = Primitive::centred_text(text, self.place(centre), height, colours::PAPER);
        self.primitives.push(text);
    }

    fn line_width(&self, width: f32) -> f32 {
        (width * self.side).max(THINNEST_LINE)
    }

    fn place(&self, [x, y]: Point) -> Point {
        let [centre_x, centre_y] = self.centre;
        [centre_x + x * self.side, centre_y + y * self.side]
    }

    fn place_all(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.place(point)).collect()
    }
}

fn colour_of(kind: Kind) -> Colour {
    colours::KEYS[kind.key.kind() % colours::KEYS.len()]
}

/// Turns what is on the right to this side.
fn turned<const N: usize>(points: [Point; N], side: Side) -> [Point; N] {
    let (down, across) = side.step();
    let (sin, cos) = (down as f32, across as f32);
    points.map(|[x, y]| [x * cos - y * sin, x * sin + y * cos])
}
