//! The icons as data, so that the page draws the same ones as still pictures do.

use serde::Serialize;

use crate::colours::{self, Colour};
use crate::graphics::{Point, Primitive, icons, text_width};
use crate::symbol::Symbol;

/// The viewer takes an icon in a square of this side round the origin.
const ICON_SIDE: f32 = 100.0;
const ORIGIN: Point = [0.0, 0.0];

pub type IconData = Vec<PrimitiveData>;

#[derive(Serialize)]
pub struct SymbolIcons {
    bars: IconData,
    opened: IconData,
    diamond: IconData,
    source: IconData,
    start: IconData,
    goal: IconData,
    nearest: IconData,
    hatch: IconData,
    people: Vec<IconData>,
}

impl SymbolIcons {
    pub fn new() -> Self {
        Self {
            bars: data_of(icons::bars(ORIGIN, ICON_SIDE)),
            opened: icon(Symbol::Opened),
            diamond: data_of(icons::diamond(ORIGIN, ICON_SIDE)),
            source: icon(Symbol::Source),
            start: icon(Symbol::Start),
            goal: icon(Symbol::Goal),
            nearest: icon(Symbol::Nearest),
            hatch: data_of(icons::hatch(ORIGIN, ICON_SIDE)),
            people: people(),
        }
    }
}

fn people() -> Vec<IconData> {
    let people = 0..colours::PEOPLE.len();
    people.map(|person| icon(Symbol::Person(person))).collect()
}

pub fn icon(symbol: Symbol) -> IconData {
    data_of(icons::draw(symbol, ORIGIN, ICON_SIDE))
}

/// As it stands in the key.
pub fn sample(symbol: Symbol) -> IconData {
    data_of(icons::sample(symbol, ORIGIN, ICON_SIDE))
}

fn data_of(primitives: Vec<Primitive>) -> IconData {
    primitives.into_iter().map(PrimitiveData::from).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum PrimitiveKind {
    Polygon,
    Polyline,
    Disc,
    Text,
}

#[derive(Serialize)]
pub struct PrimitiveData {
    kind: PrimitiveKind,
    /// For a disc or a text, its centre.
    points: Vec<Point>,
    /// A line's width, a disc's radius or a text's height.
    size: f32,
    colour: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl PrimitiveData {
    fn new(kind: PrimitiveKind, points: Vec<Point>, size: f32, colour: Colour) -> Self {
        Self {
            kind,
            points,
            size,
            colour: colour.name,
            text: None,
        }
    }
}

impl From<Primitive> for PrimitiveData {
    fn from(primitive: Primitive) -> Self {
        match primitive {
            Primitive::Rectangle { area, colour } => {
                Self::new(PrimitiveKind::Polygon, area.corners(), 0.0, colour)
            }
            Primitive::Polygon { corners, colour } => {
                Self::new(PrimitiveKind::Polygon, corners, 0.0, colour)
            }
            Primitive::Polyline {
                points,
                width,
                colour,
            } => Self::new(PrimitiveKind::Polyline, points, width, colour),
            Primitive::Disc {
                centre,
                radius,
                colour,
            } => Self::new(PrimitiveKind::Disc, vec![centre], radius, colour),
            Primitive::Text {
                text,
                top_left: [left, top],
                height,
                colour,
            } => {
                let centre = [left + text_width(&text, height) / 2.0, top + height / 2.0];
                Self {
                    text: Some(text),
                    ..Self::new(PrimitiveKind::Text, vec![centre], height, colour)
                }
            }
        }
    }
}
