//! What each event of a game sounds like, from where the monster stands.

use crate::audio::{Cue, Effect};
use crate::iso::project;
use crate::sim::{Event, Game};
use crate::ui::LOW_ENERGY;
use crate::units::Point;

/// Tiles within which a sound is at full strength, and beyond which it is not heard.
const NEAR: f32 = 4.0;
const EARSHOT: f32 = 20.0;
/// A sound this many pixels to one side is wholly in that ear.
const HARD_PAN: f32 = 260.0;
const TICKS_PER_HEARTBEAT: u32 = 50;

pub fn listen(game: &Game, has_footfall: bool, cues: &mut Vec<Cue>) {
    let (state, monster) = (game.state(), &game.state().monsters[0]);
    for (effect, at, step) in game.events().iter().filter_map(|&event| sound_of(event)) {
        let at = at.unwrap_or(monster.at);
        let gain = ((EARSHOT - at.distance(monster.at)) / (EARSHOT - NEAR)).min(1.0);
        if gain > 0.0 {
            cues.push(Cue {
                effect,
                pan: (project(at - monster.at).x / HARD_PAN).clamp(-1.0, 1.0),
                gain,
                step,
            });
        }
    }
    if has_footfall {
        cues.push(Cue::centred(Effect::Step));
    }
    let is_fading = state.outcome.is_none() && game.vigour(monster) < LOW_ENERGY;
    if is_fading && state.now.0.is_multiple_of(TICKS_PER_HEARTBEAT) {
        cues.push(Cue::centred(Effect::LowEnergy));
    }
}

/// The effect, where it comes from if not from the monster, and its step.
fn sound_of(event: Event) -> Option<(Effect, Option<Point>, u32)> {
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
        Event::EnemyArrived { at } => from(Effect::EnemyArrive, at),
        Event::EnemyWoundUp { at } => from(Effect::WindUp, at),
        Event::EnemyFired { at, .. } => from(Effect::Fire, at),
        Event::EnemyWrecked { at, .. } => from(Effect::EnemyWreck, at),
        Event::ShellBurst { at } => from(Effect::ShellBurst, at),
        Event::MonsterHurt { .. } => own(Effect::Hurt),
        Event::Roared { .. } => own(Effect::Roar),
        Event::RoarCharged => own(Effect::RoarReady),
        Event::RoarFailed => own(Effect::RoarEmpty),
        Event::Scored { combo: Some(count), .. } => Some((Effect::ComboNote, None, count - 1)),
        Event::ComboEnded { count: 3.. } => own(Effect::ComboEnd),
        Event::Won => own(Effect::Won),
        Event::Lost => own(Effect::Lost),
        // These come with another event, which is heard.
        Event::MonsterFed { .. } | Event::Scored { .. } | Event::ComboEnded { .. } => None,
    }
}
