//! An answer in words.

use gridrun::{Cell, CostKind, FieldKind, NoWay, Reason};
use gridrun_formats::{Phrase, Text, counted};

use crate::{Answer, Measure, Stuck, Units, rounded};

const COST_DIGITS: usize = 6;

impl Measure {
    /// What its field shows. The English is ASCII.
    pub fn caption(self) -> Phrase {
        match self {
            Self::Count(FieldKind::Flood) => Phrase::new(
                "The tick at which each cell floods.",
                "각 칸에 물(불)이 번지는 시각입니다.",
            ),
            Self::Count(FieldKind::Doors) => Phrase::new(
                "The fewest doors to each cell.",
                "각 칸까지 지나는 문의 최소 개수입니다.",
            ),
            Self::Count(_) => Phrase::new(
                "The fewest moves to each cell.",
                "각 칸까지의 최소 이동 횟수입니다.",
            ),
            Self::Cost(CostKind::ToGoal) => Phrase::new(
                "The least cost from each cell to a goal.",
                "각 칸에서 도착점까지의 최소 비용입니다.",
            ),
            Self::Cost(CostKind::Spare) => Phrase::new(
                "The time before which one must leave each cell.",
                "각 칸을 이 시각이 되기 전에 떠나야 합니다.",
            ),
            Self::Cost(_) => Phrase::new(
                "The least cost to each cell.",
                "각 칸까지의 최소 비용입니다.",
            ),
        }
    }
}

impl Answer {
    /// The answer for people, in ASCII. It names at most `most_doors` doors, and needs
    /// [`Detail::Reason`](crate::Detail::Reason).
    pub fn sentence(&self, most_doors: usize) -> String {
        let units = match self.units {
            Units::Cells => "",
            Units::RosCells => ", in cells and not metres",
            Units::Metres(_) => ", in metres",
        };
        format!("{}{units}.", self.statement(most_doors))
    }

    /// The sentence in every language, for a picture. That shows the doors, so this names none.
    pub fn caption(&self) -> Text {
        let units = match self.units {
            Units::Cells => "",
            Units::RosCells => " (미터가 아닌 칸 단위)",
            Units::Metres(_) => " (미터 단위)",
        };
        Text {
            english: self.sentence(0),
            korean: format!("{}{units}.", self.korean_statement()),
        }
    }

    /// What to tell the user, if a detail did not fit in memory.
    pub fn shortage_in_words(&self) -> Option<String> {
        let detail = match self.routes.is_empty() && self.stuck.is_none() {
            true => "the reason for no way",
            false => "a part of the picture",
        };
        let error = self.shortage.as_ref()?;
        Some(format!("{detail} is left out, as {error}"))
    }

    fn statement(&self, most_doors: usize) -> String {
        let doors = counted(self.doors.len(), "door");
        let list = self.list_of(&self.doors, most_doors);
        match (self.stuck, self.question.is_rescue()) {
            (Some(Stuck { person, no_way }), true) => {
                let place = self.units.name(self.question.starts()[person]);
                format!(
                    "No way for the person at {place}: {}",
                    self.reason_in_words(no_way)
                )
            }
            (Some(Stuck { no_way, .. }), false) => {
                format!("No way: {}", self.reason_in_words(no_way))
            }
            (None, _) if self.routes.is_empty() => "No way".to_owned(),
            (None, true) => match self.routes.len() {
                1 => format!("{doors} to open for 1 person{list}"),
                people => format!("{doors} to open for {people} people{list}"),
            },
            (None, false) if self.doors.is_empty() => self.journey(),
            (None, false) => format!("{}, through {doors}{list}", self.journey()),
        }
    }

    fn journey(&self) -> String {
        let cells = &self.routes[0];
        let moves = cells.len() - 1;
        let (start, end) = (self.units.name(cells[0]), self.units.name(cells[moves]));
        let journey = format!("{} from {start} to {end}", counted(moves, "move"));
        match self.cost {
            Some(cost) => format!("A cost of {} in {journey}", rounded(cost, COST_DIGITS)),
            None => journey,
        }
    }

    fn reason_in_words(&self, no_way: NoWay) -> String {
        let reason = match no_way.reason {
            Reason::Hazard => "the hazard comes first".to_owned(),
            Reason::DoorBudget { needed } => {
                format!("the door budget is too small, and {needed} would do")
            }
            _ => "the destination is walled off".to_owned(),
        };
        let nearest = self.units.name(no_way.nearest);
        format!("{reason}; the nearest reachable cell is {nearest}")
    }

    fn korean_statement(&self) -> String {
        let doors = self.doors.len();
        match (self.stuck, self.question.is_rescue()) {
            (Some(Stuck { person, no_way }), true) => {
                let place = self.units.name(self.question.starts()[person]);
                let reason = self.korean_reason(no_way);
                format!("{place}에 있는 사람은 길이 없습니다: {reason}")
            }
            (Some(Stuck { no_way, .. }), false) => {
                format!("길이 없습니다: {}", self.korean_reason(no_way))
            }
            (None, _) if self.routes.is_empty() => "길이 없습니다".to_owned(),
            (None, true) => format!(
                "{}명을 위해 열어야 하는 문은 {doors}개입니다",
                self.routes.len()
            ),
            (None, false) => self.korean_journey(),
        }
    }

    fn korean_journey(&self) -> String {
        let cells = &self.routes[0];
        let moves = cells.len() - 1;
        let start = self.units.name(cells[0]);
        let end = self.units.name(cells[moves]);
        let doors = match self.doors.len() {
            0 => String::new(),
            count => format!("문 {count}개를 지나 "),
        };
        let journey = format!("{start}에서 {end}까지 {doors}{moves}번 이동");
        match self.cost {
            Some(cost) => format!("{journey}, 비용 {}", rounded(cost, COST_DIGITS)),
            None => journey,
        }
    }

    fn korean_reason(&self, no_way: NoWay) -> String {
        let reason = match no_way.reason {
            Reason::Hazard => "지나가기 전에 길이 막힙니다".to_owned(),
            Reason::DoorBudget { needed } => format!("문을 {needed}개까지 열 수 있어야 합니다"),
            _ => "목적지가 벽으로 막혀 있습니다".to_owned(),
        };
        let nearest = self.units.name(no_way.nearest);
        format!("{reason}. 갈 수 있는 가장 가까운 칸은 {nearest}입니다")
    }

    /// `: 0,1 0,2 and 3 more`, or nothing.
    fn list_of(&self, cells: &[Cell], most: usize) -> String {
        let names = cells.iter().map(|&cell| self.units.name(cell));
        let named: Vec<String> = names.take(most).collect();
        match cells.len() - named.len() {
            _ if named.is_empty() => String::new(),
            0 => format!(": {}", named.join(" ")),
            more => format!(": {} and {more} more", named.join(" ")),
        }
    }
}
