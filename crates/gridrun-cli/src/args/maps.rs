use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use gridrun::{Cell, Directions, FieldKind, Minimize};
use gridrun_formats::Legend;
use gridrun_questions::RouteTarget;

use super::PictureOptions;
use super::values::{self, RescueTo};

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
    #[arg(long, default_value = "4", value_parser = PossibleValuesParser::new(["4", "8"])
        .map(|count| if count == "8" { Directions::Eight } else { Directions::Four }))]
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
    /// The fewest moves; or the fewest doors, and then the fewest moves
    #[arg(long, alias = "minimise", default_value = "moves", value_parser = PossibleValuesParser::new(["moves", "doors"])
        .map(|what| if what == "doors" { Minimize::Doors } else { Minimize::Moves }))]
    pub minimize: Minimize,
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
    #[arg(value_parser = PossibleValuesParser::new(["moves", "flood", "doors"]).map(|kind| match kind.as_str() {
        "moves" => FieldKind::Moves,
        "flood" => FieldKind::Flood,
        _ => FieldKind::Doors,
    }))]
    pub kind: FieldKind,
    #[command(flatten)]
    pub file: MapFile,
    /// A .npy or .csv table with -1 where there is no value, or a .png heat map
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    #[command(flatten)]
    pub rules: Rules,
}
