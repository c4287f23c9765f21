//! What a run is given, what is measured, and when it is stopped.

use std::hint::black_box;
use std::thread;
use std::time::Duration;

use gridrun_launcher::{Error, Launcher, Program, ResourceLimits, Run, RunRequest, Termination};

use crate::support::{LIMITS, MIB, build, printed, source, with_launcher};

const SHORT: ResourceLimits = ResourceLimits {
    time: Duration::from_millis(200),
    ..LIMITS
};

fn shell(launcher: &Launcher<'_>, script: &str, limits: ResourceLimits) -> Run {
    let program = Program::from_command("sh".as_ref(), &["-c".into(), script.into()]);
    launcher.run(&program, RunRequest::new("", limits)).unwrap()
}

#[test]
fn waiting_is_told_from_computing() {
    with_launcher(|launcher| {
        let waiting = shell(launcher, "sleep 60", SHORT);
        assert_eq!(waiting.termination, Termination::Idle);
        assert!(waiting.usage.time < SHORT.time);
        let computing = shell(launcher, "while :; do :; done & wait", SHORT);
        assert_eq!(computing.termination, Termination::TimeLimit);
        assert!(computing.usage.time > SHORT.time);
    });
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_crowd_of_right_programs_all_finish() {
    let text = "#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 10) {} }";
    with_launcher(|launcher| {
        let Some(program) = build(launcher, source("a.c", text)) else {
            return;
        };
        let run = || launcher.run(&program, RunRequest::new("", SHORT)).unwrap();
        let processors = thread::available_parallelism().unwrap().get();
        thread::scope(|scope| {
            for _ in 0..processors * 10 {
                scope.spawn(|| assert_eq!(printed(&run()), ""));
            }
        });
    });
}

#[test]
fn the_launchers_own_memory_is_not_the_programs() {
    with_launcher(|launcher| {
        let ballast = black_box(vec![1_u8; 64 * MIB as usize]);
        for _ in 0..50 {
            let run = shell(launcher, "true", LIMITS);
            assert!(run.usage.memory < 32 * MIB, "{run:?}");
        }
        assert!(shell(launcher, "sleep 0.3", LIMITS).usage.memory > 0);
        drop(ballast);
    });
}

#[test]
fn output_ends_at_80_mib() {
    with_launcher(|launcher| {
        let full = shell(launcher, "head -c 83886080 /dev/zero", LIMITS);
        assert!(full.succeeded());
        assert_eq!(full.stdout.len() as u64, 80 * MIB);
        let over = shell(launcher, "head -c 83886081 /dev/zero", LIMITS);
        assert_eq!(over.termination, Termination::OutputLimit);
        let debugging = shell(launcher, "head -c 90000000 /dev/zero >&2; echo 1", LIMITS);
        assert_eq!(printed(&debugging), "1");
    });
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_large() {
    with_launcher(|launcher| {
        let run = shell(launcher, "ulimit -s", LIMITS);
        let kib: u64 = printed(&run).parse().unwrap();
        assert!(kib >= 512 * 1024, "{kib}");
    });
}

/// As on macOS under Python, where the launcher's own limit cannot be raised.
#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_large_though_the_launchers_limit_is_not() {
    use rustix::process::{Resource, getrlimit, setrlimit};

    with_launcher(|launcher| {
        let usual = shell(launcher, "ulimit -s", LIMITS);
        let mut limit = getrlimit(Resource::Stack);
        limit.current = Some(8 * MIB);
        setrlimit(Resource::Stack, limit).unwrap();
        assert_eq!(
            printed(&shell(launcher, "ulimit -s", LIMITS)),
            printed(&usual)
        );

        let missing = Program::from_command("no-such-program".as_ref(), &[]);
        let result = launcher.run(&missing, RunRequest::new("", LIMITS));
        assert!(matches!(result, Err(Error::CannotStart { .. })));
    });
}

#[test]
fn standard_input_is_also_a_file_below_the_working_folder() {
    let text = "console.log(require('fs').readFileSync('./dev/stdin', 'utf8'))";
    with_launcher(|launcher| {
        if let Some(program) = build(launcher, source("a.js", text)) {
            let run = launcher.run(&program, RunRequest::new("3 4", LIMITS));
            assert_eq!(printed(&run.unwrap()), "3 4");
        }
    });
}

#[test]
fn each_run_has_its_own_files_and_only_plain_names() {
    let text = "import sys\nprint(open(sys.argv[1]).read())";
    with_launcher(|launcher| {
        let Some(program) = build(launcher, source("a.py", text)) else {
            return;
        };
        let run = |name, content| {
            let request = RunRequest {
                arguments: &[name],
                files: &[(name, content)],
                ..RunRequest::new("", LIMITS)
            };
            launcher.run(&program, request)
        };
        thread::scope(|scope| {
            for content in ["a", "b", "c", "d"] {
                scope.spawn(move || {
                    assert_eq!(printed(&run("an answer", content).unwrap()), content)
                });
            }
        });
        for name in ["../answer", "a/b", "..", ""] {
            assert!(matches!(run(name, ""), Err(Error::System(_))), "{name}");
        }
    });
}

#[test]
fn a_run_can_be_cancelled() {
    with_launcher(|launcher| {
        let program = Program::from_command("sleep".as_ref(), &["60".into()]);
        let request = RunRequest {
            is_cancelled: &|| true,
            ..RunRequest::new("", LIMITS)
        };
        let run = launcher.run(&program, request).unwrap();
        assert_eq!(run.termination, Termination::Cancelled);
    });
}
