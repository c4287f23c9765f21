//! C and C++.

use std::ffi::OsString;
use std::io;
use std::path::absolute;

use super::linker::Linker;
use super::standards::{Choice, Standard, choices};
use crate::Error;
use crate::build::attempt::{Attempt, Context, OUTPUT_FOLDER, Product};
use crate::build::compiler::split_arguments;

const STANDARD_OPTION: &str = "-std";
const C_STANDARDS: [Standard; 4] = [
    Standard::new("C11", "gnu11"),
    Standard::new("C23", "gnu2x"),
    Standard::new("C99", "gnu99"),
    Standard::new("C90", "gnu90"),
];
/// The newest first. More compilers know a standard by its draft's name.
const CPP_STANDARDS: [Standard; 7] = [
    Standard::new("C++26", "gnu++2c"),
    Standard::new("C++23", "gnu++2b"),
    Standard::new("C++20", "gnu++2a"),
    Standard::new("C++17", "gnu++17"),
    Standard::new("C++14", "gnu++14"),
    Standard::new("C++11", "gnu++11"),
    Standard::new("C++98", "gnu++98"),
];

/// `-idirafter` finds our `bits/stdc++.h` only if the compiler has none.
const COMMON_OPTIONS: &str = "-O2 -pipe -w -DONLINE_JUDGE -DBOJ -idirafter .";
/// Old C, which contests accept and new compilers refuse. GCC needs the first, and Clang the rest.
const OLD_C_OPTIONS: &str = "-fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type";

/// What stands in for `<bits/stdc++.h>`, for compilers that lack it: the standard's headers, by the
/// least `__cplusplus` of a draft that has them.
const STANDARD_HEADERS: [(u32, &str); 6] = [
    (
        0,
        "algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp \
         csignal cstdarg cstddef cstdio cstdlib cstring ctime cwchar cwctype deque exception \
         fstream functional iomanip ios iosfwd iostream istream iterator limits list locale map \
         memory new numeric ostream queue set sstream stack stdexcept streambuf string typeinfo \
         utility valarray vector",
    ),
    (
        201103,
        "array atomic cfenv chrono cinttypes condition_variable cstdint forward_list future \
         initializer_list mutex random ratio regex scoped_allocator system_error thread tuple \
         type_traits typeindex unordered_map unordered_set",
    ),
    (201402, "shared_mutex"),
    (
        201703,
        "any charconv filesystem memory_resource optional string_view variant",
    ),
    (
        201704,
        "bit compare concepts format numbers ranges source_location span version",
    ),
    (202003, "expected flat_map flat_set print"),
];

pub fn c(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    context.write("main.c", context.source.text)?;
    let arguments = format!("main.c {COMMON_OPTIONS} {OLD_C_OPTIONS}");
    attempts(context, &arguments, &C_STANDARDS)
}

pub fn cpp(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    context.write("bits/stdc++.h", &all_headers())?;
    context.write("main.cpp", context.source.text)?;
    let arguments = format!("main.cpp {COMMON_OPTIONS}");
    attempts(context, &arguments, available_cpp_standards(context)?)
}

/// No library has every header of the newest standards.
fn all_headers() -> String {
    let mut text = String::new();
    for (version, headers) in STANDARD_HEADERS {
        for header in headers.split_whitespace() {
            text += &format!("#if __cplusplus >= {version} && __has_include(<{header}>)\n");
            text += &format!("#include <{header}>\n#endif\n");
        }
    }
    text
}

fn available_cpp_standards(context: &Context<'_>) -> Result<&'static [Standard], Error> {
    for (index, standard) in CPP_STANDARDS.iter().enumerate() {
        let probe = format!("{STANDARD_OPTION}={} -E -x c++ -", standard.flag);
        if context.compiler.run(&split_arguments(&probe))?.succeeded() {
            return Ok(&CPP_STANDARDS[index..]);
        }
    }
    // The compiler is broken, and the build will show its message.
    Ok(&CPP_STANDARDS)
}

fn attempts(
    context: &Context<'_>,
    arguments: &str,
    standards: &[Standard],
) -> Result<Vec<Attempt>, Error> {
    let mut shared_arguments = split_arguments(arguments);
    shared_arguments.extend(include_arguments(context)?);
    shared_arguments.extend_from_slice(context.source.flags);
    let link_arguments = link_arguments(context)?;

    let attempt = |choice: Choice| {
        let mut arguments = shared_arguments.clone();
        arguments.extend(choice.flag);
        Attempt {
            fallback_standard: choice.fallback_name,
            compiler_arguments: [arguments.clone(), link_arguments.clone()].concat(),
            preprocessor_arguments: Some([arguments, split_arguments("-E -P")].concat()),
            product: Product::Executable,
        }
    };
    let choices = choices(context, standards, STANDARD_OPTION);
    Ok(choices.into_iter().map(attempt).collect())
}

fn include_arguments(context: &Context<'_>) -> io::Result<Vec<OsString>> {
    let mut arguments = Vec::new();
    // The user's own headers lie beside the original, and not beside our copy.
    if let Some(folder) = absolute(context.source.path)?.parent() {
        arguments.push("-iquote".into());
        arguments.push(folder.into());
    }
    for folder in context.source.include_folders {
        arguments.push("-I".into());
        arguments.push(absolute(folder)?.into());
    }
    Ok(arguments)
}

fn link_arguments(context: &Context<'_>) -> Result<Vec<OsString>, Error> {
    let options = Linker::of_compiler(context, "-dumpmachine")?.c_options();
    let mut arguments = split_arguments(&format!("{options} -o"));
    arguments.push(Product::Executable.path_in(OUTPUT_FOLDER));
    Ok(arguments)
}
