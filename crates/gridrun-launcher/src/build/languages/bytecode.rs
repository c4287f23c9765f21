//! The languages that compile for a virtual machine.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::java_names::JavaNames;
use crate::Error;
use crate::build::attempt::{Attempt, Context, OUTPUT_FOLDER, Product};
use crate::build::compiler::split_arguments;

/// For the machine on which a compiler runs: be quick over a short job, and leave no file if killed.
const COMPILER_JVM_OPTIONS: &str =
    "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData";

pub fn java(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    let names = JavaNames::of(context.source.text);
    let file = format!("{}.java", names.file_stem);
    context.write(&file, context.source.text)?;

    // Without `stringConcat`, the first `+` on strings generates classes in every run.
    let mut arguments = split_arguments(&format!(
        "{COMPILER_JVM_OPTIONS} -encoding UTF-8 -nowarn -XDstringConcat=inline \
         {file} -d {OUTPUT_FOLDER}"
    ));
    arguments.extend_from_slice(context.source.flags);
    let product = Product::Classes {
        machine: machine_beside(context.compiler.path),
        main_class: names.main_class,
    };
    Ok(vec![Attempt::new(arguments, product)])
}

/// The first `java` on the `PATH` may be a stand-in, or too old for this compiler's classes.
fn machine_beside(compiler: &Path) -> PathBuf {
    which::which(compiler.with_file_name("java")).unwrap_or_else(|_| "java".into())
}

pub fn kotlin(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    context.write("Main.kt", context.source.text)?;
    let mut arguments = split_arguments(&format!(
        "{COMPILER_JVM_OPTIONS} -J-Xmx1g -J-Djava.io.tmpdir=. -nowarn -include-runtime Main.kt -d"
    ));
    arguments.push(Product::Jar.path_in(OUTPUT_FOLDER));
    arguments.extend_from_slice(context.source.flags);
    Ok(vec![Attempt::new(arguments, Product::Jar)])
}

pub fn csharp(context: &Context<'_>) -> Result<Vec<Attempt>, Error> {
    context.write("Main.cs", context.source.text)?;
    let mut output = OsString::from("-out:");
    output.push(Product::Assembly.path_in(OUTPUT_FOLDER));

    let mut arguments = split_arguments(
        "-optimize+ -unsafe -warn:0 -codepage:utf8 -define:ONLINE_JUDGE -define:BOJ \
         -r:System.Numerics Main.cs",
    );
    arguments.push(output);
    arguments.extend_from_slice(context.source.flags);
    Ok(vec![Attempt::new(arguments, Product::Assembly)])
}
