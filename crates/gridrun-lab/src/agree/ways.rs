//! The ways that a field of costs gives.

use std::iter::successors;

use gridrun::{Cell, CostField, CostKind};

use super::tolerance::Tolerance;
use crate::Instance;
use crate::reference::{Reference, Table};

/// A field whose values are right, and all that its ways are held to.
pub struct Ways<'a> {
    pub instance: &'a Instance,
    pub reference: &'a Reference<'a>,
    pub field: &'a CostField,
    pub values: &'a Table<f64>,
    pub tolerance: Tolerance,
}

impl Ways<'_> {
    /// The step from every cell, and the whole way from each of `samples`.
    pub fn check(&self, samples: &[usize]) {
        let (instance, field, kind) = (self.instance, self.field, self.field.kind());
        let owners = field.owners();
        assert_eq!(owners.len(), instance.cells.len());
        for (index, owner) in owners.iter().enumerate() {
            let cell = instance.cell(index);
            let is_right = match (field.get(cell), field.next_step(cell)) {
                (None, next) => (next, *owner, field.route_from(cell)) == (None, None, None),
                (Some(_), None) => *owner == Some(cell) && self.is_way_right(cell),
                (Some(_), Some(next)) => owner.is_some() && self.is_step_right(cell, next),
            };
            assert!(is_right, "{kind:?}: the step from {cell} on\n{instance}");
        }
        for &index in samples.iter().filter(|&&index| owners[index].is_some()) {
            let cell = instance.cell(index);
            let is_right = field.owner(cell) == owners[index] && self.is_way_right(cell);
            assert!(
                is_right,
                "{kind:?}: {:?}, owned by {:?}, on\n{instance}",
                field.route_from(cell),
                owners[index]
            );
        }
    }

    fn is_step_right(&self, cell: Cell, next: Cell) -> bool {
        let (instance, reference) = (self.instance, self.reference);
        let value = match self.field.kind() {
            // The way may come through `next` at more than its least cost, as to save a door.
            CostKind::FromStart if instance.max_doors.is_some() || instance.extras.has_state() => {
                return reference.joins(next, cell);
            }
            CostKind::FromStart => {
                reference.value_along(CostKind::ToGoal, &[next, cell], self.values[next])
            }
            kind => reference.value_along(kind, &[cell, next], self.values[next]),
        };
        self.tolerance.admits(value, self.values[cell])
    }

    fn is_way_right(&self, cell: Cell) -> bool {
        let (reference, field) = (self.reference, self.field);
        let mut cells: Vec<Cell> = match field.kind() {
            CostKind::Spare => {
                let steps = successors(Some(cell), |&cell| field.next_step(cell));
                // So that steps which go round in a ring are a failure, and no endless loop.
                steps.take(self.values.cells().count()).collect()
            }
            _ => field.route_from(cell).expect("the cell has a value"),
        };
        let end = cells[cells.len() - 1];
        let is_consistent = cells[0] == cell
            && cells.get(1).copied() == field.next_step(cell)
            && Some(end) == field.owner(cell);
        let value = match field.kind() {
            CostKind::FromStart => {
                cells.reverse();
                reference.cost_along(&cells)
            }
            kind => reference.value_along(kind, &cells, reference.value_at_end(kind, end)),
        };
        is_consistent && self.tolerance.admits(value, self.values[cell])
    }
}
