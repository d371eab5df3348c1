//! `levels.json`: each record to a level whose city can be made and won.

use std::sync::Arc;

use super::data_file::DataFile;
use super::drawn::DrawnMaps;
use super::feasibility::check_feasibility;
use super::goal::Setting;
use super::job::check_job;
use super::json::Item;
use super::level_rules::UsualRules;
use super::mission::check_actors;
use super::records::LevelRecord;
use super::report::{Problem, Problems};
use super::script::ScriptCheck;
use super::stack::DataStack;
use super::table::Table;
use crate::rules::content::city::Names;
use crate::rules::content::{
    Blueprint, CityFacts, CitySource, Dial, DialError, Dials, EnemyKind, Features, Goal, Level,
    LevelId, Mission, Monument, Mutation, OwnRules, Plan, Style, StyleId, Text, Tuning, say,
};
use crate::rules::mapgen::{facts, facts_of_blueprint, monument_misfit};
use crate::rules::units::Seconds;

/// For a level with no army at first, to which an event gives one.
const USUAL_SPAWN_RATE: Seconds = Seconds(6.0);

/// What levels refer to.
pub(super) struct Context<'a> {
    pub tuning: Option<&'a Tuning>,
    pub enemies: &'a Table<EnemyKind>,
    pub styles: &'a Table<Style>,
    pub monuments: &'a Table<Monument>,
    pub mutations: &'a Table<Mutation>,
}

/// A level's city, and what it is sure to have.
type CityOfLevel = (CitySource, CityFacts);

pub(super) fn read(data: &DataStack, context: &Context, problems: &mut Problems) -> Table<Level> {
    let mut maps = DrawnMaps::new(data, context.tuning);
    let usual_rules = context.tuning.and_then(|tuning| UsualRules::new(data, tuning));
    Table::read(data, DataFile::Levels, problems, |record, problems| {
        let errors_before = problems.errors();
        let style = record.field("style").and_then(|id| context.styles.follow(id, problems));
        let site = match record.field("map") {
            Some(map) => drawn(record, map, &mut maps, problems),
            None => generated(record, style, context, problems),
        };
        let rules =
            record.field("rules").and_then(|own| usual_rules.as_ref()?.under(own, problems));
        let own_tuning = rules.as_ref().zip(context.tuning).map(|(own, usual)| own.over(usual));
        let site = site.map(|(city, usual)| {
            let own = own_tuning.as_ref().map(|tuning| facts(&city, tuning));
            (city, own.unwrap_or(usual))
        });
        let city = site.as_ref().map(|&(_, facts)| facts);
        let unnamed = Names::default();
        let names = site.as_ref().map(|(source, _)| match source {
            CitySource::Drawn(city) => city.names(),
            CitySource::Generated(_) => &unnamed,
        });
        let setting = Setting { level: record, enemies: context.enemies, city };
        let has_sound_script = ScriptCheck { data, setting: &setting, names, problems }.run();
        for id in record.list("mutations") {
            context.mutations.follow(id, problems);
        }
        check_actors(record, context.enemies, problems);
        setting.check_first_goal(problems);
        // An event's goal that lacks a key would be reported again.
        if !has_sound_script {
            return None;
        }
        let built = record.build(problems)?;
        let (source, city) = site?;
        let level = level(built, source, rules)?;
        // Only a level with no errors can be followed through: all that it names is there.
        if let Some(tuning) = own_tuning.as_ref().or(context.tuning)
            && problems.errors() == errors_before
        {
            if !level.mission.goal.is_job() {
                check_feasibility(record, &level, city, tuning, problems);
            } else if is_a_tuners(data, record) {
                check_job(record, &level, city, tuning, problems);
            }
        }
        Some(level)
    })
}

/// A hamlet that is won in moments, in place of a level that is not finished.
pub(super) fn stand_in(id: LevelId, style: StyleId, text: &Text) -> Option<Level> {
    let dials = Dials::planned([12, 3, 2, 2], Plan::Grid, None).ok()?;
    let city = CitySource::Generated(Blueprint::new(dials, Features::default()));
    let mission = Mission::new(Goal::destruction(10), Vec::new(), USUAL_SPAWN_RATE);
    Some(Level {
        id,
        name: Some(say!(text, "editor.unfinished")),
        style,
        city,
        seed: None,
        mission,
        rules: None,
    })
}

