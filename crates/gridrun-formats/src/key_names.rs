use gridrun::Key;

/// The characters that results call keys and locks by: a legend's, or else `a` to `z` and `A` to `Z`.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct KeyNames {
    /// Those of the first kinds of key.
    pub keys: Vec<char>,
    /// Those of the first kinds of lock.
    pub locks: Vec<char>,
}

impl KeyNames {
    /// The key's character.
    pub fn key(&self, key: Key) -> char {
        self.keys.get(key.kind()).copied().unwrap_or(key.letter())
    }

    /// The character of the lock that the key opens.
    pub fn lock(&self, key: Key) -> char {
        let usual = key.letter().to_ascii_uppercase();
        self.locks.get(key.kind()).copied().unwrap_or(usual)
    }
}
