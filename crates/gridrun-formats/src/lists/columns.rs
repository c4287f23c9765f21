//! Where the names of a table's columns say that a row's numbers are.

use super::layout::{FIELDS, Fields, Layout, Shape, Unit};
use super::names::{self, Axis, COL_NAMES, GOAL_NAMES, ROW_NAMES, START_NAMES};
use crate::error::{ReadError, Remedy, Result};
use crate::{Text, text};

/// One name of an axis, or one word for a missing value, may be chance.
pub const NO_CHANCE: usize = 2;

/// For names among which each of the layout's numbers is.
pub fn known(names: &[String], layout: Layout) -> Result<Option<Fields>> {
    let matches: [Vec<usize>; FIELDS] = std::array::from_fn(|number| {
        let is_match = |&index: &usize| layout.number_named(&names[index]) == Some(number);
        (0..names.len()).filter(is_match).collect()
    });
    if matches.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    let mut needed = [0; FIELDS];
    for (number, field) in needed.iter_mut().enumerate() {
        *field = best_match(&matches[number], names, number, layout)?;
    }
    let cost = cost_field(names, layout)?;
    Ok(Some(Fields { needed, cost }))
}

/// A table may have both cells and metres.
fn best_match(matches: &[usize], names: &[String], number: usize, layout: Layout) -> Result<usize> {
    let own_name = layout.names()[number];
    let is_in_cells = layout.unit == Unit::Cells;
    let suits_unit = |index: &usize| {
        !layout.is_axis(number) || names::counts_cells(&names[*index]) == is_in_cells
    };
    let is_own = |index: &&usize| names::plain(&names[**index]) == names::plain(own_name);
    let suited: Vec<usize> = matches.iter().copied().filter(suits_unit).collect();
    match (matches.iter().find(is_own), &suited[..], matches) {
        (Some(&index), ..) | (_, &[index], _) => Ok(index),
        (_, [], _) if !is_in_cells => Err(not_metres(layout)),
        (_, _, &[index]) => Ok(index),
        _ => Err(named_twice(own_name)),
    }
}

fn cost_field(names: &[String], layout: Layout) -> Result<Option<usize>> {
    let is_cost = |&index: &usize| layout.may_have_cost() && names::speaks_of_cost(&names[index]);
    let mut matches = (0..names.len()).filter(is_cost);
    match (matches.next(), matches.next()) {
        (only, None) => Ok(only),
        _ => Err(named_twice("cost")),
    }
}

/// For other names. `None` if they speak of no axes or ends. It fails if they do so in a way that
/// is not understood, or that contradicts the unit.
pub fn guessed(names: &[String], layout: Layout) -> Result<Option<Fields>> {
    if layout.shape == Shape::Span {
        // A last column of another name may as well be a duration, so nothing is guessed.
        let is_telling =
            |name: &&String| names::axis(name).is_some() || names::of_span(name).is_some();
        return match names.iter().filter(is_telling).count() < NO_CHANCE {
            true => Ok(None),
            false => Err(unknown_span(layout)),
        };
    }
    let axes = names.iter().filter_map(|name| names::axis(name));
    if axes.count() < NO_CHANCE && !puts_goal_first(names) {
        return Ok(None);
    }
    let cost = cost_field(names, layout)?;
    let needed = row_first_fields(names, cost).ok_or_else(unknown_ends)?;
    match layout.unit {
        Unit::Cells => Ok(Some(Fields { needed, cost })),
        Unit::Metres => Err(not_metres(layout)),
    }
}

/// The warning that goes with what is [`guessed`].
pub fn guess_in_words(layout: Layout) -> Text {
    let order = layout.usual_header();
    text!(
        "the header's names are not known, so it is read as {order}",
        "머리글의 이름을 알 수 없어서 {order} 순서로 읽습니다"
    )
}

/// The fields of a header of just a row, a column, a row and a column, which can mean one thing only.
fn row_first_fields(names: &[String], cost: Option<usize>) -> Option<[usize; FIELDS]> {
    let filled: Vec<usize> = (0..names.len())
        .filter(|&index| !names[index].is_empty() && Some(index) != cost)
        .collect();
    let fields: [usize; FIELDS] = filled.try_into().ok()?;
    let axes = fields.map(|index| names::axis(&names[index]));
    let is_row_first = axes == [Axis::Row, Axis::Col, Axis::Row, Axis::Col].map(Some);
    (is_row_first && !names::speaks_of_goal(&names[fields[0]])).then_some(fields)
}

fn puts_goal_first(names: &[String]) -> bool {
    let mut filled = names.iter().filter(|name| !name.is_empty());
    filled
        .next()
        .is_some_and(|name| names::speaks_of_goal(name))
        && filled.any(|name| names::speaks_of_start(name))
}

fn named_twice(name: &str) -> ReadError {
    ReadError::new(text!(
        "this header names {name} twice",
        "머리글에 {name} 열이 두 번 나옵니다"
    ))
}

fn not_metres(layout: Layout) -> ReadError {
    let header = layout.usual_header();
    ReadError::new(text!(
        "this header names rows and columns, which count cells and not metres",
        "머리글의 행과 열은 미터가 아니라 칸을 셉니다"
    ))
    .hint(text!(
        "for metres, name the columns {header}",
        "미터로 쓰려면 열 이름을 이렇게 적으세요: {header}"
    ))
    .remedy(Remedy::UseCells)
}

fn unknown_ends() -> ReadError {
    let [starts, goals] = [&START_NAMES[..], &GOAL_NAMES].map(|names| names.join(", "));
    ReadError::new(text!(
        "this header does not say which row and column are the start's and the goal's",
        "머리글만으로는 어느 것이 출발점과 도착점의 행과 열인지 알 수 없습니다"
    ))
    .hint(text!(
        "name each of four columns by an end and an axis, as in from_row or x2, in any order",
        "네 열의 이름을 from_row나 x2처럼 끝점과 축으로 적으세요. 순서는 상관없습니다"
    ))
    .hint(text!(
        "the start is one of {starts}; the goal one of {goals}",
        "출발점: {starts}. 도착점: {goals}"
    ))
    .hint(axes_in_words())
}

fn unknown_span(layout: Layout) -> ReadError {
    let header = layout.usual_header();
    ReadError::new(text!(
        "this header does not say which columns are the cell and its two times",
        "머리글만으로는 어느 열이 칸이고 어느 열이 두 시각인지 알 수 없습니다"
    ))
    .hint(text!(
        "name four columns {header}, in any order",
        "네 열의 이름을 이렇게 적으세요(순서는 상관없습니다): {header}"
    ))
    .hint(axes_in_words())
}

fn axes_in_words() -> Text {
    let [rows, cols] = [&ROW_NAMES[..], &COL_NAMES].map(|names| names.join(", "));
    text!(
        "the row is one of {rows}; the column one of {cols}",
        "행: {rows}. 열: {cols}"
    )
}
