//! Runs a program under limits, and ends it with all that it started. This is not a sandbox.
//!
//! Input and output are files and not pipes, so a program that never reads, or a child that holds
//! the output open, cannot block the judge.

#[cfg(target_os = "linux")]
#[path = "watch_linux.rs"]
mod watch;
#[cfg(not(target_os = "linux"))]
#[path = "watch_other.rs"]
mod watch;

#[cfg(unix)]
#[path = "group_unix.rs"]
mod group;
#[cfg(windows)]
#[path = "group_windows.rs"]
mod group;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gridrun_formats::decode;
use tempfile::TempDir;
use wait4::Wait4;

use crate::Error;
use crate::outcome::Result;
use group::Group;
use watch::Watch;

/// No right output comes near this many bytes. Of an endless one, only the start is kept.
const MOST_OUTPUT: u64 = 8 << 20;
const KEPT_OUTPUT: u64 = 16 << 10;
/// The time limit counts processor time, so that a busy machine does no harm. A program that only
/// waits is stopped after this many times as long.
const WALL_FACTOR: u32 = 3;
const LONGEST_NAP: Duration = Duration::from_millis(10);

/// How to start a program.
pub struct Launch {
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, &'static str)>,
    /// `None` for a new, empty one.
    pub folder: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
struct Usage {
    processor: Duration,
    memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(ExitStatus),
    Time,
    Memory,
    Output,
    /// It was stopped because nobody needs its result any more.
    Moot,
}

pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

pub struct Runner<'a> {
    watch: Watch,
    folder: TempDir,
    must_stop: &'a (dyn Fn() -> bool + Sync),
    quickest_micros: AtomicU64,
}

impl<'a> Runner<'a> {
    /// Programs get a stack as large as their memory limit, where the system allows.
    pub fn new(memory_limit: u64, must_stop: &'a (dyn Fn() -> bool + Sync)) -> Result<Self> {
        group::prepare(memory_limit);
        let folder = tempfile::Builder::new()
            .prefix("gridrun-judge-")
            .tempdir()?;
        Ok(Self {
            watch: Watch::new(),
            folder,
            must_stop,
            quickest_micros: AtomicU64::new(u64::MAX),
        })
    }

    /// The temporary folder, which goes when the runner does.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The shortest run that had an input: about what it costs to start the program.
    pub fn quickest_run(&self) -> Duration {
        Duration::from_micros(self.quickest_micros.load(Ordering::Relaxed).min(60_000_000))
    }

    /// `local_file` is a name under which the input also lies in the program's folder.
    pub fn run(
        &self,
        launch: &Launch,
        input: &str,
        local_file: Option<&str>,
        limits: Limits,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let place = tempfile::tempdir_in(self.folder())?;
        let [stdin, stdout, stderr, home] =
            ["stdin", "stdout", "stderr", "home"].map(|name| place.path().join(name));
        fs::create_dir(&home)?;
        std::iter::once(stdin.clone())
            .chain(local_file.map(|name| home.join(name)))
            .try_for_each(|path| fs::write(path, input))?;
        let append = |path: &Path| File::options().append(true).create(true).open(path);
        let mut command = Command::new(&launch.words[0]);
        command
            .args(&launch.words[1..])
            .envs(launch.environment.iter().copied())
            .current_dir(launch.folder.as_ref().unwrap_or(&home));
        command
            .stdin(File::open(&stdin)?)
            .stdout(append(&stdout)?)
            .stderr(append(&stderr)?);
        let outputs = [
            File::open(&stdout)?,
            File::options().read(true).write(true).open(&stderr)?,
        ];
        let start = Instant::now();
        let started = self.watch.start(|| Group::start(&mut command));
        let (mut child, group) = started
            .map_err(|error| Error::CannotStart(launch.words[0].display().to_string(), error))?;
        let end = self.supervise(&mut child, &outputs, limits, is_moot);
        group.kill();
        if !matches!(end, Ok((_, true))) {
            let _ = child.kill().and_then(|()| child.wait());
        }
        self.watch.finish(child.id());
        let (end, _) = end?;
        if !input.is_empty() {
            self.quickest_micros
                .fetch_min(start.elapsed().as_micros() as u64, Ordering::Relaxed);
        }
        let most = if end == End::Output {
            KEPT_OUTPUT
        } else {
            MOST_OUTPUT
        };
        Ok(Run {
            end,
            stdout: text_of(&outputs[0], most)?,
            stderr: text_of(&outputs[1], KEPT_OUTPUT)?,
        })
    }

    /// How the program ended or why it has to, and whether it has been reaped.
    fn supervise(
        &self,
        child: &mut Child,
        [stdout, stderr]: &[File; 2],
        limits: Limits,
        is_moot: &dyn Fn() -> bool,
    ) -> Result<(End, bool)> {
        let start = Instant::now();
        loop {
            let (exit, wall) = (child.try_wait4()?, start.elapsed());
            let usage = match &exit {
                Some(exit) => Usage {
                    processor: exit.rusage.utime + exit.rusage.stime,
                    memory: watch::own_peak(exit.rusage.maxrss),
                },
                None if wall > LONGEST_NAP => self.watch.usage(child.id()),
                None => Usage::default(),
            };
            // Debug output is harmless, but it must not fill the disk.
            if stderr.metadata()?.len() > MOST_OUTPUT {
                stderr.set_len(0)?;
            }
            let end = match &exit {
                _ if (self.must_stop)() => return Err(Error::Stopped),
                _ if usage.memory > limits.memory => End::Memory,
                _ if stdout.metadata()?.len() > MOST_OUTPUT => End::Output,
                // A runtime's helper threads can make the processor time the longer of the two.
                _ if usage.processor.min(wall) > limits.time => End::Time,
                Some(exit) => End::Exited(exit.status),
                None if wall > limits.time * WALL_FACTOR => End::Time,
                None if is_moot() => End::Moot,
                None => {
                    std::thread::sleep((wall / 8).clamp(Duration::from_micros(200), LONGEST_NAP));
                    continue;
                }
            };
            return Ok((end, exit.is_some()));
        }
    }
}

fn text_of(file: &File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    // A cut through the last character must not make UTF-8 look like CP949.
    let whole = std::str::from_utf8(&bytes)
        .err()
        .filter(|error| error.error_len().is_none())
        .map_or(bytes.len(), |error| error.valid_up_to());
    Ok(decode(&bytes[..whole]).into_owned())
}
