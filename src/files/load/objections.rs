//! Whether a level can be won: what its goal needs, against what its city and its army have.
//!
//! Loading asks this of each record. Tests ask it of the levels that the modes make up.

use super::json::Item;
use super::report::{Problem, counted};
use crate::rules::content::{
    CityFacts, CitySource, EnemyKind, Form, GoalType, Level, Movement, Need, Overseas, Sender,
    Special, Tuning, Weakness,
};
use crate::rules::feasibility::{FASTEST, is_beyond_any_pace};
use crate::rules::mapgen;
use crate::rules::units::Seconds;

/// A goal above this share of what a city is sure to hold leaves the player little choice.
const COMFORTABLE_PERCENT: u64 = 80;

/// A convoy that has fewer steps to go is gone before it is seen. The smallest map is 7 across.
const SHORTEST_RUN: u32 = 6;

pub struct Objection {
    /// The field to blame, or nothing for the level as a whole.
    pub key: Option<&'static str>,
    pub message: String,
    pub help: String,
    pub is_warning: bool,
}

impl Objection {
    pub(super) fn at(self, record: &Item) -> Problem {
        let at = self.key.map_or(&record.place, |key| record.place_of(key));
        let problem = if self.is_warning { Problem::warning } else { Problem::error };
        problem(at, self.message, self.help)
    }
}

/// As much of a level as is known. What is not known is not objected to.
pub(super) struct Candidate<'a> {
    pub r#type: Option<GoalType>,
    pub amount: Option<u32>,
    pub target: Option<&'a EnemyKind>,
    pub army: Vec<&'a EnemyKind>,
    /// The kinds that the army and the target call for.
    pub summoned: Vec<&'a EnemyKind>,
    pub seconds: Option<Seconds>,
    pub growth: Vec<u32>,
    /// Whether an event sets another goal, so that the level may go on past this one.
    pub has_second_act: bool,
    /// Whether anything can be set alight.
    pub has_fire: bool,
    pub city: Option<CityFacts>,
}

pub fn objections_to(level: &Level, tuning: &Tuning) -> Vec<Objection> {
    let goal = &level.mission.goal;
    let mission = &level.mission;
    let tuning = &*level.tuning(tuning);
    let callers = mission.enemies.iter().copied().chain(goal.terms().target);
    let called = callers.flat_map(|id| tuning.enemy(id).calls());
    let candidate = Candidate {
        r#type: Some(goal.r#type),
        amount: goal.amount(),
        target: goal.terms().target.map(|id| tuning.enemy(id)),
        army: level.mission.enemies.iter().map(|&id| tuning.enemy(id)).collect(),
        summoned: called.map(|id| tuning.enemy(id)).collect(),
        seconds: goal.terms().time_limit,
        has_second_act: mission.acts().any(|act| act.goal.is_some()),
        has_fire: mission.fire || mission.acts().any(|act| act.fire.is_some()),
        growth: level.mission.growth.clone(),
        city: Some(mapgen::facts(&level.city, tuning)),
    };
    let misfit = match &level.city {
        CitySource::Generated(blueprint) => mapgen::monument_misfit(blueprint),
        CitySource::Drawn(_) => None,
    };
    let misfit = misfit.map(|(message, help)| error("monuments", message, help));
    misfit.into_iter().chain(candidate.objections()).collect()
}

pub(super) fn comfortable(held: u32) -> u32 {
    (u64::from(held) * COMFORTABLE_PERCENT / 100) as u32
}

impl Candidate<'_> {
    pub(super) fn objections(&self) -> Vec<Objection> {
        let mut found = Vec::from_iter(self.city.and_then(overfull));
        let Some(r#type) = self.r#type else { return found };
        if let Some(target) = self.target
            && r#type.uses("target")
        {
            if self.army.iter().any(|kind| kind.id == target.id) {
                let message = "the target is also in `enemies`";
                found.push(error("target", message, "take it out of `enemies`"));
            }
            found.extend(unmet("target", r#type.target_needs, target));
            if r#type == GoalType::BOSS {
                found.extend(self.invincible(target));
            }
        }
        let Some(city) = self.city else { return found };
        if !city.has_river && self.army.iter().any(|kind| kind.moves == Movement::Sails) {
            let message = "a kind here sails, but no water reaches the city's edge";
            let help = "give a grid a `river`, at size 16 or more, or choose the plan \
                        `coast`, `river` or `islands`";
            found.push(error("enemies", message, help));
        }
        let grown = city.within_reach(self.growth.len());
        found.extend(unmet("type", r#type.city_needs, &grown));
        if r#type.uses("trucks") {
            found.extend(short_run(city));
        }
        let amount = if r#type.uses("destructGoal") { self.amount } else { None };
        found.extend(amount.and_then(|amount| too_much(amount, grown)));
        let final_amount = if self.has_second_act { None } else { amount };
        found.extend(broken_rung(&self.growth, final_amount, city));
        found.extend(self.stranded_boats(city));
        if r#type.uses("target") {
            found.extend(self.false_trucks(city));
        }
        if r#type.uses("timeLimit") {
            found.extend(amount.zip(self.seconds).and_then(too_quick));
        }
        found
    }

    fn invincible(&self, boss: &EnemyKind) -> Option<Objection> {
        let (message, help) = match boss.weakness? {
            Weakness::Fire if !self.has_fire => {
                ("only fire harms this boss, and nothing here burns", "add \"fire\": true")
            }
            Weakness::Shove if self.growth.len() < Form::GROWN.len() => (
                "only a titan harms this boss, and the monster never becomes one",
                "give the level a `growth` of two numbers",
            ),
            _ => return None,
        };
        Some(error("target", message, help))
    }

    fn stranded_boats(&self, city: CityFacts) -> Option<Objection> {
        let boat =
            self.summoned.iter().find(|kind| kind.moves == Movement::Sails && !city.has_river)?;
        let message = format!(
            "an enemy here summons the {}, which sails, but no water reaches the city's edge; each would wait for ever, and count towards `maxEnemies`",
            boat.name
        );
        Some(warning("enemies", message, "give the city water, or change what its attack `calls`"))
    }

    fn false_trucks(&self, city: CityFacts) -> Option<Objection> {
        let target = self.target?;
        let sender =
            if target.sent_by? == Sender::Barracks { Special::Barracks } else { Special::Radar };
        let message = format!(
            "the target is also sent out by each {}, and those would count towards the goal",
            sender.name()
        );
        (city.census.count(sender) > 0)
            .then(|| warning("target", message, "remove its `sentBy`, or those buildings"))
    }
}

