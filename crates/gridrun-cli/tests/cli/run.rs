use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_gridrun");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Exit 2, nothing on standard output, and this on standard error.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert!(
            self.code == 2 && self.out.is_empty() && self.err.contains(cause),
            "{self:?}"
        );
    }
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The command, in the repository's root and in English.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(root())
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || pipe.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn gridrun(arguments: &[&str], input: &str) -> Ran {
    finish(command(BINARY).args(arguments), input)
}

/// For arguments that hold no space.
pub fn run(arguments: &str, input: &str) -> Ran {
    gridrun(&arguments.split_whitespace().collect::<Vec<_>>(), input)
}
