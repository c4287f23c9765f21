use std::path::PathBuf;

use clap::{Args, value_parser};
use gridrun::{Cell, Charge, Corners, Directions, FieldKind, Minimize};
use gridrun_formats::Legend;
use gridrun_questions::RouteTarget;

use super::PictureOptions;
use super::values::{self, RescueTo, one_of};

const OBJECTIVES: [(&str, Minimize); 3] = [
    ("moves", Minimize::Moves),
    ("doors", Minimize::Doors),
    ("cost", Minimize::Cost),
];

#[derive(Args)]
pub struct MapFile {
    /// A text map, Moving AI .map, PNG, PGM or ROS .yaml; `-` or nothing for standard input
    pub map: Option<PathBuf>,
    /// Other characters for a text map, such as 'wall=X@,floor=0 ' [default: . # + S G *]
    #[arg(long, value_name = "TEXT")]
    pub legend: Option<Legend>,
    /// A start, counted from 0; replaces the map's own. May be repeated
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    pub from: Vec<Cell>,
}

#[derive(Args)]
pub struct Rules {
    /// A goal, or `outside`; replaces the map's own goals. May be repeated
    #[arg(long, value_name = "R,C|outside", value_parser = values::route_target, allow_hyphen_values = true)]
    pub to: Vec<RouteTarget>,
    /// A source of water or fire; replaces the map's own. May be repeated
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    pub hazard: Vec<Cell>,
    /// A move covers 1 to K cells in a line
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub dash: u32,
    /// Whether lines may be diagonal
    #[arg(long, default_value = "4", value_parser = one_of(&[("4", Directions::Four), ("8", Directions::Eight)]))]
    pub directions: Directions,
    /// Cells a tick, such as 2, 1/3 or 0.5
    #[arg(long, value_name = "SPEED", default_value = "1", value_parser = values::speed, allow_hyphen_values = true)]
    pub hazard_speed: (u32, u32),
    /// Ticks before the hazard leaves its sources
    #[arg(long, value_name = "D", default_value_t = 0)]
    pub hazard_delay: u32,
    /// Enter at most this many doors [default: no limit]
    #[arg(long, value_name = "N")]
    pub max_doors: Option<u32>,
    /// The fewest moves; the fewest doors, and then the fewest moves; or the least cost
    #[arg(long, alias = "minimise", default_value = "moves", value_parser = one_of(&OBJECTIVES))]
    pub minimize: Minimize,
    /// Whether a diagonal step needs floor on both sides, or may cut a corner [default: keep]
    #[arg(long, value_parser = one_of(&[("keep", Corners::Keep), ("cut", Corners::Cut)]))]
    pub corners: Option<Corners>,
    /// The time at which the runner sets out [default: 0]
    #[arg(long, value_name = "T")]
    pub start_time: Option<u32>,
    /// The length of a diagonal step, from 1 to 2 [default: the square root of 2]
    #[arg(long, value_name = "L", allow_negative_numbers = true)]
    pub diagonal: Option<f64>,
    /// A step pays for the cell that it enters, or for the mean of its two cells [default: entered]
    #[arg(long, value_parser = one_of(&[("entered", Charge::Entered), ("mean", Charge::Mean)]))]
    pub charge: Option<Charge>,
    /// Multiply every length by this [default: 1]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub cell_size: Option<f64>,
    /// In a field of moves, cost or to-goal, leave out what costs more than this
    #[arg(long, value_name = "N", value_parser = values::amount, allow_negative_numbers = true)]
    pub within: Option<f64>,
}

impl From<&Rules> for gridrun_questions::Rules {
    fn from(options: &Rules) -> Self {
        Self {
            corners: options.corners,
            start_time: options.start_time,
            diagonal: options.diagonal,
            charge: options.charge,
            cell_size: options.cell_size,
            within: options.within,
        }
    }
}

#[derive(Args)]
pub struct Route {
    #[command(flatten)]
    pub file: MapFile,
    #[command(flatten)]
    pub rules: Rules,
    /// Answer each query of a .scen file, or each CSV row from_row,from_col,to_row,to_col
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "picture"])]
    pub queries: Option<PathBuf>,
    /// Print an object with the route and its doors
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub pictures: PictureOptions,
}

#[derive(Args)]
pub struct Rescue {
    #[command(flatten)]
    pub file: MapFile,
    /// Where to. May be repeated [default: the map's goals if it has any, else outside]
    #[arg(long, value_name = "R,C|outside|goals|each-other", value_parser = values::rescue_target, allow_hyphen_values = true)]
    pub to: Vec<RescueTo>,
    /// Print an object with the doors and everyone's route
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub pictures: PictureOptions,
}

#[derive(Args)]
pub struct Field {
    /// The fewest moves from the starts, the tick of flooding, or the fewest doors from the starts
    #[arg(value_parser = one_of(&[("moves", FieldKind::Moves), ("flood", FieldKind::Flood), ("doors", FieldKind::Doors)]))]
    pub kind: FieldKind,
    #[command(flatten)]
    pub file: MapFile,
    /// A .npy or .csv table with -1 where there is no value, or a .png heat map
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub rules: Rules,
}
