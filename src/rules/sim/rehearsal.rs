//! A mutation shown off: a short game in a few streets, laid out so that its trigger comes about.
//!
//! The usual rules play it, so it shows what any mutation really does, a pack's too.

use std::sync::Arc;

use glam::Vec2;

use super::systems::{pedestrians, spawning, traffic};
use super::{Assists, Command, Game, Player, Seat, Setup};
use crate::rules::content::city::{City, Drawing, Terrain};
use crate::rules::content::{
    Act, Barrage, Condition, Goal, HexColor, LevelTrigger, Locomotion, Mission, Movement, Power,
    Ranked, Size, Sky, Trigger, Tuning,
};
use crate::rules::dice::scatter;
use crate::rules::units::{Extent, Grid, Point, Seconds, Ticks, Tile};

const SIDE: i32 = 21;
/// The monster's street runs east and ends here, at a building.
const END: Tile = Tile::new(10, 10);
/// The street that crosses it.
const CROSSING: i32 = END.x - 2;
/// Enemies stand on that one, to be struck.
const TARGETS: [Tile; 2] = [Tile::new(CROSSING, END.y - 3), Tile::new(CROSSING, END.y + 3)];
/// The monster stands this long before it acts, and the ruins lie this long after.
const PAUSE: Seconds = Seconds(0.35);
const AFTERMATH: Seconds = Seconds(1.4);
/// Effects that last longer are cut short.
const LONGEST: f32 = 3.5;
/// It dims the houses, and not what the mutation does to them.
const DUSK: HexColor = HexColor(0x54_54_68);
const SHELL: Barrage =
    Barrage { count: 1, spread: 0.0, radius: 0.8, time: Seconds(0.5), damage: 1.0, hits: 0 };

#[derive(Clone)]
pub(crate) struct Rehearsal {
    game: Game,
    trigger: Trigger,
    /// Tiles from the middle that the effects can go.
    pub reach: f32,
    /// From the trigger to the end.
    lasts: Ticks,
    ends: Option<Ticks>,
}

