//! Warns of a level that cannot be won, and of events and challenges that can never happen.
//!
//! `rules::feasibility` finds them. Here each is put into words, and pointed at what to change.

use super::json::Item;
use super::report::{Problem, Problems, counted};
use crate::rules::content::{Casualty, CityFacts, Feat, Level, Tuning};
use crate::rules::feasibility::{
    Counted, Dead, Finding, GoalSource, Never, Unanswered, Unearned, examine, is_beyond_any_pace,
};
use crate::rules::units::Ticks;

pub(super) fn check_feasibility(
    record: &Item,
    level: &Level,
    city: CityFacts,
    tuning: &Tuning,
    problems: &mut Problems,
) {
    for finding in examine(level, city, tuning) {
        let problem = match finding {
            Finding::EventNever { event, why } => {
                never(field(event_of(record, event), "when"), why, tuning)
            }
            Finding::ChallengeFree(why) => {
                never(field(field(record, "challenge"), "unless"), why, tuning)
            }
            Finding::ChallengeUnearned(why) => unearned(field(record, "challenge"), why, tuning),
            Finding::Unanswered { goal, why } => unanswered(goal_of(record, goal), why),
            // The goal's own check has said so.
            Finding::DeadEnd { why: Dead::TooSlow { amount, limit, .. }, .. }
                if is_beyond_any_pace(amount, limit) =>
            {
                continue;
            }
            Finding::DeadEnd { goal, why } => dead_end(record, goal, why),
        };
        problems.add(problem);
    }
}

/// A field, or else the record that lacks it.
fn field<'a>(record: &'a Item, key: &str) -> &'a Item {
    record.field(key).unwrap_or(record)
}

fn entry<'a>(record: &'a Item, key: &str, index: usize) -> &'a Item {
    record.list(key).get(index).unwrap_or(record)
}

fn event_of(level: &Item, event: usize) -> &Item {
    entry(level, "events", event)
}

fn goal_of(level: &Item, goal: GoalSource) -> &Item {
    match goal {
        GoalSource::Level => level,
        GoalSource::Event { event, act } => field(entry(event_of(level, event), "do", act), "goal"),
    }
}

fn seconds(span: Ticks) -> String {
    format!("{} s", (span.seconds() * 10.0).round() / 10.0)
}

fn never(condition: &Item, why: Never, tuning: &Tuning) -> Problem {
    let wait_less = "wait for less, or let the level go on with a later `goal`";
    let (key, cause, help): (_, &str, &str) = match why {
        Never::Follows(event) => {
            ("after", &format!("event {event} never happens"), "mend that event, or follow another")
        }
        Never::TooLate { since: None, longest } => {
            ("seconds", &format!("the level lasts {} at most", seconds(longest)), wait_less)
        }
        Never::TooLate { since: Some(event), longest: Ticks(0) } => {
            ("seconds", &format!("the level ends with event {event}"), wait_less)
        }
        Never::TooLate { since: Some(event), longest } => (
            "seconds",
            &format!("the level lasts {} at most after event {event}", seconds(longest)),
            wait_less,
        ),
        Never::Preempted(event) => (
            if condition.field("count").is_some() { "count" } else { "meter" },
            &format!("event {event} ends the level first"),
            "ask for less than that event does",
        ),
        Never::NoGrowth(form) => (
            "form",
            &format!("the monster does not become a {}", form.name()),
            "add to the level's `growth`",
        ),
        Never::GrowsTooLate { form, needed } => (
            "form",
            &format!("the {} comes at {needed}, and the level is won before that", form.name()),
            "lower its `growth`, or raise a `destructGoal`",
        ),
        Never::TooFew { of, most } => return too_few(condition, of, most, tuning),
        Never::Tireless => {
            ("energy", "nothing takes the monster's energy", "give the level a `drain` or an army")
        }
        Never::NoDistrict(district) => (
            "enters",
            &format!("the map has no {}", district.name()),
            "paint one, or name another place",
        ),
        Never::UnderWater => {
            ("enters", "that place is all water", "widen it to take in some land, or grow a titan")
        }
    };
    never_so(condition, key, cause, help)
}

