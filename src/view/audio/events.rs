//! What each event of a game sounds like, from where the monster stands.

use super::cue::{Cue, SoundEffect};
use super::{crashes, tricks};
use crate::rules::content::{Build, EffectKind, Form, Look, MoveKind, Weapon};
use crate::rules::sim::{Cause, Event, Game, Setup};
use crate::rules::units::{Point, TICKS_PER_SECOND};
use crate::view::iso::{Scene, Stuff, project};
use crate::view::ui::{LAST_SECONDS, is_fading};

/// Tiles within which a sound is at full strength, and beyond which it is not heard.
const NEAR: f32 = 4.0;
const EARSHOT: f32 = 20.0;
/// A sound this many pixels to one side is wholly in that ear.
const HARD_PAN: f32 = 260.0;
/// Ticks between heartbeats, and between the chops of a rotor or the hums of a beam.
const HEARTBEAT: u32 = 50;
const DRONE: u32 = 15;
/// And between the hoots of a train.
const HOOT: u32 = 210;

/// An effect, where it comes from if not from the monster, and its step.
type Sound = (SoundEffect, Option<Point>, u32);

pub(crate) fn listen(game: &Game, scene: &Scene, cues: &mut Vec<Cue>) {
    let state = game.state();
    let monster = state.focus();
    listen_to_falls(scene, monster, 1.0, cues);
    cues.extend(tricks::cues(game));
    let mut hear = |sound: Sound| cues.extend(heard_from(monster, sound));
    let events = game.events().iter();
    events.filter_map(|&event| sound_for_the_viewers(event, game)).for_each(&mut hear);
    if state.outcome.is_none() {
        drones(game, &mut hear);
    }
    for &(stuff, at) in scene.broken() {
        let effect = if stuff == Stuff::Lamp { SoundEffect::Clatter } else { SoundEffect::Snap };
        hear((effect, Some(at), 0));
    }
    if scene.has_footfall() {
        let footfalls = [SoundEffect::Step, SoundEffect::Stomp, SoundEffect::Quake];
        hear((footfalls[state.watched_form() as usize], None, 0));
    }
}

/// With ears that reach so many times as far as usual.
pub(crate) fn listen_to_falls(scene: &Scene, listener: Point, reach: f32, cues: &mut Vec<Cue>) {
    for crash in crashes::foremost(scene.crashes(), listener) {
        let (effect, step) = crashes::sound_of(crash);
        let cue = heard_from(listener, (effect, Some(listener.lerp(crash.at, 1.0 / reach)), step));
        // They fade sooner than other sounds, so that a near fall stands out from many far ones.
        cues.extend(cue.map(|cue| Cue { gain: cue.gain * cue.gain, ..cue }));
    }
}

/// Nothing if it is out of earshot.
fn heard_from(listener: Point, (effect, at, step): Sound) -> Option<Cue> {
    let at = at.unwrap_or(listener);
    let gain = ((EARSHOT - at.distance(listener)) / (EARSHOT - NEAR)).min(1.0);
    let pan = (project(at - listener).x / HARD_PAN).clamp(-1.0, 1.0);
    (gain > 0.0).then_some(Cue { effect, pan, gain, step })
}

/// The sounds of things that go on, each on its own beat.
fn drones(game: &Game, hear: &mut impl FnMut(Sound)) {
    let state = game.state();
    let every = |ticks: u32| state.now.0.is_multiple_of(ticks);
    if every(HEARTBEAT) && state.watched().any(|monster| is_fading(game, monster)) {
        hear((SoundEffect::LowEnergy, None, 0));
    }
    if every(DRONE) && state.watched().any(|monster| state.now < monster.held_until) {
        hear((SoundEffect::BeamHum, None, 0));
    }
    let is_late = || game.standing().time_left.is_some_and(|left| left.seconds() <= LAST_SECONDS);
    if every(TICKS_PER_SECOND) && is_late() {
        hear((SoundEffect::ClockTick, None, 0));
    }
    if every(DRONE) {
        let is_helicopter = |enemy: &&_| game.setup().kind_of(enemy).look == Look::Helicopter;
        if let Some(helicopter) = state.army.enemies.iter().find(is_helicopter) {
            hear((SoundEffect::Rotor, Some(helicopter.at), 0));
        }
        let fires = state.fires.blazes.values().map(|blaze| blaze.building.lot.centre());
        if let Some(nearest) = fires.min_by_key(|at| at.distance(state.focus()) as u32) {
            hear((SoundEffect::Blaze, Some(nearest), 0));
        }
    }
    if every(HOOT)
        && let Some(engine) = state.train.and_then(|train| train.vehicles().next())
    {
        hear((SoundEffect::TrainHorn, Some(engine), 0));
    }
}

