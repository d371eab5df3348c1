//! A game on a city drawn as text, in the letters of `Terrain`. `M` is the monster, on a road.

use std::sync::Arc;

use glam::Vec2;

use crate::rules::content::city::{City, District, Layout};
use crate::rules::content::{Coop, Difficulty, EnemyId, Goal, Mission};
use crate::rules::sim::state::{Enemy, Monster, State};
use crate::rules::sim::systems::spawning;
use crate::rules::sim::version::RulesVersion;
use crate::rules::sim::{Assists, Command, Event, Game, Setup};
use crate::rules::units::{Grid, Seconds, Tile};
pub(crate) use crate::testing::CONTENT;

pub(crate) const TANK: u32 = 0;
pub(crate) const HELICOPTER: u32 = 1;
pub(crate) const JEEP: u32 = 2;
pub(crate) const ARTILLERY: u32 = 3;
pub(crate) const JET: u32 = 4;
pub(crate) const GUNBOAT: u32 = 5;
pub(crate) const HUNTERS: u32 = 6;
pub(crate) const TRUCK: u32 = 20;
pub(crate) const DEMOLISHER: u32 = 30;

pub(crate) fn go(direction: Vec2) -> Command {
    Command::new(direction, false)
}

pub(crate) fn east() -> Command {
    go(Vec2::X)
}

pub(crate) fn wait() -> Command {
    Command::default()
}

pub(crate) fn roar() -> Command {
    Command::new(Vec2::ZERO, true)
}

/// As `levels.json` spells it.
pub(crate) fn goal(fields: serde_json::Value) -> Goal {
    serde_json::from_value(fields).unwrap()
}

pub(crate) struct Sketch {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Sketch {
    /// Empty streets, no drain, and a goal out of reach.
    pub(crate) fn new(rows: &[&str]) -> Self {
        Self::with(rows, |_| {})
    }

    pub(crate) fn with(rows: &[&str], change: impl FnOnce(&mut Setup)) -> Self {
        let mission = Mission {
            people: Some(0),
            cars: Some(0),
            ..Mission::new(Goal::destruction(99_999), Vec::new(), Seconds(5.0))
        };
        let city = City::sketch(rows);
        let tuning = CONTENT.tuning.clone();
        let mut setup = Setup {
            city,
            mission,
            tuning,
            version: RulesVersion::LATEST,
            players: Default::default(),
            seed: 1,
            difficulty: Difficulty::Normal,
            assists: Assists::NONE,
        };
        setup.tuning.monsters.iter_mut().for_each(|kind| kind.stats.drain = 0.0);
        setup.tuning.buildings.iter_mut().for_each(|kind| kind.people = 0);
        setup.tuning.rules.coop = Coop { leash: 9.0, apart: false, ..setup.tuning.rules.coop };
        change(&mut setup);
        Self { game: Game::new(Arc::new(setup)), events: Vec::new() }
    }

    pub(crate) fn invincible(rows: &[&str]) -> Self {
        Self::with(rows, |setup| setup.assists.invincible = true)
    }

    pub(crate) fn enemy_at(mut self, id: u32, x: i32, y: i32) -> Self {
        let kind = self.game.setup.tuning.place_of(EnemyId(id));
        spawning::enlist(&mut self.game.state, &self.game.setup, kind, Tile::new(x, y).centre());
        self
    }

    pub(crate) fn run(&mut self, ticks: u32, command: Command) -> &mut Self {
        self.run_all(ticks, &[command])
    }

    /// With a command for each ghost.
    pub(crate) fn run_all(&mut self, ticks: u32, commands: &[Command]) -> &mut Self {
        for _ in 0..ticks {
            self.game.step(commands);
            self.events.extend(self.game.events());
        }
        self
    }

    /// Returns the number of ticks that it took.
    pub(crate) fn until(&mut self, command: Command, is_awaited: impl Fn(&Event) -> bool) -> u32 {
        let has_come = |_: &u32| self.run(1, command).game.events().iter().any(&is_awaited);
        (1..=3600).find(has_come).expect("it should happen within a minute")
    }

    pub(crate) fn count(&self, is_counted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event)).count()
    }

    pub(crate) fn state(&self) -> &State {
        self.game.state()
    }

    pub(crate) fn monster(&mut self) -> &mut Monster {
        &mut self.game.state.monsters[0]
    }

    pub(crate) fn enemies(&self) -> &[Enemy] {
        &self.state().army.enemies
    }

    /// The hits left along the first `width` tiles of a row, with `_` for none.
    pub(crate) fn row(&self, y: i32, width: i32) -> String {
        let hits = (0..width).map(|x| self.state().ground.hits_left()[Tile::new(x, y)]);
        hits.map(|hits| if hits == 0 { '_' } else { char::from(b'0' + hits) }).collect()
    }
}

/// A test of an event, from the pattern after `Event::`.
macro_rules! is {
    ($($pattern:tt)+) => {
        |event: &crate::rules::sim::Event| matches!(event, crate::rules::sim::Event::$($pattern)+)
    };
}
pub(super) use is;

/// Makes the sketch a planned city, with no districts.
pub(crate) fn plan(setup: &mut Setup, change: impl FnOnce(&mut Layout)) {
    let city = setup.city.clone();
    let districts = Grid::filled(city.extent(), District::Suburb);
    let mut layout = Layout::plain(districts, city.start());
    change(&mut layout);
    let lots = layout.monuments.iter().map(|&(lot, _)| lot).collect();
    setup.city = city.with_lots(lots, Some(layout));
}