/// Whether a folder or a pack has a say in a job. The built-in ones need no solving at each start.
fn is_a_tuners(data: &DataStack, job: &Item) -> bool {
    let keys = ["type", "bites", "map", "seed", "rules", "enemies", "growth", "events"];
    keys.into_iter().any(|key| data.layer_of(job.place_of(key)).is_some())
}

fn level(record: LevelRecord, city: CitySource, rules: Option<OwnRules>) -> Option<Level> {
    let goal = record.r#type.with(record.terms)?;
    let mission = Mission {
        people: record.people,
        cars: record.cars,
        garrison: record.garrison.unwrap_or(0),
        max_enemies: record.max_enemies,
        pickups: record.pickups,
        renew: record.renew,
        fire: record.fire.unwrap_or(false),
        growth: record.growth.unwrap_or_default(),
        mutations: record.mutations,
        story: record.story,
        events: record.events.unwrap_or_default(),
        challenge: record.challenge,
        sky: record.sky,
        par: record.par,
        ..Mission::new(goal, record.enemies, record.spawn_rate.unwrap_or(USUAL_SPAWN_RATE))
    };
    let LevelRecord { id, name, style, seed, .. } = record;
    Some(Level { id, name, style, city, seed, mission, rules: rules.map(Arc::new) })
}

fn generated(
    record: &Item,
    style: Option<&Style>,
    context: &Context,
    problems: &mut Problems,
) -> Option<CityOfLevel> {
    let footprint = |id| context.monuments.follow(id, problems).map(Monument::footprint);
    let monuments: Vec<_> = record.list("monuments").iter().map(footprint).collect();
    let dials = dials(record, problems)?;
    // With no style to go by the city is at its fullest, so a goal beyond it is still wrong.
    let usual = style.map_or_else(Features::default, |style| style.features);
    let amount =
        |index: usize| record.get(Features::NAMES[index]).unwrap_or(usual.amounts()[index]);
    let features = Features::from_amounts(std::array::from_fn(amount));
    let blueprint =
        Blueprint { dials, features, monuments: monuments.into_iter().collect::<Option<_>>()? };
    if let Some((message, help)) = monument_misfit(&blueprint) {
        problems.error(record.place_of("monuments"), message, help);
    }
    let mut facts = facts_of_blueprint(&blueprint, context.tuning);
    // With no style to go by, a river is not missed.
    facts.has_river |= style.is_none();
    Some((CitySource::Generated(blueprint), facts))
}

fn dials(record: &Item, problems: &mut Problems) -> Option<Dials> {
    let size = record.get("size").unwrap_or(*Dial::Size.range(0).end());
    let [size, density, level, connections] = Dial::ALL.map(|dial| {
        let key = dial.name();
        let range = dial.range(size);
        let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
        let Some(given) = record.field(key) else {
            problems.add(Problem::missing(&record.place, key, wanted()));
            return None;
        };
        let value = given.value()?;
        if !range.contains(&value) {
            let message = format!("`{key}` is {value}, which is out of range at size {size}");
            problems.error(&given.place, message, format!("write {}", wanted()));
        }
        Some(value)
    });
    let values = [size?, density?, level?, connections?];
    let plan = record.get("plan").unwrap_or_default();
    let dials = Dials::planned(values, plan, record.get("length"));
    // Any other value that is out of range has been reported.
    if let Err(DialError { key, value, range, plan: Some(plan) }) = &dials {
        let message =
            format!("`{key}` is {value}, which is too small for the plan `{}`", plan.name());
        let help = format!("write {} or more, or choose another `plan`", range.start());
        problems.error(record.place_of(key), message, help);
    }
    dials.ok()
}

fn drawn(
    record: &Item,
    map: &Item,
    maps: &mut DrawnMaps,
    problems: &mut Problems,
) -> Option<CityOfLevel> {
    let name: String = map.value()?;
    let for_generator =
        [&Dial::ALL.map(Dial::name)[..], &Features::NAMES, &["plan", "length", "monuments"]]
            .concat();
    let unused: Vec<_> =
        for_generator.into_iter().filter(|key| record.field(key).is_some()).collect();
    if let Some(first) = unused.first() {
        let message =
            format!("`map` replaces the generator, leaving `{}` unused", unused.join("`, `"));
        problems.warn(record.place_of(first), message, "remove what is unused");
    }
    let (city, facts) = maps.fetch(&name, &map.place, problems)?;
    Some((CitySource::Drawn(city), facts))
}