/// Where each player has a view of their own, the others are heard from where they are, and their gauges not at all.
fn sound_for_the_viewers(event: Event, game: &Game) -> Option<Sound> {
    let state = game.state();
    let (seat, carries) = match event {
        Event::Won if !state.watched().any(|it| game.has_won(it.seat)) => {
            return Some((SoundEffect::Lost, None, 0));
        }
        Event::Roared { seat, .. }
        | Event::Grew { seat, .. }
        | Event::Phased { seat, .. }
        | Event::MoveBegan { seat, .. }
        | Event::MonsterHurt { seat, .. }
        | Event::Struck { seat, .. } => (seat, true),
        Event::Scored { by: seat, .. }
        | Event::MoveReady { seat, .. }
        | Event::RoarCharged { seat }
        | Event::RoarRefused { seat }
        | Event::PhaseRefused { seat }
        | Event::PickupTaken { seat, .. }
        | Event::BoostEnded { seat }
        | Event::Mutated { seat, .. } => (seat, false),
        _ => return sound_of(event, game.setup(), state.watched_form()),
    };
    let (effect, at, step) = sound_of(event, game.setup(), state.forms[seat])?;
    if state.is_watched(seat) {
        return Some((effect, at, step));
    }
    let from = state.monsters.get(seat.index())?.at;
    carries.then_some((effect, Some(from), step))
}

