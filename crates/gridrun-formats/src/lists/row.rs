use crate::error::{Place, ReadError, Result};
use crate::line::{Line, is_blank};
use crate::{Text, number, text};

/// A line, cut into fields.
pub struct Row<'a> {
    pub line: &'a Line<'a>,
    /// `None` where spaces part the fields.
    delimiter: Option<u8>,
    pub fields: Vec<String>,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a Line<'a>, delimiter: Option<u8>) -> Result<Self> {
        let tidy = |field: &str| {
            let is_padding = |character: char| is_blank(character) || character == '"';
            field.trim_matches(is_padding).to_owned()
        };
        let fields = match delimiter {
            None => line.words().map(tidy).collect(),
            // Building a CSV reader costs far more than a row does, and most rows have no quotes.
            Some(delimiter) if line.text.contains('"') => {
                quoted_fields(line, delimiter)?.iter().map(tidy).collect()
            }
            Some(delimiter) => line.text.split(char::from(delimiter)).map(tidy).collect(),
        };
        Ok(Self {
            line,
            delimiter,
            fields,
        })
    }

    /// Whether spaces part its fields.
    pub fn is_spaced(&self) -> bool {
        self.delimiter.is_none()
    }

    /// Empty if the row has fewer.
    pub fn field(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", String::as_str)
    }

    /// The indices of the fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(|&index| !self.fields[index].is_empty())
    }

    /// Whether it holds words, and no number of any kind.
    pub fn is_text(&self) -> bool {
        let is_number = |field: &String| {
            let has_digit = field.contains(|character: char| character.is_ascii_digit());
            has_digit && field.replace(',', ".").parse::<f64>().is_ok()
        };
        self.line.text.contains(char::is_alphabetic) && !self.fields.iter().any(is_number)
    }

    /// Where a field begins, or the line's end if there are fewer.
    pub fn place(&self, index: usize) -> Place {
        let Some(delimiter) = self.delimiter else {
            return self.line.place_of_word(index);
        };
        let text = &self.line.text;
        let field = text.split(char::from(delimiter)).nth(index);
        self.line.place_of(field.unwrap_or(&text[text.len()..]))
    }

    /// The number in a field, which messages call `name`.
    pub fn whole_number(&self, index: usize, name: &str) -> Result<i64> {
        let expected = || text!("a whole number", "정수");
        self.parsed(index, name, expected, whole_number)
    }

    /// As [`Self::whole_number`], for any finite number.
    pub fn real_number(&self, index: usize, name: &str) -> Result<f64> {
        let finite = |text: &str| number::parse(text).filter(|number| number.is_finite());
        self.parsed(index, name, || text!("a number", "수"), finite)
    }

    /// As [`Self::whole_number`], for a number that `suits`. Unlike a coordinate, it has no map to
    /// show whether its comma parts thousands.
    pub fn amount(
        &self,
        index: usize,
        name: &str,
        expected: fn() -> Text,
        suits: fn(f64) -> bool,
    ) -> Result<f64> {
        let suited = |text: &str| number::parse(text).filter(|&number| suits(number));
        let amount = self.parsed(index, name, expected, suited)?;
        let text = self.field(index);
        if self.delimiter == Some(b';') || !number::may_be_thousands(text) {
            return Ok(amount);
        }
        Err(ReadError::new(text!(
            "{name} is `{text}`, whose comma may be decimal or part thousands",
            "{name} 값 `{text}`의 쉼표가 소수점인지 천 단위 구분인지 알 수 없습니다"
        ))
        .at(self.place(index))
        .hint(text!(
            "write it with a decimal point, or with no comma",
            "소수점을 쓰거나 쉼표 없이 적으세요"
        )))
    }

    fn parsed<T>(
        &self,
        index: usize,
        name: &str,
        expected: fn() -> Text,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let text = self.field(index);
        parse(text).ok_or_else(|| {
            let expected = expected();
            let message = match text {
                "" => text!("{name} is missing", "{name} 값이 없습니다"),
                _ => text!(
                    "{name} is `{text}`, not {expected}",
                    "{name} 값은 {expected}여야 하는데 `{text}`입니다",
                    expected
                ),
            };
            ReadError::new(message).at(self.place(index))
        })
    }
}

fn quoted_fields(line: &Line<'_>, delimiter: u8) -> Result<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(line.text.len())
        .from_reader(line.text.as_bytes());
    let mut record = csv::StringRecord::new();
    match reader.read_record(&mut record) {
        Ok(_) => Ok(record),
        Err(error) => Err(ReadError::new(error.to_string()).at(line.place_of_word(0))),
    }
}

/// `12`, or `12.0` or `1.2E+01` as a spreadsheet may write it. `1.000` could be a thousand, so it
/// is none of them.
fn whole_number(text: &str) -> Option<i64> {
    if text.contains(['e', 'E']) {
        let number: f64 = text.parse().ok()?;
        let whole = number as i64;
        return (whole as f64 == number).then_some(whole);
    }
    let mut endings = [".0", ".00", ",0", ",00"].into_iter();
    let digits = endings.find_map(|zeros| text.strip_suffix(zeros));
    digits.unwrap_or(text).parse().ok()
}
