//! Each symbol's character. Colour only repeats what the characters say.

use gridrun::Cell;

use crate::colours;
use crate::symbol::Symbol;

// Indices into a terminal's 256 colours.
const GREY: u8 = 244;
const TAN: u8 = 179;
const AMBER: u8 = 172;
const GOLD: u8 = 220;
const OCHRE: u8 = 178;
const BLUE: u8 = 39;
const GREEN: u8 = 36;
const PINK: u8 = 211;
const MOSS: u8 = 108;
const FOREST: u8 = 71;
const CRIMSON: u8 = 161;
const PEOPLE: [u8; colours::PEOPLE.len()] = [208, 33, 36, 175, 245, 99, 142, 161];
const RUNNER: u8 = PEOPLE[0];

pub const BLANK: StyledChar = StyledChar::plain(' ');
/// More ink is dearer. The first is also plain floor.
const COSTS: [StyledChar; colours::COSTS.len()] = [
    StyledChar::plain('.'),
    StyledChar::coloured(',', MOSS),
    StyledChar::coloured('"', MOSS),
    StyledChar::coloured('v', FOREST),
    StyledChar::coloured('w', FOREST),
    StyledChar::coloured('W', FOREST),
];
/// Where the tracks of several people lie.
pub const SEVERAL_PEOPLE: StyledChar = StyledChar::plain('&');

const HORIZONTAL: char = '-';
const VERTICAL: char = '|';
const RISING: char = '/';
const FALLING: char = '\\';
/// What a dash leaves between its ends.
pub const STROKES: [char; 4] = [HORIZONTAL, VERTICAL, RISING, FALLING];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StyledChar {
    pub character: char,
    /// `None` for the terminal's own.
    pub colour: Option<u8>,
}

impl StyledChar {
    const fn plain(character: char) -> Self {
        let colour = None;
        Self { character, colour }
    }

    const fn coloured(character: char, colour: u8) -> Self {
        let colour = Some(colour);
        Self { character, colour }
    }

    pub fn of(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Wall => Self::coloured('#', GREY),
            Symbol::Door => Self::coloured('+', TAN),
            Symbol::Opened => Self::coloured('=', AMBER),
            Symbol::Shared => Self::coloured('%', GOLD),
            Symbol::Source => Self::coloured('*', BLUE),
            Symbol::Closed => Self::coloured('~', BLUE),
            Symbol::Trapped => Self::coloured('!', PINK),
            Symbol::Cost(shade) => COSTS[usize::from(shade)],
            Symbol::Value(_) => COSTS[0],
            Symbol::Reached => Self::coloured(':', OCHRE),
            Symbol::Start => Self::coloured('S', RUNNER),
            Symbol::Person(person) => Self::counted_from(b'1', person),
            Symbol::Route => Self::coloured('o', RUNNER),
            Symbol::Goal => Self::coloured('G', GREEN),
            Symbol::Nearest => Self::coloured('X', CRIMSON),
        }
    }

    /// What one of a rescue's people leaves behind.
    pub fn footprint(person: usize) -> Self {
        Self::counted_from(b'a', person)
    }

    pub fn is_footprint(self) -> bool {
        self == SEVERAL_PEOPLE || (0..PEOPLE.len()).any(|person| self == Self::footprint(person))
    }

    /// Where a person is now.
    pub fn head(person: usize) -> Self {
        Self::coloured('@', PEOPLE[person])
    }

    /// What the runner leaves between the ends of a move.
    pub fn stroke(from: Cell, to: Cell) -> Self {
        let down = (to.row - from.row).signum();
        let across = (to.col - from.col).signum();
        let character = match (down, across) {
            (0, _) => HORIZONTAL,
            (_, 0) => VERTICAL,
            _ if down == across => FALLING,
            _ => RISING,
        };
        Self::coloured(character, RUNNER)
    }

    fn counted_from(first: u8, person: usize) -> Self {
        Self::coloured(char::from(first + person as u8), PEOPLE[person])
    }
}
