use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridrun_formats::printable;
use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

/// A file that is known to be writable before the work begins, and is replaced only when complete.
pub struct OutputFile<Kind> {
    pub kind: Kind,
    path: PathBuf,
}

impl<Kind: Copy> OutputFile<Kind> {
    /// `kinds` pairs each known extension with its meaning.
    pub fn new(path: &Path, kinds: &[(&str, Kind)]) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let Some(&(_, kind)) = kinds
            .iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.0))
        else {
            let known: Vec<String> = kinds.iter().map(|kind| format!(".{}", kind.0)).collect();
            return Err(cannot_write(
                path,
                format!("unknown extension; use one of {}", known.join(", ")),
            ));
        };
        // Through a link, it is the target that is replaced.
        let file = Self {
            kind,
            path: path.canonicalize().unwrap_or_else(|_| path.to_owned()),
        };
        match file.path.metadata() {
            Ok(old) if !old.is_file() => Err(cannot_write(path, "it is a folder or a device")),
            Ok(old) if old.permissions().readonly() => Err(cannot_write(path, "it is read-only")),
            _ => file
                .draft()
                .map(|_| file)
                .map_err(|error| cannot_write(path, folder_fault(&error))),
        }
    }

    pub fn write(&self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let replace = || -> io::Result<()> {
            let mut output = BufWriter::new(self.draft()?);
            contents(&mut output)?;
            let draft = output.into_inner()?;
            if let Ok(old) = self.path.metadata() {
                draft.as_file().set_permissions(old.permissions())?;
            }
            Ok(draft.persist(&self.path).map(drop)?)
        };
        replace().map_err(|error| cannot_write(&self.path, error))
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self
            .path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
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
    Failure::new(printable(&format!(
        "cannot write {}: {cause}",
        path.display()
    )))
}