fn sound_of(event: Event, setup: &Setup, form: Form) -> Option<Sound> {
    let is_boss = |kind: usize| {
        setup.tuning.enemies[kind].health > 1 && setup.tuning.enemies[kind].answers.is_none()
    };
    let from = |effect: SoundEffect, at: Point| Some((effect, Some(at), 0));
    let own = |effect: SoundEffect| Some((effect, None, 0));
    match event {
        // What goes down to anything but a bite is heard by its fall alone.
        Event::Hit { hits_left: 0, cause, .. } if cause != Some(Cause::Bite) => None,
        Event::Hit { building, hits_left, .. } => {
            let left = u32::from(hits_left) * 7 / u32::from(building.hits.max(7));
            Some((SoundEffect::Hit, Some(building.lot.centre()), 6 - left))
        }
        Event::EffectBegan { does, at, .. } => from(sound_of_effect(does)?, at),
        Event::EffectEnded {
            does: EffectKind::Roll | EffectKind::Skid | EffectKind::Fling | EffectKind::Drop,
            at,
            ..
        } => from(SoundEffect::Slam, at),
        Event::Snatched { at, .. } => from(SoundEffect::Snatch, at),
        Event::Batted { at, .. } => from(SoundEffect::Bat, at),
        Event::Slammed { at, .. } => from(SoundEffect::Slam, at),
        Event::MoveBegan { does: MoveKind::Cyclone, .. } => own(SoundEffect::Phase),
        Event::MoveBegan { .. } => own(SoundEffect::Rumble),
        Event::MoveThrew { at, .. } => from(SoundEffect::Bat, at),
        Event::MoveReady { .. } => own(SoundEffect::RoarReady),
        Event::CycloneRose { at, .. } => from(SoundEffect::Gale, at),
        Event::RailFired { .. } => own(SoundEffect::Thunder),
        Event::Bolt { to, .. } => from(SoundEffect::Thunder, to),
        Event::Ignited { building, .. } => from(SoundEffect::Ignite, building.lot.centre()),
        Event::Doused { building } => from(SoundEffect::Douse, building.lot.centre()),
        Event::EngineSent { .. } => own(SoundEffect::EngineSiren),
        Event::EngineWrecked { at, .. } => from(SoundEffect::CarCrash, at),
        Event::Derailed { at, .. } => from(SoundEffect::Derail, at),
        Event::PersonPanicked { at } => from(SoundEffect::Scream, at),
        Event::PersonSquashed { at, .. } => from(SoundEffect::Squash, at),
        Event::CarAlarmed { at } => from(SoundEffect::Horn, at),
        Event::CarKicked { at, .. } => from(SoundEffect::CarKick, at),
        Event::CarWrecked { at, crashed, .. } => {
            from(if crashed { SoundEffect::CarCrash } else { SoundEffect::CarCrush }, at)
        }
        Event::Exploded { at, .. } => from(SoundEffect::Explosion, at),
        Event::BlackedOut { .. } => own(SoundEffect::Blackout),
        Event::Regrew { building } => from(SoundEffect::Rebuild, building.lot.centre()),
        Event::FenceTouched { at, .. } => from(SoundEffect::FenceBuzz, at),
        Event::EnemyArrived { kind, .. }
            if is_boss(kind) || setup.tuning.enemies[kind].attacks.is_empty() =>
        {
            own(SoundEffect::Siren)
        }
        Event::EnemyArrived { at, .. } => from(SoundEffect::EnemyArrive, at),
        Event::EnemyWoundUp { at, weapon: Weapon::Ram | Weapon::Leap } => {
            from(SoundEffect::Rev, at)
        }
        Event::EnemyWoundUp { weapon: Weapon::Carpet, .. } => own(SoundEffect::Siren),
        Event::EnemyWoundUp { at, weapon: Weapon::Beam | Weapon::Rail } => {
            from(SoundEffect::BeamCharge, at)
        }
        Event::EnemyWoundUp { at, .. } => from(SoundEffect::WindUp, at),
        Event::EnemyFired {
            weapon: Weapon::Mortar | Weapon::Leap | Weapon::Ring | Weapon::Carpet,
            ..
        } => own(SoundEffect::Mortar),
        Event::EnemyFired { weapon: Weapon::Strafe | Weapon::Missile, .. } => {
            own(SoundEffect::JetPass)
        }
        Event::EnemyFired { weapon: Weapon::Summon, .. } => own(SoundEffect::Siren),
        Event::EnemyFired { at, .. } => from(SoundEffect::Fire, at),
        Event::EnemyHarmed { at, .. } => from(SoundEffect::BossHurt, at),
        Event::EnemyWrecked { kind, .. } if is_boss(kind) => own(SoundEffect::BossDown),
        Event::EnemyWrecked { at, .. } => from(SoundEffect::EnemyWreck, at),
        Event::MarkLanded { at, weapon: Weapon::Strafe, .. } => from(SoundEffect::Strafe, at),
        Event::MarkLanded { at, weapon: Weapon::Leap, .. } => from(SoundEffect::Slam, at),
        Event::MarkLanded { at, .. } => from(SoundEffect::CarCrash, at),
        Event::Glanced { at } => from(SoundEffect::Clatter, at),
        Event::Bumped { .. } => own(SoundEffect::Explosion),
        Event::AlarmRang { .. } => own(SoundEffect::EngineSiren),
        Event::Mutated { .. } => own(SoundEffect::Secret),
        Event::Phased { .. } | Event::TakenBack => own(SoundEffect::Phase),
        Event::PickupTaken { .. } => own(SoundEffect::Pickup),
        Event::BoostEnded { .. } => own(SoundEffect::PickupEnd),
        Event::GoalAdvanced | Event::Triggered { .. } => own(SoundEffect::GoalStep),
        Event::ShellBurst { at } => from(SoundEffect::ShellBurst, at),
        Event::MonsterHurt { .. } | Event::Struck { .. } => own(SoundEffect::Hurt),
        Event::Crowned { .. } => own(SoundEffect::Secret),
        Event::Roared { seat, .. } | Event::Grew { seat, .. } => {
            let voice = match setup.monster(seat).species.look {
                Build::Rex if form == Form::Ghost => SoundEffect::Roar,
                Build::Rex => SoundEffect::Bellow,
                Build::Trike => SoundEffect::Trumpet,
                Build::Ptero => SoundEffect::Screech,
                Build::Anky => SoundEffect::Grunt,
            };
            Some((voice, None, form as u32))
        }
        Event::RoarCharged { .. } => own(SoundEffect::RoarReady),
        Event::MonsterFell { .. } => own(SoundEffect::Blackout),
        Event::MonsterRose { .. } => own(SoundEffect::Secret),
        Event::RoarRefused { .. } | Event::PhaseRefused { .. } => own(SoundEffect::RoarEmpty),
        Event::Scored { combo: Some(count), .. } => Some((SoundEffect::ComboNote, None, count - 1)),
        Event::ComboEnded { count: 3.. } => own(SoundEffect::ComboEnd),
        Event::Won => own(SoundEffect::Won),
        Event::Lost => own(SoundEffect::Lost),
        // It has a file of its own.
        Event::Trick { .. } => None,
        // These come with another event, which is heard.
        Event::MonsterFed { .. }
        | Event::Scored { .. }
        | Event::ComboEnded { .. }
        | Event::EffectEnded { .. }
        | Event::Collapsed { .. }
        | Event::TowerLanded { .. }
        | Event::Uprooted { .. }
        | Event::Dodged { .. }
        | Event::Frozen { .. } => None,
    }
}

fn sound_of_effect(does: EffectKind) -> Option<SoundEffect> {
    Some(match does {
        EffectKind::Roll => SoundEffect::Rumble,
        EffectKind::Flood => SoundEffect::Splash,
        EffectKind::Sweep => SoundEffect::Beam,
        EffectKind::Fling => SoundEffect::CarKick,
        EffectKind::Launch => SoundEffect::Liftoff,
        EffectKind::Whirl => SoundEffect::Gale,
        EffectKind::Toll => SoundEffect::Bell,
        EffectKind::Quake => SoundEffect::Slam,
        EffectKind::Freeze => SoundEffect::Frost,
        EffectKind::Crowd => SoundEffect::Cheer,
        EffectKind::Drop
        | EffectKind::Skid
        | EffectKind::Lightning
        | EffectKind::Orbit
        | EffectKind::Blast => return None,
    })
}
