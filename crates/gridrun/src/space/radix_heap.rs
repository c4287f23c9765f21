//! A queue by least key, for a search whose keys never fall.
//!
//! An item waits in the bin of the highest digit in which its key differs from the last one taken.
//! Only the lowest bin is ever looked through, and its items then move down. Those are passes over
//! memory in order, where a binary heap of many items jumps about.
//!
//! A bin whose keys are all the same is taken whole. So where steps are small whole numbers this is
//! a queue of buckets, and where all cost the same, that of a breadth-first search.

use crate::error::Result;
use crate::memory::MemoryLimit;

/// A word has a bit for each value of a digit.
const DIGIT_BITS: u32 = 6;
const VALUES: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

pub struct RadixHeap<T> {
    limit: MemoryLimit,
    /// The items whose key is `last`.
    due: Vec<(u64, T)>,
    last: u64,
    /// For each digit, and each of its values.
    bins: Vec<Vec<(u64, T)>>,
    /// For each digit, a bit for each of its bins that has items.
    filled: [u64; DIGITS],
}

impl<T> Default for RadixHeap<T> {
    fn default() -> Self {
        Self {
            limit: MemoryLimit::default(),
            due: Vec::new(),
            last: 0,
            bins: Vec::new(),
            filled: [0; DIGITS],
        }
    }
}

impl<T> RadixHeap<T> {
    /// Has to come before each use.
    pub fn restart(&mut self, limit: MemoryLimit) {
        self.bins.resize_with(DIGITS * VALUES, Vec::new);
        while let Some(bin) = self.take_lowest_bin() {
            self.bins[bin].clear();
        }
        self.due.clear();
        self.last = 0;
        self.limit = limit;
    }

    /// A key that rounding has left below the last one taken goes next.
    #[inline(always)]
    pub fn push(&mut self, key: u64, item: T) -> Result<()> {
        if key <= self.last {
            return self.limit.push(&mut self.due, (key, item));
        }
        let digit = (key ^ self.last).ilog2() / DIGIT_BITS;
        let value = (key >> (digit * DIGIT_BITS)) as usize % VALUES;
        self.filled[digit as usize] |= 1 << value;
        let bin = &mut self.bins[digit as usize * VALUES + value];
        self.limit.push(bin, (key, item))
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<(u64, T)>> {
        if let Some(entry) = self.due.pop() {
            return Ok(Some(entry));
        }
        let Some(bin) = self.take_lowest_bin() else {
            return Ok(None);
        };
        if let [(key, _)] = self.bins[bin][..] {
            self.last = key;
            return Ok(self.bins[bin].pop());
        }
        let keys = self.bins[bin].iter().map(|&(key, _)| key);
        let widen = |(least, most): (u64, u64), key: u64| (least.min(key), most.max(key));
        let (least, most) = keys.fold((u64::MAX, 0), widen);
        self.last = least;
        if least == most {
            std::mem::swap(&mut self.due, &mut self.bins[bin]);
            return Ok(self.due.pop());
        }
        while let Some((key, item)) = self.bins[bin].pop() {
            self.push(key, item)?;
        }
        Ok(self.due.pop())
    }

    #[inline(always)]
    fn take_lowest_bin(&mut self) -> Option<usize> {
        let digit = self.filled.iter().position(|&bins| bins != 0)?;
        let value = self.filled[digit].trailing_zeros() as usize;
        self.filled[digit] &= !(1 << value);
        Some(digit * VALUES + value)
    }
}
