use std::path::PathBuf;

use clap::{ArgGroup, Args};

#[derive(Args)]
#[command(next_help_heading = "Pictures", group = ArgGroup::new("picture").multiple(true))]
pub struct PictureOptions {
    /// Replay it in the terminal; through a pipe, print one picture
    #[arg(long, group = "picture")]
    pub show: bool,
    /// Draw it as .html, .svg, .png or .gif. May be repeated
    #[arg(long, value_name = "FILE", group = "picture")]
    pub render: Vec<PathBuf>,
    /// The case to draw, from 1 [default: the first]
    #[arg(long, value_name = "N", requires = "picture", value_parser = clap::value_parser!(u64).range(1..))]
    pub case: Option<u64>,
}
