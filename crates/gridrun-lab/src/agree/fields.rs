//! The three fields of counts.

use gridrun::{FieldKind, Map};

use super::engines::Engines;
use super::expected::expected;
use crate::reference::Reference;
use crate::{Instance, Rng, plain};

impl Engines {
    /// All three, each without the rules that it refuses.
    pub fn fields(&mut self, instance: &Instance) {
        self.fields_on(&instance.map(), instance);
    }

    /// The fields of counts, or as a rule those of costs where the instance minimises cost.
    pub fn any_fields(&mut self, map: &Map, instance: &Instance, rng: &mut Rng) {
        match instance.cost_rules.is_some() && rng.percent(90) {
            true => self.cost_fields(map, instance, rng),
            false => self.fields_on(map, instance),
        }
    }

    fn fields_on(&mut self, map: &Map, instance: &Instance) {
        if instance.cost_rules.is_none() {
            self.field(map, instance, FieldKind::Moves);
        }
        let mut instance = instance.clone();
        instance.within = None;
        self.field(map, &instance, FieldKind::Flood);
        instance.extras.size = 1;
        self.field(map, &instance, FieldKind::Doors);
    }

    fn field(&mut self, map: &Map, instance: &Instance, kind: FieldKind) {
        let query = instance.query();
        let found: Vec<Option<u64>> = self.unanimous(instance, |searcher| {
            Ok(searcher.field(map, &query, kind)?.values().collect())
        });
        let by_plain = || plain::field(instance, kind);
        let expected = expected(instance, by_plain, || by_reference(instance, kind));
        assert_eq!(found.len(), expected.len());
        for (index, (found, expected)) in found.into_iter().zip(expected).enumerate() {
            assert_eq!(
                found,
                expected,
                "{kind:?} at {} on\n{instance}",
                instance.cell(index)
            );
        }
    }
}

fn by_reference(instance: &Instance, kind: FieldKind) -> Vec<Option<u64>> {
    let reference = Reference::new(instance);
    let table = match kind {
        FieldKind::Moves => reference.earliest(),
        FieldKind::Flood => reference.flood(),
        _ => reference.doors(),
    };
    let is_kept =
        |value: f64| value.is_finite() && instance.within.is_none_or(|most| value <= most);
    let values = (0..instance.cells.len()).map(|index| table[instance.cell(index)]);
    values
        .map(|value| is_kept(value).then_some(value as u64))
        .collect()
}
