//! What each event of a game sounds like, from where the monster stands.

use crate::audio::{Cue, Effect};
use crate::content::{Look, Tuning, Weapon};
use crate::iso::project;
use crate::sim::{Event, Game};
use crate::ui::{LAST_SECONDS, is_fading};
use crate::units::{Point, TICKS_PER_SECOND};

/// Tiles within which a sound is at full strength, and beyond which it is not heard.
const NEAR: f32 = 4.0;
const EARSHOT: f32 = 20.0;
/// A sound this many pixels to one side is wholly in that ear.
const HARD_PAN: f32 = 260.0;
/// Ticks between heartbeats, and between the chops of a rotor or the hums of a beam.
const HEARTBEAT: u32 = 50;
const DRONE: u32 = 15;

/// An effect, where it comes from if not from the monster, and its step.
type Sound = (Effect, Option<Point>, u32);

pub fn listen(game: &Game, has_footfall: bool, cues: &mut Vec<Cue>) {
    let monster = game.state().middle();
    let sudden = game.events().iter().filter_map(|&event| sound_of(event, &game.setup().tuning));
    let steady = drones(game).into_iter().flatten().filter(|_| game.state().outcome.is_none());
    for (effect, at, step) in
        sudden.chain(steady).chain(has_footfall.then_some((Effect::Step, None, 0)))
    {
        let at = at.unwrap_or(monster);
        let gain = ((EARSHOT - at.distance(monster)) / (EARSHOT - NEAR)).min(1.0);
        if gain > 0.0 {
            cues.push(Cue {
                effect,
                pan: (project(at - monster).x / HARD_PAN).clamp(-1.0, 1.0),
                gain,
                step,
            });
        }
    }
}

/// The sounds of things that go on, each on its own beat.
fn drones(game: &Game) -> [Option<Sound>; 4] {
    let state = game.state();
    let every = |ticks: u32, is_on: bool, effect: Effect| {
        (is_on && state.now.0.is_multiple_of(ticks)).then_some((effect, None, 0))
    };
    let is_helicopter = |enemy: &&_| game.setup().kind_of(enemy).look == Look::Helicopter;
    let rotor = every(DRONE, true, Effect::Rotor)
        .and_then(|_| state.army.enemies.iter().find(is_helicopter));
    [
        every(
            HEARTBEAT,
            state.monsters.iter().any(|monster| is_fading(game, monster)),
            Effect::LowEnergy,
        ),
        every(
            DRONE,
            state.monsters.iter().any(|monster| state.now < monster.held_until),
            Effect::BeamHum,
        ),
        every(
            TICKS_PER_SECOND,
            game.standing().time_left.is_some_and(|left| left.seconds() <= LAST_SECONDS),
            Effect::ClockTick,
        ),
        rotor.map(|enemy| (Effect::Rotor, Some(enemy.at), 0)),
    ]
}

fn sound_of(event: Event, tuning: &Tuning) -> Option<Sound> {
    let from = |effect: Effect, at: Point| Some((effect, Some(at), 0));
    let own = |effect: Effect| Some((effect, None, 0));
    match event {
        Event::Hit { tile, hits_left, .. } => {
            Some((Effect::Hit, Some(tile.centre()), 6 - u32::from(hits_left)))
        }
        Event::Collapsed { tile, topples: Some(_), .. } => from(Effect::Topple, tile.centre()),
        Event::Collapsed { tile, size, .. } if size.get() > 2 => {
            from(Effect::CollapseLarge, tile.centre())
        }
        Event::Collapsed { tile, .. } => from(Effect::CollapseSmall, tile.centre()),
        Event::TowerLanded { tile, heading, .. } => {
            from(Effect::ToppleLand, tile.step(heading).centre())
        }
        Event::PersonPanicked { at } => from(Effect::Scream, at),
        Event::PersonSquashed { at, .. } => from(Effect::Squash, at),
        Event::CarAlarmed { at } => from(Effect::Horn, at),
        Event::CarKicked { at } => from(Effect::CarKick, at),
        Event::CarWrecked { at, crashed, .. } => {
            from(if crashed { Effect::CarCrash } else { Effect::CarCrush }, at)
        }
        Event::Exploded { at, .. } => from(Effect::Explosion, at),
        Event::BlackedOut { .. } => own(Effect::Blackout),
        Event::Regrew { tile } => from(Effect::Rebuild, tile.centre()),
        Event::FenceTouched { at } => from(Effect::FenceBuzz, at),
        Event::EnemyArrived { kind, .. }
            if tuning.enemies[kind].health > 1 || tuning.enemies[kind].attacks.is_empty() =>
        {
            own(Effect::Siren)
        }
        Event::EnemyArrived { at, .. } => from(Effect::EnemyArrive, at),
        Event::EnemyWoundUp { at, weapon: Weapon::Ram | Weapon::Leap } => from(Effect::Rev, at),
        Event::EnemyWoundUp { at, weapon: Weapon::Beam } => from(Effect::BeamCharge, at),
        Event::EnemyWoundUp { at, .. } => from(Effect::WindUp, at),
        Event::EnemyFired { weapon: Weapon::Mortar | Weapon::Leap, .. } => own(Effect::Mortar),
        Event::EnemyFired { weapon: Weapon::Strafe, .. } => own(Effect::JetPass),
        Event::EnemyFired { weapon: Weapon::Summon, .. } => own(Effect::Siren),
        Event::EnemyFired { at, .. } => from(Effect::Fire, at),
        Event::EnemyHarmed { at } => from(Effect::BossHurt, at),
        Event::EnemyWrecked { kind, .. } if tuning.enemies[kind].health > 1 => {
            own(Effect::BossDown)
        }
        Event::EnemyWrecked { at, .. } => from(Effect::EnemyWreck, at),
        Event::MarkLanded { at, weapon: Weapon::Strafe, .. } => from(Effect::Strafe, at),
        Event::MarkLanded { at, weapon: Weapon::Leap, .. } => from(Effect::ToppleLand, at),
        Event::MarkLanded { at, .. } => from(Effect::CarCrash, at),
        Event::Phased { .. } => own(Effect::Phase),
        Event::PickupTaken { .. } => own(Effect::Pickup),
        Event::BoostEnded => own(Effect::PickupEnd),
        Event::GoalAdvanced => own(Effect::GoalStep),
        Event::ShellBurst { at } => from(Effect::ShellBurst, at),
        Event::MonsterHurt { .. } => own(Effect::Hurt),
        Event::Roared { .. } => own(Effect::Roar),
        Event::RoarCharged => own(Effect::RoarReady),
        Event::MonsterFell { .. } => own(Effect::Blackout),
        Event::MonsterRose { .. } => own(Effect::Secret),
        Event::RoarRefused | Event::PhaseRefused => own(Effect::RoarEmpty),
        Event::Scored { combo: Some(count), .. } => Some((Effect::ComboNote, None, count - 1)),
        Event::ComboEnded { count: 3.. } => own(Effect::ComboEnd),
        Event::Won => own(Effect::Won),
        Event::Lost => own(Effect::Lost),
        // These come with another event, which is heard.
        Event::MonsterFed { .. } | Event::Scored { .. } | Event::ComboEnded { .. } => None,
    }
}
