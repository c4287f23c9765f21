//! Why there is no verdict, in English and in Korean.

use std::path::PathBuf;

use gridrun_formats::{ReadError, printable};
use gridrun_judge::{Locale, localize};
use gridrun_launcher::{Error, Toolchain};

pub enum JudgeError {
    /// The source file cannot be read.
    Unreadable(PathBuf, ReadError),
    Launcher(Error),
}

impl From<Error> for JudgeError {
    fn from(error: Error) -> Self {
        Self::Launcher(error)
    }
}

impl JudgeError {
    pub fn message(&self, locale: Locale) -> String {
        let message = match self {
            Self::Unreadable(path, error) => {
                let name = path.display();
                let cause = &error.message;
                localize!(
                    locale,
                    "{name}: {cause}",
                    "{name} 파일을 읽을 수 없습니다: {cause}"
                )
            }
            Self::Launcher(error) => launcher_message(error, locale),
        };
        printable(&message)
    }
}

fn launcher_message(error: &Error, locale: Locale) -> String {
    match error {
        Error::UnknownLanguage(path) => {
            let name = path.display();
            localize!(
                locale,
                "{name} is not a .c, .cpp, .java, .py, .js or .rs file; for any other program, put its command after --",
                "{name} 파일의 언어를 알 수 없습니다. .c, .cpp, .java, .py, .js, .rs 파일을 주거나 -- 뒤에 실행 명령을 적으세요",
            )
        }
        Error::MissingToolchain(toolchain) => {
            let name = toolchain.commands()[0];
            let package = what_to_install(*toolchain);
            localize!(
                locale,
                "`{name}` was not found; install {package}, and put it on the PATH",
                "`{name}` 명령을 찾을 수 없습니다. 설치한 뒤 PATH에 추가하세요: {package}",
            )
        }
        Error::CannotStart { executable, cause } => {
            let name = executable.display();
            localize!(
                locale,
                "cannot start `{name}`: {cause}",
                "`{name}` 명령을 실행할 수 없습니다: {cause}"
            )
        }
        Error::System(cause) => localize!(
            locale,
            "the judge cannot go on: {cause}",
            "채점을 계속할 수 없습니다: {cause}"
        ),
        Error::Stopped => localize!(locale, "stopped", "중단했습니다"),
    }
}

fn what_to_install(toolchain: Toolchain) -> &'static str {
    match toolchain {
        Toolchain::C | Toolchain::Cpp => {
            "GCC (`apt install g++`, `xcode-select --install`, or MinGW-w64 on Windows)"
        }
        Toolchain::Rust => "Rust (https://rustup.rs)",
        Toolchain::Jdk => "a JDK (`apt install default-jdk`, or https://adoptium.net)",
        Toolchain::Python => "Python 3 (https://www.python.org)",
        Toolchain::Node => "Node.js (https://nodejs.org)",
    }
}
