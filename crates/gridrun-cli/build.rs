//! Links the unwinder statically where that is known to work. Loading it as a shared library
//! takes longer than a contest input does.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_native_gnu = env::var("TARGET")
        .is_ok_and(|target| target.ends_with("linux-gnu") && env::var("HOST") == Ok(target));
    if is_native_gnu
        && env::var_os("RUSTC_LINKER").is_none()
        && let Ok(found) = Command::new("cc")
            .arg("-print-file-name=libgcc_eh.a")
            .output()
        && Path::new(String::from_utf8_lossy(&found.stdout).trim()).is_absolute()
    {
        println!("cargo::rustc-link-lib=static:+whole-archive,-bundle=gcc_eh");
    }
}
