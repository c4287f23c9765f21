//! The languages that run on a virtual machine. For Python and JavaScript, a build only checks the
//! syntax.

use std::io;

use crate::build::attempt::{Attempt, Context, Executable, split_arguments};
use crate::build::java_names::JavaNames;
use crate::{KIB, MIB};

const SMALLEST_HEAP: u64 = 16 * MIB;
const SMALLEST_STACK: u64 = 4 * MIB;
/// macOS gives a process a stack of just under 64 MiB at most.
const LARGEST_STACK: u64 = if cfg!(target_os = "linux") {
    256 * MIB
} else {
    30 * MIB
};

const PYTHON_SYNTAX_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";
/// Python looks for an encoding's name in this many lines at the top.
const PYTHON_ENCODING_LINES: usize = 2;

pub fn java(context: &Context<'_>) -> io::Result<Vec<Attempt>> {
    let names = JavaNames::of(context.source.text);
    let file = format!("{}.java", names.file_stem);
    context.write(&file, context.source.text)?;

    let mut compiler_arguments = split_arguments(&format!(
        "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . {file}"
    ));
    compiler_arguments.extend_from_slice(context.source.flags);

    let stack = stack_kib(context);
    let heap = heap_mib(context);
    let mut run_arguments = split_arguments(&format!(
        "-XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}k -Xmx{heap}m \
         -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
    ));
    run_arguments.push("-cp".into());
    run_arguments.push(context.folder.into());
    run_arguments.push(names.main_class.into());

    Ok(vec![Attempt {
        standard: None,
        compiler_arguments,
        executable: Executable::Named("java".into()),
        run_arguments,
    }])
}

pub fn python(context: &Context<'_>) -> io::Result<Vec<Attempt>> {
    // Our copy is in UTF-8, whatever encoding the original declares.
    let mut lines: Vec<&str> = context.source.text.split('\n').collect();
    for line in lines.iter_mut().take(PYTHON_ENCODING_LINES) {
        if line.trim_start().starts_with('#') && line.contains("coding") {
            *line = "#";
        }
    }
    let path = context.write("main.py", &lines.join("\n"))?;

    let mut run_arguments = context.source.flags.to_vec();
    run_arguments.push(path.into());
    Ok(vec![Attempt {
        standard: None,
        compiler_arguments: vec!["-c".into(), PYTHON_SYNTAX_CHECK.into()],
        executable: Executable::PrintedByBuild,
        run_arguments,
    }])
}

/// As CommonJS, and then as a module.
pub fn javascript(context: &Context<'_>) -> io::Result<Vec<Attempt>> {
    let mut text = context.source.text.to_owned();
    let mut options = Vec::new();
    if cfg!(windows) {
        // Windows has no such file, and descriptor 0 is the same thing.
        text = text.replace("'/dev/stdin'", "0");
        text = text.replace("\"/dev/stdin\"", "0");
    } else {
        options.push(format!("--stack-size={}", stack_kib(context)).into());
    }
    options.push(format!("--max-old-space-size={}", heap_mib(context)).into());
    options.extend_from_slice(context.source.flags);

    let mut attempts = Vec::new();
    for file in ["main.cjs", "main.mjs"] {
        let mut run_arguments = options.clone();
        run_arguments.push(context.write(file, &text)?.into());
        attempts.push(Attempt {
            standard: None,
            compiler_arguments: vec!["--check".into(), file.into()],
            executable: Executable::Named("node".into()),
            run_arguments,
        });
    }
    Ok(attempts)
}

/// Half of the stack that the system gives, so that the runtime notices an overflow first.
fn stack_kib(context: &Context<'_>) -> u64 {
    let half = context.source.memory_limit / 2;
    half.clamp(SMALLEST_STACK, LARGEST_STACK) / KIB
}

fn heap_mib(context: &Context<'_>) -> u64 {
    context.source.memory_limit.max(SMALLEST_HEAP) / MIB
}
