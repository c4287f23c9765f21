//! The languages that compile to an executable.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io;

use crate::MIB;
use crate::build::attempt::{Attempt, Context, Executable, split_arguments};

/// A language's standards or editions, the usual one first.
struct Standards {
    /// The compiler's flag that picks one.
    flag: &'static str,
    /// Each one's name for people, and its value for the flag.
    choices: &'static [(&'static str, &'static str)],
}

const C_STANDARDS: Standards = Standards {
    flag: "-std",
    choices: &[("C11", "gnu11"), ("C23", "gnu2x"), ("C90", "gnu90")],
};
const CPP_STANDARDS: Standards = Standards {
    flag: "-std",
    choices: &[
        ("C++17", "gnu++17"),
        ("C++14", "gnu++14"),
        ("C++20", "gnu++20"),
        ("C++11", "gnu++11"),
        ("C++98", "gnu++98"),
    ],
};
const RUST_EDITIONS: Standards = Standards {
    flag: "--edition",
    choices: &[
        ("Rust 2021", "2021"),
        ("Rust 2024", "2024"),
        ("Rust 2018", "2018"),
        ("Rust 2015", "2015"),
    ],
};

/// What stands in for `<bits/stdc++.h>`, for compilers that lack it.
const COMMON_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio \
    cstdlib cstring deque functional iomanip iostream limits list map numeric queue set sstream \
    stack string tuple unordered_map unordered_set utility vector";
const WINDOWS_STACK_SIZE: u64 = 256 * MIB;

pub fn c(context: &Context<'_>) -> io::Result<Vec<Attempt>> {
    c_family(context, "main.c", &C_STANDARDS)
}

pub fn cpp(context: &Context<'_>) -> io::Result<Vec<Attempt>> {
    let includes: String = COMMON_HEADERS
        .split_whitespace()
        .map(|header| format!("#include <{header}>\n"))
        .collect();
    fs::create_dir(context.folder.join("bits"))?;
    context.write("bits/stdc++.h", &includes)?;
    c_family(context, "main.cpp", &CPP_STANDARDS)
}

pub fn rust(context: &Context<'_>) -> io::Result<Vec<Attempt>> {
    context.write("main.rs", context.source.text)?;
    let arguments = split_arguments("main.rs -O -A warnings");
    Ok(attempts(context, &arguments, &RUST_EDITIONS))
}

fn c_family(context: &Context<'_>, file: &str, standards: &Standards) -> io::Result<Vec<Attempt>> {
    context.write(file, context.source.text)?;
    // `-idirafter` finds our `bits/stdc++.h` only if the compiler has none.
    let mut arguments = split_arguments(&format!(
        "{file} -O2 -pipe -w -DONLINE_JUDGE -DBOJ -idirafter . -lm"
    ));
    if cfg!(windows) {
        arguments.push("-static".into());
        arguments.push(format!("-Wl,--stack,{WINDOWS_STACK_SIZE}").into());
    }
    // The user's own headers lie beside the original, and not beside our copy.
    let original = std::path::absolute(context.source.path)?;
    if let Some(folder) = original.parent() {
        arguments.push("-iquote".into());
        arguments.push(folder.into());
    }
    Ok(attempts(context, &arguments, standards))
}

/// One attempt for each standard, unless the user's flags pick one.
fn attempts(context: &Context<'_>, arguments: &[OsString], standards: &Standards) -> Vec<Attempt> {
    let user_flags = context.source.flags;
    let executable = context.folder.join(format!("program{EXE_SUFFIX}"));
    let attempt = |standard: Option<(&'static str, &str)>| {
        let mut compiler_arguments = arguments.to_vec();
        if let Some((_, value)) = standard {
            compiler_arguments.push(format!("{}={value}", standards.flag).into());
        }
        compiler_arguments.push("-o".into());
        compiler_arguments.push(executable.clone().into());
        compiler_arguments.extend_from_slice(user_flags);
        Attempt {
            standard: standard.map(|(name, _)| name),
            compiler_arguments,
            executable: Executable::Named(executable.clone().into()),
            run_arguments: Vec::new(),
        }
    };

    let picks_standard = |flag: &OsString| flag.to_string_lossy().starts_with(standards.flag);
    if user_flags.iter().any(picks_standard) {
        return vec![attempt(None)];
    }
    let choices = standards.choices.iter();
    choices.map(|&choice| attempt(Some(choice))).collect()
}
