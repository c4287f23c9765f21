//! The numbers that pandas and R write above and beside a list.

use super::header::Heading;
use super::layout::{FIELDS, Layout};
use super::row::Row;
use crate::error::{Remedy, Result};
use crate::{Labels, text};

/// What pandas calls columns that have no names.
const NUMBERED: [&str; 5] = ["0", "1", "2", "3", "4"];

/// Which labels the rows under the heading have. `is_item` tells whether a row could be one of the list.
pub fn find(
    rows: &[Row<'_>],
    heading: &Heading,
    layout: Layout,
    told: Option<Labels>,
    is_item: &dyn Fn(&Row<'_>) -> bool,
) -> Result<Labels> {
    let body = &rows[heading.rows..];
    let header = heading.header.map(|index| &rows[index]);
    let numbered = body
        .first()
        .filter(|row| header.is_none() && is_numbered(row, layout));
    let items = &body[usize::from(numbered.is_some())..];
    let has_spare_column = items.iter().all(|row| match heading.fields {
        Some(_) => row.filled().last() == Some(heading.width.unwrap_or(FIELDS)),
        None => (FIELDS + 1..=layout.most_fields() + 1).contains(&row.filled().count()),
    });
    let has_empty_corner = |row: &Row<'_>| has_empty_corner(row, layout);
    let has_corner = heading.fields.is_none() && header.or(numbered).is_some_and(has_empty_corner);
    // What is told may be meant for another file, and five numbers are a link as they stand.
    let is_whole = |row: &Row<'_>| row.filled().count() <= layout.most_fields();
    let may_be_index = heading.fields.is_some() || !items.iter().all(is_whole) || counts_up(items);
    let is_told = told.is_some_and(Labels::has_index) && may_be_index;
    let is_index = has_corner || items.iter().all(has_quoted_label) || is_told;
    let has_index = !items.is_empty() && has_spare_column && is_index;
    let has_header = match (numbered, told) {
        (None, _) => false,
        _ if has_index => true,
        (_, Some(told)) => told.has_header(),
        _ if items.is_empty() => false,
        (Some(row), None) if is_item(row) => {
            let error = row.line.error(text!(
                "this row may be the columns' labels, or values",
                "이 행이 열의 이름표인지 값인지 알 수 없습니다"
            ));
            return Err(error.remedy(Remedy::GiveLabels(Labels::Header.name())));
        }
        (Some(_), None) => true,
    };
    Ok(Labels::new(has_header, has_index))
}

fn is_numbered(row: &Row<'_>, layout: Layout) -> bool {
    let labels = || row.filled().map(|index| row.field(index));
    (FIELDS..=layout.most_fields()).any(|count| labels().eq(NUMBERED.into_iter().take(count)))
}

fn has_empty_corner(header: &Row<'_>, layout: Layout) -> bool {
    (FIELDS..=layout.most_fields()).any(|count| header.filled().eq(1..=count))
}

/// R puts a row's label in quotes, and not its numbers.
fn has_quoted_label(row: &Row<'_>) -> bool {
    row.line.text.starts_with('"') && row.line.text.matches('"').count() == 2
}

/// Whether the rows begin with 0, 1, 2… or with 1, 2, 3…
fn counts_up(rows: &[Row<'_>]) -> bool {
    let is_place = |(row, place): (&Row<'_>, usize)| row.field(0).parse() == Ok(place);
    (0..=1).any(|first| rows.iter().zip(first..).all(is_place))
}
