use gridrun::{CostKind, FieldKind};

/// Which number a field has for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// A whole number.
    Count(FieldKind),
    /// A cost or a time.
    Cost(CostKind),
}

impl Measure {
    /// Each one, by the name that all front ends give its field.
    pub const NAMED: [(&'static str, Self); 6] = [
        ("moves", Self::Count(FieldKind::Moves)),
        ("flood", Self::Count(FieldKind::Flood)),
        ("doors", Self::Count(FieldKind::Doors)),
        ("cost", Self::Cost(CostKind::FromStart)),
        ("to-goal", Self::Cost(CostKind::ToGoal)),
        ("spare", Self::Cost(CostKind::Spare)),
    ];
}

/// What a runner's rules are applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The best route.
    Route,
    /// A number for every cell.
    Field(Measure),
}

impl Subject {
    /// The field of moves.
    pub const MOVES: Self = Self::Field(Measure::Count(FieldKind::Moves));
    /// The field of flood ticks.
    pub const FLOOD: Self = Self::Field(Measure::Count(FieldKind::Flood));
    /// The field of costs from the starts.
    pub const COST: Self = Self::Field(Measure::Cost(CostKind::FromStart));
    /// The field of costs to a goal.
    pub const TO_GOAL: Self = Self::Field(Measure::Cost(CostKind::ToGoal));
    /// The field of time to spare.
    pub const SPARE: Self = Self::Field(Measure::Cost(CostKind::Spare));

    /// A field's name, or `route`.
    pub fn name(self) -> &'static str {
        let is_own = |&(_, measure): &(&str, Measure)| self == Self::Field(measure);
        let named = Measure::NAMED.into_iter().find(is_own);
        named.map_or("route", |(name, _)| name)
    }

    /// Whether it is searched from the goals, so that starts play no part.
    pub fn is_backward(self) -> bool {
        matches!(self, Self::TO_GOAL | Self::SPARE)
    }

    pub(crate) fn is_field_of_costs(self) -> bool {
        matches!(self, Self::Field(Measure::Cost(_)))
    }
}
