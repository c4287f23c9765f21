//! One way to build a source, and what a language is given to make it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::SourceFile;
use super::compiler::Compiler;
use crate::program::Invocation;

/// Where in the build's folder a compiler puts all that a run needs.
pub const OUTPUT_FOLDER: &str = "out";

/// What is built, and by what.
pub struct Context<'a> {
    pub source: SourceFile<'a>,
    /// The name of the standard that the dialect asks for.
    pub standard: Option<&'static str>,
    pub compiler: &'a Compiler<'a>,
}

impl Context<'_> {
    /// Puts a file in the folder in which the compiler runs, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.compiler.folder.join(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// One way to build a source, and to start the result.
pub struct Attempt {
    /// Such as `C++17`, unless this is the usual standard or the one asked for.
    pub fallback_standard: Option<&'static str>,
    /// They never name the build's folder, so they are the same for every build of a source.
    pub compiler_arguments: Vec<OsString>,
    /// What makes the compiler print the source with all of its headers, if it can have any.
    pub preprocessor_arguments: Option<Vec<OsString>>,
    pub product: Product,
}

impl Attempt {
    pub fn new(compiler_arguments: Vec<OsString>, product: Product) -> Self {
        Self {
            fallback_standard: None,
            compiler_arguments,
            preprocessor_arguments: None,
            product,
        }
    }
}

/// What a build that has passed leaves to be run.
pub enum Product {
    Executable,
    Classes {
        machine: PathBuf,
        main_class: String,
    },
    Jar,
    Assembly,
    /// Nothing, as the build only checks a source.
    Script {
        interpreter: Interpreter,
        arguments: Vec<OsString>,
    },
}

pub enum Interpreter {
    At(PathBuf),
    /// The build prints the interpreter's own path, and then options, a line each. A version
    /// manager's stand-in for it can take longer to start than a whole run.
    PrintedByBuild,
}

impl Product {
    /// The file in the output folder with which a run starts.
    pub fn main_file(&self) -> Option<String> {
        match self {
            Self::Executable => Some(format!("program{EXE_SUFFIX}")),
            Self::Classes { main_class, .. } => {
                Some(format!("{}.class", main_class.replace('.', "/")))
            }
            Self::Jar => Some("program.jar".to_owned()),
            Self::Assembly => Some("program.exe".to_owned()),
            Self::Script { .. } => None,
        }
    }

    pub fn path_in(&self, output_folder: impl AsRef<Path>) -> OsString {
        let file = self.main_file().unwrap_or_default();
        output_folder.as_ref().join(file).into()
    }

    pub fn invocation(&self, output_folder: &Path, printed_by_build: &[u8]) -> Invocation {
        let path = self.path_in(output_folder);
        let mut words: Vec<OsString> = match self {
            Self::Executable => vec![path],
            Self::Classes {
                machine,
                main_class,
            } => {
                let class_path = output_folder.into();
                vec![machine.into(), "-cp".into(), class_path, main_class.into()]
            }
            Self::Jar => vec!["java".into(), "-jar".into(), path],
            Self::Assembly => vec!["mono".into(), path],
            Self::Script {
                interpreter,
                arguments,
            } => [&interpreter.command_line(printed_by_build), &arguments[..]].concat(),
        };
        // A script's arguments hold its path, so there is always a word.
        let executable = words.remove(0);
        Invocation::in_utf8(executable, words)
    }
}

impl Interpreter {
    fn command_line(&self, printed_by_build: &[u8]) -> Vec<OsString> {
        match self {
            Self::At(path) => vec![path.into()],
            Self::PrintedByBuild => {
                let text = String::from_utf8_lossy(printed_by_build);
                text.lines().map(OsString::from).collect()
            }
        }
    }
}
