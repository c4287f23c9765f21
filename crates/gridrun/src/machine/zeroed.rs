//! Aligned, zeroed memory that costs nothing until it is touched.

use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;

use bytemuck::Pod;

use crate::error::{Error, Result};

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = 2 << 20;
/// Faulting this much in by small pages takes about as long as clearing one huge page.
const WORTH_A_HUGE_PAGE: usize = if cfg!(target_os = "linux") {
    384 << 10
} else {
    HUGE_PAGE
};

/// A boxed slice, but aligned by hand: asked for a large alignment, the system allocator writes
/// the zeros itself, which would touch every page of a table that a short query hardly uses.
pub(crate) struct Zeroed<T> {
    items: NonNull<[T]>,
    _owner: Vec<u8>,
}

impl<T: Pod> Zeroed<T> {
    pub fn new(len: usize) -> Result<Self> {
        const { assert!(align_of::<T>() <= CACHE_LINE) };
        let bytes = len.saturating_mul(size_of::<T>());
        let huge = bytes.saturating_add(HUGE_PAGE - WORTH_A_HUGE_PAGE) / HUGE_PAGE * HUGE_PAGE;
        let (size, align) = (
            bytes.max(huge),
            if huge > 0 { HUGE_PAGE } else { CACHE_LINE },
        );
        let mut owner: Vec<u8> =
            bytemuck::try_zeroed_vec(size.saturating_add(align)).map_err(|()| {
                Error::OutOfMemory {
                    bytes: bytes as u64,
                }
            })?;
        let start = owner.as_ptr().addr().wrapping_neg() % align;
        prefer_huge_pages(&mut owner[start..start + huge]);
        let aligned = &mut owner[start..start + bytes];
        Ok(Self {
            items: NonNull::from(bytemuck::cast_slice_mut(aligned)),
            _owner: owner,
        })
    }

    /// A copy with room for `len` items, no fewer than there are now.
    pub fn grown(&self, len: usize) -> Result<Self> {
        let mut copy = Self::new(len)?;
        copy[..self.len()].copy_from_slice(self);
        Ok(copy)
    }

    /// Makes it at least `len` long. If it has to grow, it is all zeros again.
    pub fn fit(&mut self, len: usize) -> Result<()> {
        if self.len() < len {
            *self = Self::new(len)?;
        }
        Ok(())
    }

    pub fn truncate(&mut self, len: usize) {
        self.items = NonNull::from(&mut self[..len]);
    }
}

impl<T> Default for Zeroed<T> {
    fn default() -> Self {
        Self {
            items: NonNull::slice_from_raw_parts(NonNull::dangling(), 0),
            _owner: Vec::new(),
        }
    }
}

impl<T: Pod> Clone for Zeroed<T> {
    fn clone(&self) -> Self {
        self.grown(self.len()).unwrap_or_else(|_| {
            std::alloc::handle_alloc_error(std::alloc::Layout::for_value(&**self))
        })
    }
}

impl<T> Deref for Zeroed<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: `items` is empty, or a checked cast of part of `_owner`'s heap buffer, which
        // lives as long as `self` and is never resized or reached in any other way.
        unsafe { self.items.as_ref() }
    }
}

impl<T> DerefMut for Zeroed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `&mut self` makes this the only reference.
        unsafe { self.items.as_mut() }
    }
}

// SAFETY: it owns its items alone, as a `Box<[T]>` does.
unsafe impl<T: Send> Send for Zeroed<T> {}
// SAFETY: a shared reference gives only `&[T]`.
unsafe impl<T: Sync> Sync for Zeroed<T> {}

/// One fault for 2 MiB in place of 512 is a large part of a fast query's time.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(pages: &mut [u8]) {
    if !pages.is_empty() {
        // SAFETY: the range is ours alone, and this advice changes no contents. A kernel without
        // huge pages refuses it, which is harmless.
        unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_: &mut [u8]) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_aligned_and_zero_and_keeps_its_items_when_grown() {
        for len in [1, 7, HUGE_PAGE / 4 + 1] {
            let mut items = Zeroed::<u32>::new(len).unwrap();
            assert_eq!(items.as_ptr().addr() % CACHE_LINE, 0);
            assert!(items.iter().all(|&item| item == 0));
            items[len - 1] = 9;
            assert_eq!(items.grown(len + 1).unwrap()[len - 1..], [9, 0]);
        }
    }

    #[test]
    fn an_impossible_size_is_an_error() {
        assert!(matches!(
            Zeroed::<u64>::new(usize::MAX / 4),
            Err(Error::OutOfMemory { .. })
        ));
    }
}
