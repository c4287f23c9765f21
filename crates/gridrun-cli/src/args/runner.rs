//! The options that `route` and `field` share.

use std::path::Path;

use clap::Args;
use gridrun::NoData;
use gridrun_questions::options::Table;

use super::MapFile;
use super::flags::Flags;
use super::values::{self, Position, RouteTo};

#[derive(Args)]
pub struct Runner {
    #[command(flatten)]
    pub file: MapFile,
    /// A goal, or `outside`; replaces the map's own goals. May be repeated
    #[arg(long, value_name = "R,C|outside", value_parser = values::route_target, allow_hyphen_values = true)]
    pub to: Vec<RouteTo>,
    /// A source of water or fire; replaces the map's own. May be repeated
    #[arg(long, value_name = "R,C", value_parser = values::position, allow_hyphen_values = true)]
    pub hazard: Vec<Position>,
    /// On a ROS map, take marks and rows of cells as X,Y in its frame, and lengths in metres
    #[arg(long, visible_alias = "meters", conflicts_with = "cell-size")]
    pub metres: bool,
    #[command(flatten)]
    pub flags: Flags,
    /// The value of the deadlines that means never, or `none`; other negative ones are then past
    /// [default: one usual marker, such as -1 or -9999]
    #[arg(long, value_name = "V|none", value_parser = values::nodata, allow_hyphen_values = true, requires = "deadlines", help_heading = "Tables")]
    pub nodata: Option<NoData>,
}

impl Runner {
    pub fn costs(&self) -> Option<&Path> {
        self.flags.path_of(Table::Costs)
    }

    pub fn costs_are_the_map(&self) -> bool {
        self.costs().is_some() && self.file.map.is_none()
    }

    pub fn map_path(&self) -> Option<&Path> {
        self.file.map.as_deref().or(self.costs())
    }
}
