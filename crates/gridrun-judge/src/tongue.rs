/// The language of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tongue {
    English,
    Korean,
}

impl Tongue {
    /// From a name such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of_locale(name: &str) -> Self {
        if name.split(['_', '-', '.']).next() == Some("ko") {
            Self::Korean
        } else {
            Self::English
        }
    }

    pub(crate) fn pick<T>(self, english: T, korean: T) -> T {
        if self == Self::Korean {
            korean
        } else {
            english
        }
    }
}

/// `format!` of the English or the Korean text.
macro_rules! say {
    ($tongue:expr, $english:literal, $korean:literal $(,)?) => {
        $tongue.pick(format!($english), format!($korean))
    };
}
pub(crate) use say;
