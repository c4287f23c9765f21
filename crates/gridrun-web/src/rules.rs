//! The rules of a drawing. Each has the name and the values of the command's option.

use std::collections::HashMap;

use gridrun::{Minimize, Query, RescueQuery, Rule, RuleSet, Subject};
use gridrun_formats::{Marks, Text, text};
use gridrun_questions::options::Declaration;
use gridrun_questions::{Question, RescueTarget, rescue_query};

use crate::controls;
use crate::fault::{Fault, Result};

/// What the form says, less the options that do not go with the rest. What is painted comes first,
/// and then each option before those after it.
pub struct Rules {
    given: HashMap<String, String>,
    subject: Subject,
    painted: RuleSet,
    query: Query,
    /// Of the first value that cannot be read.
    misreading: Option<Text>,
    /// The names of those that are given and followed.
    followed: Vec<&'static str>,
}

impl Rules {
    /// `json` is an object of strings. `query` has what is painted but is no part of the map.
    pub fn new(json: &str, painted: RuleSet, query: Query) -> Result<Self> {
        let given = serde_json::from_str(json).map_err(|error| Text::from(error.to_string()))?;
        let mut rules = Self {
            given,
            subject: Subject::Route,
            painted,
            query,
            misreading: None,
            followed: Vec::new(),
        };
        if rules.text("who") == Some("rescue") {
            rules.subject = Subject::Rescue;
        }
        if rules.text("to") == Some("outside") {
            rules.query = rules.query.to_outside();
        }
        // Twice, as an option may need one that comes after it.
        for option in controls::options().chain(controls::options()) {
            rules.try_to_follow(option);
        }
        Ok(rules)
    }

    pub fn counts_cost(&self) -> bool {
        self.subject == Subject::Route && self.in_use(&self.query).objective() == Minimize::Cost
    }

    /// The names of the controls that have no effect, or would have none.
    pub fn unfit(&self) -> Vec<&'static str> {
        let is_unfit = |option: &&Declaration| match self.text(option.name) {
            Some(_) => !self.followed.contains(&option.name),
            None => !self.has_room_for(option),
        };
        let names = controls::options()
            .filter(is_unfit)
            .map(|option| option.name);
        let meets_nobody = self.subject == Subject::Route && self.text("to") == Some("each-other");
        names.chain(meets_nobody.then_some("to")).collect()
    }

    pub fn question(&self, marks: &Marks) -> Result<Question> {
        if let Some(misreading) = &self.misreading {
            return Err(Fault::from(misreading.clone()));
        }
        let to = self.text("to");
        if self.subject == Subject::Route {
            let query = self.query.clone();
            let query = query.starts(&marks.starts).sources(&marks.sources);
            return Ok(Question::Route(match to {
                Some("outside") => query,
                _ => query.goals(&marks.goals),
            }));
        }
        if self.in_use(&self.query).check(self.subject).is_err() {
            return Err(Fault::from(text!(
                "The map has something that only one runner can follow, such as a key, a link, a barrier or a closure.",
                "열쇠, 통로, 칸막이, 잠시 닫히는 칸처럼 한 사람이 갈 때만 쓸 수 있는 것이 지도에 있습니다."
            )));
        }
        Ok(Question::Rescue(match to {
            Some("each-other") => RescueQuery::new(&marks.starts),
            Some("outside") => rescue_query(marks, &[RescueTarget::Outside])?,
            _ => rescue_query(marks, &[RescueTarget::Goals])?,
        }))
    }

    fn try_to_follow(&mut self, option: &'static Declaration) {
        let is_open = !self.followed.contains(&option.name) && self.has_room_for(option);
        let Some(text) = self.text(option.name).filter(|_| is_open) else {
            return;
        };
        match option.kind.apply(self.query.clone(), text) {
            Ok(query) if !self.combines(self.in_use(&query)) => return,
            Ok(query) => self.query = query,
            Err(wanted) => {
                let label = option.label;
                let fault = text!(
                    "“{label}” takes {wanted}.",
                    "‘{label}’에 넣을 수 있는 값: {wanted}",
                    label,
                    wanted
                );
                self.misreading.get_or_insert(fault);
            }
        }
        self.followed.push(option.name);
    }

    /// Whether some value of it would go with the rules so far.
    fn has_room_for(&self, option: &Declaration) -> bool {
        let with = |&rule: &Rule| self.in_use(&self.query) | RuleSet::from_iter([rule]);
        option.rules.iter().any(|rule| self.combines(with(rule)))
    }

    fn combines(&self, rules: RuleSet) -> bool {
        rules.check(self.subject).is_ok() && rules.ignored_by(self.subject) == RuleSet::default()
    }

    fn in_use(&self, query: &Query) -> RuleSet {
        self.painted | query.rules()
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.given.get(name).map(String::as_str)
    }
}
