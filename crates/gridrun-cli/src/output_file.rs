use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridrun_formats::printable;
use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

/// What any new file gets, less the umask. A temporary file would otherwise be private.
#[cfg(unix)]
const NEW_FILE_MODE: u32 = 0o666;

/// A file that is known to be writable before the work begins, and is replaced only when complete.
pub struct OutputFile<Kind> {
    pub kind: Kind,
    path: PathBuf,
}

impl<Kind: Copy> OutputFile<Kind> {
    /// `kinds` pairs each known extension with its meaning.
    pub fn new(path: &Path, kinds: &[(&str, Kind)]) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let found = kinds
            .iter()
            .find(|(known, _)| extension.eq_ignore_ascii_case(known));
        let Some(&(_, kind)) = found else {
            let known: Vec<String> = kinds.iter().map(|(known, _)| format!(".{known}")).collect();
            let cause = format!("unknown extension; use one of {}", known.join(", "));
            return Err(cannot_write(path, cause));
        };
        // Through a link, it is the target that is replaced.
        let file = Self {
            kind,
            path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
        };
        if let Ok(old) = file.path.metadata() {
            if !old.is_file() {
                return Err(cannot_write(path, "it is a folder or a device"));
            }
            if old.permissions().readonly() {
                return Err(cannot_write(path, "it is read-only"));
            }
        }
        // The only sure test of a folder is to make a file in it.
        match file.temporary_file() {
            Ok(_) => Ok(file),
            Err(error) => Err(cannot_write(path, folder_fault(&error))),
        }
    }

    pub fn write(&self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.replace(contents)
            .map_err(|error| cannot_write(&self.path, error))
    }

    fn replace(&self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut output = BufWriter::new(self.temporary_file()?);
        contents(&mut output)?;
        let complete = output.into_inner()?;
        if let Ok(old) = self.path.metadata() {
            complete.as_file().set_permissions(old.permissions())?;
        }
        complete.persist(&self.path)?;
        Ok(())
    }

    /// In the same folder, as a rename cannot cross file systems.
    fn temporary_file(&self) -> io::Result<NamedTempFile> {
        let folder = self
            .path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(NEW_FILE_MODE));
        builder
            .prefix(".gridrun-")
            .tempfile_in(folder.unwrap_or(Path::new(".")))
    }
}

fn folder_fault(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
        kind => format!("its folder cannot be written ({kind})"),
    }
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> Failure {
    let message = format!("cannot write {}: {cause}", path.display());
    Failure::new(printable(&message))
}
