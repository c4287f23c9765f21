use gridrun_contests::PROBLEMS;

use crate::console;
use crate::failure::Result;

const ID_WIDTH: usize = 10;
const SUMMARY_WIDTH: usize = 48;

pub fn run() -> Result<()> {
    let mut table = row("id", "question", "other names");
    for problem in &PROBLEMS {
        let names: Vec<&str> = problem.other_names().collect();
        table += &row(problem.id, problem.summary, &names.join(", "));
    }
    Ok(console::print(&table)?)
}

fn row(id: &str, summary: &str, names: &str) -> String {
    let padded = format!("{id:ID_WIDTH$}{summary:SUMMARY_WIDTH$}{names}");
    format!("{}\n", padded.trim_end())
}
