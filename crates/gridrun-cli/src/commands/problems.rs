use gridrun_contests::{PROBLEMS, Problem};

use crate::console;
use crate::failure::Result;

pub fn run() -> Result<()> {
    let row = |id: &str, summary: &str, names: &str| {
        format!("{id:10}{summary:48}{names}").trim_end().to_owned() + "\n"
    };
    let describe = |problem: &Problem| {
        row(
            problem.id,
            problem.summary,
            &problem.other_names().collect::<Vec<_>>().join(", "),
        )
    };
    console::print(
        &(row("id", "question", "other names")
            + &PROBLEMS.iter().map(describe).collect::<String>()),
    )?;
    Ok(())
}
