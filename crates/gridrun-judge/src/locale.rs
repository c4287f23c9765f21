/// The human language of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Locale {
    English,
    Korean,
}

impl Locale {
    /// From a name such as `ko`, `ko-KR` or `ko_KR.UTF-8`. Any other language gets English.
    pub fn from_name(name: &str) -> Self {
        let language = name.split(['_', '-', '.']).next();
        if language == Some("ko") {
            Self::Korean
        } else {
            Self::English
        }
    }

    /// The one of the two texts that is in this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}

/// A fixed text in every [`Locale`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Phrase {
    pub english: &'static str,
    pub korean: &'static str,
}

impl Phrase {
    /// The text in this language.
    pub fn in_locale(self, locale: Locale) -> &'static str {
        locale.pick(self.english, self.korean)
    }
}

/// `format!` of the English or the Korean text, as the [`Locale`] says.
#[macro_export]
macro_rules! localize {
    ($locale:expr, $english:literal, $korean:literal $(,)?) => {
        match $locale {
            $crate::Locale::English => format!($english),
            $crate::Locale::Korean => format!($korean),
        }
    };
}
