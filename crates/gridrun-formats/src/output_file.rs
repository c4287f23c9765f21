use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::printable;

/// What any new file gets, less the umask. A temporary file would otherwise be private.
#[cfg(unix)]
const NEW_FILE_MODE: u32 = 0o666;

/// Why a file cannot be written.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    /// For an extension that is not known, [`ErrorKind::InvalidInput`].
    pub kind: ErrorKind,
    message: String,
}

type Result<T> = std::result::Result<T, WriteError>;

/// A file that is known to be writable before the work begins, and is replaced only when complete.
pub struct OutputFile<Kind> {
    /// What its extension stands for.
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
            return Err(cannot_write(path, ErrorKind::InvalidInput, cause));
        };
        // Through a link, it is the target that is replaced.
        let file = Self {
            kind,
            path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
        };
        if let Ok(old) = file.path.metadata() {
            if !old.is_file() {
                let cause = "it is a folder or a device";
                return Err(cannot_write(path, ErrorKind::IsADirectory, cause));
            }
            if old.permissions().readonly() {
                let cause = "it is read-only";
                return Err(cannot_write(path, ErrorKind::PermissionDenied, cause));
            }
        }
        // The only sure test of a folder is to make a file in it.
        match file.temporary_file() {
            Ok(_) => Ok(file),
            Err(error) => Err(cannot_write(path, error.kind(), folder_fault(&error))),
        }
    }

    /// If `contents` fails, the file stays as it was.
    pub fn write(&self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.replace(contents)
            .map_err(|error| cannot_write(&self.path, error.kind(), error))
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
        ErrorKind::NotFound => "its folder does not exist".to_owned(),
        kind => format!("its folder cannot be written ({kind})"),
    }
}

fn cannot_write(path: &Path, kind: ErrorKind, cause: impl std::fmt::Display) -> WriteError {
    let message = printable(&format!("cannot write {}: {cause}", path.display()));
    WriteError { kind, message }
}
