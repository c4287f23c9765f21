//! A process's standard streams. They are files and not pipes, so a program that never reads, or a
//! child of it that holds the output open, cannot block the launcher.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Command;

use crate::{KIB, MIB, Termination};

/// That of testcase.ac, where the longest right output has over 75 MiB.
const OUTPUT_LIMIT: u64 = 80 * MIB;
/// How much is kept of standard error, and of an output that passed the limit.
const EXCERPT_SIZE: u64 = 16 * KIB;

/// Our own handles on the files that a process writes.
pub struct Streams {
    stdout: File,
    stderr: File,
    /// Shares its position with the handle that the process has.
    stderr_writer: File,
}

impl Streams {
    /// Makes the three files in `folder`, and gives them to the command.
    pub fn attach(command: &mut Command, input: &str, folder: &Path) -> io::Result<Self> {
        let stdin = folder.join("stdin");
        let stdout = folder.join("stdout");
        let stderr = folder.join("stderr");

        fs::write(&stdin, input)?;
        command.stdin(File::open(&stdin)?);
        command.stdout(create_output(&stdout)?);
        let stderr_writer = create_output(&stderr)?;
        command.stderr(stderr_writer.try_clone()?);
        Ok(Self {
            stdout: File::open(&stdout)?,
            stderr: File::open(&stderr)?,
            stderr_writer,
        })
    }

    pub fn is_stdout_full(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > OUTPUT_LIMIT)
    }

    /// Debug output is harmless, but it must not fill the disk.
    pub fn empty_stderr_if_full(&self) -> io::Result<()> {
        if self.stderr.metadata()?.len() > OUTPUT_LIMIT {
            (&self.stderr_writer).rewind()?;
            self.stderr_writer.set_len(0)?;
        }
        Ok(())
    }

    pub fn read_stdout(&self, termination: &Termination) -> io::Result<Vec<u8>> {
        match termination {
            Termination::OutputLimit => read_start(&self.stdout, EXCERPT_SIZE),
            _ => read_start(&self.stdout, OUTPUT_LIMIT),
        }
    }

    pub fn read_stderr(&self) -> io::Result<Vec<u8>> {
        read_start(&self.stderr, EXCERPT_SIZE)
    }

    /// Looks past the excerpt too, as last words may follow much debug output.
    pub fn stderr_contains(&self, words: &str) -> io::Result<bool> {
        let bytes = read_start(&self.stderr, OUTPUT_LIMIT)?;
        Ok(String::from_utf8_lossy(&bytes).contains(words))
    }
}

/// Appending keeps the order of what a program also writes through `/dev/stdout`. On Windows it
/// would withhold the right to write, without which MSYS2 and Cygwin programs fail.
fn create_output(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).append(cfg!(unix)).create_new(true);
    options.open(path)
}

fn read_start(mut file: &File, most_bytes: u64) -> io::Result<Vec<u8>> {
    file.rewind()?;
    let mut bytes = Vec::new();
    file.take(most_bytes).read_to_end(&mut bytes)?;
    // A cut through the last character must not make UTF-8 look like another encoding.
    if let Err(error) = std::str::from_utf8(&bytes) {
        let is_cut_short = error.error_len().is_none();
        if is_cut_short {
            bytes.truncate(error.valid_up_to());
        }
    }
    Ok(bytes)
}
