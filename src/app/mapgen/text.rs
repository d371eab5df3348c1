//! Cities and levels as text: for scripts, for `levels.json`, and inside the PNG.

use super::args::Sweep;
use crate::app::cli::Failure;
use crate::files::load;
use crate::rules::content::city::{City, District, Terrain};
use crate::rules::content::{
    Blueprint, CitySource, Content, Dial, Dials, Features, Form, Level, Mission, Plan,
};
use crate::rules::mapgen::least_destruction;
use crate::rules::units::{LatLon, Lot};
use serde_json::{Value, json};

use super::subject::{Series, Subject, Varies};

/// A suggested goal is this share of what the city is sure to hold, but no more than the expert
/// bot destroys in a minute or two.
const GOAL_PERCENT: u32 = 60;
const LONGEST_GOAL: u32 = 3000;

pub(super) fn city_record(subject: &Subject, content: &Content) -> Value {
    let city = subject.city();
    let dial = |dial: Dial| subject.dials().map(|dials| dials.get(dial));
    let exits: Vec<[i32; 2]> = city.connections().iter().map(|tile| [tile.x, tile.y]).collect();
    let mut record = json!({
        "seed": subject.seed,
        "size": city.extent().columns,
        "density": dial(Dial::Density),
        "level": dial(Dial::Level),
        "connections": exits.len(),
        "destruction": city.destruction(&content.tuning),
        "start": [city.start().x, city.start().y],
        "exits": exits,
        "rows": city.rows(Terrain::symbol),
        "plan": subject.dials().map(Dials::plan),
        "length": city.extent().rows,
        "buildings": city.wide_lots().iter().map(|&lot| building(&city, lot, content)).collect::<Vec<_>>(),
    });
    if let Some(layout) = city.layout() {
        record["districts"] = layout.districts.rows(District::letter).into();
    }
    let names = city.names();
    let named = [
        ("name", json!(names.town)),
        ("corners", json!(names.corners.map(|it| it.map(LatLon::degrees)))),
        ("credit", json!(names.credit)),
    ];
    named
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .for_each(|(key, value)| record[key] = value);
    record
}

fn building(city: &City, lot: Lot, content: &Content) -> Value {
    let size = city.terrain()[lot.corner].size(&content.tuning).map(|size| size.get());
    let mut record = json!({"x": lot.corner.x, "y": lot.corner.y, "side": lot.side, "size": size});
    if let Some(monument) = city.monument(lot, &content.tuning) {
        record["monument"] = monument.id.0.into();
        record["name"] = city.names().of_monument(lot.corner).unwrap_or(&monument.name).into();
    }
    record
}

/// It holds the seed only if the level or the command line chose one. With a `map`, that takes the
/// place of the dials.
pub(super) fn level_record(
    series: &Series,
    is_seeded: bool,
    map: Option<String>,
    content: &Content,
) -> Result<Value, Failure> {
    let level = &series.level;
    let mission = &series.level.mission;
    let (is_planned, goal) = match &level.city {
        CitySource::Generated(blueprint) => {
            let is_planned = blueprint.dials.plan() != Plan::Grid;
            let share = least_destruction(blueprint, &content.tuning) / 100 * GOAL_PERCENT;
            (
                is_planned,
                Some(share.clamp(1, if is_planned { Form::LONGEST_GOAL } else { LONGEST_GOAL })),
            )
        }
        CitySource::Drawn(_) if map.is_some() => (false, mission.goal.amount()),
        CitySource::Drawn(_) => {
            return Err(Failure::Usage(
                "a drawn map has no dials to print; add -o NAME.tmx, and the record will name that"
                    .into(),
            ));
        }
    };
    let growth = if is_planned && mission.growth.is_empty() && !mission.goal.is_job() {
        goal.map(Form::ladder).unwrap_or_default()
    } else {
        mission.growth.clone()
    };
    let mission = Mission {
        goal: goal.map_or(mission.goal.clone(), |it| mission.goal.with_amount(it)),
        growth,
        ..mission.clone()
    };
    let seed = (is_seeded || level.seed.is_some()).then_some(series.seed);
    Ok(load::level_record(
        &Level { mission, seed, ..level.clone() },
        map.as_deref(),
        content.style_of(level),
    ))
}

/// The settings that give these cities again, as the names of flags and their values.
pub(super) fn settings(series: &Series) -> Vec<(&'static str, String)> {
    let mut settings = Vec::new();
    if let CitySource::Generated(Blueprint { dials, monuments, .. }) = &series.level.city {
        let ids: Vec<_> = monuments.iter().map(|it| it.id.0.to_string()).collect();
        for key in [
            Sweep::Plan,
            Sweep::Size,
            Sweep::Length,
            Sweep::Density,
            Sweep::Level,
            Sweep::Connections,
        ] {
            let is_usual = key == Sweep::Plan && dials.plan() == Plan::Grid
                || key == Sweep::Length && dials.length().is_none();
            if matches!(series.varies, Varies::Dial(swept, _) if swept == key) {
                settings.push(("sweep", key.name().into()));
            } else if !is_usual {
                settings.push((key.name(), value_of(key, *dials)));
            }
        }
        settings.extend((!ids.is_empty()).then(|| ("monuments", ids.join(","))));
    }
    settings.push(("style", series.level.style.0.to_string()));
    settings.push(match &series.varies {
        Varies::Seed(seeds) => ("seeds", format!("{}..{}", seeds.0.start, seeds.0.end)),
        _ => ("seed", series.seed.to_string()),
    });
    settings
}

pub(super) fn value_of(key: Sweep, dials: Dials) -> String {
    match key.dial() {
        Some(dial) => dials.get(dial).to_string(),
        None if key == Sweep::Plan => dials.plan().name().into(),
        None => dials.extent().rows.to_string(),
    }
}

/// The PNG's text chunks.
pub(super) fn notes(series: &Series) -> Vec<(&'static str, String)> {
    let mut notes = settings(series);
    if let CitySource::Generated(Blueprint { features, .. }) = series.level.city {
        let amounts = Features::NAMES.into_iter().zip(features.amounts());
        notes.extend(amounts.map(|(name, amount)| (name, amount.to_string())));
    }
    if let CitySource::Drawn(city) = &series.level.city {
        let names = [("Title", &city.names().town), ("Copyright", &city.names().credit)];
        notes.extend(names.into_iter().filter_map(|(key, text)| Some((key, text.clone()?))));
    }
    notes.push(("Software", format!("polterex-mapgen {}", env!("CARGO_PKG_VERSION"))));
    notes
}

pub(super) fn credit_line(city: &City) -> Option<String> {
    let town = city.names().town.as_ref();
    let credit = city.names().credit.as_ref()?;
    Some(town.map_or(format!("{credit:.80}"), |town| format!("{town:.40} · {credit:.80}")))
}
