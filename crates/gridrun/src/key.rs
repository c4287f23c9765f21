//! Kinds of key. Each opens the locks of its own kind.

use std::fmt;

/// One of 26 kinds of key, or the kind of lock that it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u8);

impl Key {
    /// How many kinds there are.
    pub const COUNT: usize = 26;

    /// The key of this kind, counted from 0; `None` from [`Key::COUNT`] on.
    pub const fn new(kind: usize) -> Option<Self> {
        match kind < Self::COUNT {
            true => Some(Self(kind as u8)),
            false => None,
        }
    }

    /// Counted from 0.
    pub fn kind(self) -> usize {
        self.0.into()
    }

    /// From `a` to `z`.
    pub fn letter(self) -> char {
        (b'a' + self.0).into()
    }
}

/// Some kinds of key or of lock.
///
/// ```
/// use gridrun::{Key, Keys};
///
/// let keys: Keys = [2, 0].into_iter().filter_map(Key::new).collect();
/// assert_eq!(keys.iter().map(Key::letter).collect::<String>(), "ac");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Keys(pub(crate) u32);

impl Keys {
    /// No kind.
    pub const NONE: Self = Self(0);

    /// Whether this kind is among them.
    pub fn has(self, key: Key) -> bool {
        self.0 >> key.0 & 1 != 0
    }

    /// These and one more.
    #[must_use]
    pub fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key.0)
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In order of their kinds.
    pub fn iter(self) -> impl Iterator<Item = Key> {
        let all = (0..Key::COUNT).filter_map(Key::new);
        all.filter(move |&key| self.has(key))
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Keys {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.iter().map(Key::letter);
        formatter.debug_set().entries(letters).finish()
    }
}
