//! Checks a level's `events` and its `challenge`: each is whole, and what it names is there.

use super::goal::Setting;
use super::json::{Item, nearest};
use super::report::Problems;
use super::stack::DataStack;
use crate::rules::content::city::{Names, Place};
use crate::rules::content::{Casualty, Movement, Tide};

pub(super) const ONLY_IN_A_CONVOY: &str = "a kind that flees can only come in a convoy";

pub(super) struct ScriptCheck<'a> {
    pub data: &'a DataStack<'a>,
    pub setting: &'a Setting<'a>,
    /// Nothing if the map is wrong.
    pub names: Option<&'a Names>,
    pub problems: &'a mut Problems,
}

impl ScriptCheck<'_> {
    /// Says whether the script is free of errors.
    pub(super) fn run(mut self) -> bool {
        let level = self.setting.level;
        let errors = self.problems.errors();
        let events = level.list("events");
        for (index, event) in events.iter().enumerate() {
            self.check_condition(event.field("when"), index);
            self.check_unless(event.field("unless"));
            self.check_helper(event, "times", &["every"]);
            event.list("do").iter().for_each(|act| self.check_act(act));
        }
        if let Some(challenge) = level.field("challenge").filter(|it| !it.is_wrong()) {
            let conditions = ["when", "unless"].map(|key| challenge.field(key));
            if conditions.iter().all(Option::is_none) {
                let help = "add `when`, `unless` or both";
                self.problems.error(&challenge.place, "the challenge asks for nothing", help);
            }
            conditions.into_iter().for_each(|it| self.check_condition(it, events.len()));
        }
        self.problems.errors() == errors
    }

    /// It may follow any of the first `earlier` events.
    fn check_condition(&mut self, condition: Option<&Item>, earlier: usize) {
        let Some(condition) = condition else { return };
        self.check_filled(condition, "condition", "\"seconds\": 0");
        self.check_helper(condition, "count", &["fell", "wrecked", "did"]);
        if let Some(after) = condition.get::<usize>("after").filter(|&after| after >= earlier) {
            let message = format!("`after` is {after}, but no event before this has that place");
            self.problems.error(condition.place_of("after"), message, "events are counted from 0");
        }
        if let Some(id) = condition.field("wrecked") {
            self.setting.enemies.follow(id, self.problems);
        }
        self.check_place(condition.field("enters"));
        self.check_place(condition.field("in"));
        for key in ["by", "in"] {
            self.check_helper(condition, key, &["fell"]);
            let fell = condition.get::<Casualty>("fell");
            let is_untraced =
                matches!(fell, Some(Casualty::Train | Casualty::Car | Casualty::Person));
            if is_untraced && condition.field(key).is_some() {
                let message = format!("`{key}` is only for buildings and enemies");
                self.problems.error(condition.place_of(key), message, "remove it");
            }
        }
    }

    fn check_unless(&mut self, unless: Option<&Item>) {
        self.check_condition(unless, usize::MAX);
        if let Some(after) = unless.and_then(|it| it.field("after")) {
            let help = "ask for what that event waits for";
            self.problems.error(&after.place, "an event's `unless` cannot have `after`", help);
        }
    }

    fn check_act(&mut self, act: &Item) {
        self.check_filled(act, "action", "\"say\": \"Boo.\"");
        self.check_helper(act, "by", &["say"]);
        self.check_helper(act, "count", &["spawn"]);
        self.check_helper(act, "at", &["say", "spawn", "fire", "people", "effect", "barrage"]);
        self.check_place(act.field("at"));
        let source = act.field("tide").and_then(|tide| tide.field("from"));
        let from = source.and_then(Item::text).unwrap_or_default();
        if ![Tide::EDGE, Tide::WATER].iter().any(|word| from.eq_ignore_ascii_case(word)) {
            self.check_place(source);
        }
        let Setting { enemies, city, .. } = self.setting;
        for id in act.field("spawn").into_iter().chain(act.list("enemies")) {
            let (message, help) = match enemies.follow(id, self.problems).map(|kind| kind.moves) {
                Some(Movement::Flees) => (ONLY_IN_A_CONVOY, "set a `goal` of type 5"),
                Some(Movement::Sails) if city.is_some_and(|city| !city.has_river) => (
                    "this kind sails, but no water reaches the city's edge",
                    "choose another kind, or give the city water",
                ),
                _ => continue,
            };
            self.problems.error(&id.place, message, help);
        }
        if let Some(goal) = act.field("goal") {
            self.setting.check_later_goal(goal, self.problems);
        }
    }

    fn check_filled(&mut self, record: &Item, noun: &str, example: &str) {
        if !record.is_wrong() && record.members().all(|(_, field)| field.is_null()) {
            let help = format!("add one, such as {example}");
            self.problems.error(&record.place, format!("the {noun} is empty"), help);
        }
    }

    /// Reports a key that only qualifies others, if none of those is there.
    fn check_helper(&mut self, record: &Item, key: &str, served: &[&str]) {
        if record.field(key).is_some() && served.iter().all(|it| record.field(it).is_none()) {
            let message = format!("`{key}` means nothing without `{}`", served.join("` or `"));
            self.problems.error(record.place_of(key), message, "add that, or remove it");
        }
    }

    fn check_place(&mut self, written: Option<&Item>) {
        let Some((written, names)) = written.zip(self.names) else { return };
        let Some(name) = written.text() else { return };
        let (message, help) = match Place::named(name, names) {
            Some(Place::District(_)) if self.setting.city.is_some_and(|it| !it.has_districts) => {
                let message = format!("the city has no districts, so there is no {name}");
                (message, "give it a `plan`".to_owned())
            }
            Some(_) => return,
            None => {
                let usual: Vec<_> = Place::everywhere().map(|(name, _)| name).collect();
                let listed = usual.join("`, `");
                let own = names.areas.iter().chain(&names.monuments).map(|area| area.name.as_str());
                let help = match nearest(name, own.chain(usual.iter().copied())) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("name an area of the level's map, or one of `{listed}`"),
                };
                (format!("there is no place called {name}"), help)
            }
        };
        // A mod may give a built-in level another city, and knows nothing of the old one's areas.
        if self.data.layer_of(&written.place).is_none() {
            self.problems.warn(&written.place, message, help);
        } else {
            self.problems.error(&written.place, message, help);
        }
    }
}