fn error(key: &'static str, message: impl Into<String>, help: impl Into<String>) -> Objection {
    Objection { key: Some(key), message: message.into(), help: help.into(), is_warning: false }
}

fn warning(key: &'static str, message: String, help: impl Into<String>) -> Objection {
    Objection { is_warning: true, ..error(key, message, help) }
}

fn too_quick((amount, limit): (u32, Seconds)) -> Option<Objection> {
    let message = format!(
        "{amount} destruction in {} s is over {FASTEST} a second, which not even a titan keeps up",
        limit.0
    );
    is_beyond_any_pace(amount, limit).then(|| {
        warning("timeLimit", message, "raise it, and try the level with `polterex-tune balance`")
    })
}

fn unmet<T>(key: &'static str, needs: &[Need<T>], subject: &T) -> impl Iterator<Item = Objection> {
    let unmet = needs.iter().filter(|need| !(need.is_met)(subject));
    unmet.map(move |need| error(key, need.message, need.help))
}

fn overfull(CityFacts { sites, spare_lots, .. }: CityFacts) -> Option<Objection> {
    let excess = -spare_lots;
    let message = format!(
        "the level has {sites} towers and special buildings, which is {excess} more than are sure to fit"
    );
    let help = "ask for fewer, or raise `size`".into();
    (sites > 0 && excess > 0).then_some(Objection { key: None, message, help, is_warning: false })
}

fn short_run(city: CityFacts) -> Option<Objection> {
    let steps = city.shortest_run.filter(|steps| (1..SHORTEST_RUN).contains(steps))?;
    let message = format!(
        "a truck would leave {} from where it came in: all the connections are together, as on one wide road",
        counted(steps as usize, "tile")
    );
    Some(warning("map", message, "draw a second road out to another edge"))
}

/// Why a city holds less than it seems to, if it does.
fn cut_off(city: CityFacts) -> String {
    let Some(Overseas { at, destruction, .. }) = city.overseas else { return String::new() };
    format!(
        "; {destruction} more is cut off by water that no phase crosses, as at x {}, y {}",
        at.x, at.y
    )
}

fn too_much(amount: u32, city: CityFacts) -> Option<Objection> {
    let held = city.destruction.filter(|&held| amount > comfortable(held))?;
    if held == 0 && city.is_drawn && city.overseas.is_none() {
        return Some(error("destructGoal", "the map has no buildings to destroy", "paint some"));
    }
    let holds = if city.is_drawn { "that the map holds" } else { "that this city is sure to hold" };
    let remedy = match city.overseas {
        _ if !city.is_drawn => "raise `size` or `level`",
        Some(_) => "draw a bridge, or give the level `growth` to a form that wades",
        None => "paint more or taller buildings",
    };
    let is_warning = amount <= held;
    let excess =
        if is_warning { format!("over {COMFORTABLE_PERCENT}% of") } else { "more than".into() };
    let message =
        format!("`destructGoal` is {amount}, {excess} the {held} {holds}{}", cut_off(city));
    let help = format!("lower it to {} or less, or {remedy}", comfortable(held));
    Some(Objection { is_warning, ..error("destructGoal", message, help) })
}

/// Every form can break whatever a ghost can, so each rung needs only enough city within reach.
fn broken_rung(growth: &[u32], goal: Option<u32>, city: CityFacts) -> Option<Objection> {
    let earlier = [0].into_iter().chain(growth.iter().copied());
    Form::GROWN.into_iter().zip(growth).zip(earlier).find_map(|((form, &rung), earlier)| {
        let comes = format!("the {} comes at {rung}", form.name());
        let city = city.within_reach(form as usize - 1);
        match (city.destruction, goal) {
            _ if rung == 0 && earlier == 0 => None,
            _ if rung <= earlier => {
                let message = format!("{comes}, no later than the form before it");
                Some(error("growth", message, format!("raise it above {earlier}")))
            }
            (Some(0), Some(_)) if city.overseas.is_none() => None,
            (Some(held), _) if rung > held => {
                let message =
                    format!("{comes}, more than the {held} that this city is sure to hold");
                let help = format!("lower it to {} or less", comfortable(held));
                Some(error("growth", message + &cut_off(city), help))
            }
            (_, Some(goal)) if rung >= goal => {
                let message = format!("{comes}, and the level is won at {goal}");
                Some(warning("growth", message, "lower it, or raise `destructGoal`"))
            }
            _ => None,
        }
    })
}
