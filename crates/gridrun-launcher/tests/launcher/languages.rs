//! Each language's program in `tests/programs` does what its argument says:
//!
//! - `echo` prints a line of its input, and then one of the file `note`;
//! - `deep` recurses 200,000 calls deep;
//! - `churn` holds 96 MB while it makes garbage;
//! - `hog` holds ever more.

use std::time::Duration;

use gridrun_launcher::{Dialect, ResourceLimits, RunRequest, Runtime, SourceFile, Termination};

use crate::support::{LIMITS, MIB, build, output_of, printed, source, try_build, with_launcher};

/// `mib` is the memory that a contest gives the language where C gets 128.
fn check(tag: &str, text: &str, runtime: Runtime, mib: u64) {
    with_launcher(|launcher| {
        let cache = tempfile::tempdir().unwrap();
        let source = SourceFile {
            dialect: Dialect::named(tag),
            cache: Some(cache.path()),
            ..source("no extension", text)
        };
        // The second program comes from the cache.
        let Some(program) = build(launcher, source).and_then(|_| build(launcher, source)) else {
            return;
        };
        assert_eq!(program.runtime, runtime);
        let limits = ResourceLimits {
            memory: mib * MIB,
            ..LIMITS
        };

        let run = |task: &str| {
            let request = RunRequest {
                arguments: &[task],
                files: &[("note", "filed\n")],
                ..RunRequest::new("탈출\n", limits)
            };
            launcher.run(&program, request).unwrap()
        };
        assert_eq!(printed(&run("echo")), "탈출 filed");
        assert_eq!(printed(&run("deep")), "200000");
        let churn = run("churn");
        assert_eq!(printed(&churn), "done");
        assert!(churn.usage.memory > 90 * MIB, "{churn:?}");
        assert!(churn.usage.time > Duration::ZERO);
        assert_eq!(run("hog").termination, Termination::MemoryLimit);
    });
}

#[test]
fn c() {
    check(
        "c11",
        include_str!("../programs/tasks.c"),
        Runtime::Native,
        128,
    );
}

#[test]
fn cpp() {
    check(
        "cpp17",
        include_str!("../programs/tasks.c"),
        Runtime::Native,
        128,
    );
}

#[test]
fn rust() {
    check(
        "rust2021",
        include_str!("../programs/tasks.rs"),
        Runtime::Rust,
        144,
    );
}

#[test]
#[ignore = "slow"]
fn go() {
    check(
        "golang",
        include_str!("../programs/tasks.go"),
        Runtime::Go,
        640,
    );
}

#[test]
fn java() {
    check(
        "java",
        include_str!("../programs/Tasks.java"),
        Runtime::Jvm,
        272,
    );
}

#[test]
#[ignore = "slow"]
fn kotlin() {
    check(
        "kotlin",
        include_str!("../programs/tasks.kt"),
        Runtime::Jvm,
        272,
    );
}

#[test]
fn csharp() {
    check(
        "csharp",
        include_str!("../programs/Tasks.cs"),
        Runtime::Mono,
        272,
    );
}

#[test]
fn python() {
    check(
        "python3",
        include_str!("../programs/tasks.py"),
        Runtime::Python,
        288,
    );
}

#[test]
fn pypy() {
    check(
        "pypy3",
        include_str!("../programs/tasks.py"),
        Runtime::PyPy,
        384,
    );
}

#[test]
fn javascript() {
    check(
        "nodejs",
        include_str!("../programs/tasks.js"),
        Runtime::Node,
        256,
    );
}

#[test]
fn python_starts_without_site_only_where_nothing_needs_it() {
    let endings = [
        ("sys.exit()", "1"),
        ("def stop(): exit()\nstop()", "0"),
        ("try: import a_package\nexcept ImportError: pass", "0"),
    ];
    with_launcher(|launcher| {
        for (ending, no_site) in endings {
            let text = format!("import sys\nprint(sys.flags.no_site)\n{ending}");
            if let Some(program) = build(launcher, source("a.py", &text)) {
                assert_eq!(output_of(launcher, &program), no_site, "{ending}");
            }
        }
    });
}

#[test]
fn a_refusal_has_the_compilers_message() {
    let messages = [
        ("a.py", "SyntaxError"),
        ("a.go", "expected 'package'"),
        ("a.cs", "error CS"),
    ];
    with_launcher(|launcher| {
        for (name, words) in messages {
            if let Some(built) = try_build(launcher, source(name, "not a ) program")) {
                let message = built.unwrap_err();
                assert!(message.contains(words), "{message}");
            }
        }
    });
}
