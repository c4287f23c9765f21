//! Where no error can be returned, running out of memory still ends with a message and not an abort.

use std::io::Write;

use gridrun::unstable::Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

pub fn end_with_a_message() {
    Allocator::on_refusal(|bytes| {
        let mebibytes = bytes.div_ceil(1 << 20);
        let _ = writeln!(
            std::io::stderr(),
            "error: out of memory: the system's limit leaves no room for {mebibytes} MiB more"
        );
        std::process::exit(crate::failure::BAD_USAGE.into())
    });
}
