use gridrun::{Charge, Corners, Minimize, Query};

use crate::{Misfit, Rule, Subject, misfit};

/// A runner's rules as they were given. `None` leaves the engine's default.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// See [`Query::corners`].
    pub corners: Option<Corners>,
    /// See [`Query::start_time`].
    pub start_time: Option<u32>,
    /// See [`Query::diagonal`].
    pub diagonal: Option<f64>,
    /// See [`Query::charge`].
    pub charge: Option<Charge>,
    /// See [`Query::cell_size`].
    pub cell_size: Option<f64>,
    /// See [`Query::within`].
    pub within: Option<f64>,
}

impl Rules {
    /// Adds the rules to `query`, if `subject` can follow them all.
    pub fn apply(&self, mut query: Query, subject: Subject) -> Result<Query, Misfit> {
        let counts_cost = query.get_minimize() == Some(Minimize::Cost);
        let given = [
            (Rule::LeastCost, counts_cost),
            (Rule::Dash, query.get_dash() > 1),
            (Rule::Corners, self.corners.is_some()),
            (Rule::StartTime, self.start_time.is_some()),
            (Rule::Diagonal, self.diagonal.is_some()),
            (Rule::Charge, self.charge.is_some()),
            (Rule::CellSize, self.cell_size.is_some()),
            (Rule::Within, self.within.is_some()),
        ];
        let given = given.map(|(rule, is_given)| is_given.then_some(rule));
        let given: Vec<Rule> = given.into_iter().flatten().collect();
        misfit::check(&given, subject, counts_cost, query.get_directions())?;
        query = with(query, self.corners, Query::corners);
        query = with(query, self.start_time, Query::start_time);
        query = with(query, self.diagonal, Query::diagonal);
        query = with(query, self.charge, Query::charge);
        query = with(query, self.cell_size, Query::cell_size);
        Ok(with(query, self.within, Query::within))
    }
}

fn with<T>(query: Query, value: Option<T>, set: fn(Query, T) -> Query) -> Query {
    match value {
        Some(value) => set(query, value),
        None => query,
    }
}
