//! `levels.json`: each record to a level whose city can be made and won.

use super::folder::{DataFile, Folder};
use super::json::Item;
use super::mission::{check_actors, check_goal};
use super::painted::Gallery;
use super::records::LevelRecord;
use super::report::{Problem, Problems};
use super::table::Table;
use crate::content::{Dial, Dials, EnemyKind, Features, Goal, Level, Mission, Plan, Style, Tuning};
use crate::mapgen::least_destruction;

const FEATURES: [&str; 3] = ["parks", "plazas", "river"];

/// What levels refer to.
pub struct Context<'a> {
    pub tuning: Option<&'a Tuning>,
    pub enemies: &'a Table<EnemyKind>,
    pub styles: &'a Table<Style>,
}

/// A level's city, and the destruction that it is sure to hold where the tuning is known.
type Site = (Plan, Option<u32>);

pub fn read(folder: &Folder, context: &Context, problems: &mut Problems) -> Table<Level> {
    let mut gallery = Gallery::new(folder, context.tuning);
    Table::read(folder, DataFile::Levels, problems, |record, problems| {
        let style = record.field("style").and_then(|id| context.styles.follow(id, problems));
        let site = match record.field("map") {
            Some(map) => painted(record, map, &mut gallery, problems),
            None => generated(record, style, context.tuning, problems),
        };
        check_actors(record, context.enemies, problems);
        check_goal(record, site.as_ref().and_then(|&(_, held)| held), problems);
        level(record.build(problems)?, site?.0)
    })
}

fn level(record: LevelRecord, plan: Plan) -> Option<Level> {
    let mission = Mission {
        goal: Goal::Destruction(record.destruct_goal?),
        enemies: record.enemies,
        spawn_rate: record.spawn_rate,
        people: record.people,
        cars: record.cars,
        garrison: record.garrison.unwrap_or(0),
        max_enemies: record.max_enemies,
    };
    let LevelRecord { id, name, style, seed, .. } = record;
    Some(Level { id, name, style, plan, seed, mission })
}

fn generated(
    record: &Item,
    style: Option<&Style>,
    tuning: Option<&Tuning>,
    problems: &mut Problems,
) -> Option<Site> {
    let dials = dials(record, problems)?;
    // With no style to go by the city is at its fullest, so a goal beyond it is still wrong.
    let usual = style.map_or_else(Features::default, |style| style.features);
    let [parks, plazas, river] = FEATURES.map(|key| record.get(key));
    let features = Features {
        parks: parks.unwrap_or(usual.parks),
        plazas: plazas.unwrap_or(usual.plazas),
        river: river.unwrap_or(usual.river),
    };
    let held = tuning.map(|tuning| least_destruction(dials, features, tuning));
    Some((Plan::Generated(dials, features), held))
}

fn dials(record: &Item, problems: &mut Problems) -> Option<Dials> {
    let size = record.get("size").unwrap_or(*Dial::Size.range(0).end());
    let [size, density, level, connections] = Dial::ALL.map(|dial| {
        let (key, range) = (dial.name(), dial.range(size));
        let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
        let Some(given) = record.field(key) else {
            let help = format!("add \"{key}\": and then {}", wanted());
            problems.add(Problem::error(&record.place, format!("`{key}` is missing"), help));
            return None;
        };
        let value = given.value()?;
        if !range.contains(&value) {
            let message = format!("`{key}` is {value}, which is out of range at size {size}");
            problems.add(Problem::error(&given.place, message, format!("write {}", wanted())));
        }
        Some(value)
    });
    Dials::new(size?, density?, level?, connections?).ok()
}

fn painted(
    record: &Item,
    map: &Item,
    gallery: &mut Gallery,
    problems: &mut Problems,
) -> Option<Site> {
    let name: String = map.value()?;
    let for_generator = Dial::ALL.map(Dial::name).into_iter().chain(FEATURES);
    let unused: Vec<&str> = for_generator.filter(|key| record.field(key).is_some()).collect();
    if let Some(first) = unused.first() {
        let message =
            format!("`map` replaces the generator, leaving `{}` unused", unused.join("`, `"));
        problems.add(Problem::warning(record.place_of(first), message, "remove what is unused"));
    }
    let painting = problems.keep(gallery.fetch(&name, &map.place))?;
    Some((Plan::Painted(painting.picture), painting.destruction))
}
