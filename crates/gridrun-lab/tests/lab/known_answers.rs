//! The reference gives the public answers for the extras, and the engine agrees with it on those cases.

use std::fs;

use gridrun::Terrain::{Door, Floor, Wall};
use gridrun::{Cell, Charge, Closure, CostKind, Key, Passes};
use gridrun_lab::agree::Engines;
use gridrun_lab::reference::Reference;
use gridrun_lab::{CostRules, Instance, Rng, public_data};
use serde_json::Value;

#[test]
fn the_public_cases_of_the_extras() {
    let (mut engines, rng) = (Engines::default(), &mut Rng::new(1));
    for path in public_data::files("rules", "more.jsonl") {
        for line in fs::read_to_string(path).unwrap().lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let instance = instance_of(&case);
            let (found, expected) = answers(&case, &instance);
            assert_eq!(found.len(), expected.len());
            for (found, expected) in found.into_iter().zip(expected) {
                let is_near = (found - expected).abs() <= 1e-9 * found.abs().min(expected.abs());
                assert!(
                    found == expected || is_near,
                    "{found}, and not {expected}, for {line}"
                );
            }
            engines.route(&instance);
            engines.any_fields(&instance.map(), &instance, rng);
        }
    }
}

/// The reference's numbers, and the case's.
fn answers(case: &Value, instance: &Instance) -> (Vec<f64>, Vec<f64>) {
    let reference = Reference::new(instance);
    let Some(rows) = case["field"].as_array() else {
        let best = reference.best().map(|(_, cost)| cost);
        return (Vec::from_iter(best), Vec::from_iter(case["best"].as_f64()));
    };
    let name = case["arguments"][1].as_str().unwrap();
    let table = match name {
        "to-goal" => reference.cost_field(CostKind::ToGoal),
        "spare" => reference.cost_field(CostKind::Spare),
        _ => reference.earliest(),
    };
    let number = |entry: &Value| match entry.as_f64() {
        Some(-1.0) if name == "moves" => f64::INFINITY,
        Some(number) => number,
        None => entry.as_str().unwrap().parse().unwrap(),
    };
    let found = (0..instance.cells.len()).map(|index| table[instance.cell(index)]);
    let expected = rows
        .iter()
        .flat_map(|row| row.as_array().unwrap())
        .map(number);
    (found.collect(), expected.collect())
}

fn instance_of(case: &Value) -> Instance {
    let mut instance = drawn(case["map"].as_str().unwrap());
    for argument in case["arguments"].as_array().unwrap() {
        if let Some((name, value)) = argument.as_str().unwrap().split_once('=') {
            set_option(&mut instance, name, value);
        }
    }
    for (name, text) in case["files"].as_object().unwrap() {
        add_file(&mut instance, name, text.as_str().unwrap());
    }
    instance
}

fn drawn(text: &str) -> Instance {
    let lines: Vec<&str> = text.lines().collect();
    let mut instance = Instance::new(lines.len(), lines[0].len(), Floor);
    for (index, glyph) in lines.concat().bytes().enumerate() {
        let (cell, key) = (instance.cell(index), |first: u8| {
            Key::new((glyph - first).into()).unwrap()
        });
        match glyph {
            b'#' => instance.cells[index] = Wall,
            b'+' => instance.cells[index] = Door,
            b'S' => instance.starts.push(index),
            b'G' => instance.goals.push(index),
            b'*' => instance.sources.push(index),
            b'a'..=b'c' => instance.extras.keys.extend([(cell, key(b'a'))]),
            b'A'..=b'C' => {
                instance.cells[index] = Door;
                instance.extras.locks.insert(cell, key(b'A'));
            }
            _ => assert_eq!(glyph, b'.'),
        }
    }
    instance
}

fn cost_rules(instance: &mut Instance) -> &mut CostRules {
    instance.cost_rules.get_or_insert_default()
}

fn set_option(instance: &mut Instance, name: &str, value: &str) {
    let (whole, real) = (|| value.parse().unwrap(), || value.parse().unwrap());
    match (name, value) {
        ("--legend", "key=abc,lock=ABC") => (),
        ("--minimize", "cost") => _ = cost_rules(instance),
        ("--charge", "mean") => cost_rules(instance).charge = Charge::Mean,
        ("--diagonal", _) => cost_rules(instance).diagonal = real(),
        ("--directions", "8") => instance.diagonal = true,
        ("--corners", "cut") => instance.cut_corners = true,
        ("--dash", _) => instance.dash = whole(),
        ("--max-doors", _) => instance.max_doors = Some(whole()),
        ("--start-time", _) => instance.start_time = whole(),
        ("--size", _) => instance.extras.size = whole(),
        ("--turn-cost", _) => instance.extras.turn_cost = Some(real()),
        ("--hazard-speed", _) => instance.speed = pair(value, '/'),
        ("--steps", _) => {
            instance.extras.steps = value.split(' ').map(|step| pair(step, ',')).collect()
        }
        ("--hazard-directions", "8") => instance.extras.diagonal_hazard = true,
        ("--hazard-passes", _) => {
            let passes = [("doors", Passes::Doors), ("goals", Passes::Goals)];
            let named = passes.into_iter().filter(|(name, _)| value.contains(name));
            instance.extras.hazard_passes = named.map(|(_, what)| what).collect();
        }
        _ => panic!("{name}={value} is unknown"),
    }
}

fn pair<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str, separator: char) -> (T, T) {
    let (first, second) = text.split_once(separator).unwrap();
    (first.parse().unwrap(), second.parse().unwrap())
}

fn add_file(instance: &mut Instance, name: &str, text: &str) {
    let numbers = |line: &str| {
        line.split(',')
            .map(|entry| entry.parse().unwrap())
            .collect()
    };
    let is_header = |line: &&str| line.starts_with(char::is_alphabetic);
    let rows: Vec<Vec<f64>> = text.lines().skip_while(is_header).map(numbers).collect();
    let cell = |row: &[f64]| Cell::new(row[0] as i64, row[1] as i64);
    for row in rows {
        match name {
            "costs" => cost_rules(instance).costs.extend(row),
            "deadlines" => {
                let deadline = |entry: f64| if entry < 0.0 { f64::INFINITY } else { entry };
                cost_rules(instance)
                    .deadlines
                    .extend(row.into_iter().map(deadline));
            }
            "barriers" => {
                _ = instance
                    .extras
                    .barriers
                    .insert((cell(&row), cell(&row[2..])))
            }
            "closures" => instance
                .extras
                .closures
                .push(Closure::new(cell(&row), row[2], row[3]).unwrap()),
            "links" => {
                let (ends, cost) = ((cell(&row), cell(&row[2..])), row.get(4).copied());
                let known = instance.extras.links.entry(ends).or_insert(cost);
                *known = known.zip(cost).map(|(known, cost)| known.min(cost));
            }
            _ => panic!("a file of {name} is unknown"),
        }
    }
}