impl Rehearsal {
    /// By the monster of this seat. Nothing if the tuning has no such mutation or rank.
    pub(crate) fn new(real: &Setup, seat: Seat, shown: Ranked) -> Option<Self> {
        let power = real.tuning.mutation(shown.id)?.power(shown.rank)?;
        let mut players: [Player; Seat::COUNT] = Default::default();
        players[0].monster = real.players[seat].monster;
        players[0].mutations = shown.ids().collect();
        let setup = Setup {
            version: real.version,
            city: streets(power.when, &real.tuning),
            mission: mission(power.when),
            tuning: tamed(real.tuning.clone()),
            players,
            seed: 1,
            difficulty: real.difficulty,
            assists: Assists::NONE,
        };
        let mut game = Game::new(Arc::new(setup));
        set_props(&mut game, power.when);
        let reach = power.effects.iter().map(|it| it.reach + it.radius).fold(0.0, f32::max);
        Some(Self { game, trigger: power.when, reach, lasts: length(power), ends: None })
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Where it all happens.
    pub(crate) fn middle(&self) -> Point {
        END.centre()
    }

    /// Whether the rank that is shown has been set off.
    pub(crate) fn has_begun(&self) -> bool {
        self.game.state.held_mutations[0].held.last().is_some_and(|&(_, ready)| ready > Ticks(0))
    }

    pub(crate) fn is_over(&self) -> bool {
        let state = &self.game.state;
        state.outcome.is_some() || state.now >= self.ends.unwrap_or(self.lasts + self.lasts)
    }

    pub(crate) fn step(&mut self) {
        self.game.step(&[self.command()]);
        if self.ends.is_none() && self.has_begun() {
            self.ends = Some(self.game.state.now + self.lasts);
        }
    }

    fn command(&self) -> Command {
        let state = &self.game.state;
        let walk = Command::new(Vec2::X, false);
        let past_the_end = state.first_monster().at.0.x - END.centre().0.x;
        match self.trigger {
            _ if state.now < PAUSE.ticks() => Command::default(),
            Trigger::Always | Trigger::Squash | Trigger::Car | Trigger::Wreck
                if past_the_end < 0.0 =>
            {
                walk
            }
            Trigger::Bite if past_the_end < 2.0 => walk,
            _ if self.has_begun() => Command::default(),
            Trigger::Collapse | Trigger::Topple => walk,
            Trigger::Roar => Command::new(Vec2::ZERO, true),
            Trigger::Phase => walk.phasing(true),
            _ => Command::default(),
        }
    }
}

fn length(power: Power<'_>) -> Ticks {
    let ends = power.effects.iter().map(|effect| effect.delay.0 + effect.time.0.min(LONGEST));
    Seconds(ends.fold(1.0, f32::max) + AFTERMATH.0).ticks()
}

/// Low houses, which hide little and fall soon.
fn streets(trigger: Trigger, tuning: &Tuning) -> City {
    let mut terrain = Grid::from_fn(Extent::new(SIDE, SIDE), |tile| {
        if tile.x == CROSSING || tile.y == END.y && tile.x <= END.x {
            return Terrain::Road;
        }
        Terrain::Building(Size::ALL[scatter(tile.x, tile.y) as usize % 2])
    });
    let tower = Size::ALL.into_iter().find(|&size| tuning.building(size).topple.is_some());
    let ahead = match tower {
        Some(tower) if trigger == Trigger::Topple => tower,
        _ => Size::ALL[1],
    };
    terrain[Tile::new(END.x + 1, END.y)] = Terrain::Building(ahead);
    let run_up = match trigger {
        Trigger::Roar | Trigger::Hurt => 0,
        Trigger::Bite | Trigger::Collapse | Trigger::Topple => 1,
        Trigger::Always | Trigger::Squash | Trigger::Car | Trigger::Wreck | Trigger::Phase => 3,
    };
    City::generated(Drawing::of(terrain), Tile::new(END.x - run_up, END.y))
}

fn mission(trigger: Trigger) -> Mission {
    let mut mission = Mission::new(Goal::destruction(u32::MAX), Vec::new(), Seconds(60.0));
    mission.people = Some(0);
    mission.cars = Some(0);
    mission.sky = Some(Sky { light: Some(DUSK), ..Sky::default() });
    if trigger == Trigger::Hurt {
        mission.events.push(LevelTrigger {
            when: Condition { seconds: Some(PAUSE), ..Condition::default() },
            unless: None,
            every: None,
            times: None,
            r#do: vec![Act { barrage: Some(SHELL), ..Act::default() }],
        });
    }
    mission
}

/// Every monster walks and bites, and nothing else moves or fights, so one script suits all data.
fn tamed(mut tuning: Tuning) -> Tuning {
    for kind in &mut tuning.monsters {
        kind.species.locomotion = Locomotion::Walk;
        kind.species.roar.clear();
        kind.stats.drain = 0.0;
        kind.roar.start_charges = 1;
        kind.phase.energy = 0.0;
    }
    for kind in &mut tuning.enemies {
        kind.speed = 0.0;
        kind.health = 1;
        kind.attacks.clear();
    }
    let rules = &mut tuning.rules;
    rules.cars.speed = 0.0;
    rules.cars.flee_speed = 0.0;
    rules.people.stroll_speed = 0.0;
    rules.people.fear = 0.0;
    tuning
}

fn set_props(game: &mut Game, trigger: Trigger) {
    let Game { state, setup, .. } = game;
    let in_the_way = Tile::new(END.x - 1, END.y);
    let mut posts = TARGETS.to_vec();
    match trigger {
        Trigger::Squash => (0..8).for_each(|_| pedestrians::add_stroller(state, setup, in_the_way)),
        Trigger::Car => traffic::add_car(state, setup, in_the_way),
        Trigger::Wreck => posts.push(in_the_way),
        _ => {}
    }
    if let Some(kind) = setup.tuning.enemies.iter().position(|it| it.moves == Movement::Drives) {
        posts.iter().for_each(|post| spawning::enlist(state, setup, kind, post.centre()));
    }
}
