//! Which cities the command line asks for.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::app::cli::{self, Failure, Seeds};
use crate::files::load::objections_to;
use crate::files::save::Profile;
use crate::files::storage::Storage;
use crate::rules::content::city::City;
use crate::rules::content::{
    Blueprint, CitySource, Content, Dial, Dials, EnemyId, Features, Goal, Level, LevelId, Mission,
    Monument, Plan,
};
use crate::rules::hometown::Hometown;
use crate::rules::mapgen;
use crate::rules::modes::hometown_level;
use crate::rules::units::Seconds;

use super::args::{Args, Sweep};

pub(super) const DEFAULT_DIALS: [u32; 4] = [50, 3, 5, 6];
/// A dial with a wider range than this is swept in this many steps.
const MOST_STEPS: u32 = 12;

/// One city.
pub(super) struct Subject {
    pub source: CitySource,
    pub seed: u64,
}

impl Subject {
    pub(super) fn city(&self) -> City {
        mapgen::generate(&self.source, self.seed)
    }

    /// A painted map has none.
    pub(super) fn dials(&self) -> Option<Dials> {
        match &self.source {
            CitySource::Generated(blueprint) => Some(blueprint.dials),
            CitySource::Drawn(_) => None,
        }
    }
}

/// A level, with the flags laid over it, and what varies from city to city.
pub(super) struct Series {
    pub level: Level,
    pub seed: u64,
    pub varies: Varies,
    pub town: Option<Hometown>,
}

pub(super) enum Varies {
    Nothing,
    Seed(Seeds),
    Dial(Sweep, Vec<CitySource>),
}

impl Series {
    pub(super) fn new(args: &Args, content: &Content) -> Result<Self, Failure> {
        let town = town(args, content)?;
        let level = level(args, town.as_ref(), content)?;
        // Nothing of a real town is left to chance.
        let given = args.seed.or(town.as_ref().and(Some(0)));
        let seed = args
            .seeds
            .as_ref()
            .map_or_else(|| cli::pick_seed(given, Some(&level)), |seeds| seeds.0.start);
        let varies = match (&args.seeds, args.sweep, &level.city) {
            (Some(seeds), ..) => Varies::Seed(seeds.clone()),
            (_, Some(swept), CitySource::Generated(blueprint)) => {
                let blueprints = sweep(blueprint, swept)
                    .into_iter()
                    .map(|dials| Blueprint { dials, ..blueprint.clone() });
                let fitting = blueprints.filter(|it| mapgen::monument_misfit(it).is_none());
                Varies::Dial(swept, fitting.map(CitySource::Generated).collect())
            }
            _ => Varies::Nothing,
        };
        if matches!(&varies, Varies::Dial(_, cities) if cities.is_empty()) {
            return Err(Failure::Usage(
                "the monuments fit none of the cities in that sweep".into(),
            ));
        }
        Ok(Self { level, seed, varies, town })
    }

    pub(super) fn count(&self) -> u64 {
        match &self.varies {
            Varies::Nothing => 1,
            Varies::Seed(seeds) => seeds.count(),
            Varies::Dial(_, plans) => plans.len() as u64,
        }
    }

    pub(super) fn subject(&self, index: u64) -> Subject {
        match &self.varies {
            Varies::Dial(_, plans) => {
                Subject { source: plans[index as usize].clone(), seed: self.seed }
            }
            _ => Subject { source: self.level.city.clone(), seed: self.seed + index },
        }
    }

    pub(super) fn subjects(&self) -> impl Iterator<Item = Subject> {
        (0..self.count()).map(|index| self.subject(index))
    }
}

fn level(args: &Args, town: Option<&Hometown>, content: &Content) -> Result<Level, Failure> {
    let mut level = match &args.id {
        Some(id) => cli::find_level(content, id)?.clone(),
        None if let Some(town) = town => {
            Level { id: next_id(content), ..hometown_level(&Arc::new(town.city.clone()), content) }
        }
        None => blank_level(content)?,
    };
    let style = args.style.as_ref().map(|typed| cli::find_style(content, typed)).transpose()?;
    level.style = style.map_or(level.style, |style| style.id);
    match &mut level.city {
        CitySource::Generated(blueprint) => {
            if let Some(Features { parks, plazas, river, .. }) = style.map(|style| style.features) {
                blueprint.features = Features { parks, plazas, river, ..blueprint.features };
            }
            reshape(blueprint, args, content)?;
        }
        CitySource::Drawn(_)
            if args.shapes_the_city()
                || args.sweep.is_some()
                || args.stages && !args.town.is_given() =>
        {
            return Err(Failure::Usage(format!(
                "level {} is a painted map, which has no dials or stages",
                level.id
            )));
        }
        CitySource::Drawn(_) => {}
    }
    // Only buildings that the flags ask for are held to what is sure to fit.
    let objections =
        (args.features.amounts() != [None; 9]).then(|| objections_to(&level, &content.tuning));
    if let Some(crowding) = objections.into_iter().flatten().find(|it| it.key.is_none()) {
        return Err(Failure::Usage(format!("{}; {}", crowding.message, crowding.help)));
    }
    Ok(level)
}

