//! A picture's key: the symbols that it has, each with its meaning.

use gridrun::Reason;
use gridrun_formats::{Glyph, Locale, Text, text};

use crate::Replay;
use crate::board::Board;
use crate::replay::Clock;
use crate::symbol::Symbol;

pub struct KeyEntry {
    pub symbol: Symbol,
    pub label: String,
}

pub fn entries(board: &Board<'_>, locale: Locale) -> Vec<KeyEntry> {
    let entry = |(symbol, label): (Symbol, Text)| KeyEntry {
        symbol,
        label: label.in_locale(locale).to_owned(),
    };
    meanings(board).into_iter().map(entry).collect()
}

/// The entries in every language.
pub fn meanings(board: &Board<'_>) -> Vec<(Symbol, Text)> {
    let mut meanings = Vec::new();
    for symbol in symbols(board) {
        meanings.push((symbol, label(symbol, board.replay)));
    }
    for band in &board.bands {
        meanings.push((Symbol::Cost(band.shade), band.label()));
    }
    meanings
}

/// Those that the board shows at some time, but for its costs.
fn symbols(board: &Board<'_>) -> Vec<Symbol> {
    let replay = board.replay;
    let Clock { start, end, .. } = replay.clock;
    let is_rescue = replay.question.is_rescue();
    let cells_close = !board.sources.is_empty() || replay.deadlines.is_some();
    let is_played = !replay.is_field() && !replay.is_unanswered();
    let doors = || board.doors.iter();
    let people = (0..board.people().len()).map(|person| (Symbol::Person(person), true));
    let others = [
        (Symbol::Start, !is_rescue && !board.starts.is_empty()),
        (Symbol::Route, !is_rescue && is_played),
        (Symbol::Goal, !board.goals.is_empty()),
        (Symbol::Wall, board.tiles.has_walls()),
        (Symbol::Door, board.tiles.has_doors()),
        (Symbol::Opened, doors().any(|door| !door.is_shared)),
        (Symbol::Shared, doors().any(|door| door.is_shared)),
        (Symbol::Source, !board.sources.is_empty()),
        (Symbol::Closed, cells_close && is_played),
        (Symbol::Trapped, board.tiles.has_trapped(start, end)),
        (Symbol::Reached, board.nearest.is_some()),
        (Symbol::Nearest, board.nearest.is_some()),
    ];
    let all = people.chain(others);
    all.filter_map(|(symbol, is_shown)| is_shown.then_some(symbol))
        .collect()
}

/// What the contest calls a kind of cell, or else its usual name.
pub fn name(glyph: Glyph, replay: &Replay<'_>) -> Text {
    let kind = replay.kind(glyph);
    kind.map_or(glyph.name(), |kind| kind.name).into()
}

/// In a contest's own words, where it has any.
pub fn label(symbol: Symbol, replay: &Replay<'_>) -> Text {
    let own_name = |glyph: Glyph| replay.kind(glyph).map(|kind| Text::from(kind.name));
    let effect = |glyph: Glyph| replay.kind(glyph)?.effect.map(Text::from);
    let own_or_usual = |glyph: Glyph| name(glyph, replay);
    let opened = effect(Glyph::Door).unwrap_or_else(|| text!("opened", "연 문"));
    let reason = replay.no_way.map(|no_way| no_way.reason);
    match symbol {
        Symbol::Person(person) => {
            let own = own_name(Glyph::Start).or_else(|| own_name(Glyph::Region(0)));
            let noun = own.unwrap_or_else(|| text!("person", "사람"));
            let number = person + 1;
            text!("{noun} {number}", "{noun} {number}", noun)
        }
        Symbol::Start => own_or_usual(Glyph::Start),
        Symbol::Goal => own_or_usual(Glyph::Goal),
        Symbol::Wall => own_or_usual(Glyph::Wall),
        Symbol::Route if replay.has_dash() => text!("one dash", "한 번의 이동"),
        Symbol::Route => text!("route", "경로"),
        Symbol::Door if matches!(reason, Some(Reason::DoorBudget { .. })) => {
            let door = own_or_usual(Glyph::Door);
            text!("{door}, past the budget", "더 지나갈 수 없는 {door}", door)
        }
        Symbol::Door => own_or_usual(Glyph::Door),
        Symbol::Opened => opened,
        Symbol::Shared => text!("{opened} and shared", "{opened}(공유)", opened),
        Symbol::Source => {
            own_name(Glyph::Source).unwrap_or_else(|| text!("hazard source", "물(불)의 시작점"))
        }
        Symbol::Closed if replay.deadlines.is_none() => {
            effect(Glyph::Source).unwrap_or_else(|| text!("flooded", "물(불)이 번진 칸"))
        }
        Symbol::Closed if replay.question.sources().is_empty() => {
            text!("past its deadline", "제한 시각이 지난 칸")
        }
        Symbol::Closed => text!(
            "flooded or past its deadline",
            "물(불)이 번졌거나 제한 시각이 지난 칸"
        ),
        Symbol::Trapped => text!("no time to spare", "벗어나기엔 늦은 칸"),
        Symbol::Reached => text!("reachable", "갈 수 있는 칸"),
        Symbol::Nearest => text!("as near as one gets", "가장 가까이 간 칸"),
        Symbol::Cost(_) | Symbol::Value(_) => Glyph::Cost(0).name().into(),
    }
}
