//! A picture's layout: the caption, the board with all that stands on it, and the legend.

use gridrun::Cell;

use super::shape::{CHARACTER_WIDTH, Point, Shape};
use super::symbols;
use crate::Replay;
use crate::board::{Board, Stop, Tile, so_far};
use crate::ink::{self, PEOPLE, Rgb};
use crate::legend::Symbol;

/// In pixels.
const BOARD_SIDE: usize = 1024;
const LARGEST_TILE: usize = 56;
const PADDING: f32 = 24.0;
const NARROWEST: f32 = 560.0;
const CAPTION: f32 = 24.0;
const SMALL: f32 = 20.0;
/// Marks keep this size on smaller tiles, so that they stay visible.
const SMALLEST_MARK: f32 = 22.0;
/// Tiles of these sizes and more get grid lines and door bars, and then numbers too.
const DETAILED: f32 = 10.0;
const NUMBERED: f32 = 30.0;

pub struct Scene<'a> {
    pub board: Board<'a>,
    /// A tile's side, and the top left corner of the first.
    pub tile: usize,
    pub origin: [usize; 2],
    pub size: [usize; 2],
    /// The caption and the legend.
    pub frame: Vec<Shape>,
    /// Where an animation's tick goes.
    counter: Point,
}

impl<'a> Scene<'a> {
    pub fn new(replay: &'a Replay<'a>) -> Self {
        let board = Board::new(replay, |rows, cols| rows.max(cols) <= BOARD_SIDE);
        let tile = (BOARD_SIDE / board.rows.max(board.cols)).min(LARGEST_TILE);
        let margin = (board.margin() * tile) as f32 * 0.8
            + if (tile as f32) < SMALLEST_MARK {
                8.0
            } else {
                0.0
            };
        let [board_width, board_height] =
            [board.cols, board.rows].map(|tiles| (tiles * tile) as f32);
        let width = (board_width + 2.0 * margin).max(NARROWEST);
        let (mut frame, mut y) = (Vec::new(), PADDING - 6.0);
        paragraph(&mut frame, &replay.caption, CAPTION, width, &mut y);
        let origin =
            [PADDING + (width - board_width) / 2.0, y + 12.0 + margin].map(|place| place as usize);
        y = origin[1] as f32 + board_height + margin + 16.0;
        let mut x = PADDING;
        for (symbol, label) in board.legend() {
            let room = 30.0 + label.len() as f32 * SMALL * CHARACTER_WIDTH;
            if x + room > PADDING + width {
                (x, y) = (PADDING, y + 30.0);
            }
            frame.extend(symbols::draw(symbol, [x + 11.0, y + 11.0], 22.0));
            frame.push(Shape::Text(label, [x + 30.0, y + 1.0], SMALL, ink::TEXT));
            x += room + 22.0;
        }
        y += 32.0;
        let numbers = match (
            tile as f32 >= NUMBERED && !replay.question.is_rescue(),
            board.sources.is_empty(),
        ) {
            (false, _) => None,
            (true, true) => Some("Numbers count the moves.".to_owned()),
            (true, false) => Some("Discs count moves. Corners say when a cell floods.".to_owned()),
        };
        numbers
            .or(board.scale_note())
            .iter()
            .for_each(|note| paragraph(&mut frame, note, SMALL, width, &mut y));
        let size = [width + 2.0 * PADDING, y + PADDING + 4.0].map(|side| side as usize);
        Self {
            board,
            tile,
            origin,
            size,
            frame,
            counter: [PADDING, y],
        }
    }

    pub fn colour(&self, tile: &Tile, tick: u64) -> Rgb {
        let (is_flooded, is_reached) = (tile.flood <= tick, self.board.is_reached(tile, tick));
        let ground = match (is_flooded, is_reached) {
            (true, _) => ink::mix(
                ink::OLD_WATER.light,
                ink::NEW_WATER.light,
                ink::share(tile.flood, self.board.replay.last_tick) & 0xf0,
            ),
            (false, true) => ink::REACH.light,
            (false, false) => ink::FLOOR.light,
        };
        // Where no dots can show it, flooded cells that were once in reach are tinted.

        let ground = ink::mix(
            ground,
            ink::REACH.light,
            if is_flooded && is_reached { 130 } else { 0 },
        );
        let doors = ink::share(tile.doors.into(), (255 - tile.walls).into());
        // Squared, so that a tile with some walls is not too dark to show what else is in it.
        let faint = |share: u8| ink::share(u64::from(share).pow(2), 255 * 255);
        ink::mix(
            ink::mix(ground, ink::DOOR.light, faint(doors)),
            ink::WALL.light,
            faint(tile.walls),
        )
    }

    pub fn counter(&self, tick: u64) -> Shape {
        Shape::Text(
            format!("tick {tick} of {}", self.board.replay.last_tick),
            self.counter,
            SMALL,
            ink::FRAME,
        )
    }

    fn centre(&self, at: Cell) -> Point {
        let place =
            |origin: usize, index: i64| origin as f32 + (index as f32 + 0.5) * self.tile as f32;
        [place(self.origin[0], at.col), place(self.origin[1], at.row)]
    }

