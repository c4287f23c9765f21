//! What each system's linker has to be told.

use crate::build::attempt::Context;
use crate::build::compiler::split_arguments;
use crate::{Error, MIB};

/// The most that Apple's linker allows on ARM.
const STACK_SIZE: u64 = 512 * MIB;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linker {
    Microsoft,
    MinGw,
    Apple,
    Other,
}

impl Linker {
    /// It goes by the compiler's target, as Windows has two kinds. `question` makes it print that.
    pub fn of_compiler(context: &Context<'_>, question: &str) -> Result<Self, Error> {
        let answer = context.compiler.run(&split_arguments(question))?;
        Ok(Self::of_target(&String::from_utf8_lossy(&answer.stdout)))
    }

    fn of_target(target: &str) -> Self {
        let names = |parts: &[&str]| parts.iter().any(|part| target.contains(part));
        if names(&["-windows-msvc"]) {
            Self::Microsoft
        } else if names(&["-windows-", "mingw", "-cygwin", "-msys"]) {
            Self::MinGw
        } else if names(&["-apple-"]) {
            Self::Apple
        } else {
            Self::Other
        }
    }

    /// For GCC and Clang, which pass them on.
    pub fn c_options(self) -> String {
        let stack = self.stack_option();
        match self {
            // Its mathematics is in the C library, with the constants only on request.
            Self::Microsoft => format!("-D_USE_MATH_DEFINES -Wl,{stack}"),
            Self::MinGw => format!("-lm -static -Wl,{stack}"),
            Self::Apple => format!("-lm -Wl,{stack}"),
            Self::Other => "-lm".to_owned(),
        }
    }

    /// `rustc` runs Microsoft's linker itself, and the others through a C compiler.
    pub fn rust_options(self) -> String {
        let stack = self.stack_option();
        match self {
            Self::Microsoft => format!("-Clink-arg={stack}"),
            Self::MinGw | Self::Apple => format!("-Clink-arg=-Wl,{stack}"),
            Self::Other => String::new(),
        }
    }

    /// Windows fixes a stack's size in the executable, and macOS lets one inherit only 64 MiB.
    fn stack_option(self) -> String {
        match self {
            Self::Microsoft => format!("/STACK:{STACK_SIZE}"),
            Self::MinGw => format!("--stack,{STACK_SIZE}"),
            Self::Apple => format!("-stack_size,{STACK_SIZE:#x}"),
            Self::Other => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_target_gets_options_that_its_linker_knows() {
        let mingw = "-lm -static -Wl,--stack,536870912";
        for (target, options) in [
            (
                "x86_64-pc-windows-msvc",
                "-D_USE_MATH_DEFINES -Wl,/STACK:536870912",
            ),
            ("x86_64-w64-mingw32", mingw),
            ("x86_64-w64-windows-gnu", mingw),
            ("arm64-apple-darwin24.1.0", "-lm -Wl,-stack_size,0x20000000"),
            ("x86_64-linux-gnu", "-lm"),
        ] {
            assert_eq!(Linker::of_target(target).c_options(), options);
        }
        for (target, options) in [
            ("x86_64-pc-windows-msvc", "-Clink-arg=/STACK:536870912"),
            ("x86_64-pc-windows-gnu", "-Clink-arg=-Wl,--stack,536870912"),
            (
                "aarch64-apple-darwin",
                "-Clink-arg=-Wl,-stack_size,0x20000000",
            ),
            ("x86_64-unknown-linux-gnu", ""),
        ] {
            assert_eq!(Linker::of_target(target).rust_options(), options);
        }
    }
}
