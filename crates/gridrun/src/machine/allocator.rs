//! The system's allocator, with a last word where Rust would abort for want of memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::OnceLock;

static LAST_WORD: OnceLock<fn(usize) -> !> = OnceLock::new();

thread_local! {
    static MAY_FAIL: Cell<bool> = const { Cell::new(false) };
}

/// For `#[global_allocator]`.
pub struct Allocator;

impl Allocator {
    /// From now on, `exit` gets the size of any refused allocation that is not inside [`may_fail`].
    /// It must not allocate, and must not unwind.
    pub fn on_refusal(exit: fn(usize) -> !) {
        LAST_WORD.get_or_init(|| exit);
    }
}

/// Runs an allocation whose caller deals with a refusal.
pub fn may_fail<T>(allocate: impl FnOnce() -> T) -> T {
    let before = MAY_FAIL.replace(true);
    let result = allocate();
    MAY_FAIL.set(before);
    result
}

#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null()
        && !MAY_FAIL.get()
        && let Some(exit) = LAST_WORD.get()
    {
        exit(size);
    }
    block
}

// SAFETY: each call goes to `System` as it came, and its result comes back unchanged or not at all.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`; and every block came from `System`.
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