fn never_so(condition: &Item, key: &str, cause: &str, help: &str) -> Problem {
    Problem::warning(condition.place_of(key), format!("this can never be so: {cause}"), help)
}

fn too_few(condition: &Item, of: Counted, most: u32, tuning: &Tuning) -> Problem {
    let (key, (cause, help)): (_, (&str, &str)) = match of {
        Counted::Fallen(casualty) => match no_casualty(casualty) {
            Some(wording) => ("fell", wording),
            None => {
                ("fell", (&format!("the city has no {}", <&str>::from(casualty)), "give it one"))
            }
        },
        Counted::Done(feat) => ("did", no_feat(feat)),
        Counted::Wrecked(id) if tuning.enemy(id).moves.is_unstoppable() => {
            let help = "name a kind that can be wrecked";
            ("wrecked", (&format!("nothing can wreck enemy {}", id.0), help))
        }
        Counted::Wrecked(id) => {
            let help = "add it to `enemies`, or have an event `spawn` it";
            ("wrecked", (&format!("enemy {} ({}) never comes", id.0, tuning.enemy(id).name), help))
        }
        Counted::Combo => {
            let cause =
                format!("the level has at most {} to wreck", counted(most as usize, "thing"));
            return never_so(condition, "combo", &cause, &format!("lower it to well under {most}"));
        }
    };
    if most == 0 {
        return never_so(condition, key, cause, help);
    }
    let cause = format!("`{key}` can count to {most} at most in this level");
    let help = format!("lower `count` to {most} or less, or give the level more");
    never_so(condition, "count", &cause, &help)
}

/// Why there is none and what to do, if there is more to say than to add one.
fn no_casualty(casualty: Casualty) -> Option<(&'static str, &'static str)> {
    Some(match casualty {
        Casualty::Enemy => (
            "no enemy comes that can be wrecked",
            "name a kind in `enemies`, or have an event `spawn` one",
        ),
        Casualty::Tower => (
            "the city has no tower that topples",
            "add `towers`, and leave a `topple` on their size in buildings.json",
        ),
        Casualty::Train => (
            "the city has no train",
            "choose the plan `town`, at least 40 tiles each way, or draw a line",
        ),
        Casualty::Wall => ("the city has no wall", "choose the plan `walled`, or draw one"),
        Casualty::Car => ("the city has no car", "raise `cars`"),
        Casualty::Person => ("the city has no people", "raise `people`"),
        _ => return None,
    })
}

fn no_feat(feat: Feat) -> (&'static str, &'static str) {
    match feat {
        Feat::Roar => (
            "the monster never has a roar",
            "raise `roar.charges` and `roar.startCharges` in the rules",
        ),
        Feat::Phase | Feat::Dodge => (
            "a phase costs all the energy that the monster can hold",
            "lower `phase.energy` in the rules",
        ),
        Feat::Kick => ("the city has no car to kick", "raise `cars`"),
        Feat::Ignite => ("nothing here sets a building alight", "have an event start a `fire`"),
        Feat::Pickup => ("the level has no pick-ups", "add `pickups`"),
        Feat::Fuse => (
            "the monster never holds two mutations that fuse",
            "each number of `growth` earns a pick, and then so does each monument: give it two, \
             and leave both halves of a fusion in `mutations`",
        ),
        Feat::Suffer => ("nothing here hurts the monster", "give it an army, or a `barrage`"),
    }
}

fn unearned(challenge: &Item, why: Unearned, tuning: &Tuning) -> Problem {
    let (key, cause, help) = match why {
        Unearned::Never(why) => return never(field(challenge, "when"), why, tuning),
        Unearned::Loses => {
            ("when", "the level is lost once its `when` is so", "ask for what a win allows")
        }
        Unearned::Contradicts => {
            ("unless", "its `unless` is so whenever its `when` is", "have `unless` ask for more")
        }
        Unearned::Unavoidable => {
            ("unless", "its `unless` is so in every win", "forbid only what a win can do without")
        }
    };
    let message = format!("the challenge cannot be earned: {cause}");
    Problem::warning(challenge.place_of(key), message, help)
}

