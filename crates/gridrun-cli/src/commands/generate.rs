use crate::args::Gen;
use crate::console;
use crate::failure::{Failure, Result};

pub fn run(options: &Gen) -> Result<()> {
    let input =
        gridrun_judge::generate(options.problem, options.family, options.seed, options.size)
            .map_err(|error| Failure::new(error.to_string()))?;
    Ok(console::print(&input)?)
}