    /// All that lies on the tiles at `tick`, from the bottom up.
    pub fn shapes(&self, tick: u64) -> Vec<Shape> {
        let (board, size) = (&self.board, self.tile as f32);
        let mark = |symbol: Symbol, at: Cell| {
            symbols::draw(symbol, self.centre(at), size.max(SMALLEST_MARK))
        };
        // Many marks of one kind would hide the map if they were enlarged.
        let crowd = |symbol: Symbol, at: Cell, count: usize| {
            if count > 24 {
                symbols::draw(symbol, self.centre(at), size.max(5.0))
            } else {
                mark(symbol, at)
            }
        };
        let mut shapes = self.ground(tick);
        for door in board.doors.iter().filter(|door| door.tick <= tick) {
            shapes.extend(crowd(door.symbol(), door.cell, board.doors.len()));
        }
        shapes.extend(
            board
                .sources
                .iter()
                .flat_map(|&at| crowd(Symbol::Source, at, board.sources.len())),
        );
        board
            .tracks
            .iter()
            .for_each(|(person, stops)| self.track(&mut shapes, *person, so_far(stops, tick)));
        shapes.extend(
            board
                .goals
                .iter()
                .flat_map(|&at| crowd(Symbol::Goal, at, board.goals.len())),
        );
        for (person, &at) in board.starts.iter().enumerate() {
            shapes.extend(crowd(board.start_symbol(person), at, board.starts.len()));
        }
        shapes.extend(
            board
                .nearest
                .filter(|_| tick == board.replay.last_tick)
                .into_iter()
                .flat_map(|at| mark(Symbol::Nearest, at)),
        );
        shapes
    }

    fn ground(&self, tick: u64) -> Vec<Shape> {
        let (board, size, mut shapes) = (&self.board, self.tile as f32, Vec::new());
        let [left, top] = self.origin.map(|place| place as f32);
        let (right, bottom) = (
            left + board.cols as f32 * size,
            top + board.rows as f32 * size,
        );
        if size >= DETAILED {
            for (at, tile) in board.positions() {
                let [x, y] = self.centre(at);
                if tile.doors == 255 {
                    shapes.extend(symbols::draw(Symbol::Door, [x, y], size));
                }
                if tile.walls == 0 {
                    let (right, bottom) = (x + size / 2.0, y + size / 2.0);
                    shapes.push(Shape::rectangle(
                        [right - size, bottom - 1.0],
                        [right, bottom],
                        ink::GRID,
                    ));
                    shapes.push(Shape::rectangle(
                        [right - 1.0, bottom - size],
                        [right, bottom],
                        ink::GRID,
                    ));
                }
                if board.is_reached(tile, tick) {
                    shapes.push(Shape::Disc([x, y], 0.07 * size, ink::FRAME));
                }
                if size >= NUMBERED && (1..=tick).contains(&tile.flood) {
                    let corner = [x - size / 2.0 + 2.0, y - size / 2.0];
                    shapes.push(Shape::Text(
                        tile.flood.to_string(),
                        corner,
                        (0.3 * size).max(13.0),
                        ink::SOURCE,
                    ));
                }
            }
        }
        let (left, top, right, bottom) = (left - 0.5, top - 0.5, right + 0.5, bottom + 0.5);
        shapes.push(Shape::Stroke(
            vec![
                [left, top],
                [right, top],
                [right, bottom],
                [left, bottom],
                [left, top],
            ],
            1.0,
            ink::WALL,
        ));
        shapes
    }

    fn track(&self, shapes: &mut Vec<Shape>, person: usize, stops: &[Stop]) {
        let (size, people, question) = (
            self.tile as f32,
            self.board.tracks.len() as f32,
            self.board.replay.question,
        );
        // People who share a corridor walk side by side.
        let is_dense = self.board.tracks.iter().any(|track| track.1.len() > 5000);
        let width = (size * (0.6 / people).min(0.14)).max(if is_dense { 1.5 } else { 3.0 });
        let aside = if people > 1.0 {
            (person as f32 - (people - 1.0) / 2.0) * width * 1.15
        } else {
            0.0
        };
        let points: Vec<Point> = stops
            .iter()
            .map(|stop| self.centre(stop.at).map(|place| place + aside))
            .collect();
        if size < DETAILED && people == 1.0 && !is_dense {
            shapes.push(Shape::Stroke(points.clone(), width + 2.5, ink::PAPER));
        }
        shapes.push(Shape::Stroke(points.clone(), width, PEOPLE[person]));
        for (stop, &point) in stops.iter().zip(&points).skip(1) {
            if size >= NUMBERED && !question.is_rescue() {
                shapes.push(Shape::Disc(point, 0.25 * size, PEOPLE[person]));
                let height = size * if stop.tick < 100 { 0.38 } else { 0.3 };
                shapes.push(Shape::centred_text(
                    stop.tick.to_string(),
                    point,
                    height,
                    ink::PAPER,
                ));
            } else if question.dash() > 1
                && (size >= DETAILED || self.board.replay.last_tick <= 100)
            {
                shapes.push(Shape::Disc(point, width * 1.6, PEOPLE[person]));
            }
        }
        if size < NUMBERED || question.is_rescue() {
            shapes.extend(
                points
                    .last()
                    .map(|&head| Shape::Disc(head, (width * 1.3).max(5.0), PEOPLE[person])),
            );
        }
    }
}

/// Adds text from `y` down, broken at spaces.
fn paragraph(shapes: &mut Vec<Shape>, text: &str, height: f32, width: f32, y: &mut f32) {
    let (room, mut rest) = ((width / (height * CHARACTER_WIDTH)) as usize, text);
    while !rest.is_empty() {
        let end = if rest.len() <= room {
            rest.len()
        } else {
            rest[..=room].rfind(' ').unwrap_or(room)
        };
        shapes.push(Shape::Text(
            rest[..end].to_owned(),
            [PADDING, *y],
            height,
            ink::TEXT,
        ));
        (rest, *y) = (rest[end..].trim_start(), *y + height + 2.0);
    }
}
