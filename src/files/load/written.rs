//! A level as the record in `levels.json` that would give it.

use serde_json::{Map, Value, json};

use crate::rules::content::{CitySource, Dial, Dials, Features, Level, Plan, Style};
use crate::rules::units::Seconds;

/// With a `map`, that takes the place of any dials.
pub(crate) fn level_record(level: &Level, map: Option<&str>, style: &Style) -> Value {
    let mission = &level.mission;
    let growth = &mission.growth;
    let terms = mission.goal.terms();
    // By way of its shortest digits, or 0.1 would be printed as 0.10000000149.
    let seconds =
        |span: Option<Seconds>| span.and_then(|span| span.0.to_string().parse::<Value>().ok());
    let blueprint = match &level.city {
        CitySource::Generated(blueprint) if map.is_none() => Some(blueprint),
        _ => None,
    };
    let dials = blueprint.map(|it| it.dials);
    let monuments = blueprint.map_or(&[][..], |it| &it.monuments);
    let dial = |dial: Dial| dials.map(|dials| dials.get(dial));
    let record = json!({
        "id": level.id, "name": level.name, "type": mission.goal.r#type, "style": level.style,
        "map": map, "plan": dials.map(Dials::plan).filter(|&plan| plan != Plan::Grid),
        "size": dial(Dial::Size), "length": dials.and_then(Dials::length),
        "density": dial(Dial::Density), "level": dial(Dial::Level), "connections": dial(Dial::Connections),
        "monuments": (!monuments.is_empty()).then(|| monuments.iter().map(|it| it.id).collect::<Vec<_>>()),
        "fire": mission.fire.then_some(true), "growth": (!growth.is_empty()).then_some(growth), "mutations": mission.mutations,
        "enemies": mission.enemies, "spawnRate": seconds(Some(mission.spawn_rate)),
        "destructGoal": terms.destruct_goal, "timeLimit": seconds(terms.time_limit),
        "target": terms.target, "trucks": terms.trucks, "truckGap": seconds(terms.truck_gap),
        "trains": terms.trains, "alarms": terms.alarms, "bites": terms.bites,
        "people": mission.people, "cars": mission.cars, "maxEnemies": mission.max_enemies,
        "garrison": (mission.garrison > 0).then_some(mission.garrison),
        "pickups": seconds(mission.pickups), "renew": seconds(mission.renew),
        "story": mission.story, "sky": mission.sky,
        "events": (!mission.events.is_empty()).then_some(&mission.events),
        "challenge": mission.challenge, "par": mission.par, "rules": level.rules.as_ref().map(|own| &own.written),
        "seed": level.seed,
    });
    let given = record.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let mut fields: Map<_, _> = given.map(|(key, value)| (key.clone(), value.clone())).collect();
    let amounts =
        blueprint.into_iter().flat_map(|it| it.features.amounts()).zip(style.features.amounts());
    let unusual = Features::NAMES.into_iter().zip(amounts).filter(|(_, (own, usual))| own != usual);
    fields.extend(unusual.map(|(name, (own, _))| (name.to_owned(), own.into())));
    fields.into()
}
