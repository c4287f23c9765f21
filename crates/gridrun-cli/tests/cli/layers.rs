//! Other front ends show the libraries' messages too, so only the command may name its own syntax.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::run::{root, run};

/// Crates that have a command line, or that write a compiler's.
const EXEMPT: [&str; 3] = ["gridrun-cli", "gridrun-lab", "gridrun-launcher"];

#[test]
fn no_string_below_the_command_names_a_flag_or_a_subcommand() {
    let syntax = syntax_of_the_command();
    let crates = root().join("crates");
    for entry in fs::read_dir(&crates).unwrap() {
        let folder = entry.unwrap().path();
        if !EXEMPT.iter().any(|name| folder.ends_with(name)) {
            let found = mentions(&folder.join("src"), &syntax);
            assert!(found.is_empty(), "{found:#?}");
        }
    }
    // The command's own hints show that the search finds both kinds.
    let own = mentions(&crates.join("gridrun-cli/src"), &syntax).concat();
    assert!(own.contains("names --legend") && own.contains("names gridrun solve"));
}

/// Such as `--legend` and `gridrun solve`.
fn syntax_of_the_command() -> Vec<String> {
    let mut syntax = Vec::new();
    for line in run("completions fish", "").ok().lines() {
        let words: Vec<&str> = line.split([' ', '"']).collect();
        for pair in words.windows(2) {
            match pair {
                ["-l", flag] => syntax.push(format!("--{flag}")),
                ["__fish_gridrun_using_subcommand", name] => syntax.push(format!("gridrun {name}")),
                _ => (),
            }
        }
    }
    syntax.sort();
    syntax.dedup();
    syntax
}

/// Each use of `syntax` in a literal of the Rust files in or at `path`.
fn mentions(path: &Path, syntax: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            found.extend(mentions(&entry.unwrap().path(), syntax));
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let tokens = fs::read_to_string(path).unwrap().parse().unwrap();
        for literal in literals(tokens) {
            for name in syntax.iter().filter(|name| literal.contains(*name)) {
                found.push(format!("{} names {name} in {literal}", path.display()));
            }
        }
    }
    found
}

/// Doc comments are among them.
fn literals(tokens: TokenStream) -> Vec<String> {
    let mut found = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => found.extend(literals(group.stream())),
            TokenTree::Literal(literal) => found.push(literal.to_string()),
            _ => (),
        }
    }
    found
}
