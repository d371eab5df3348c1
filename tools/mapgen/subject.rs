//! Which cities the command line asks for.

use polterex::internal::cli::{self, Failure, Seeds};
use polterex::internal::content::{
    CitySource, Content, Dial, Dials, EnemyId, Features, Goal, Level, LevelId, Mission, Style,
    StyleId,
};
use polterex::internal::mapgen::{self, City};
use polterex::internal::units::Seconds;

use crate::args::Args;

const DEFAULT_DIALS: [u32; 4] = [50, 3, 5, 6];
/// A dial with a wider range than this is swept in this many steps.
const MOST_STEPS: u32 = 12;

/// One city.
pub struct Subject {
    pub source: CitySource,
    pub seed: u64,
}

impl Subject {
    pub fn city(&self) -> City {
        mapgen::generate(&self.source, self.seed)
    }

    /// A painted map has none.
    pub fn dials(&self) -> Option<Dials> {
        match self.source {
            CitySource::Generated(dials, _) => Some(dials),
            CitySource::Painted(_) => None,
        }
    }
}

/// A level, with the flags laid over it, and what varies from city to city.
pub struct Series {
    pub level: Level,
    pub seed: u64,
    pub varies: Varies,
}

pub enum Varies {
    Nothing,
    Seed(Seeds),
    Dial(Dial, Vec<CitySource>),
}

impl Series {
    pub fn new(args: &Args, content: &Content) -> Result<Self, Failure> {
        let level = level(args, content)?;
        let seed = args
            .seeds
            .as_ref()
            .map_or_else(|| cli::pick_seed(args.seed, Some(&level)), |seeds| seeds.0.start);
        let varies = match (&args.seeds, args.sweep, &level.city) {
            (Some(seeds), ..) => Varies::Seed(seeds.clone()),
            (_, Some(dial), &CitySource::Generated(dials, features)) => Varies::Dial(
                dial,
                sweep(dials, dial).map(|dials| CitySource::Generated(dials, features)).collect(),
            ),
            _ => Varies::Nothing,
        };
        Ok(Self { level, seed, varies })
    }

    pub fn count(&self) -> u64 {
        match &self.varies {
            Varies::Nothing => 1,
            Varies::Seed(seeds) => seeds.count(),
            Varies::Dial(_, plans) => plans.len() as u64,
        }
    }

    pub fn subject(&self, index: u64) -> Subject {
        match &self.varies {
            Varies::Dial(_, plans) => {
                Subject { source: plans[index as usize].clone(), seed: self.seed }
            }
            _ => Subject { source: self.level.city.clone(), seed: self.seed + index },
        }
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        (0..self.count()).map(|index| self.subject(index))
    }
}

fn level(args: &Args, content: &Content) -> Result<Level, Failure> {
    let mut level = match args.id {
        Some(id) => cli::find_level(content, id)?.clone(),
        None => blank_level(content)?,
    };
    let style = args.style.map(|id| find_style(content, id)).transpose()?;
    level.style = style.map_or(level.style, |style| style.id);
    match &mut level.city {
        CitySource::Generated(dials, features) => {
            *dials = turn(Dial::ALL.map(|dial| dials.get(dial)), args.dials())?;
            if let Some(Features { parks, plazas, river, .. }) = style.map(|style| style.features) {
                *features = Features { parks, plazas, river, ..*features };
            }
        }
        CitySource::Painted(_)
            if args.dials() != [None; 4] || args.sweep.is_some() || args.stages =>
        {
            return Err(Failure::Usage(format!(
                "level {} is a painted map, which has no dials or stages",
                level.id
            )));
        }
        CitySource::Painted(_) => {}
    }
    Ok(level)
}

fn turn(own: [u32; 4], flags: [Option<u32>; 4]) -> Result<Dials, Failure> {
    let [size, density, level, connections] =
        std::array::from_fn(|dial| flags[dial].unwrap_or(own[dial]));
    Dials::new(size, density, level, connections)
        .map_err(|error| Failure::Usage(format!("--{error}")))
}

fn blank_level(content: &Content) -> Result<Level, Failure> {
    let style = find_style(content, content.styles.keys().next().map_or(0, |id| id.0))?;
    let enemies: Vec<EnemyId> = content.tuning.enemies.iter().take(1).map(|kind| kind.id).collect();
    let (goal, spawn_rate) = (Goal::destruction(1), Seconds(6.0));
    Ok(Level {
        id: LevelId(content.levels.keys().last().map_or(0, |id| id.0.saturating_add(1))),
        name: None,
        style: style.id,
        city: CitySource::Generated(turn(DEFAULT_DIALS, [None; 4])?, style.features),
        seed: None,
        mission: Mission {
            goal,
            enemies,
            spawn_rate,
            people: None,
            cars: None,
            garrison: 0,
            max_enemies: None,
            pickups: None,
            renew: None,
        },
    })
}

fn find_style(content: &Content, id: u32) -> Result<&Style, Failure> {
    content.styles.get(&StyleId(id)).ok_or_else(|| {
        let known: Vec<String> = content
            .styles
            .values()
            .map(|style| format!("{} ({:.40})", style.id.0, style.name.replace('\n', " ")))
            .collect();
        Failure::Usage(format!("there is no style {id}; the data has {}", known.join(", ")))
    })
}

/// Every value of a short range, or else steps that grow by a steady factor.
fn sweep(dials: Dials, dial: Dial) -> impl Iterator<Item = Dials> {
    let range = dial.range(dials.get(Dial::Size));
    let (low, high) = (*range.start(), *range.end());
    let low = if dial == Dial::Size { low.max(dials.get(Dial::Connections)) } else { low };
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
    values.into_iter().filter_map(move |value| dials.with(dial, value).ok())
}
