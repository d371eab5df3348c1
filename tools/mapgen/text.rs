//! Cities and levels as text: for scripts, for `levels.json`, and inside the PNG.

use polterex::internal::cli::Failure;
use polterex::internal::content::{CitySource, Content, Dial, Features};
use polterex::internal::mapgen::{Terrain, least_destruction};
use polterex::internal::units::Seconds;
use serde_json::{Map, Value, json};

use crate::subject::{Series, Subject, Varies};

/// A suggested goal is this share of what the city is sure to hold, but no more than the expert
/// bot destroys in a minute or two.
const GOAL_PERCENT: u32 = 60;
const LONGEST_GOAL: u32 = 3000;

pub fn city_record(subject: &Subject, content: &Content) -> Value {
    let (city, dial) = (subject.city(), |dial: Dial| subject.dials().map(|dials| dials.get(dial)));
    let exits: Vec<[i32; 2]> = city.connections().iter().map(|tile| [tile.x, tile.y]).collect();
    json!({
        "seed": subject.seed,
        "size": city.size(),
        "density": dial(Dial::Density),
        "level": dial(Dial::Level),
        "connections": exits.len(),
        "destruction": city.destruction(&content.tuning),
        "start": [city.start().x, city.start().y],
        "exits": exits,
        "rows": city.rows(Terrain::symbol),
    })
}

/// It holds the seed only if the level or the command line chose one.
pub fn level_record(series: &Series, is_seeded: bool, content: &Content) -> Result<Value, Failure> {
    let (level, mission) = (&series.level, &series.level.mission);
    let CitySource::Generated(dials, features) = level.city else {
        return Err(Failure::Usage(format!(
            "level {} is a painted map, so there are no dials to print",
            level.id
        )));
    };
    let goal = (least_destruction(dials, features, &content.tuning) / 100 * GOAL_PERCENT)
        .clamp(1, LONGEST_GOAL);
    let terms = mission.goal.terms();
    // By way of its shortest digits, or 0.1 would be printed as 0.10000000149.
    let seconds =
        |span: Option<Seconds>| span.and_then(|span| span.0.to_string().parse::<Value>().ok());
    let record = json!({
        "id": level.id, "name": level.name, "type": mission.goal.r#type, "style": level.style,
        "size": dials.get(Dial::Size), "density": dials.get(Dial::Density), "level": dials.get(Dial::Level),
        "connections": dials.get(Dial::Connections),
        "enemies": mission.enemies, "spawnRate": seconds(Some(mission.spawn_rate)),
        "destructGoal": terms.destruct_goal.and(Some(goal)), "timeLimit": seconds(terms.time_limit),
        "target": terms.target, "trucks": terms.trucks, "truckGap": seconds(terms.truck_gap),
        "people": mission.people, "cars": mission.cars, "maxEnemies": mission.max_enemies,
        "garrison": (mission.garrison > 0).then_some(mission.garrison),
        "pickups": seconds(mission.pickups), "renew": seconds(mission.renew),
        "seed": (is_seeded || level.seed.is_some()).then_some(series.seed),
    });
    let given = record.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let mut fields: Map<_, _> = given.map(|(key, value)| (key.clone(), value.clone())).collect();
    let amounts = features.amounts().into_iter().zip(content.style_of(level).features.amounts());
    let unusual = Features::NAMES.into_iter().zip(amounts).filter(|(_, (own, usual))| own != usual);
    fields.extend(unusual.map(|(name, (own, _))| (name.to_owned(), own.into())));
    Ok(fields.into())
}

/// The settings that give these cities again, as the names of flags and their values.
pub fn settings(series: &Series) -> Vec<(&'static str, String)> {
    let mut settings = Vec::new();
    if let Some(dials) = series.subject(0).dials() {
        let is_swept =
            |dial: Dial| matches!(series.varies, Varies::Dial(swept, _) if swept == dial);
        let dial = |dial: Dial| {
            if is_swept(dial) {
                ("sweep", dial.name().into())
            } else {
                (dial.name(), dials.get(dial).to_string())
            }
        };
        settings.extend(Dial::ALL.map(dial));
    }
    settings.push(("style", series.level.style.0.to_string()));
    settings.push(match &series.varies {
        Varies::Seed(seeds) => ("seeds", format!("{}..{}", seeds.0.start, seeds.0.end)),
        _ => ("seed", series.seed.to_string()),
    });
    settings
}

/// The PNG's text chunks.
pub fn notes(series: &Series) -> Vec<(&'static str, String)> {
    let mut notes = settings(series);
    if let CitySource::Generated(_, features) = series.level.city {
        let amounts = Features::NAMES.into_iter().zip(features.amounts());
        notes.extend(amounts.map(|(name, amount)| (name, amount.to_string())));
    }
    notes.push(("Software", format!("polterex-mapgen {}", env!("CARGO_PKG_VERSION"))));
    notes
}
