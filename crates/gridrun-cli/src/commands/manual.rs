//! Completions and man pages, both made from the argument types.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Cli;
use crate::console;
use crate::failure::{Failure, Result};

pub fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridrun", &mut script);
    Ok(console::print(&String::from_utf8_lossy(&script))?)
}

pub fn man_page(name: Option<&str>) -> Result<()> {
    let mut root = Cli::command();
    root.build();
    let command = name.map_or(Ok(&root), |name| {
        root.find_subcommand(name)
            .ok_or_else(|| Failure::new(format!("there is no command {name:?}")))
    })?;
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).render(&mut page)?;
    Ok(console::print(&String::from_utf8_lossy(&page))?)
}
