use crate::args::Gen;
use crate::console;
use crate::failure::{Failure, Result};

pub fn run(options: &Gen) -> Result<()> {
    let input =
        gridrun_judge::generate(options.problem, &options.family, options.seed, options.size);
    Ok(console::print(&input.map_err(Failure::new)?)?)
}