fn unanswered(goal: &Item, why: Unanswered) -> Problem {
    let add_towers = "add `towers`, and leave a `topple` on size 7 in buildings.json";
    let (message, help): (&str, &str) = match why {
        Unanswered::NothingTopples => {
            ("only a toppling tower harms this boss, and no building here topples", add_towers)
        }
        Unanswered::NothingToCrashInto => {
            ("only a crash into a tower harms this boss, and no building here topples", add_towers)
        }
        Unanswered::Unused { weapon, phase } => {
            let weapon = <&str>::from(weapon);
            (
                &format!(
                    "this boss is harmed only during a {weapon}, and makes none in phase {phase}"
                ),
                &format!("take the `phase` off its `{weapon}` attack, or add one for that phase"),
            )
        }
        Unanswered::TooFewRoars { most, needed } => (
            &format!(
                "only a roar harms this boss, which takes {needed}, and the monster can have {most}"
            ),
            "raise `roar.charges` in the rules, and leave people to charge it with",
        ),
        Unanswered::NoFire => (
            "only fire harms this boss, and nothing lights one before it is harmed",
            "add `depots`, or have an event start a `fire` at some `seconds`",
        ),
        Unanswered::FireRunsOut => (
            "only fire harms this boss, and nothing here keeps lighting it",
            "add `depots` or an army, or have an event start a `fire` `every` few seconds",
        ),
        Unanswered::NeverTowers => (
            "only a towering monster harms this boss, and no form here is",
            "set `forms.titan.towering` to true in the rules",
        ),
        Unanswered::TooTough { hits, needed } => (
            &format!(
                "this target takes {needed} hits, and with no tower to topple and no form to bite \
                 it, about {hits} can be dealt"
            ),
            "add `towers` that topple, or `growth`, or lower its `health`",
        ),
    };
    Problem::warning(goal.place_of("target"), message, help)
}

fn dead_end(level: &Item, source: GoalSource, why: Dead) -> Problem {
    let goal = goal_of(level, source);
    let (place, cause, help): (_, &str, _) = match why {
        Dead::Spent { left, amount } => (
            goal.place_of("destructGoal"),
            &format!("this goal asks for {amount}, and only {left} is sure to be left by then"),
            "lower the goals, add `renew`, or have an event `rebuild`",
        ),
        Dead::Drowned { event, act } => (
            field(entry(event_of(level, event), "do", act), "tide").place_of("covers"),
            "this tide takes what the goal needs, sooner than the expert bot would get to it",
            "lower `covers`, raise `time`, or ask for less",
        ),
        Dead::Razed => (
            goal.place_of("target"),
            "the goals before this one leave too little of the city to harm the boss with",
            "lower them, or have this event `rebuild`",
        ),
        Dead::Restarts { every } => (
            match source {
                GoalSource::Event { event, .. } => event_of(level, event).place_of("every"),
                GoalSource::Level => &level.place,
            },
            &format!("this event starts its goal again every {} s, before it is met", every.0),
            "remove `every`, or add `times`",
        ),
        Dead::Forfeit => (
            goal.place_of("type"),
            "this goal is to spare the landmarks, and one has fallen before it is set",
            "spare them first, or choose another `type`",
        ),
        Dead::TooSlow { most, amount, limit } => (
            goal.place_of("timeLimit"),
            &format!("the monster can wreck about {most} in {} s at best, not {amount}", limit.0),
            "raise it, or give the level `growth`, and try it with `polterex-tune balance`",
        ),
        Dead::TooFar { walk } => (
            goal.place_of("timeLimit"),
            &format!("each alarm rings a walk of {} or more away", seconds(walk.ticks())),
            "raise it, and try the level with `polterex-tune balance`",
        ),
        Dead::Outeaten => (
            goal.place_of("target"),
            "the rival eats faster than the monster, or leaves it too little",
            "lower the rival's `speed`, or `destructGoal`",
        ),
        Dead::Lost { event } => (
            event_of(level, event).place_of("when"),
            "this event loses it first, however it is played",
            "have it wait for longer, or for what the player can avoid",
        ),
        Dead::Starves => (
            field(field(level, "rules"), "monster").place_of("drain"),
            "the drain takes energy faster than the city can give it",
            "lower `monster.drain` in the rules, or raise the buildings' `energy`",
        ),
    };
    Problem::warning(place, format!("the level cannot be won: {cause}"), help)
}
