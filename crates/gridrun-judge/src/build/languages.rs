//! How each language is built and started.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::java;

pub struct Language {
    pub extensions: &'static [&'static str],
    /// The compiler's names, the preferred one first.
    pub tools: &'static [&'static str],
    /// What to install.
    pub remedy: &'static str,
    /// How the names of commands that run this language begin.
    pub runtimes: &'static [&'static str],
    /// A factor on the time limit, seconds on top of that, and MiB on top of the memory limit.
    pub allowance: (u32, u64, u64),
    /// Writes the source, and gives the ways to build it, the usual one first.
    pub attempts: fn(&Site<'_>) -> io::Result<Vec<Attempt>>,
}

/// Where and from what a program is built.
pub struct Site<'a> {
    pub folder: &'a Path,
    /// The source's own folder.
    pub origin: &'a Path,
    pub text: &'a str,
    pub flags: &'a [OsString],
    pub memory: u64,
}

pub struct Attempt {
    pub standard: Option<&'static str>,
    /// For the compiler, which runs in the site's folder.
    pub arguments: Vec<OsString>,
    /// `None` for an interpreter, whose path the attempt prints: a version manager's stand-in for
    /// it can take longer to start than a whole run.
    executable: Option<OsString>,
    run_arguments: Vec<OsString>,
}

impl Attempt {
    pub fn run_words(&self, printed: &str) -> Vec<OsString> {
        let executable = self
            .executable
            .clone()
            .unwrap_or_else(|| printed.trim().into());
        std::iter::once(executable)
            .chain(self.run_arguments.iter().cloned())
            .collect()
    }
}

const NATIVE: (u32, u64, u64) = (1, 0, 0);
const GCC: &str = "GCC (`apt install g++`, `xcode-select --install`, or MinGW-w64 on Windows)";

pub static LANGUAGES: [Language; 6] = [
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        remedy: GCC,
        runtimes: &[],
        allowance: NATIVE,
        attempts: cpp,
    },
    Language {
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        remedy: GCC,
        runtimes: &[],
        allowance: NATIVE,
        attempts: c,
    },
    Language {
        extensions: &["rs"],
        tools: &["rustc"],
        remedy: "Rust (https://rustup.rs)",
        runtimes: &[],
        allowance: NATIVE,
        attempts: rust,
    },
    Language {
        extensions: &["java"],
        tools: &["javac"],
        remedy: "a JDK (`apt install default-jdk`, or https://adoptium.net)",
        runtimes: &["java", "kotlin"],
        allowance: (2, 2, 256),
        attempts: java,
    },
    Language {
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        remedy: "Python 3 (https://www.python.org)",
        runtimes: &["py"],
        allowance: (10, 2, 32),
        attempts: python,
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        tools: &["node"],
        remedy: "Node.js (https://nodejs.org)",
        runtimes: &["node"],
        allowance: (3, 2, 128),
        attempts: javascript,
    },
];

/// For compilers that lack `<bits/stdc++.h>`.
const COMMON_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring deque \
    functional iomanip iostream limits list map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector";

fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

