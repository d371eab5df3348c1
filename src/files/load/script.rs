//! Checks a level's `events` and its `challenge`: each is whole, and what it names is there.

use super::goal::check_keys;
use super::json::{Item, nearest};
use super::objections::Candidate;
use super::report::{Problem, Problems};
use super::table::Table;
use crate::rules::content::city::{Names, Place};
use crate::rules::content::{CityFacts, EnemyKind, GoalType, Movement, Tide};

pub(crate) const ONLY_IN_A_CONVOY: &str = "a kind that flees can only come in a convoy";

/// What is known of the level.
pub(crate) struct Setting<'a> {
    pub enemies: &'a Table<EnemyKind>,
    pub city: Option<CityFacts>,
    /// Nothing if the map is wrong.
    pub names: Option<&'a Names>,
    pub growth: Vec<u32>,
    pub has_fire: bool,
}

pub(crate) fn check_script(level: &Item, setting: &Setting, problems: &mut Problems) {
    let events = entries(level, "events");
    for (index, event) in events.iter().enumerate() {
        event
            .field("when")
            .into_iter()
            .for_each(|when| setting.check_condition(when, index, problems));
        if event.field("times").is_some() && event.field("every").is_none() {
            problems.add(Problem::error(
                event.place_of("times"),
                "`times` means nothing without `every`",
                "add that, or remove it",
            ));
        }
        entries(event, "do").iter().for_each(|act| setting.check_act(act, problems));
    }
    let Some(challenge) = level.field("challenge").filter(|it| !it.is_wrong()) else { return };
    let conditions: Vec<_> =
        ["when", "unless"].into_iter().filter_map(|key| challenge.field(key)).collect();
    if conditions.is_empty() {
        problems.add(Problem::error(
            &challenge.place,
            "the challenge asks for nothing",
            "add `when`, `unless` or both",
        ));
    }
    conditions
        .into_iter()
        .for_each(|condition| setting.check_condition(condition, events.len(), problems));
}

fn entries<'a>(record: &'a Item, key: &str) -> &'a [Item] {
    record.field(key).and_then(Item::entries).unwrap_or_default()
}

/// Reports a record with none of its own keys, and each of the `helpers` that has nothing to help.
fn check_keys_in(
    record: &Item,
    helpers: &[(&str, &[&str])],
    empty: [&str; 2],
    problems: &mut Problems,
) {
    let has = |key: &str| record.field(key).is_some();
    if !record.is_wrong() && !record.members().any(|(key, _)| has(key)) {
        problems.add(Problem::error(&record.place, empty[0], empty[1]));
    }
    for (key, served) in
        helpers.iter().filter(|(key, served)| has(key) && !served.iter().any(|it| has(it)))
    {
        let message = format!("`{key}` means nothing without `{}`", served.join("` or `"));
        problems.add(Problem::error(record.place_of(key), message, "add that, or remove it"));
    }
}

impl Setting<'_> {
    /// It may follow any of the first `earlier` events.
    fn check_condition(&self, condition: &Item, earlier: usize, problems: &mut Problems) {
        let empty = ["the condition is empty", "add one, such as \"seconds\": 0"];
        check_keys_in(condition, &[("count", &["fell", "wrecked", "did"])], empty, problems);
        if let Some(after) = condition.get::<usize>("after").filter(|&after| after >= earlier) {
            let message = format!("`after` is {after}, but no event before this has that place");
            problems.add(Problem::error(
                condition.place_of("after"),
                message,
                "events are counted from 0",
            ));
        }
        condition.field("wrecked").and_then(|id| self.enemies.follow(id, problems));
        self.check_place(condition.field("enters"), problems);
    }

    fn check_act(&self, act: &Item, problems: &mut Problems) {
        let helpers: [(&str, &[&str]); 3] = [
            ("by", &["say"]),
            ("count", &["spawn"]),
            ("at", &["spawn", "fire", "people", "effect", "barrage"]),
        ];
        check_keys_in(
            act,
            &helpers,
            ["the action is empty", "add one, such as \"say\": \"Boo.\""],
            problems,
        );
        self.check_place(act.field("at"), problems);
        let is_a_place = |from: &&Item| {
            from.value::<String>().is_some_and(|it| {
                ![Tide::EDGE, Tide::WATER].iter().any(|word| it.eq_ignore_ascii_case(word))
            })
        };
        self.check_place(
            act.field("tide").and_then(|tide| tide.field("from")).filter(is_a_place),
            problems,
        );
        for id in act.field("spawn").into_iter().chain(entries(act, "enemies")) {
            let (message, help) = match self.enemies.follow(id, problems).map(|kind| kind.moves) {
                Some(Movement::Flees) => (ONLY_IN_A_CONVOY, "set a `goal` of type 5"),
                Some(Movement::Sails) if self.city.is_some_and(|city| !city.has_river) => (
                    "this kind sails, but no water reaches the city's edge",
                    "choose another kind, or give the city water",
                ),
                _ => continue,
            };
            problems.add(Problem::error(&id.place, message, help));
        }
        if let Some((goal, r#type)) =
            act.field("goal").and_then(|goal| Some((goal, goal.get::<GoalType>("type")?)))
        {
            self.check_goal(goal, r#type, problems);
        }
    }

    fn check_goal(&self, goal: &Item, r#type: GoalType, problems: &mut Problems) {
        // What is wrong with the city itself has been reported for the level.
        let city =
            self.city.map(|city| CityFacts { sites: 0, ..city.within_reach(self.growth.len()) });
        check_keys(goal, r#type, city.and_then(|city| city.destruction), problems);
        let candidate = Candidate {
            r#type: Some(r#type),
            amount: goal.get("destructGoal"),
            seconds: goal.get("timeLimit"),
            target: goal.field("target").and_then(|id| self.enemies.follow(id, problems)),
            army: Vec::new(),
            summoned: Vec::new(),
            growth: self.growth.clone(),
            // Growth counts from the start, and this goal from its event.
            has_second_act: true,
            has_fire: self.has_fire,
            city,
        };
        candidate
            .objections()
            .into_iter()
            .filter(|it| it.key != Some("growth"))
            .for_each(|objection| problems.add(objection.at(goal)));
    }

    fn check_place(&self, written: Option<&Item>, problems: &mut Problems) {
        let Some(((written, name), names)) =
            written.and_then(|it| Some((it, it.value::<String>()?))).zip(self.names)
        else {
            return;
        };
        let (message, help) = match Place::named(&name, names) {
            Some(Place::District(_)) if self.city.is_some_and(|city| !city.has_districts) => (
                format!("the city has no districts, so there is no {name}"),
                "give it a `plan`".to_owned(),
            ),
            Some(_) => return,
            None => {
                let usual = Vec::from_iter(Place::everywhere().map(|(name, _)| name));
                let own = names.areas.iter().chain(&names.monuments).map(|area| area.name.as_str());
                let help = match nearest(&name, own.chain(usual.iter().copied())) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!(
                        "name an area of the level's map, or one of `{}`",
                        usual.join("`, `")
                    ),
                };
                (format!("there is no place called {name}"), help)
            }
        };
        problems.add(Problem::error(&written.place, message, help));
    }
}
