//! Rust and Go.

use super::linker::Linker;
use super::standards::{Choice, Standard, choices};
use crate::Error;
use crate::build::attempt::{Attempt, Context, OUTPUT_FOLDER, Product};
use crate::build::compiler::split_arguments;

const RUST_EDITIONS: [Standard; 4] = [
    Standard::new("Rust 2021", "2021"),
    Standard::new("Rust 2024", "2024"),
    Standard::new("Rust 2018", "2018"),
    Standard::new("Rust 2015", "2015"),
];

pub fn rust(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    context.write("main.rs", context.source.text)?;
    let link_options = Linker::of_compiler(context, "-vV")?.rust_options();
    let mut shared_arguments =
        split_arguments(&format!("main.rs -O -A warnings {link_options} -o"));
    shared_arguments.push(Product::Executable.path_in(OUTPUT_FOLDER));
    shared_arguments.extend_from_slice(context.source.flags);

    let attempt = |choice: Choice| {
        let mut arguments = shared_arguments.clone();
        arguments.extend(choice.flag);
        Attempt {
            fallback_standard: choice.fallback_name,
            ..Attempt::new(arguments, Product::Executable)
        }
    };
    let choices = choices(context, &RUST_EDITIONS, "--edition");
    Ok(choices.into_iter().map(attempt).collect())
}

pub fn go(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    context.write("main.go", context.source.text)?;
    let mut arguments = split_arguments("build -o");
    arguments.push(Product::Executable.path_in(OUTPUT_FOLDER));
    arguments.extend_from_slice(context.source.flags);
    arguments.push("main.go".into());
    Ok(vec![Attempt::new(arguments, Product::Executable)])
}