fn town(args: &Args, content: &Content) -> Result<Option<Hometown>, Failure> {
    let has_dials = args.shapes_the_city() || args.sweep.is_some() || args.seeds.is_some();
    if args.town.is_given() && has_dials {
        return Err(Failure::Usage("a real town has no dials, and is the same on every seed; --around and --metres choose its part".into()));
    }
    let profile = || Some(Profile::new(Storage::disk(), cli::usual_profile()?));
    let settings = || profile().map(|it| it.load_settings().0).unwrap_or_default();
    let town = args.town.town(settings, &content.tuning)?;
    if town.as_ref().is_some_and(|town| town.is_filled_in) {
        cli::note("note: many blocks there have no buildings mapped, so they have been filled in");
    }
    Ok(town)
}

fn next_id(content: &Content) -> LevelId {
    LevelId(content.levels.keys().last().map_or(0, |id| id.0.saturating_add(1)))
}

fn reshape(blueprint: &mut Blueprint, args: &Args, content: &Content) -> Result<(), Failure> {
    let dials = blueprint.dials;
    let amounts = blueprint.features.amounts();
    let values = Dial::ALL.map(|dial| args.dials()[dial as usize].unwrap_or(dials.get(dial)));
    blueprint.dials =
        turn(values, args.plan.unwrap_or(dials.plan()), args.length.or(dials.length()))?;
    let flags = args.features.amounts();
    blueprint.features =
        Features::from_amounts(std::array::from_fn(|it| flags[it].unwrap_or(amounts[it])));
    if let Some(ids) = &args.monuments {
        blueprint.monuments = ids
            .iter()
            .map(|typed| cli::find_monument(content, typed).map(Monument::footprint))
            .collect::<Result<_, _>>()?;
    }
    mapgen::monument_misfit(blueprint)
        .map_or(Ok(()), |(cause, help)| Err(Failure::Usage(format!("{cause}; {help}"))))
}

fn turn(values: [u32; 4], plan: Plan, length: Option<u32>) -> Result<Dials, Failure> {
    Dials::planned(values, plan, length).map_err(|error| Failure::Usage(format!("--{error}")))
}

fn blank_level(content: &Content) -> Result<Level, Failure> {
    let style =
        cli::find_style(content, &content.styles.keys().next().map_or(0, |id| id.0).to_string())?;
    let enemies: Vec<EnemyId> = content.tuning.enemies.iter().take(1).map(|kind| kind.id).collect();

    Ok(Level {
        id: next_id(content),
        name: None,
        style: style.id,
        city: CitySource::Generated(Blueprint::new(
            turn(DEFAULT_DIALS, Plan::Grid, None)?,
            style.features,
        )),
        seed: None,
        rules: None,
        mission: Mission::new(Goal::destruction(1), enemies, Seconds(6.0)),
    })
}

fn sweep(&Blueprint { dials, .. }: &Blueprint, swept: Sweep) -> Vec<Dials> {
    let sides = dials.plan().sides();
    let connections = dials.get(Dial::Connections);
    let turned =
        |dial: Dial, range| steps(range).filter_map(|value| dials.with(dial, value).ok()).collect();
    match swept.dial() {
        Some(Dial::Size) => turned(Dial::Size, connections.max(*sides.start())..=*sides.end()),
        Some(dial) => turned(dial, dial.range(dials.get(Dial::Size))),
        None if swept == Sweep::Plan => {
            Plan::ALL.iter().map(|&plan| dials.with_plan(plan)).collect()
        }
        None => steps(sides).filter_map(|length| dials.with_length(Some(length)).ok()).collect(),
    }
}

/// Every value of a short range, or else steps that grow by a steady factor.
fn steps(range: RangeInclusive<u32>) -> impl Iterator<Item = u32> {
    let (low, high) = range.into_inner();
    let grown = |step: u32| {
        f64::from(low)
            * (f64::from(high) / f64::from(low)).powf(f64::from(step) / f64::from(MOST_STEPS - 1))
    };
    let mut values: Vec<u32> = if high - low < MOST_STEPS {
        (low..=high).collect()
    } else {
        (0..MOST_STEPS).map(|step| grown(step).round() as u32).collect()
    };
    values.dedup();
    values.into_iter()
}
