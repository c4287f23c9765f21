//! A process's standard streams. They are files and not pipes, so a program that never reads, or a
//! child of it that holds the output open, cannot block the launcher.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use crate::{KIB, MIB, Termination};

/// No right output comes near this many bytes.
const OUTPUT_LIMIT: u64 = 8 * MIB;
/// How much is kept of standard error, and of an output that passed the limit.
const EXCERPT_SIZE: u64 = 16 * KIB;

/// Our own handles on the files that a process writes.
pub struct Streams {
    stdout: File,
    stderr: File,
}

impl Streams {
    /// Makes the three files in `folder`, and gives them to the command.
    pub fn attach(command: &mut Command, input: &str, folder: &Path) -> io::Result<Self> {
        let stdin = folder.join("stdin");
        let stdout = folder.join("stdout");
        let stderr = folder.join("stderr");

        fs::write(&stdin, input)?;
        command.stdin(File::open(&stdin)?);
        command.stdout(create_for_appending(&stdout)?);
        command.stderr(create_for_appending(&stderr)?);
        Ok(Self {
            stdout: File::open(&stdout)?,
            stderr: File::options().read(true).write(true).open(&stderr)?,
        })
    }

    pub fn is_stdout_full(&self) -> io::Result<bool> {
        Ok(self.stdout.metadata()?.len() > OUTPUT_LIMIT)
    }

    /// Debug output is harmless, but it must not fill the disk.
    pub fn empty_stderr_if_full(&self) -> io::Result<()> {
        if self.stderr.metadata()?.len() > OUTPUT_LIMIT {
            self.stderr.set_len(0)?;
        }
        Ok(())
    }

    pub fn read_stdout(&self, termination: Termination) -> io::Result<Vec<u8>> {
        match termination {
            Termination::OutputLimit => read_start(&self.stdout, EXCERPT_SIZE),
            _ => read_start(&self.stdout, OUTPUT_LIMIT),
        }
    }

    pub fn read_stderr(&self) -> io::Result<Vec<u8>> {
        read_start(&self.stderr, EXCERPT_SIZE)
    }
}

/// A writer that appends goes on from the start once its file has been emptied.
fn create_for_appending(path: &Path) -> io::Result<File> {
    File::options().append(true).create(true).open(path)
}

fn read_start(file: &File, most_bytes: u64) -> io::Result<Vec<u8>> {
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