impl Site<'_> {
    fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text).map(|()| path)
    }

    /// One attempt for each standard, or the first alone, without its flag, if the user chose one.
    fn native(
        &self,
        arguments: &[OsString],
        flag: &str,
        standards: &[(&'static str, &str)],
    ) -> Vec<Attempt> {
        let is_chosen = self.flags.iter().any(|given| {
            given
                .to_string_lossy()
                .starts_with(flag.trim_end_matches('='))
        });
        let program = self
            .folder
            .join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let attempt = |&(name, value): &(&'static str, &str)| {
            let standard = if is_chosen {
                Vec::new()
            } else {
                vec![format!("{flag}{value}").into()]
            };
            let arguments = [
                arguments,
                &standard,
                &["-o".into(), program.clone().into()],
                self.flags,
            ]
            .concat();
            Attempt {
                standard: Some(name),
                arguments,
                executable: Some(program.clone().into()),
                run_arguments: Vec::new(),
            }
        };
        standards
            .iter()
            .take(if is_chosen { 1 } else { usize::MAX })
            .map(attempt)
            .collect()
    }

    fn c_family(&self, name: &str, standards: &[(&'static str, &str)]) -> io::Result<Vec<Attempt>> {
        self.write(name, self.text)?;
        let stack = if cfg!(windows) {
            "-static -Wl,--stack,268435456"
        } else {
            ""
        };
        let mut arguments = words(&format!(
            "{name} -O2 -pipe -w -DONLINE_JUDGE -DBOJ -idirafter . -lm {stack} -iquote"
        ));
        arguments.push(self.origin.into());
        Ok(self.native(&arguments, "-std=", standards))
    }

    /// Half of the stack that the system gives, in KiB.
    fn stack(&self) -> u64 {
        (self.memory / 2048).clamp(
            4 << 10,
            if cfg!(target_os = "linux") {
                256 << 10
            } else {
                30 << 10
            },
        )
    }
}

fn cpp(site: &Site<'_>) -> io::Result<Vec<Attempt>> {
    fs::create_dir_all(site.folder.join("bits"))?;
    site.write(
        "bits/stdc++.h",
        &COMMON_HEADERS
            .split_whitespace()
            .map(|name| format!("#include <{name}>\n"))
            .collect::<String>(),
    )?;
    site.c_family(
        "main.cpp",
        &[
            ("C++17", "gnu++17"),
            ("C++14", "gnu++14"),
            ("C++20", "gnu++20"),
            ("C++11", "gnu++11"),
            ("C++98", "gnu++98"),
        ],
    )
}

fn c(site: &Site<'_>) -> io::Result<Vec<Attempt>> {
    site.c_family(
        "main.c",
        &[("C11", "gnu11"), ("C23", "gnu2x"), ("C90", "gnu90")],
    )
}

fn rust(site: &Site<'_>) -> io::Result<Vec<Attempt>> {
    site.write("main.rs", site.text)?;
    let editions = [
        ("Rust 2021", "2021"),
        ("Rust 2024", "2024"),
        ("Rust 2018", "2018"),
        ("Rust 2015", "2015"),
    ];
    Ok(site.native(&words("main.rs -O -A warnings"), "--edition=", &editions))
}

fn java(site: &Site<'_>) -> io::Result<Vec<Attempt>> {
    let (file, main) = java::names(site.text);
    site.write(&format!("{file}.java"), site.text)?;
    let arguments = [
        words(&format!(
            "-J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . {file}.java"
        )),
        site.flags.to_vec(),
    ]
    .concat();
    let (stack, heap) = (site.stack(), (site.memory >> 20).max(16));
    let mut run_arguments = words(&format!(
        "-XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}k -Xmx{heap}m -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp"
    ));
    run_arguments.extend([site.folder.into(), main.into()]);
    Ok(vec![Attempt {
        standard: None,
        arguments,
        executable: Some("java".into()),
        run_arguments,
    }])
}

fn python(site: &Site<'_>) -> io::Result<Vec<Attempt>> {
    // The copy is UTF-8, whatever a comment in its first two lines declares.
    let declares = |index: usize, line: &str| {
        index < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    let lines = site
        .text
        .split('\n')
        .enumerate()
        .map(|(index, line)| if declares(index, line) { "#" } else { line });
    let path = site.write("main.py", &lines.collect::<Vec<_>>().join("\n"))?;
    let check = "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";
    let run_arguments = [site.flags, &[path.into()]].concat();
    Ok(vec![Attempt {
        standard: None,
        arguments: vec!["-c".into(), check.into()],
        executable: None,
        run_arguments,
    }])
}

fn javascript(site: &Site<'_>) -> io::Result<Vec<Attempt>> {
    // Windows has no such file, and descriptor 0 is the same thing.
    let names = ["'/dev/stdin'", "\"/dev/stdin\""]
        .into_iter()
        .filter(|_| cfg!(windows));
    let text = names.fold(site.text.to_owned(), |text, name| text.replace(name, "0"));
    let stack = if cfg!(windows) {
        String::new()
    } else {
        format!("--stack-size={}", site.stack())
    };
    let attempt = |name: &str| {
        let limits = words(&format!(
            "{stack} --max-old-space-size={}",
            (site.memory >> 20).max(16)
        ));
        let run_arguments = [&limits, site.flags, &[site.write(name, &text)?.into()]].concat();
        Ok(Attempt {
            standard: None,
            arguments: words(&format!("--check {name}")),
            executable: Some("node".into()),
            run_arguments,
        })
    };
    ["main.cjs", "main.mjs"].into_iter().map(attempt).collect()
}
