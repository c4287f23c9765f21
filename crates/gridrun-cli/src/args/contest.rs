use std::path::PathBuf;

use clap::Args;
use gridrun_formats::contest::Problem;

use super::PictureOptions;
use super::values;

#[derive(Args)]
pub struct Solve {
    /// The input; `-` or nothing for standard input
    pub file: Option<PathBuf>,
    /// The problem, such as 3055 or flood [default: recognised from the input]
    #[arg(short, long, value_name = "ID", value_parser = values::problem)]
    pub problem: Option<&'static Problem>,
    /// Print one object a case, with its routes and doors
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub pictures: PictureOptions,
}

#[derive(Args)]
pub struct Validate {
    /// The input; `-` or nothing for standard input
    pub file: Option<PathBuf>,
    /// The problem, such as 3055 or flood
    #[arg(short, long, value_name = "ID", value_parser = values::problem)]
    pub problem: &'static Problem,
}
