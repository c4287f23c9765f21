use gridrun::{CostKind, FieldKind};

/// What a runner's rules are applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The best route.
    Route,
    /// A field of whole numbers.
    Counts(FieldKind),
    /// A field of costs or times.
    Costs(CostKind),
}

impl Subject {
    /// Every field, by the name that all front ends give it.
    pub const FIELDS: [(&'static str, Self); 6] = [
        ("moves", Self::Counts(FieldKind::Moves)),
        ("flood", Self::Counts(FieldKind::Flood)),
        ("doors", Self::Counts(FieldKind::Doors)),
        ("cost", Self::Costs(CostKind::FromStart)),
        ("to-goal", Self::Costs(CostKind::ToGoal)),
        ("spare", Self::Costs(CostKind::Spare)),
    ];

    /// A field's name, or `route`.
    pub fn name(self) -> &'static str {
        let field = Self::FIELDS.iter().find(|(_, field)| *field == self);
        field.map_or("route", |(name, _)| name)
    }
}
