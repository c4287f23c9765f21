//! A rule that cannot be followed, in the command's words.

use gridrun_questions::{Misfit, Rule, Subject};

use crate::failure::Failure;

impl From<Misfit> for Failure {
    fn from(misfit: Misfit) -> Self {
        let (cause, hint) = match misfit {
            Misfit::Irrelevant(rule, subject) => (
                format!("{} does not apply to {}", flag(rule), command(subject)),
                alternative(rule, subject),
            ),
            Misfit::NeedsCost(rule) => (
                format!("{} counts only where cost is minimised", flag(rule)),
                "give --minimize cost, or leave it out".to_owned(),
            ),
            Misfit::NeedsDiagonals(rule) => (
                format!("{} is about diagonal steps, and there are none", flag(rule)),
                "give --directions 8, or leave it out".to_owned(),
            ),
            Misfit::Clash(rule, rival) => (
                format!("{} does not combine with {}", flag(rule), flag(rival)),
                "leave out one of them".to_owned(),
            ),
        };
        Self::new(format!("{cause}\nhint: {hint}"))
    }
}

fn flag(rule: Rule) -> &'static str {
    match rule {
        Rule::Fewest => "--minimize moves or doors",
        Rule::LeastCost => "--minimize cost",
        Rule::Dash => "--dash",
        Rule::MaxDoors => "--max-doors",
        Rule::Hazard => "--hazard, --hazard-speed or --hazard-delay",
        Rule::Costs => "--costs or a number in --legend",
        Rule::Deadlines => "--deadlines",
        Rule::Metres => "--metres",
        Rule::Diagonal => "--diagonal",
        Rule::Charge => "--charge",
        Rule::CellSize => "--cell-size",
        Rule::Corners => "--corners",
        Rule::StartTime => "--start-time",
        Rule::Within => "--within",
    }
}

fn command(subject: Subject) -> String {
    match subject {
        Subject::Route => "`route`".to_owned(),
        field => format!("`field {}`", field.name()),
    }
}

fn alternative(rule: Rule, subject: Subject) -> String {
    if (rule, subject) == (Rule::StartTime, Subject::SPARE) {
        return "leave it out; one can escape from each cell whose value is above that time".into();
    }
    let nearest = [Subject::COST, Subject::MOVES];
    match nearest.into_iter().find(|&field| rule.applies_to(field)) {
        Some(field) => format!("leave it out, or use {}", command(field)),
        None => "leave it out".to_owned(),
    }
}
