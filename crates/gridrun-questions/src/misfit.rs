//! Which rules a question takes. The others are refused.

use gridrun::Directions;

use crate::Subject;

/// A rule that not every question can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rule {
    /// Something other than cost is minimised.
    #[error("minimising moves or doors")]
    Fewest,
    /// Cost is minimised.
    #[error("minimising cost")]
    LeastCost,
    /// A move may cover several cells.
    #[error("a dash")]
    Dash,
    /// Doors are limited.
    #[error("a door budget")]
    MaxDoors,
    /// The hazard has sources, a speed or a delay that were asked for.
    #[error("a hazard")]
    Hazard,
    /// Cells have costs.
    #[error("a cell's cost")]
    Costs,
    /// Cells have deadlines.
    #[error("a table of deadlines")]
    Deadlines,
    /// Places and lengths are in metres.
    #[error("measuring in metres")]
    Metres,
    /// A diagonal step has a length.
    #[error("a diagonal's length")]
    Diagonal,
    /// What a step pays for.
    #[error("a step's charge")]
    Charge,
    /// What lengths are multiplied by.
    #[error("a cell's size")]
    CellSize,
    /// What a diagonal step needs.
    #[error("a rule for corners")]
    Corners,
    /// When the runner sets out.
    #[error("a start time")]
    StartTime,
    /// The most that a field includes.
    #[error("a limit")]
    Within,
}

/// Why a rule cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    /// It has no bearing on what is asked.
    #[error("{0} does not apply to `{name}`", name = .1.name())]
    Irrelevant(Rule, Subject),
    /// Moves or doors are minimised.
    #[error("{0} counts only where cost is minimised")]
    NeedsCost(Rule),
    /// There are four directions.
    #[error("{0} counts only in eight directions")]
    NeedsDiagonals(Rule),
    /// The first rule rules out the second.
    #[error("{0} does not combine with {1}")]
    Clash(Rule, Rule),
}

impl Rule {
    /// Whether giving it asks for the least cost.
    pub(crate) fn implies_cost(self) -> bool {
        matches!(
            self,
            Self::LeastCost | Self::Costs | Self::Deadlines | Self::Metres
        )
    }

    /// Whether `subject` can follow it, given the right other rules.
    pub fn applies_to(self, subject: Subject) -> bool {
        let is_among = |subjects: &[Subject]| subjects.contains(&subject);
        let can_count_cost = subject == Subject::Route || subject.is_field_of_costs();
        match self {
            // Every field of whole numbers takes these, so that it can share a route's rules.
            Self::Fewest | Self::Dash => !subject.is_field_of_costs(),
            Self::MaxDoors => !subject.is_backward(),
            Self::Hazard => subject != Subject::TO_GOAL,
            // The flood and the doors have no lengths, but costs make walls, and metres place marks.
            Self::Costs | Self::Metres => subject != Subject::MOVES,
            Self::Deadlines => is_among(&[Subject::Route, Subject::COST, Subject::SPARE]),
            Self::LeastCost | Self::Diagonal | Self::Charge | Self::CellSize => can_count_cost,
            Self::Corners => can_count_cost || subject == Subject::MOVES,
            Self::StartTime => is_among(&[Subject::Route, Subject::MOVES, Subject::COST]),
            Self::Within => is_among(&[Subject::MOVES, Subject::COST, Subject::TO_GOAL]),
        }
    }

    fn rules_out(self, other: Self, subject: Subject) -> bool {
        match other {
            Self::Fewest | Self::Dash => subject == Subject::Route && self.implies_cost(),
            Self::CellSize => self == Self::Metres,
            _ => false,
        }
    }
}

/// Fails at the first of the `given` rules that cannot be followed.
pub(crate) fn check(
    given: &[Rule],
    subject: Subject,
    counts_cost: bool,
    directions: Directions,
) -> Result<(), Misfit> {
    if let Some(&rule) = given.iter().find(|rule| !rule.applies_to(subject)) {
        return Err(Misfit::Irrelevant(rule, subject));
    }
    for &rule in given {
        if let Some(&rival) = given.iter().find(|&&other| rule.rules_out(other, subject)) {
            return Err(Misfit::Clash(rule, rival));
        }
        if matches!(rule, Rule::Diagonal | Rule::Charge | Rule::CellSize) && !counts_cost {
            return Err(Misfit::NeedsCost(rule));
        }
        if matches!(rule, Rule::Diagonal | Rule::Corners) && directions == Directions::Four {
            return Err(Misfit::NeedsDiagonals(rule));
        }
    }
    Ok(())
}
